/* A strategy's tree as JSON or for Graphviz. Codes are letters and digits, so neither needs
 * escapes. */
#include "cli.h"

static void print_node(const mm_rules *rules, const mm_tree *tree, size_t node, bool dot)
{
    mm_code guess;
    mm_tree_guess(tree, node, &guess);
    if (dot)
        say("  n%zu [label=\"%s\"];\n", node, code_word(rules, &guess).text);
    else
        say("{\"guess\":\"%s\",\"replies\":{", code_word(rules, &guess).text);
    const char *comma = "";
    for (mm_feedback reply = {0, 0}; reply.black < rules->pegs; reply.black++) {
        for (reply.white = 0; reply.black + reply.white <= (int)rules->pegs; reply.white++) {
            size_t next = mm_tree_next(tree, node, &reply);
            if (!next)
                continue;
            if (dot)
                say("  n%zu -> n%zu [label=\"%s\"];\n", node, next, feedback_word(&reply).text);
            else
                say("%s\"%u,%u\":", comma, reply.black, reply.white);
            comma = ",";
            print_node(rules, tree, next, dot);
        }
    }
    if (!dot)
        say("}}");
}

void print_tree(const mm_rules *rules, const mm_tree *tree, bool dot)
{
    if (dot)
        say("digraph strategy {\n  rankdir=LR;\n  node [shape=box, fontname=monospace];\n");
    print_node(rules, tree, 0, dot);
    say(dot ? "}\n" : "\n");
}
