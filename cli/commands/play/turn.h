/* What each line does in a game. */
#ifndef CLI_COMMANDS_PLAY_TURN_H
#define CLI_COMMANDS_PLAY_TURN_H

#include "commands/play/session.h"
#include "io/input.h"

/* Answers a line that is not blank: a guess, a command or a mistake. */
void take_turn(session *s, const line *typed);
/* Obeys the line if it is a command that needs no game in play, and says whether it was one. */
bool obey_after_game(session *s, const line *typed);

#endif
