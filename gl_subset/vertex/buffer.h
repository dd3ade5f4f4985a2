/* Buffer objects (section 2.9). No queued draw refers to one, so they may change at any time.
 *
 * Another thread may even replace a buffer's store while a call reads it. So a context holds on to
 * the store that it last opened for each use, and opening that one again takes no lock. */
#ifndef GL_SUBSET_VERTEX_BUFFER_H
#define GL_SUBSET_VERTEX_BUFFER_H

#include "gl_subset/state/names.h"
#include "gl_subset/state/topic.h"
#include "gl_subset/vertex/attribute.h"

/* What one glBufferData made. It outlives its buffer while a context may be reading it. */
typedef struct BufferStore {
    Object object;
    size_t size;
    _Alignas(max_align_t) uint8_t bytes[];
} BufferStore;

typedef struct BufferMapping {
    size_t offset, length;
} BufferMapping;

typedef struct Buffer {
    Object object;
    pthread_mutex_t lock;         /* on all the rest; the two atomics may be read without it */
    BufferStore *_Atomic store;   /* NULL before the first glBufferData */
    _Atomic GLbitfield map_flags; /* 0 unless it is mapped */
    BufferMapping mapping;        /* zeros unless it is mapped */
    GLenum usage, access;
} Buffer;

/* Each is NULL, or holds a reference. */
typedef struct BufferBindings {
    Buffer *array, *element_array, *pixel_pack, *pixel_unpack;
} BufferBindings;

/* What one call can read from buffers at once: each array, by its Attribute, and then these. Some
 * programs bind other indices for each draw, so those have many places, chosen by name. */
enum {
    BUFFER_USE_PIXELS = ARRAY_COUNT,
    BUFFER_USE_INDICES,
    INDEX_PLACES = 256,
    BUFFER_USES = BUFFER_USE_INDICES + INDEX_PLACES
};

extern const Topic buffer_topic;

/* Points a binding at a buffer or at NULL, and moves its reference. */
void buffer_rebind(Buffer **binding, Buffer *buffer);

/* NULL, with an error recorded, when the target is not valid or has no buffer. */
Buffer *buffer_bound_to(Context *context, GLenum target);

/* False, with GL_INVALID_OPERATION, if it is mapped. */
bool buffer_check_unmapped(Context *context, const Buffer *buffer);

/* The `size` bytes at an offset in the buffer, or with no buffer at a client's address. They last
 * until the next call for the same use. NULL, with GL_INVALID_OPERATION, if they pass the buffer's
 * end, it is mapped, or the address fails check_client_address(). */
uint8_t *buffer_open(Context *context, uint32_t use, const Buffer *buffer, const void *pointer,
                     size_t size);

/* The same, for pixels. */
static inline uint8_t *buffer_range(Context *context, const Buffer *buffer, const void *pointer,
                                    size_t size) {
    return buffer_open(context, BUFFER_USE_PIXELS, buffer, pointer, size);
}

/* Lets go of the buffer's stores, and perhaps of others, that the context has opened. */
void buffer_close(Context *context, const Buffer *buffer);

/* For a pointer that is used while no buffer is bound. False, with GL_INVALID_OPERATION, when it is
 * NULL or so low that it can only be an offset into a buffer that the program forgot to bind. */
bool check_client_address(Context *context, const void *pointer);

/* The caller holds the lock. */
static inline void buffer_unmap(Buffer *buffer) {
    buffer->map_flags = 0;
    buffer->mapping = (BufferMapping){0};
}

static inline GLuint buffer_name(const Buffer *buffer) {
    return buffer ? buffer->object.name : 0;
}

#endif
