/* Rows that clash in their black pegs but leave many colors open take a walk forever to refute.
 * Here a state is only the black pegs that each row has got so far, which is a small table. It
 * leaves out white pegs, and rows once the table is full, so "no way" is true of the whole. */
#include "solver/unlisted/refute.h"

#include <stdlib.h>
#include <string.h>

#define MAX_STATES 16384
#define MAX_ROWS 32

typedef struct table {
    uint32_t states, rows;
    uint32_t radix[MAX_ROWS];
    /* What putting a color in a place does: the rows that it scores in, and the step in state. */
    uint32_t scoring[MM_MAX_PEGS][MM_MAX_COLORS], step[MM_MAX_PEGS][MM_MAX_COLORS];
} table;

/* The newest rows first: they are the suspects. */
static void take_rows(const mm_demands *demands, table *blacks)
{
    for (size_t i = demands->count; i-- > 0 && blacks->rows < MAX_ROWS;) {
        const mm_row *row = &demands->rows[i];
        uint32_t radix = row->feedback.black + 1U;
        if (blacks->states * radix > MAX_STATES)
            continue;
        for (unsigned place = 0; place < row->guess.length; place++) {
            blacks->scoring[place][row->guess.pegs[place]] |= UINT32_C(1) << blacks->rows;
            blacks->step[place][row->guess.pegs[place]] += blacks->states;
        }
        blacks->radix[blacks->rows++] = radix;
        blacks->states *= radix;
    }
}

static uint32_t satisfied_rows(const table *blacks, uint32_t state)
{
    uint32_t rows = 0;
    for (uint32_t i = 0; i < blacks->rows; state /= blacks->radix[i++])
        rows |= (uint32_t)(state % blacks->radix[i] == blacks->radix[i] - 1) << i;
    return rows;
}

bool mm_sieve_refute(mm_sieve *sieve)
{
    table blacks = {.states = 1};
    take_rows(sieve->demands, &blacks);
    /* For each state, a bit for each number of places that can lead to it. */
    uint16_t *reached = mm_allocate(&sieve->meter, blacks.states * sizeof *reached);
    if (!reached)
        return false;
    memset(reached, 0, blacks.states * sizeof *reached);
    reached[0] = 1;
    for (uint32_t state = 0; state < blacks.states; state++) {
        uint32_t full = satisfied_rows(&blacks, state);
        for (unsigned place = 0; place < sieve->pegs; place++) {
            unsigned banned = sieve->demands->banned[place];
            unsigned open = reached[state] >> place & 1 ? ~banned : 0;
            for (unsigned color = 0; open && color < sieve->colors; color++)
                if ((open >> color & 1) && !(blacks.scoring[place][color] & full))
                    reached[state + blacks.step[place][color]] |= (uint16_t)(2U << place);
        }
    }
    bool refuted = !(reached[blacks.states - 1] >> sieve->pegs & 1);
    free(reached);
    mm_spend(&sieve->meter, (uint64_t)blacks.states * sieve->pegs * sieve->colors);
    return refuted;
}
