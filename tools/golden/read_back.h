/* Reads the current context's pixels through whichever GL the program is linked with. */
#ifndef TOOLS_GOLDEN_READ_BACK_H
#define TOOLS_GOLDEN_READ_BACK_H

#include "tools/picture.h"

/* From the lower left corner of the read buffer, whatever the pack modes and the pack buffer are.
 * A failure leaves nothing to free. */
bool read_back(int32_t width, int32_t height, Picture *picture, Problem *problem);

#endif
