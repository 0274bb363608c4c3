/** @file
 * libmastermind: the game Mastermind and its codebreaker. Include this header alone.
 *
 * Eight calls make a game:
 *
 *     mm_game_create     hides a secret            mm_game_render    draws the board
 *     mm_code_parse      reads what was typed      mm_game_state     says whether it is over
 *     mm_game_check      says why a guess is bad   mm_game_secret    shows the secret then
 *     mm_game_guess      plays it                  mm_game_destroy   frees the game
 *
 * For more, open one of the headers in mastermind/:
 *
 *     game.h      rules, seeds, your own generator or memory, undo
 *     text.h      reading rows and whole posts, writing codes and boards
 *     save.h      a game as text, and back
 *     record.h    the daily game, statistics, lines to share
 *     puzzle.h    making lock puzzles
 *     solver.h    a codebreaker and its rows. Then ask it for:
 *       hint.h       the next guess, or a clue       strategy.h   the ways to choose a guess
 *       secrets.h    the secrets that fit            reasons.h    why, step by step
 *       review.h     grades for a game's moves       conflict.h   which row is mistyped
 *       tree.h       play against every secret       settings.h   threads, progress, memory
 *     base.h      the version, and errors
 *
 * These conventions hold for every function, and are not repeated below.
 *
 *  - A call that fails changes nothing, except that it fills `error` and that a failed create sets
 *    its handle to NULL.
 *  - `rules == NULL` means the classic game. `error` may be NULL; success clears it. Destroying
 *    NULL does nothing. Any other NULL, unless a comment allows it, is MM_ERR_ARGUMENT, or gives 0,
 *    NULL or MM_LOST where there is no status to return.
 *  - Text comes back as from snprintf(): the result is the full length, the buffer is always
 *    terminated, and `NULL, 0` asks for the length. Bad arguments give 0 and an empty string.
 *  - Returned strings are static. No pointer that you pass in is kept, unless a comment says so.
 *  - Rows, pegs and colors count from 0 in C, and from 1 in messages.
 *  - The library has no mutable globals, never prints or exits, and reads neither the environment
 *    nor any file, but for those in which Linux tells its limits on memory and processors.
 *  - Separate handles are safe on separate threads. Threads may share a handle, such as a finished
 *    tree, for as long as all their calls take it as const.
 */
#ifndef MM_MASTERMIND_H
#define MM_MASTERMIND_H

#include "mastermind/base.h"
#include "mastermind/conflict.h"
#include "mastermind/game.h"
#include "mastermind/hint.h"
#include "mastermind/puzzle.h"
#include "mastermind/reasons.h"
#include "mastermind/record.h"
#include "mastermind/review.h"
#include "mastermind/save.h"
#include "mastermind/secrets.h"
#include "mastermind/settings.h"
#include "mastermind/solver.h"
#include "mastermind/strategy.h"
#include "mastermind/text.h"
#include "mastermind/tree.h"

#endif
