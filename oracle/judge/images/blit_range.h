/* What glBlitFramebuffer may write (ARB_framebuffer_object, section 4.3.3). */
#ifndef ORACLE_JUDGE_IMAGES_BLIT_RANGE_H
#define ORACLE_JUDGE_IMAGES_BLIT_RANGE_H

#include "oracle/judge/images/sheets.h"

void blit_ranges(Sheets *sheets, const BufferBlit *blit);

#endif
