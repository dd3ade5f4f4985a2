/* What the texels of compressed data may be. */
#ifndef ORACLE_JUDGE_IMAGES_DECODE_RANGE_H
#define ORACLE_JUDGE_IMAGES_DECODE_RANGE_H

#include "oracle/judge/images/sheets.h"

/* The image's own texels in the box were decoded from it. */
void decode_ranges(Sheets *sheets, Image *image, Box box);

#endif
