/* Buffer objects (section 2.9). No queued draw refers to one, so they may change at any time. */
#ifndef GL_SUBSET_VERTEX_BUFFER_H
#define GL_SUBSET_VERTEX_BUFFER_H

#include "gl_subset/state/names.h"
#include "gl_subset/state/topic.h"

typedef struct Buffer {
    Object object;
    uint8_t *data; /* NULL when the size is 0 */
    size_t size;
    GLenum usage, access;
    bool mapped;
    struct {
        size_t offset, length;
        GLbitfield flags;
    } mapping; /* zeros unless mapped */
} Buffer;

/* Each is NULL, or holds a reference. */
typedef struct BufferBindings {
    Buffer *array, *element_array, *pixel_pack, *pixel_unpack;
} BufferBindings;

extern const Topic buffer_topic;

/* Points a binding at a buffer or at NULL, and moves its reference. */
void buffer_rebind(Buffer **binding, Buffer *buffer);

/* The `size` bytes at an offset that GL passes as a pointer. NULL, with GL_INVALID_OPERATION, if
 * they pass the buffer's end or it is mapped. */
uint8_t *buffer_range(Context *context, const Buffer *buffer, const void *offset, size_t size);

/* For a pointer that is used while no buffer is bound. False, with GL_INVALID_OPERATION, when it is
 * NULL or so low that it can only be an offset into a buffer that the program forgot to bind. */
bool check_client_address(Context *context, const void *pointer);

static inline GLuint buffer_name(const Buffer *buffer) {
    return buffer ? buffer->object.name : 0;
}

#endif
