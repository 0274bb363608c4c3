#include "solver/scan/split.h"

#include <string.h>

unsigned mm_split(const mm_space *space, mm_set set, uint32_t guess, uint32_t *ids,
                  uint8_t *replies, mm_part *parts)
{
    const unsigned pegs = space->pegs, win = mm_winning_reply(pegs);
    const mm_packed code = space->codes[guess], *codes = space->codes;
    uint32_t next[MM_REPLIES], start = 0;
    memset(next, 0, (win + 1) * sizeof *next);
    for (uint32_t i = 0; i < set.count; i++) {
        unsigned reply = mm_reply(code, codes[set.ids[i]], pegs);
        replies[i] = (uint8_t)reply;
        next[reply]++;
    }
    unsigned count = 0;
    for (unsigned reply = 0; reply < win; reply++) {
        mm_part part = {{ids + start, next[reply]}, reply};
        next[reply] = start;
        start += part.set.count;
        if (part.set.count == 0)
            continue;
        unsigned at = count++;
        for (; at > 0 && parts[at - 1].set.count < part.set.count; at--)
            parts[at] = parts[at - 1];
        parts[at] = part;
    }
    next[win] = start;
    for (uint32_t i = 0; i < set.count; i++)
        ids[next[replies[i]]++] = set.ids[i];
    return count;
}

unsigned mm_obvious_guess(const mm_space *space, mm_set set, uint32_t *guess)
{
    unsigned fewest = 2;
    if (set.count > mm_winning_reply(space->pegs) + 1)
        return fewest;
    for (uint32_t i = 0; i < set.count && fewest > 0; i++) {
        mm_packed code = space->codes[set.ids[i]];
        bool seen[MM_REPLIES] = {false};
        unsigned pairs = 0;
        for (uint32_t j = 0; j < set.count && pairs < fewest; j++) {
            unsigned reply = mm_reply(code, space->codes[set.ids[j]], space->pegs);
            pairs += seen[reply];
            seen[reply] = true;
        }
        if (pairs < fewest) {
            fewest = pairs;
            *guess = set.ids[i];
        }
    }
    return fewest;
}
