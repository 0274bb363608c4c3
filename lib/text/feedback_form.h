/* Reduces feedback to its form and its numbers: "2 bulls, one cow" is "#B#W" with 2 and 1. */
#ifndef MM_TEXT_FEEDBACK_FORM_H
#define MM_TEXT_FEEDBACK_FORM_H

#include "text/span.h"

/* In a form, '#' is a number, 'B' and 'W' are any word or sign for a black or a white peg, '.' is
 * an empty hole and ':' is also '='. '+' and other letters stand for themselves, and '?' for the
 * rest. A dash is punctuation, unless there is a '+' for it to be the opposite of. */
typedef struct mm_form {
    char text[MM_MAX_PEGS + 2]; /* as far as it fits */
    size_t length;              /* of the whole form */
    unsigned counts[128];       /* of each character in the whole form */
    unsigned numbers[2];        /* the first two */
    size_t digits;              /* in the last number */
    unsigned dashes;
    bool negative; /* a dash touches the first number */
    bool spelled;  /* black is more than the letter b */
    bool extended; /* there is more than b, w, a, black, white, digits and punctuation */
    bool mixed;    /* one kind of peg is written in two ways, which may be two kinds */
    char ways[2];  /* in which black and white are written */
} mm_form;

/* Appends to a form that started as all zeros. */
void mm_form_add(mm_form *form, mm_span text);
void mm_form_add_number(mm_form *form, unsigned number);

#endif
