/* How a driver hands frames to `spangl run --frames`, which keeps libpng out of the drivers.
 *
 * At the end of each frame the driver connects to the Unix stream socket that the variable names,
 * sends a FrameHeader and reads one byte of orders. FRAME_SEND asks for the pixels: RGBA bytes in
 * unpadded rows from the bottom. FRAME_EXIT then ends the process. */
#ifndef GL_SUBSET_WINSYS_FRAME_PROTOCOL_H
#define GL_SUBSET_WINSYS_FRAME_PROTOCOL_H

#include <stdint.h>

#define FRAME_SOCKET_VARIABLE "SPANGL_FRAME_SOCKET"

typedef struct FrameHeader {
    int32_t width, height;
} FrameHeader;

enum { FRAME_SEND = 1 << 0, FRAME_EXIT = 1 << 1 };

#endif
