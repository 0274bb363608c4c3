/* Codes packed into words, and scoring them without a loop. */
#ifndef MM_SOLVER_PACKED_H
#define MM_SOLVER_PACKED_H

#include <mastermind.h>

typedef struct mm_packed {
    uint64_t pegs;   /* 4 bits a peg, the last one lowest, so codes compare as numbers */
    uint64_t counts; /* 4 bits a color, the first one lowest: how often it is used */
} mm_packed;

/* A reply numbers a feedback by its shared pegs (black and white) and then its black ones. */
#define MM_REPLY(shared, black) ((shared) * ((shared) + 1) / 2 + (black))
#define MM_REPLIES (MM_REPLY(MM_MAX_PEGS, MM_MAX_PEGS) + 1)

#define MM_EACH_NIBBLE UINT64_C(0x1111111111111111)
#define MM_EACH_BYTE UINT64_C(0x0101010101010101)

static inline unsigned mm_nibble(uint64_t word, unsigned index)
{
    return (unsigned)(word >> 4 * index) & 15;
}

/* The sum must be below 16. */
static inline unsigned mm_nibble_sum(uint64_t word)
{
    return (unsigned)(word * MM_EACH_NIBBLE >> 60);
}

static inline uint64_t mm_one_of(unsigned color)
{
    return UINT64_C(1) << 4 * color;
}

static inline mm_packed mm_pack(const mm_code *code)
{
    mm_packed packed = {0, 0};
    for (unsigned i = 0; i < code->length; i++) {
        packed.pegs = packed.pegs << 4 | code->pegs[i];
        packed.counts += mm_one_of(code->pegs[i]);
    }
    return packed;
}

static inline mm_code mm_unpack(mm_packed packed, unsigned pegs)
{
    mm_code code = {.length = (uint8_t)pegs};
    for (unsigned i = 0; i < pegs; i++)
        code.pegs[i] = (uint8_t)mm_nibble(packed.pegs, pegs - 1 - i);
    return code;
}

/* The places in which two words of pegs differ. */
static inline unsigned mm_differing(uint64_t a, uint64_t b)
{
    uint64_t bits = a ^ b;
    bits |= bits >> 1;
    bits |= bits >> 2;
    return mm_nibble_sum(bits & MM_EACH_NIBBLE);
}

/* The smaller of each pair of lanes. `tops` has a bit above each lane's value, `width` higher than
 * its lowest. */
static inline uint64_t mm_minimum(uint64_t a, uint64_t b, uint64_t tops, unsigned width)
{
    uint64_t not_less = ((a | tops) - b) & tops;
    return a ^ ((a ^ b) & (not_less - (not_less >> width)));
}

/* The pegs that two words of counts have in common. */
static inline unsigned mm_shared(uint64_t a, uint64_t b)
{
    const uint64_t low = MM_EACH_BYTE * 15, tops = MM_EACH_BYTE * 16;
    return (unsigned)((mm_minimum(a & low, b & low, tops, 4) +
                       mm_minimum(a >> 4 & low, b >> 4 & low, tops, 4)) *
                          MM_EACH_BYTE >>
                      56);
}

/* Counts below 8 leave a nibble's top bit free, which halves the work. */
static inline unsigned mm_reply(mm_packed a, mm_packed b, unsigned pegs)
{
    unsigned shared = pegs < 8
                          ? mm_nibble_sum(mm_minimum(a.counts, b.counts, MM_EACH_NIBBLE * 8, 3))
                          : mm_shared(a.counts, b.counts);
    return MM_REPLY(shared, pegs - mm_differing(a.pegs, b.pegs));
}

static inline unsigned mm_reply_of(mm_feedback feedback)
{
    return MM_REPLY((unsigned)feedback.black + feedback.white, feedback.black);
}

static inline unsigned mm_winning_reply(unsigned pegs)
{
    return MM_REPLY(pegs, pegs);
}

/* The index of the lowest bit that is set. */
static inline unsigned mm_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

#endif
