#include <mastermind.h>

#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

mm_status mm_random_seed(uint64_t *seed)
{
    uint64_t bits;
    if (!seed)
        return MM_ERR_ARGUMENT;
    if (getentropy(&bits, sizeof bits) != 0)
        return MM_ERR_ENTROPY;
    *seed = bits;
    return MM_SUCCESS;
}
