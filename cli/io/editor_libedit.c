#include "io/editor.h"

#include "io/signals.h"

#include <histedit.h>
#include <locale.h>

#define HISTORY_LINES 100

static EditLine *editor;
static History *past;
static const char *current_prompt;

static const char *give_prompt(EditLine *asking)
{
    (void)asking;
    return current_prompt;
}

bool open_editor(void)
{
    HistEvent event;
    if (editor)
        return true;
    setlocale(LC_CTYPE, "");
    if (!(editor = el_init("mm-cli", stdin, stdout, stderr)))
        return false;
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_PROMPT, give_prompt);
    el_set(editor, EL_SIGNAL, 1); /* puts the terminal back before a signal takes effect */
    if ((past = history_init())) {
        history(past, &event, H_SETSIZE, HISTORY_LINES);
        el_set(editor, EL_HIST, history, past);
    }
    return true;
}

const char *edit_line(const char *prompt)
{
    int count;
    current_prompt = prompt;
    /* While it reads, libedit catches even signals that are ignored, and then gives up the line. */
    hold_ignored_signals();
    const char *text = el_gets(editor, &count);
    release_signals();
    return text;
}

void remember_line(const char *text)
{
    HistEvent event;
    if (past)
        history(past, &event, H_ENTER, text);
}

void close_editor(void)
{
    if (past)
        history_end(past);
    if (editor)
        el_end(editor);
    past = NULL;
    editor = NULL;
}
