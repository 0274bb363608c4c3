/* What the sources for Windows share: its header, its handles and its UTF-16. */
#ifndef CLI_IO_WIDE_H
#define CLI_IO_WIDE_H

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <windows.h>

/* The caller frees both results. What is not valid becomes U+FFFD. */
wchar_t *to_wide(const char *text);
char *to_utf8(const wchar_t *text);

HANDLE handle_of(FILE *stream);

#endif

#endif
