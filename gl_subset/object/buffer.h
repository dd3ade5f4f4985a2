/* Buffer objects (section 2.9). No queued draw refers to one, so they may change at any time.
 *
 * Another thread may even replace a buffer's store while a call reads it. So a context holds on to
 * the store that it last opened for each use, and opening that one again takes no lock. */
#ifndef GL_SUBSET_OBJECT_BUFFER_H
#define GL_SUBSET_OBJECT_BUFFER_H

#include "gl_subset/api/opengl.h"
#include "gl_subset/object/names.h"

/* What one glBufferData made. It outlives its buffer while a context may be reading it. */
typedef struct BufferStore {
    Object object;
    size_t size;
    _Alignas(max_align_t) uint8_t bytes[];
} BufferStore;

typedef struct BufferMapping {
    size_t offset, length;
} BufferMapping;

typedef struct BufferObject {
    Object object;
    pthread_mutex_t lock;         /* on all the rest; the two atomics may be read without it */
    BufferStore *_Atomic store;   /* NULL before the first glBufferData */
    _Atomic GLbitfield map_flags; /* 0 unless it is mapped */
    BufferMapping mapping;        /* zeros unless it is mapped */
    GLenum usage, access;
} BufferObject;

/* Points a binding at a buffer or at NULL, and moves its reference. */
static inline void buffer_rebind(BufferObject **binding, BufferObject *buffer) {
    if (*binding != buffer) {
        object_retain(buffer);
        object_release(*binding);
        *binding = buffer;
    }
}

/* The caller holds the lock. */
static inline void buffer_unmap(BufferObject *buffer) {
    buffer->map_flags = 0;
    buffer->mapping = (BufferMapping){0};
}

static inline GLuint buffer_name(const BufferObject *buffer) {
    return buffer ? buffer->object.name : 0;
}

static inline size_t store_size(const BufferStore *store) {
    return store ? store->size : 0;
}

#endif
