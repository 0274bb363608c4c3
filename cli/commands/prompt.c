/* The loop behind every prompt. A line is a move if it can be one, because a board's own symbols
 * may spell a command. */
#include "commands/commands.h"

#define LONGEST_QUOTE 40 /* bytes of a line that is repeated in a message */
#define TWO_COLUMNS 76   /* the width that they need */

static bool is_just(const char *text, const char *words)
{
    const char *rest = mm_skip_words(text, words);
    return rest && !*rest;
}

bool line_means(const char *text, const char *words)
{
    static const struct {
        const char *words, *synonym;
    } synonyms[] = {{"help", "?"}, {"quit", "exit"}, {"quit", "q"},
                    {"yes", "y"},  {"no", "n"},      {"give up", "resign"}};
    for (size_t i = 0; i < COUNT(synonyms); i++)
        if (strcmp(words, synonyms[i].words) == 0 && is_just(text, synonyms[i].synonym))
            return true;
    return is_just(text, words);
}

const prompt_command *find_prompt_command(const prompt_command *commands, const char *text)
{
    for (const prompt_command *each = commands; each->words; each++)
        if (each->run_on ? mm_skip_words(text, each->words) != NULL : line_means(text, each->words))
            return each;
    return NULL;
}

bool obey(const prompt_command *given, void *state, const char *text)
{
    if (given->run)
        given->run(state);
    else if (given->run_on)
        given->run_on(state, mm_skip_words(text, given->words));
    return given->run || given->run_on;
}

void say_commands(const prompt_command *commands)
{
    const bool narrow = console.interactive && terminal_size().columns < TWO_COLUMNS;
    bool in_left_column = true;
    for (const prompt_command *each = commands; each->words; each++) {
        if (!each->summary)
            continue;
        if (narrow)
            say("%-8s %s\n", each->words, each->summary);
        else if (in_left_column)
            say("  %-8s %-28s", each->words, each->summary);
        else
            say(" %-8s %s\n", each->words, each->summary);
        in_left_column = narrow || !in_left_column;
    }
    if (!in_left_column)
        say("\n");
}

/* The line in quotes, if it is short and plain enough. */
static phrase mention(const char *text)
{
    const char *start = mm_skip_words(text, "");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t\r", start[length - 1]))
        length--;
    if (length > LONGEST_QUOTE || strcspn(start, "\t\r") < length)
        return phrase_of("That");
    return phrase_of("\"%s\"", quote(phrase_of("%.*s", (int)length, start).text).text);
}

/* `error` says why the line is not a move. If it does not seem meant as one, the message is about
 * the commands instead. The status stays, because scripts go by it. */
static void refuse_line(const prompt *talk, const char *text, const mm_error *error)
{
    const char *words[MOST_WORDS + 1] = {NULL}, *nearest;
    for (size_t i = 0; i < MOST_WORDS && talk->commands[i].words; i++)
        words[i] = talk->commands[i].words;
    /* After any other refusal the line was a move that breaks a rule. */
    const bool unread = error->status == MM_ERR_COLOR || error->status == MM_ERR_FEEDBACK;
    if (talk->unseen || !unread || !mm_meant_as_command(talk->rules, text, words, &nearest)) {
        refuse_with(error);
        return;
    }
    phrase message = phrase_of("%s is neither a command nor %s. ", mention(text).text, talk->move);
    if (nearest)
        extend(&message, "Did you mean %s?", nearest);
    else
        extend(&message, "A command is %s.", list_words(words).text);
    refuse(error->status, message.text);
}

/* False to leave. */
static bool answer_line(const prompt *talk, const line *typed)
{
    mm_error error;
    if (mm_line_check(typed->text, typed->size, &error)) {
        refuse_with(&error);
        return true;
    }
    if (line_means(typed->text, ""))
        return true;
    if (talk->take_move(talk->state, typed->text, &error)) {
        const prompt_command *given = find_prompt_command(talk->commands, typed->text);
        if (given)
            return obey(given, talk->state, typed->text);
        refuse_line(talk, typed->text, &error);
    }
    if (!talk->unseen) /* a mistyped move too, which is worth bringing back to correct */
        remember_line(typed->text);
    return true;
}

bool converse(const prompt *talk)
{
    for (phrase question; *(question = talk->ask(talk->state)).text;) {
        line typed;
        if (!(talk->unseen ? read_unseen : read_line)(question.text, &typed))
            return false;
        if (console.screen)
            begin_capture();
        const bool staying = answer_line(talk, &typed);
        if (console.screen && talk->view)
            draw_game(talk->view);
        else if (console.screen)
            say_capture_folded();
        if (!staying)
            return false;
    }
    return true;
}
