/* Sorting a set into the parts that a guess makes of it. */
#include "solver/scan/scan.h"

/* A part's key holds its size above its reply, so that the largest is the greatest, and among equal
 * ones the lowest reply. Sets are smaller than 2^25. */
#define KEY_REPLIES 128

unsigned mm_split(const mm_space *space, mm_set set, uint32_t guess, uint32_t *ids,
                  uint8_t *replies, mm_part *parts)
{
    const unsigned pegs = space->pegs, win = mm_winning_reply(pegs);
    const mm_codes codes = space->codes;
    const mm_packed code = mm_code_at(codes, guess);
    uint32_t next[MM_REPLIES], start = 0;
    memset(next, 0, (win + 1) * sizeof *next);
    for (uint32_t i = 0; i < set.count; i++) {
        const unsigned reply = mm_reply(code, mm_code_at(codes, set.ids[i]), pegs);
        replies[i] = (uint8_t)reply;
        next[reply]++;
    }

    /* Counting the parts that go before each one takes no branch, unlike sorting them. */
    uint32_t keys[MM_REPLIES];
    unsigned count = 0;
    for (unsigned reply = 0; reply < win; reply++) {
        keys[count] = next[reply] * KEY_REPLIES + (KEY_REPLIES - 1 - reply);
        count += next[reply] > 0 ? 1 : 0;
        start += next[reply];
        next[reply] = start - next[reply];
    }
    next[win] = start;
    for (unsigned i = 0; i < count; i++) {
        unsigned at = 0, reply = KEY_REPLIES - 1 - keys[i] % KEY_REPLIES;
        for (unsigned other = 0; other < count; other++)
            at += keys[other] > keys[i];
        parts[at] = (mm_part){{ids + next[reply], keys[i] / KEY_REPLIES}, reply};
    }
    for (uint32_t i = 0; i < set.count; i++)
        ids[next[replies[i]]++] = set.ids[i];
    return count;
}

mm_partition *mm_partition_of(const mm_meter *meter, const mm_space *space, mm_set set,
                              uint32_t guess)
{
    mm_partition *made = mm_allocate(meter, sizeof *made + set.count * (sizeof *made->ids + 1));
    if (made)
        made->count =
            mm_split(space, set, guess, made->ids, (uint8_t *)(made->ids + set.count), made->parts);
    return made;
}

unsigned mm_obvious_guess(const mm_space *space, mm_set set, uint32_t *guess)
{
    unsigned fewest = 2;
    if (set.count > mm_winning_reply(space->pegs) + 1)
        return fewest;
    for (uint32_t i = 0; i < set.count && fewest > 0; i++) {
        mm_packed code = mm_code_at(space->codes, set.ids[i]);
        uint64_t seen[2] = {0}; /* a bit for each reply */
        unsigned pairs = 0;
        for (uint32_t j = 0; j < set.count && pairs < fewest; j++) {
            unsigned reply = mm_reply(code, mm_code_at(space->codes, set.ids[j]), space->pegs);
            pairs += (unsigned)(seen[reply / 64] >> reply % 64 & 1);
            seen[reply / 64] |= UINT64_C(1) << reply % 64;
        }
        if (pairs < fewest) {
            fewest = pairs;
            *guess = set.ids[i];
        }
    }
    return fewest;
}
