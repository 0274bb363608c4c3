/* Line editing by libedit. Without it, the terminal's own has to do. */
#include "io/io.h"

#ifdef HAVE_LIBEDIT

#include <histedit.h>
#include <langinfo.h>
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

/* libedit's own reader waits on through a resize, unless the signal is taken from it. With
 * el_set() in place of el_wset(), Apple's libedit would cut each character to a byte. */
static int read_key_below_drawing(EditLine *asking, wchar_t *key)
{
    int got;
    el_wset(asking, EL_GETCFN, EL_BUILTIN_GETCFN);
    do {
        if (redraw_if_resized()) {
            el_resize(asking);
            el_set(asking, EL_REFRESH);
        }
        watch_resize();
        got = el_wgetc(asking, key);
    } while (stop_watching_resize() && got < 0 && !interrupted());
    el_wset(asking, EL_GETCFN, read_key_below_drawing);
    return got;
}

/* Ctrl or Alt with an arrow, as xterm and rxvt send them. */
static void bind_word_keys(void)
{
    static const char *const keys[][2] = {{"\\e[1;5D", "\\e[1;5C"},
                                          {"\\e[1;3D", "\\e[1;3C"},
                                          {"\\e[5D", "\\e[5C"},
                                          {"\\eOd", "\\eOc"}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        el_set(editor, EL_BIND, keys[i][0], "ed-prev-word", NULL);
        el_set(editor, EL_BIND, keys[i][1], "em-next-word", NULL);
    }
}

/* libedit silently drops what the locale cannot decode, and input is UTF-8 whatever the locale. */
static bool decode_utf8(void)
{
    static const char *const locales[] = {"", "C.UTF-8", "UTF-8"};
    for (size_t i = 0; i < COUNT(locales); i++)
        if (setlocale(LC_CTYPE, locales[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
            return true;
    return false;
}

static void close_editor(void)
{
    if (past)
        history_end(past);
    el_end(editor);
}

bool open_editor(void)
{
    HistEvent event;
    if (editor)
        return true;
    if (!decode_utf8() || !(editor = el_init("mm-cli", stdin, stdout, stderr)))
        return false;
    atexit(close_editor);
    el_set(editor, EL_EDITOR, "emacs");
    bind_word_keys();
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
    el_wset(editor, EL_GETCFN, can_redraw() ? read_key_below_drawing : EL_BUILTIN_GETCFN);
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

#else

bool open_editor(void)
{
    return false;
}

const char *edit_line(const char *prompt)
{
    (void)prompt;
    return NULL;
}

void remember_line(const char *text)
{
    (void)text;
}

#endif
