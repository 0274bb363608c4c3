#include "solver/search/columns.h"

#include <string.h>

mm_columns *mm_columns_create(const mm_meter *meter, const mm_space *space, mm_set set)
{
    size_t size = (set.count / MM_COLUMN_HEIGHT + 1) * sizeof(mm_columns);
    mm_columns *columns = mm_allocate(meter, size);
    if (!columns)
        return NULL;
    memset(columns, 0, size);
    for (uint32_t i = 0; i < set.count; i++) {
        mm_columns *own = columns + i / MM_COLUMN_HEIGHT;
        uint64_t pegs = space->codes[set.ids[i]].pegs;
        for (unsigned place = space->pegs; place-- > 0; pegs >>= 4) {
            own->pegs[place][i % MM_COLUMN_HEIGHT] = pegs & 15;
            own->counts[pegs & 15][i % MM_COLUMN_HEIGHT]++;
        }
    }
    return columns;
}

void mm_columns_reply(const mm_space *space, const mm_columns *columns, uint32_t count,
                      uint32_t guess, uint8_t *replies)
{
    const mm_code code = mm_unpack(space->codes[guess], space->pegs);
    /* A peg is shared if the candidate has more of its color than the guess has before it. */
    uint8_t before[MM_MAX_PEGS], seen[MM_MAX_COLORS] = {0};
    for (unsigned place = 0; place < code.length; place++)
        before[place] = seen[code.pegs[place]]++;
    for (uint32_t done = 0; done < count; done += MM_COLUMN_HEIGHT, columns++) {
        uint8_t black[MM_COLUMN_HEIGHT] = {0}, shared[MM_COLUMN_HEIGHT] = {0};
        for (unsigned place = 0; place < code.length; place++) {
            const uint8_t color = code.pegs[place];
            for (unsigned i = 0; i < MM_COLUMN_HEIGHT; i++)
                black[i] = (uint8_t)(black[i] + (columns->pegs[place][i] == color));
            for (unsigned i = 0; i < MM_COLUMN_HEIGHT; i++)
                shared[i] = (uint8_t)(shared[i] + (columns->counts[color][i] > before[place]));
        }
        for (size_t i = 0; i < MM_COLUMN_HEIGHT; i++)
            replies[done + i] = (uint8_t)MM_REPLY(shared[i], black[i]);
    }
}
