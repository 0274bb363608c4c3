/* Which kernels a build has. A kernel asks for its instructions itself, between MM_BEGIN_TARGET and
 * MM_END_TARGET, so it needs no compiler flag and the rest of the library runs on any processor.
 * A build may define MM_NO_VECTORS to have the plain kernel alone. */
#ifndef MM_SOLVER_KERNELS_TARGETS_H
#define MM_SOLVER_KERNELS_TARGETS_H

#if !defined(MM_NO_VECTORS) && defined(__GNUC__)
#if defined(__x86_64__)
#define MM_HAS_SSE2
/* GCC for Windows misaligns wide vectors on the stack, unless the assembler is told to allow it. */
#if !defined(_WIN32) || defined(__clang__) || defined(MM_UNALIGNED_MOVES)
#define MM_HAS_AVX
#endif
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define MM_HAS_NEON
#endif
#endif

#define MM_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define MM_BEGIN_TARGET(name) \
    MM_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define MM_END_TARGET MM_PRAGMA(clang attribute pop)
#else
#define MM_BEGIN_TARGET(name) MM_PRAGMA(GCC push_options) MM_PRAGMA(GCC target(name))
#define MM_END_TARGET MM_PRAGMA(GCC pop_options)
#endif

#endif
