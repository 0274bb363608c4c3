#include "game/game.h"

static const struct {
    const char *name, *sentence;
} statuses[] = {
    [MM_SUCCESS] = {"success", ""},
    [MM_ERR_ARGUMENT] = {"bad-argument", MM_ARGUMENT_SENTENCE},
    [MM_ERR_MEMORY] = {"out-of-memory", "There is not enough memory."},
    [MM_ERR_RULES] = {"bad-rules", "No game can be played by these rules."},
    [MM_ERR_NAME] = {"unknown-name", "Nothing has this name."},
    [MM_ERR_ENTROPY] = {"no-entropy", "The system gave no random bytes."},
    [MM_ERR_RNG] = {"bad-generator", "The generator answered out of bounds."},
    [MM_ERR_LENGTH] = {"wrong-length", "The code has the wrong number of pegs."},
    [MM_ERR_COLOR] = {"unknown-color", "A color is not on this board."},
    [MM_ERR_REPEAT] = {"repeated-color", "This game allows no repeats."},
    [MM_ERR_HARD] = {"hard-mode", "In hard mode a guess must fit every earlier row."},
    [MM_ERR_GAME_OVER] = {"game-over", MM_GAME_OVER_SENTENCE},
    [MM_ERR_PLAYING] = {"still-playing", "The game is not over yet."},
    [MM_ERR_NOT_FOUND] = {"not-found", "There is no guess to undo, or no such row or item."},
    [MM_ERR_TEXT] = {"not-text", "This is not UTF-8 text."},
    [MM_ERR_TOO_LONG] = {"too-long", "The input is too long."},
    [MM_ERR_FEEDBACK] = {"bad-feedback", "The feedback cannot be read."},
    [MM_ERR_IMPOSSIBLE] = {"impossible-feedback", "No guess can get this feedback."},
    [MM_ERR_NOT_SAVE] = {"not-a-save", "This is not a saved game."},
    [MM_ERR_BAD_SAVE] = {"bad-save", "The saved game is damaged."},
    [MM_ERR_NEWER_SAVE] = {"newer-save", "The saved game needs a later release."},
    [MM_ERR_CONTRADICTION] = {"contradiction", "No secret fits all the rows."},
    [MM_ERR_TOO_LARGE] = {"too-large", "The search for secrets that fit these rows is too large."},
    [MM_ERR_NO_STRATEGY] = {"no-strategy", "No strategy wins within the guess limit."},
    [MM_ERR_CANCELLED] = {"cancelled", "The work was cancelled."},
    [MM_ERR_LEADING_ZERO] = {"leading-zero", "In this game the secret does not start with 0."},
    [MM_ERR_BLANK] = {"blank-in-secret", "In this game the secret does not have an empty hole."},
};

const char *mm_version(void)
{
    return MM_VERSION_STRING;
}

const char *mm_status_string(mm_status status)
{
    return (size_t)status < sizeof statuses / sizeof *statuses ? statuses[status].name : "unknown";
}

const char *mm_status_message(mm_status status)
{
    return (size_t)status < sizeof statuses / sizeof *statuses ? statuses[status].sentence : "";
}

void mm_describe(mm_error *error, mm_status status, const char *format, ...)
{
    if (!error)
        return;
    *error = (mm_error){.status = status};
    mm_writer out = mm_writer_open(error->message, sizeof error->message);
    va_list arguments;
    va_start(arguments, format);
    mm_write_list(&out, format, arguments);
    va_end(arguments);
}

void mm_describe_status(mm_error *error, mm_status status)
{
    mm_describe(error, status, "%s", statuses[status].sentence);
}
