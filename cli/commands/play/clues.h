/* Telling each clue once. */
#ifndef CLI_COMMANDS_PLAY_CLUES_H
#define CLI_COMMANDS_PLAY_CLUES_H

#include "commands/play/session.h"

/* Finds a clue that was not told yet, and notes it as told. `*counts` is false if a row shows it
 * at sight, or it may have been told before the game was resumed. MM_ERR_NOT_FOUND if there is
 * none. */
mm_status next_clue(session *s, mm_clue *clue, bool *counts, mm_error *error);

#endif
