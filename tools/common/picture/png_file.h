/* PNG files, through libpng. */
#ifndef TOOLS_COMMON_PICTURE_PNG_FILE_H
#define TOOLS_COMMON_PICTURE_PNG_FILE_H

#include <stdio.h>

#include "tools/common/file/replacement.h"
#include "tools/common/picture/picture.h"

/* Reads any kind of PNG as the values that it stores: gamma and colour profiles change nothing.
 * Grey fills R, G and B; alpha is 255 where the file has none. An animation is refused, since its
 * other frames would go unseen. A failure leaves nothing to free. */
bool png_load(const char *path, Picture *picture, Problem *problem);

/* The same, but an animation gives the picture that stands for it where it cannot move. */
bool png_load_still(const char *path, Picture *picture, Problem *problem);

/* A picture replaces any PNG file but a capture, and a capture replaces any. A map replaces only a
 * map. The notes tell them apart. */
extern const FileKind picture_file, any_png_file, map_file;

/* What PNG_FAST makes of a picture with no notes. Editors and cameras write something else. */
extern const FileKind fast_picture_file;

typedef enum { PNG_FAST, PNG_SMALL } PngEffort;

/* Writes 8-bit RGBA and the notes, atomically, as the kind of file that those notes make it. */
bool png_save(const char *path, const Picture *picture, PngEffort effort, Problem *problem);

/* The same bytes, to a stream. */
bool png_encode(FILE *stream, const Picture *picture, PngEffort effort, Problem *problem);

#endif
