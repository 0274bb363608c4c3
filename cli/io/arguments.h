/* The command line. */
#ifndef CLI_IO_ARGUMENTS_H
#define CLI_IO_ARGUMENTS_H

/* Takes main()'s arguments, and gives them as UTF-8 with a NULL after the last. They last as long
 * as the program. */
char **utf8_arguments(int *argc, char **argv);

#endif
