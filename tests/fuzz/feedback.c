#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    mm_rules rules = take_rules(&in);
    char *text = take_text(&in), shown[MM_MAX_PEGS + 1];
    mm_feedback feedback = {99, 99}, again = feedback;
    mm_error error;
    if (check_error(mm_feedback_parse(&rules, text, &feedback, &error), &error, in.size)) {
        MUST((unsigned)feedback.black + feedback.white <= rules.pegs);
        MUST(feedback.black + 1U != rules.pegs || feedback.white == 0);
        mm_feedback_format(&feedback, shown, sizeof shown);
        MUST(mm_feedback_parse(&rules, shown, &again, NULL) == MM_SUCCESS);
    }
    MUST(SAME(feedback, again));
    free(text);
    return 0;
}
