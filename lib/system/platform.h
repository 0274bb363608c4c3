/* What kind of system this is. Every source compiles everywhere, and is empty where it does not
 * apply, so that no build has to choose among them. */
#ifndef MM_SYSTEM_PLATFORM_H
#define MM_SYSTEM_PLATFORM_H

#if defined(_WIN32)
#define MM_ON_WINDOWS
#elif defined(__unix__) || defined(__APPLE__) || defined(__HAIKU__)
#define MM_ON_POSIX
#endif

/* A build may define this too. */
#if !defined(MM_NO_THREADS) && !defined(MM_ON_WINDOWS) && !defined(MM_ON_POSIX)
#define MM_NO_THREADS
#endif

#endif
