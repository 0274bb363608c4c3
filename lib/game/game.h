#ifndef MM_LIB_GAME_H
#define MM_LIB_GAME_H

#include <mastermind.h>

struct mm_game {
    mm_rules rules;
    mm_code secret;
    mm_state state;
    bool seeded;
    uint64_t seed;
    uint32_t hints, undos;
    mm_row *rows;
    size_t turns, capacity;
};

#endif
