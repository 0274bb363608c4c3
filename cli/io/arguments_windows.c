#include "io/arguments.h"

#ifdef _WIN32

#include "io/memory.h"
#include "io/wide.h"

#include <shellapi.h>

/* main() gets them in the local code page, which has lost the characters that it lacks. */
char **utf8_arguments(int *argc, char **argv)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide)
        out_of_memory();
    argv = allocate(((size_t)*argc + 1) * sizeof *argv);
    for (int i = 0; i < *argc; i++)
        argv[i] = to_utf8(wide[i]);
    LocalFree(wide);
    return argv;
}

#endif
