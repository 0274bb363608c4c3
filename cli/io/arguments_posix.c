#include "io/arguments.h"

char **utf8_arguments(int *argc, char **argv)
{
    (void)argc;
    return argv;
}
