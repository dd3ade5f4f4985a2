/* Reads the current context's pixels through whichever GL the program is linked with. */
#ifndef TOOLS_GOLDEN_HELPER_READ_BACK_H
#define TOOLS_GOLDEN_HELPER_READ_BACK_H

#include "tools/common/picture/picture.h"

/* Reads all of the read buffer as it is stored, whatever the pixel modes and the pack buffer are.
 * Fails unless spangl drew it and it has this size. A failure leaves nothing to free. */
bool read_back(int32_t width, int32_t height, Picture *picture, Problem *problem);

#endif
