/* A post: a text of rows, which may have to tell its own board.
 *
 * No rule can settle what a doubtful line means. But if the rows leave one code on the widest
 * board, neither a further row nor a narrower board can turn that into another. Only then is such a
 * line passed over. */
#include "system/system.h"
#include "text/text.h"

/* A post with all that it points to. An odd first and last row may join the skipped lines. */
typedef struct whole_post {
    mm_post post;
    uint32_t skipped[MM_MOST_PROSE + 2], lines[];
} whole_post;

/* Guesses in digits are colors of the classic board only if nothing suggests otherwise. */
static mm_status read_on_own_board(mm_span text, mm_rules *rules, mm_rows_read *read,
                                   mm_error *error)
{
    const mm_survey survey = mm_survey_boards(text);
    if (survey.is_classic) {
        *rules = survey.classic.rules;
        mm_read_rows(&survey.classic, text, read, error);
        if (read->has_letters || read->count == 0)
            return error->status;
        if (!error->status && !read->doubt.status && !read->other_number.start &&
            !mm_tells_of_digits(text))
            return MM_SUCCESS;
    }
    if (survey.rival_length)
        return MM_FAIL(error, MM_ERR_LENGTH,
                       "The guesses could have %u digits or %u: write each as one word, and put : "
                       "before the feedback.",
                       (unsigned)survey.rival_length, (unsigned)survey.digits.rules.pegs);
    *rules = survey.digits.rules;
    return mm_read_rows(&survey.digits, text, read, error);
}

static void skip_line(mm_rows_read *read, uint32_t line)
{
    size_t at = read->skipped_count++;
    for (; at > 0 && read->skipped[at - 1] > line; at--)
        read->skipped[at] = read->skipped[at - 1];
    read->skipped[at] = line;
}

static void leave_out_odd_rows(mm_rows_read *read)
{
    if (read->has_odd_last)
        skip_line(read, read->lines[--read->count]);
    if (read->has_odd_first) {
        skip_line(read, *read->lines++);
        read->rows++;
        read->count--;
    }
}

/* What the rows leave, in words. They are empty if that is one code, and no row wins. */
static mm_status say_what_is_left(const mm_post *post, mm_writer *out, mm_error *error)
{
    for (size_t i = 0; i < post->count; i++) {
        if (post->rows[i].feedback.black == post->rules.pegs) {
            mm_write(out, "A row wins");
            return MM_SUCCESS;
        }
    }
    mm_solver *solver;
    uint64_t count = 0;
    bool exact = true;
    mm_status status = mm_solver_create(&post->rules, &solver);
    if (!status)
        status = mm_solver_set_rows(solver, post->rows, post->count, NULL);
    if (!status)
        status = mm_solver_count(solver, &count, &exact, NULL);
    mm_solver_destroy(solver);
    if (status == MM_ERR_CONTRADICTION)
        mm_write(out, "No code fits");
    else if (status)
        return mm_report(error, status);
    else if (count != 1 || !exact)
        mm_write(out, "%s%llu codes fit", exact ? "" : "About ", (unsigned long long)count);
    return MM_SUCCESS;
}

static mm_status settle_doubt(mm_post *post, const mm_rows_read *read, mm_span text,
                              mm_error *error)
{
    mm_error doubt = read->doubt;
    const mm_span number = read->other_number;
    const bool may_state_board = post->is_inferred && number.start;
    if (!doubt.status && !may_state_board)
        return MM_SUCCESS;
    char left[48];
    mm_writer out = mm_writer_open(left, sizeof left);
    if (say_what_is_left(post, &out, error))
        return error->status;
    if (doubt.status) {
        mm_add_sentence(&doubt, "%s without this line.", left);
    } else {
        mm_describe(&doubt, MM_ERR_FEEDBACK,
                    "%s if the digits are 0 to 9, but \"%s\" may say otherwise. Give the board, or "
                    "put # before a remark.",
                    left, mm_excerpt_of(number).text);
        mm_place(&doubt, number, doubt.status);
        mm_find_line(text, &doubt);
    }
    post->doubtful = doubt.line;
    if (*left)
        *error = doubt;
    return error->status;
}

static mm_status read_post(const mm_rules *given, mm_span text, mm_rows_read *read, mm_post *post,
                           mm_error *error)
{
    mm_reading_plan plan;
    if (!given) {
        read_on_own_board(text, &plan.rules, read, error);
    } else if (!mm_rules_adopt(given, &plan.rules, error)) {
        plan.clue_first = mm_has_clues_first(&plan.rules, text);
        mm_read_rows(&plan, text, read, error);
    }
    if (error->status)
        return error->status;
    leave_out_odd_rows(read);
    *post = (mm_post){plan.rules,
                      read->rows,
                      read->lines,
                      read->count,
                      read->skipped,
                      read->skipped_count,
                      .is_inferred = !given && !read->has_letters && read->count};
    return settle_doubt(post, read, text, error);
}

mm_status mm_post_read(const mm_rules *rules, const char *text, size_t size, mm_post **post,
                       mm_error *error)
{
    mm_error unwanted;
    error = error ? error : &unwanted;
    if (!post)
        return mm_report(error, MM_ERR_ARGUMENT);
    *post = NULL;
    if (mm_require_document(text, size, error))
        return error->status;
    const size_t room = size / 2 < MM_MAX_GUESSES ? size / 2 : MM_MAX_GUESSES;
    whole_post *made = mm_malloc(sizeof *made + room * (sizeof(uint32_t) + sizeof(mm_row)));
    if (!made)
        return mm_report(error, MM_ERR_MEMORY);
    mm_rows_read read = {(mm_row *)(made->lines + room), made->lines, made->skipped,
                         .capacity = room};
    if (read_post(rules, (mm_span){text, text, text + size}, &read, &made->post, error))
        mm_free(made);
    else
        *post = &made->post;
    return error->status;
}

void mm_post_destroy(mm_post *post)
{
    mm_free(post);
}
