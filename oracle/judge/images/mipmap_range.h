/* What a generated mipmap level may hold (section 3.8.8). */
#ifndef ORACLE_JUDGE_IMAGES_MIPMAP_RANGE_H
#define ORACLE_JUDGE_IMAGES_MIPMAP_RANGE_H

#include "oracle/judge/images/sheets.h"

/* Each texel is the mean of the box that it covers, as the text recommends. Where a size is odd or
 * there is a border, it is any mixture of the texels there. */
void halve_ranges(Sheets *sheets, Image *from, Image *to);

#endif
