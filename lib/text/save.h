/* What saving and loading agree on. Stored files depend on every detail here: change none. */
#ifndef MM_LIB_SAVE_H
#define MM_LIB_SAVE_H

#include <mastermind.h>

#define MM_SAVE_TITLE "libmastermind saved game"
#define MM_SAVE_VERSION 2 /* the newest */

/* Scrambles all 64 bits, one to one, and back. */
uint64_t mm_veil(uint64_t plain);
uint64_t mm_unveil(uint64_t veiled);

/* "playing", "won" or "lost". */
const char *mm_state_word(mm_state state);

#endif
