/* Keeps any bytes as text, in the languages that the tools write. */
#ifndef TOOLS_COMMON_REPORT_ESCAPE_H
#define TOOLS_COMMON_REPORT_ESCAPE_H

#include <stdio.h>

/* For content and double-quoted attributes in HTML and XML. What XML forbids, and what is not
 * UTF-8, becomes U+FFFD. NULL writes nothing. */
void write_markup_text(FILE *stream, const char *text);

/* A C string literal, with its quotes. */
void write_c_string(FILE *stream, const char *text);

#endif
