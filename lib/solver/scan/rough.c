#include "solver/scan/rough.h"

/* What a part costs beyond its secrets taken singly, which is the same for every guess. */
static uint64_t excess_of(const mm_measure *measure, uint32_t size)
{
    return measure->part[size] - size * measure->part[1];
}

/* A pair is a whole number of steps, so that splits with nothing but pairs tie exactly. */
static void scale_a_sum(mm_scale *scale, const mm_measure *measure, uint32_t count, uint64_t room)
{
    scale->unit = excess_of(measure, 2);
    scale->usable = scale->unit > 0 && room / scale->unit < UINT8_MAX / 2;
    if (!scale->usable)
        return;
    const uint64_t steps = UINT8_MAX * scale->unit / (room + scale->unit);
    scale->steps = (unsigned)steps;
    for (uint32_t size = 0; size < MM_ROUGH_SIZES; size++) {
        const uint64_t cost = excess_of(measure, size < count ? size : count) * steps / scale->unit;
        scale->rough.part[size] = (uint8_t)(cost < UINT8_MAX ? cost : UINT8_MAX);
    }
}

static void scale_a_largest_part(mm_scale *scale, const mm_measure *measure, uint32_t count)
{
    for (uint32_t size = 0; size < MM_ROUGH_SIZES; size++)
        scale->rough.part[size] = size > 1 && size <= count && measure->part[size] >= scale->bar;
    scale->rough.bar = 1;
    scale->usable =
        measure->part[count < MM_ROUGH_SIZES ? count : MM_ROUGH_SIZES - 1] >= scale->bar;
}

bool mm_fit_scale(mm_scale *scale, const mm_measure *measure, uint32_t count, uint32_t apart,
                  uint64_t bar)
{
    const uint64_t singly = measure->largest ? 0 : count * measure->part[1];
    if (bar <= singly)
        return false;
    if (bar != scale->bar) {
        scale->bar = bar;
        if (measure->largest)
            scale_a_largest_part(scale, measure, count);
        else
            scale_a_sum(scale, measure, count, bar - singly);
    }
    if (!scale->usable || measure->largest)
        return scale->usable;
    const uint64_t room = bar - singly, spent = excess_of(measure, apart);
    scale->rough.bar =
        spent < room ? (unsigned)(((room - spent) * scale->steps + scale->unit - 1) / scale->unit)
                     : 0;
    return true;
}
