/* The secrets that fit some rows: filtered from the list of a board, or else searched for. */
#include "solver/solver.h"

/* The codes that are kept of a board that is not listed. */
#define MAX_FINDS 8192

/* The candidates of a listed board after its first rows. A row that rules something out starts a
 * new layer, so taking it back is a step down. The lowest layer has every secret. */
typedef struct mm_layer {
    struct mm_layer *below;
    size_t first_row, end_row; /* the rows that tell it from the layer below lie between these */
    size_t bytes;              /* with all layers below */
    uint32_t count;
    uint32_t ids[];
} candidate_layer;

/* Once the layers take this many times the memory of the lowest, rows narrow the top one in place.
 * Only rows that rule out very little get there. */
#define MAX_LAYERS_GROWTH 4

static size_t layer_bytes(uint32_t count)
{
    return sizeof(candidate_layer) + count * sizeof(uint32_t);
}

static void stand_on(mm_candidates *candidates, candidate_layer *layer)
{
    candidates->layer = layer;
    candidates->pool = (mm_pool){candidates->space->codes, layer->ids, layer->count};
    candidates->count = layer->count;
    candidates->exact = true;
}

uint32_t mm_list_secrets(const mm_space *space, const mm_rules *rules, uint32_t *ids)
{
    /* A count in a nibble of `too_many` is one that no secret has. */
    const uint64_t too_many = mm_secret_repeats(rules) ? 0 : ~MM_EACH_NIBBLE;
    uint32_t count = 0;
    for (uint32_t id = 0; id < space->size; id++) {
        ids[count] = id;
        count += !(mm_code_at(space->codes, id).counts & too_many);
    }
    for (unsigned peg = 0; peg < space->pegs; peg++) {
        const uint32_t open = mm_secret_colors(rules, peg), before = count;
        if (mm_count_bits(open) == space->colors)
            continue;
        count = 0;
        for (uint32_t i = 0; i < before; i++) {
            const uint64_t pegs = mm_code_at(space->codes, ids[i]).pegs;
            ids[count] = ids[i];
            count += open >> mm_nibble(pegs, space->pegs - 1 - peg) & 1;
        }
    }
    return count;
}

static void list_board(mm_candidates *candidates, const mm_rules *rules, mm_meter *meter)
{
    mm_space *space = mm_space_create(rules, meter, 0);
    candidate_layer *lowest = space ? mm_allocate(meter, layer_bytes(space->size)) : NULL;
    if (!lowest) {
        mm_space_destroy(space);
        return;
    }
    *lowest = (candidate_layer){.bytes = layer_bytes(space->size)};
    lowest->count = mm_list_secrets(space, rules, lowest->ids);
    candidates->space = space;
    stand_on(candidates, lowest);
    candidates->applied = 0;
}

/* Stores the candidates that fit the row, and counts them. `fitting` may be their own list. */
static uint32_t keep_fitting(const mm_candidates *candidates, const mm_row *row, uint32_t *fitting)
{
    const mm_packed guess = mm_pack(&row->guess);
    const unsigned reply = mm_reply_of(row->feedback), pegs = candidates->space->pegs;
    const mm_pool pool = candidates->pool;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pool.count; i++) {
        uint32_t id = fitting[kept] = pool.ids[i];
        kept += mm_reply(guess, mm_code_at(pool.codes, id), pegs) == reply;
    }
    return kept;
}

static void narrow_top_layer(mm_candidates *candidates, const mm_row *rows, size_t index)
{
    candidate_layer *top = candidates->layer;
    top->count = keep_fitting(candidates, &rows[index], top->ids);
    top->end_row = index + 1;
    stand_on(candidates, top);
}

static mm_status add_layer(mm_candidates *candidates, const mm_row *rows, size_t index)
{
    candidate_layer *top = candidates->layer, *next = mm_malloc(layer_bytes(top->count));
    if (!next)
        return MM_ERR_MEMORY;
    const uint32_t count = keep_fitting(candidates, &rows[index], next->ids);
    if (count == top->count) {
        mm_free(next);
        return MM_SUCCESS;
    }
    next->below = top;
    next->first_row = index;
    next->end_row = index + 1;
    next->bytes = top->bytes + layer_bytes(count);
    next->count = count;
    candidate_layer *trimmed = mm_realloc(next, layer_bytes(count));
    stand_on(candidates, trimmed ? trimmed : next);
    return MM_SUCCESS;
}

static mm_status filter(mm_candidates *candidates, const mm_demands *demands,
                        const mm_settings *settings)
{
    mm_job job;
    mm_meter meter = mm_job_begin_quietly(&job, settings);
    if (!candidates->space)
        list_board(candidates, demands->rules, &meter);
    for (; candidates->space && candidates->applied < demands->count; candidates->applied++) {
        if (!mm_spend(&meter, 4 * (uint64_t)candidates->count))
            break;
        if (candidates->layer->bytes >= MAX_LAYERS_GROWTH * layer_bytes(candidates->space->size))
            narrow_top_layer(candidates, demands->rows, candidates->applied);
        else if (add_layer(candidates, demands->rows, candidates->applied))
            return MM_ERR_MEMORY;
    }
    return mm_job_status(&job);
}

void mm_unapply_rows(mm_candidates *candidates, size_t index)
{
    candidates->applied = candidates->space ? index : MM_STALE;
    while (candidates->space && candidates->layer->end_row > index) {
        candidate_layer *top = candidates->layer;
        if (top->first_row < candidates->applied)
            candidates->applied = top->first_row;
        stand_on(candidates, top->below);
        mm_free(top);
    }
}

void mm_free_candidates(mm_candidates *candidates)
{
    mm_unapply_rows(candidates, 0);
    mm_free(candidates->layer);
    mm_space_destroy(candidates->space);
    mm_free(candidates->found);
}

static int compare_codes(const void *a, const void *b)
{
    uint64_t left = ((const mm_packed *)a)->pegs, right = ((const mm_packed *)b)->pegs;
    return (left > right) - (left < right);
}

static mm_status survey(mm_candidates *candidates, const mm_demands *demands,
                        const mm_settings *settings)
{
    if (!candidates->found && !(candidates->found = mm_malloc(MAX_FINDS * sizeof(mm_packed))))
        return MM_ERR_MEMORY;
    mm_finds finds = {.codes = candidates->found, .capacity = MAX_FINDS};
    candidates->applied = MM_STALE;
    mm_status status = mm_fit_survey(demands, settings, &finds);
    if (status)
        return status;
    qsort(finds.codes, finds.stored, sizeof *finds.codes, compare_codes);
    candidates->pool = (mm_pool){{.tails = finds.codes}, NULL, finds.stored};
    candidates->count = finds.count;
    candidates->exact = finds.exact;
    candidates->applied = demands->count;
    return MM_SUCCESS;
}

mm_status mm_apply_rows(mm_candidates *candidates, const mm_demands *demands,
                        const mm_settings *settings)
{
    return mm_is_listed(demands->rules) ? filter(candidates, demands, settings)
                                        : survey(candidates, demands, settings);
}
