/* Pixel rectangles in client memory or in a pixel buffer object. */
#ifndef GL_SUBSET_COMMANDS_PIXEL_CLIENT_H
#define GL_SUBSET_COMMANDS_PIXEL_CLIENT_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/addressing.h"
#include "gl_subset/pixel/rectangle.h"

/* Sets the layout and the size, or is false with the error recorded. */
bool client_describe(Context *context, PixelRectangle rectangle, ClientPixels *pixels);

/* Then these find the rows, under the unpack or the pack modes and buffer. `first` stays NULL when
 * the rectangle is empty or the client's pointer is NULL. False with the error recorded. */
bool client_locate_source(Context *context, PixelRectangle rectangle, const void *pointer,
                          ClientPixels *pixels);
bool client_locate_destination(Context *context, PixelRectangle rectangle, void *pointer,
                               ClientPixels *pixels);

/* The bytes at a pointer, or at an offset into a buffer that suits the layout's type. NULL with the
 * error recorded. */
uint8_t *client_locate_elements(Context *context, const BufferObject *buffer, const void *pointer,
                                const PixelLayout *layout, size_t size);

/* Copies a rectangle for a display list, under the context's unpack modes and buffer, to `copy`,
 * which is then read under PIXEL_STORE_TIGHT and has the size that this gives. False, with nothing
 * written, when there are no pixels or the buffer cannot supply them (a recorded error). */
bool pixel_rectangle_copy(Context *context, PixelRectangle rectangle, const void *pixels,
                          void *copy);

/* The polygon stipple, in DrawState.stipple's form. Unpacking is false when there is no pattern. */
bool pixel_unpack_stipple(Context *context, const void *pattern, uint32_t rows[32]);
void pixel_pack_stipple(Context *context, const uint32_t rows[32], void *pattern);

#endif
