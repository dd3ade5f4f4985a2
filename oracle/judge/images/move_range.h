/* What uploads, copies and reads may give (sections 3.6.4, 3.8.1, 3.8.2, 4.3.2 and 6.1.4). */
#ifndef ORACLE_JUDGE_IMAGES_MOVE_RANGE_H
#define ORACLE_JUDGE_IMAGES_MOVE_RANGE_H

#include "oracle/judge/images/parcels.h"
#include "oracle/judge/images/sheets.h"

void move_ranges(Sheets *sheets, Parcel **parcels, const PixelMove *move);

#endif
