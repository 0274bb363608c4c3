/* Giving a session a game from the history. */
#ifndef CLI_COMMANDS_PLAY_RECALL_H
#define CLI_COMMANDS_PLAY_RECALL_H

#include "commands/play/session.h"

/* These two leave the session without a game if there is none to go on with. */
exit_status recall_daily(session *s);
void offer_unfinished(session *s);

/* Claims the session's file if it is one of the history, which then keeps it up to date. */
exit_status claim_resumed(session *s);

#endif
