/* Tells a back end's watcher how texels come to be (backend/derivation.h). Each function does
 * nothing when there is none. */
#ifndef GL_SUBSET_COMMANDS_IMAGE_DERIVATIONS_H
#define GL_SUBSET_COMMANDS_IMAGE_DERIVATIONS_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/rectangle.h"

/* `asked` is the program's internal format. `given` is NULL, or the layout that came with it. */
void tell_defined(Context *context, const ImageLevel *level, const InternalFormat *asked,
                  const PixelLayout *given);

/* Under the context's transfer modes. */
void tell_unpacked(Context *context, const ClientPixels *from, TexelPlace to);

/* A box of the read buffers, which may reach outside them. */
typedef struct BufferPart {
    const Buffers *buffers;
    PixelContent content;
    int32_t x, y, width, height;
} BufferPart;

/* Both under the context's transfer modes. */
void tell_copied(Context *context, BufferPart from, TexelPlace to);
void tell_read(Context *context, BufferPart from, const ClientPixels *to);

void tell_queried(Context *context, Image *from, const ClientPixels *to);
void tell_decoded(Context *context, Image *image, Box box);
void tell_refused(Context *context);

#endif
