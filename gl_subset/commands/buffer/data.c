/* The calls that fill, map and read buffer objects. */
#include <stdlib.h>
#include <string.h>

#include "base/fork_gate.h"
#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/buffer/binding.h"
#include "gl_subset/context/calls.h"

static const size_t MAX_BUFFER_SIZE = INT32_MAX; /* what GL_BUFFER_SIZE can report */

static BufferObject *lock_buffer(BufferObject *buffer) {
    if (buffer) {
        gated_lock(&buffer->lock);
    }
    return buffer;
}

static void unlock_buffer(BufferObject *const *buffer) {
    if (*buffer) {
        gated_unlock(&(*buffer)->lock);
    }
}

/* Declares `buffer`, which is NULL after an error, and is locked until the block ends. */
#define HOLD_BOUND_BUFFER(context, target)                                                         \
    __attribute__((cleanup(unlock_buffer))) BufferObject *const buffer =                           \
        lock_buffer(buffer_bound_to(context, target))

static bool is_usage(const Context *context, GLenum usage) {
    if (context->api == API_ES) {
        return usage == GL_STATIC_DRAW || usage == GL_DYNAMIC_DRAW;
    }
    /* Draw, read and copy for each of stream, static and dynamic; every fourth value is unused. */
    return usage >= GL_STREAM_DRAW && usage <= GL_DYNAMIC_COPY && usage % 4 != 3;
}

static void destroy_store(Object *object) {
    free(object);
}

/* Contents that the caller leaves undefined are zero, so that no picture depends on the heap. */
static bool replace_store(Context *context, BufferObject *buffer, size_t size, const void *data) {
    BufferStore *old = buffer->store;
    buffer_tell_overwritten(context, old, 0, store_size(old));
    if (old && data && old->size == size && old->object.references == 1) {
        memmove(old->bytes, data, size);
        return true;
    }
    BufferStore *store = size <= MAX_BUFFER_SIZE ? calloc(1, sizeof *store + size) : NULL;
    if (!store) {
        return false;
    }
    object_init(&store->object, 0, destroy_store);
    store->size = size;
    if (data) {
        memcpy(store->bytes, data, size);
    }
    buffer->store = store;
    object_release(old);
    return true;
}

void gl_buffer_data(Context *context, GLenum target, GLsizeiptr size, const void *data,
                    GLenum usage) {
    HOLD_BOUND_BUFFER(context, target);
    if (!buffer) {
        return;
    }
    buffer_close(context,
                 buffer); /* so that a store which only the buffer holds can be used again */
    if (size < 0) {
        context_error(context, GL_INVALID_VALUE, "the size is negative");
    } else if (!is_usage(context, usage)) {
        context_bad_enum(context, "usage", usage);
    } else if (!replace_store(context, buffer, (size_t)size, data)) {
        context_out_of_memory(context);
    } else {
        buffer->usage = usage;
        buffer->access = GL_READ_WRITE;
        buffer_unmap(buffer);
    }
}

static bool check_part(Context *context, const BufferObject *buffer, GLintptr offset,
                       GLsizeiptr size) {
    return buffer &&
           check_byte_range(context, GL_INVALID_VALUE, (size_t)offset, (size_t)size,
                            store_size(buffer->store)) &&
           buffer_check_unmapped(context, buffer);
}

void gl_buffer_sub_data(Context *context, GLenum target, GLintptr offset, GLsizeiptr size,
                        const void *data) {
    HOLD_BOUND_BUFFER(context, target);
    if (check_part(context, buffer, offset, size) && size && data) {
        memcpy(buffer->store->bytes + offset, data, (size_t)size);
        buffer_tell_overwritten(context, buffer->store, (size_t)offset, (size_t)size);
    }
}

void gl_get_buffer_sub_data(Context *context, GLenum target, GLintptr offset, GLsizeiptr size,
                            void *data) {
    HOLD_BOUND_BUFFER(context, target);
    if (check_part(context, buffer, offset, size) && size && data) {
        memcpy(data, buffer->store->bytes + offset, (size_t)size);
    }
}

static void *mapped_pointer(const BufferObject *buffer) {
    return buffer->mapping.length ? buffer->store->bytes + buffer->mapping.offset : NULL;
}

/* By GL_READ_ONLY, GL_WRITE_ONLY and GL_READ_WRITE, the flags are 1, 2 and 3. */
static void *map(BufferObject *buffer, BufferMapping mapping, GLbitfield flags) {
    buffer->access = GL_READ_ONLY - 1 + (flags & (GL_MAP_READ_BIT | GL_MAP_WRITE_BIT));
    buffer->mapping = mapping;
    buffer->map_flags = flags;
    return mapped_pointer(buffer);
}

void *gl_map_buffer(Context *context, GLenum target, GLenum access) {
    if (context->api == API_ES ? access != GL_WRITE_ONLY
                               : access < GL_READ_ONLY || access > GL_READ_WRITE) {
        context_bad_enum(context, "access", access);
        return NULL;
    }
    HOLD_BOUND_BUFFER(context, target);
    if (!buffer || !buffer_check_unmapped(context, buffer)) {
        return NULL;
    }
    if (store_size(buffer->store) == 0) {
        context_error(context, GL_OUT_OF_MEMORY, "the buffer is empty, and has no address");
        return NULL;
    }
    return map(buffer, (BufferMapping){0, store_size(buffer->store)}, access - GL_READ_ONLY + 1);
}

static bool check_map_flags(Context *context, GLbitfield flags) {
    const GLbitfield unreadable =
        GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
    if (flags & ~(GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT | unreadable)) {
        context_error(context, GL_INVALID_VALUE, "the access 0x%X has unknown bits", flags);
        return false;
    }
    if ((flags & GL_MAP_READ_BIT && flags & unreadable) ||
        (!(flags & GL_MAP_WRITE_BIT) && flags != GL_MAP_READ_BIT)) {
        context_error(context, GL_INVALID_OPERATION, "the access 0x%X is not consistent", flags);
        return false;
    }
    return true;
}

void *gl_map_buffer_range(Context *context, GLenum target, GLintptr offset, GLsizeiptr length,
                          GLbitfield flags) {
    HOLD_BOUND_BUFFER(context, target);
    if (!check_part(context, buffer, offset, length) || !check_map_flags(context, flags)) {
        return NULL;
    }
    if (length == 0) {
        context_error(context, GL_INVALID_OPERATION, "the range is empty");
        return NULL;
    }
    return map(buffer, (BufferMapping){(size_t)offset, (size_t)length}, flags);
}

/* A mapping is the store itself, so there is nothing to flush. */
void gl_flush_mapped_buffer_range(Context *context, GLenum target, GLintptr offset,
                                  GLsizeiptr length) {
    HOLD_BOUND_BUFFER(context, target);
    if (buffer && !(buffer->map_flags & GL_MAP_FLUSH_EXPLICIT_BIT)) {
        context_error(context, GL_INVALID_OPERATION,
                      "the buffer is not mapped for explicit flushes");
    } else if (buffer) {
        check_byte_range(context, GL_INVALID_VALUE, (size_t)offset, (size_t)length,
                         buffer->mapping.length);
    }
}

GLboolean gl_unmap_buffer(Context *context, GLenum target) {
    HOLD_BOUND_BUFFER(context, target);
    if (!buffer) {
        return GL_FALSE;
    }
    if (!buffer->map_flags) {
        context_error(context, GL_INVALID_OPERATION, "the buffer is not mapped");
        return GL_FALSE;
    }
    buffer_unmap(buffer);
    return GL_TRUE;
}

void gl_get_buffer_parameteriv(Context *context, GLenum target, GLenum name, GLint *value) {
    HOLD_BOUND_BUFFER(context, target);
    if (!buffer || !value) {
        return;
    }
    const size_t answers[][2] = {
        {GL_BUFFER_SIZE, store_size(buffer->store)},
        {GL_BUFFER_USAGE, buffer->usage},
        {GL_BUFFER_ACCESS, context->api == API_ES ? GL_WRITE_ONLY : buffer->access},
        {GL_BUFFER_MAPPED, buffer->map_flags != 0},
        {GL_BUFFER_ACCESS_FLAGS, buffer->map_flags},
        {GL_BUFFER_MAP_OFFSET, buffer->mapping.offset},
        {GL_BUFFER_MAP_LENGTH, buffer->mapping.length},
    };
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        if (answers[i][0] == name) {
            *value = (GLint)answers[i][1];
            return;
        }
    }
    context_bad_enum(context, "buffer parameter", name);
}

void gl_get_buffer_pointerv(Context *context, GLenum target, GLenum name, void **pointer) {
    if (name != GL_BUFFER_MAP_POINTER) {
        context_bad_enum(context, "buffer pointer", name);
        return;
    }
    HOLD_BOUND_BUFFER(context, target);
    if (buffer && pointer) {
        *pointer = mapped_pointer(buffer);
    }
}
