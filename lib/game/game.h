#ifndef MM_LIB_GAME_H
#define MM_LIB_GAME_H

#include <mastermind.h>

/* A game reaches the allocator only through these, so that a program which provides the memory of
 * its games links none. */
typedef struct mm_game_heap {
    bool (*grow)(mm_game *game); /* makes room for another row */
    void (*release)(mm_game *game);
} mm_game_heap;

struct mm_game {
    mm_rules rules;
    mm_code secret;
    mm_state state;
    bool seeded;
    uint64_t seed;
    uint32_t hints, undos;
    mm_row *rows;
    size_t turns, capacity;
    const mm_game_heap *heap; /* NULL in the caller's memory */
};

/* These fill in a game that has its secret, but no room for rows yet. A failure spoils `fresh`. */
mm_status mm_game_deal(const mm_rules *rules, const mm_rng *rng, mm_game *fresh);
mm_status mm_game_deal_seeded(const mm_rules *rules, uint64_t seed, mm_game *fresh);

#endif
