/* PNG files, through libpng. */
#ifndef TOOLS_FILE_PNG_FILE_H
#define TOOLS_FILE_PNG_FILE_H

#include <stdio.h>

#include "tools/picture.h"

/* Reads any kind of PNG as the values that it stores: gamma and colour profiles change nothing.
 * Grey fills R, G and B; alpha is 255 where the file has none. A failure leaves nothing to free. */
bool png_load(const char *path, Picture *picture, Problem *problem);

typedef enum { PNG_FAST, PNG_SMALL } PngEffort;

/* Writes 8-bit RGBA and the notes, atomically. */
bool png_save(const char *path, const Picture *picture, PngEffort effort, Problem *problem);

/* The same bytes, to a stream. */
bool png_encode(FILE *stream, const Picture *picture, PngEffort effort, Problem *problem);

#endif
