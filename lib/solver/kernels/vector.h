/* The primitives that are the same for every instruction set, in the vector extension of GCC and
 * Clang. The including file defines LANES, and adds the primitives that need its intrinsics. */

typedef uint8_t vec __attribute__((vector_size(LANES)));

static inline vec vec_load(const uint8_t *from)
{
    vec a;
    __builtin_memcpy(&a, from, sizeof a);
    return a;
}

static inline void vec_store(uint8_t *to, vec a)
{
    __builtin_memcpy(to, &a, sizeof a);
}

static inline vec vec_splat(unsigned byte)
{
    return (vec){0} + (uint8_t)byte;
}

static inline vec vec_spread(const uint32_t *word)
{
    uint32_t words __attribute__((vector_size(LANES))) = {0};
    return (vec)(words + *word);
}

static inline vec vec_add(vec a, vec b)
{
    return a + b;
}

static inline vec vec_sub(vec a, vec b)
{
    return a - b;
}

#ifndef HAS_MASKS
static inline vec vec_tick(vec sum, vec a, vec b)
{
    return sum - (vec)(a == b);
}
#endif
