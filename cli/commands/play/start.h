/* Giving a session its game. */
#ifndef CLI_COMMANDS_PLAY_START_H
#define CLI_COMMANDS_PLAY_START_H

#include "commands/play/session.h"

/* The game that the options ask for, new or resumed. This also sets the rules and the path. */
exit_status start_first_game(session *s);
/* Replaces the game with a random one by the same rules. */
exit_status start_another_game(session *s);

#endif
