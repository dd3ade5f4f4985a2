/* A context's buffer bindings, and the stores that it has open. */
#ifndef GL_SUBSET_STATE_BUFFERS_H
#define GL_SUBSET_STATE_BUFFERS_H

#include "backend/attribute.h"
#include "gl_subset/object/buffer.h"

/* Each is NULL, or holds a reference. */
typedef struct BufferBindings {
    BufferObject *array, *element_array, *pixel_pack, *pixel_unpack;
} BufferBindings;

/* What one call can read from buffers at once: each array, by its Attribute, and then these. Some
 * programs bind other indices for each draw, so those have many places, chosen by name. */
enum {
    BUFFER_USE_PIXELS = ARRAY_COUNT,
    BUFFER_USE_INDICES,
    INDEX_PLACES = 256,
    BUFFER_USES = BUFFER_USE_INDICES + INDEX_PLACES
};

#endif
