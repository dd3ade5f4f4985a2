#include "gl_subset/vertex/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/context.h"
#include "gl_subset/state/gen_names.h"

static const size_t MAX_BUFFER_SIZE = INT32_MAX; /* what GL_BUFFER_SIZE can report */

static NameTable *buffer_names(const Context *context) {
    return &context->shared->names[NAMES_BUFFERS];
}

static void destroy_buffer(Object *object) {
    Buffer *buffer = (Buffer *)object;
    free(buffer->data);
    free(buffer);
}

static Buffer *create_buffer(Context *context, GLuint name) {
    Buffer *buffer = calloc(1, sizeof *buffer);
    if (!buffer) {
        return NULL;
    }
    object_init(&buffer->object, name, destroy_buffer);
    buffer->usage = GL_STATIC_DRAW;
    buffer->access = GL_READ_WRITE;
    if (!names_insert(buffer_names(context), &buffer->object)) {
        free(buffer);
        return NULL;
    }
    return buffer;
}

static Buffer **find_binding(Context *context, GLenum target) {
    BufferBindings *bindings = &context->buffers;
    if (target == GL_ARRAY_BUFFER || target == GL_ELEMENT_ARRAY_BUFFER) {
        return target == GL_ARRAY_BUFFER ? &bindings->array : &bindings->element_array;
    }
    if (context->api == API_DESKTOP &&
        (target == GL_PIXEL_PACK_BUFFER || target == GL_PIXEL_UNPACK_BUFFER)) {
        return target == GL_PIXEL_PACK_BUFFER ? &bindings->pixel_pack : &bindings->pixel_unpack;
    }
    context_bad_enum(context, "buffer target", target);
    return NULL;
}

static Buffer *bound_buffer(Context *context, GLenum target) {
    Buffer **binding = find_binding(context, target);
    if (binding && !*binding) {
        context_error(context, GL_INVALID_OPERATION, "no buffer is bound to the target");
    }
    return binding ? *binding : NULL;
}

void buffer_rebind(Buffer **binding, Buffer *buffer) {
    if (*binding != buffer) {
        object_retain(buffer);
        object_release(*binding);
        *binding = buffer;
    }
}

static void unmap(Buffer *buffer) {
    buffer->mapped = false;
    memset(&buffer->mapping, 0, sizeof buffer->mapping);
}

static bool check_unmapped(Context *context, const Buffer *buffer) {
    if (buffer->mapped) {
        context_error(context, GL_INVALID_OPERATION, "buffer %u is mapped", buffer->object.name);
    }
    return !buffer->mapped;
}

static bool check_range(Context *context, GLenum error, const Buffer *buffer, size_t offset,
                        size_t size) {
    if (offset > buffer->size || size > buffer->size - offset) {
        context_error(context, error, "%zd bytes at offset %zd do not lie in buffer %u, of %zu",
                      size, offset, buffer->object.name, buffer->size);
        return false;
    }
    return check_unmapped(context, buffer);
}

bool check_client_address(Context *context, const void *pointer) {
    const uintptr_t lowest_address = 1 << 16; /* Linux maps nothing below this by default */
    if ((uintptr_t)pointer < lowest_address) {
        context_error(context, GL_INVALID_OPERATION, "the pointer is %u, but no buffer is bound",
                      (unsigned)(uintptr_t)pointer);
        return false;
    }
    return true;
}

uint8_t *buffer_range(Context *context, const Buffer *buffer, const void *offset, size_t size) {
    const bool valid = check_range(context, GL_INVALID_OPERATION, buffer, (uintptr_t)offset, size);
    return valid && buffer->data ? buffer->data + (uintptr_t)offset : NULL;
}

void gl_gen_buffers(Context *context, GLsizei count, GLuint *names) {
    gen_names(context, buffer_names(context), count, names);
}

static void unbind_where(BufferBindings *bindings, const Buffer *buffer) {
    Buffer **all[] = {&bindings->array, &bindings->element_array, &bindings->pixel_pack,
                      &bindings->pixel_unpack};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        if (!buffer || *all[i] == buffer) {
            buffer_rebind(all[i], NULL);
        }
    }
}

static void unbind_deleted(Context *context, Object *object) {
    Buffer *buffer = (Buffer *)object;
    unmap(buffer);
    unbind_where(&context->buffers, buffer);
    arrays_forget_buffer(context, buffer);
}

void gl_delete_buffers(Context *context, GLsizei count, const GLuint *names) {
    delete_names(context, buffer_names(context), count, names, unbind_deleted);
}

GLboolean gl_is_buffer(Context *context, GLuint name) {
    return names_has_object(buffer_names(context), name);
}

void gl_bind_buffer(Context *context, GLenum target, GLuint name) {
    Buffer **binding = find_binding(context, target);
    if (!binding) {
        return;
    }
    Buffer *buffer = name ? names_acquire(buffer_names(context), name) : NULL;
    if (name && !buffer) {
        buffer = create_buffer(context, name);
    }
    if (name && !buffer) {
        context_out_of_memory(context);
        return;
    }
    object_release(*binding);
    *binding = buffer;
}

static bool is_usage(const Context *context, GLenum usage) {
    if (context->api == API_ES) {
        return usage == GL_STATIC_DRAW || usage == GL_DYNAMIC_DRAW;
    }
    /* Draw, read and copy for each of stream, static and dynamic; every fourth value is unused. */
    return usage >= GL_STREAM_DRAW && usage <= GL_DYNAMIC_COPY && usage % 4 != 3;
}

/* Contents that the caller leaves undefined are zero, so that no picture depends on the heap. */
static bool replace_store(Buffer *buffer, size_t size, const void *data) {
    if (size != buffer->size || !data) {
        uint8_t *store = size && size <= MAX_BUFFER_SIZE ? calloc(size, 1) : NULL;
        if (size && !store) {
            return false;
        }
        if (data && size) {
            memcpy(store, data, size);
        }
        free(buffer->data);
        buffer->data = store;
        buffer->size = size;
    } else if (size) {
        memmove(buffer->data, data, size);
    }
    return true;
}

void gl_buffer_data(Context *context, GLenum target, GLsizeiptr size, const void *data,
                    GLenum usage) {
    Buffer *buffer = bound_buffer(context, target);
    if (!buffer) {
        return;
    }
    if (size < 0) {
        context_error(context, GL_INVALID_VALUE, "the size is negative");
    } else if (!is_usage(context, usage)) {
        context_bad_enum(context, "usage", usage);
    } else if (!replace_store(buffer, (size_t)size, data)) {
        context_out_of_memory(context);
    } else {
        buffer->usage = usage;
        buffer->access = GL_READ_WRITE;
        unmap(buffer);
    }
}

static uint8_t *sub_data(Context *context, GLenum target, GLintptr offset, GLsizeiptr size) {
    const Buffer *buffer = bound_buffer(context, target);
    const bool valid =
        buffer && check_range(context, GL_INVALID_VALUE, buffer, (size_t)offset, (size_t)size);
    return valid && size ? buffer->data + offset : NULL;
}

void gl_buffer_sub_data(Context *context, GLenum target, GLintptr offset, GLsizeiptr size,
                        const void *data) {
    uint8_t *bytes = sub_data(context, target, offset, size);
    if (bytes && data) {
        memcpy(bytes, data, (size_t)size);
    }
}

void gl_get_buffer_sub_data(Context *context, GLenum target, GLintptr offset, GLsizeiptr size,
                            void *data) {
    const uint8_t *bytes = sub_data(context, target, offset, size);
    if (bytes && data) {
        memcpy(data, bytes, (size_t)size);
    }
}

/* By GL_READ_ONLY, GL_WRITE_ONLY and GL_READ_WRITE, the flags are 1, 2 and 3. */
static void *map(Buffer *buffer, size_t offset, size_t length, GLbitfield flags) {
    buffer->access = GL_READ_ONLY - 1 + (flags & (GL_MAP_READ_BIT | GL_MAP_WRITE_BIT));
    buffer->mapped = true;
    buffer->mapping.offset = offset;
    buffer->mapping.length = length;
    buffer->mapping.flags = flags;
    return buffer->data ? buffer->data + offset : NULL;
}

void *gl_map_buffer(Context *context, GLenum target, GLenum access) {
    if (access < GL_READ_ONLY || access > GL_READ_WRITE) {
        context_bad_enum(context, "access", access);
        return NULL;
    }
    Buffer *buffer = bound_buffer(context, target);
    if (!buffer || !check_unmapped(context, buffer)) {
        return NULL;
    }
    return map(buffer, 0, buffer->size, access - GL_READ_ONLY + 1);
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
    Buffer *buffer = bound_buffer(context, target);
    if (!buffer ||
        !check_range(context, GL_INVALID_VALUE, buffer, (size_t)offset, (size_t)length) ||
        !check_map_flags(context, flags)) {
        return NULL;
    }
    if (length == 0) {
        context_error(context, GL_INVALID_OPERATION, "the range is empty");
        return NULL;
    }
    return map(buffer, (size_t)offset, (size_t)length, flags);
}

/* A mapping is the store itself, so there is nothing to flush. */
void gl_flush_mapped_buffer_range(Context *context, GLenum target, GLintptr offset,
                                  GLsizeiptr length) {
    const Buffer *buffer = bound_buffer(context, target);
    if (buffer && !(buffer->mapping.flags & GL_MAP_FLUSH_EXPLICIT_BIT)) {
        context_error(context, GL_INVALID_OPERATION,
                      "the buffer is not mapped for explicit flushes");
    } else if (buffer && ((size_t)offset > buffer->mapping.length ||
                          (size_t)length > buffer->mapping.length - (size_t)offset)) {
        context_error(context, GL_INVALID_VALUE, "the range is not within the mapping");
    }
}

GLboolean gl_unmap_buffer(Context *context, GLenum target) {
    Buffer *buffer = bound_buffer(context, target);
    if (!buffer) {
        return GL_FALSE;
    }
    if (!buffer->mapped) {
        context_error(context, GL_INVALID_OPERATION, "the buffer is not mapped");
        return GL_FALSE;
    }
    unmap(buffer);
    return GL_TRUE;
}

void gl_get_buffer_parameteriv(Context *context, GLenum target, GLenum name, GLint *value) {
    const Buffer *buffer = bound_buffer(context, target);
    if (!buffer || !value) {
        return;
    }
    switch (name) {
    case GL_BUFFER_SIZE:
        *value = (GLint)buffer->size;
        break;
    case GL_BUFFER_USAGE:
        *value = (GLint)buffer->usage;
        break;
    case GL_BUFFER_ACCESS:
        *value = (GLint)buffer->access;
        break;
    case GL_BUFFER_MAPPED:
        *value = buffer->mapped;
        break;
    case GL_BUFFER_ACCESS_FLAGS:
        *value = (GLint)buffer->mapping.flags;
        break;
    case GL_BUFFER_MAP_OFFSET:
        *value = (GLint)buffer->mapping.offset;
        break;
    case GL_BUFFER_MAP_LENGTH:
        *value = (GLint)buffer->mapping.length;
        break;
    default:
        context_bad_enum(context, "buffer parameter", name);
    }
}

void gl_get_buffer_pointerv(Context *context, GLenum target, GLenum name, void **pointer) {
    if (name != GL_BUFFER_MAP_POINTER) {
        context_bad_enum(context, "buffer pointer", name);
        return;
    }
    const Buffer *buffer = bound_buffer(context, target);
    if (buffer && pointer) {
        *pointer = buffer->mapping.length ? buffer->data + buffer->mapping.offset : NULL;
    }
}

static void release(Context *context) {
    unbind_where(&context->buffers, NULL);
}

static void get_binding(Context *context, GLenum name, double *values) {
    const BufferBindings *bindings = &context->buffers;
    values[0] = buffer_name(name == GL_ARRAY_BUFFER_BINDING           ? bindings->array
                            : name == GL_ELEMENT_ARRAY_BUFFER_BINDING ? bindings->element_array
                            : name == GL_PIXEL_PACK_BUFFER_BINDING    ? bindings->pixel_pack
                                                                      : bindings->pixel_unpack);
}

static const Query queries[] = {
    {GL_ARRAY_BUFFER_BINDING, QUERY_UINT, 1, .get = get_binding},
    {GL_ELEMENT_ARRAY_BUFFER_BINDING, QUERY_UINT, 1, .get = get_binding},
    {GL_PIXEL_PACK_BUFFER_BINDING, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {GL_PIXEL_UNPACK_BUFFER_BINDING, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {0},
};

static void save_vertex_bindings(Context *context, void *copy) {
    *(BufferBindings *)copy = (BufferBindings){
        .array = object_retain(context->buffers.array),
        .element_array = object_retain(context->buffers.element_array),
    };
}

static void save_pixel_bindings(Context *context, void *copy) {
    *(BufferBindings *)copy = (BufferBindings){
        .pixel_pack = object_retain(context->buffers.pixel_pack),
        .pixel_unpack = object_retain(context->buffers.pixel_unpack),
    };
}

static void restore_vertex_bindings(Context *context, const void *copy) {
    const BufferBindings *saved = copy;
    buffer_rebind(&context->buffers.array, saved->array);
    buffer_rebind(&context->buffers.element_array, saved->element_array);
}

static void restore_pixel_bindings(Context *context, const void *copy) {
    const BufferBindings *saved = copy;
    buffer_rebind(&context->buffers.pixel_pack, saved->pixel_pack);
    buffer_rebind(&context->buffers.pixel_unpack, saved->pixel_unpack);
}

static void discard_bindings(void *copy) {
    unbind_where(copy, NULL);
}

static const AttribGroup groups[] = {
    {GL_CLIENT_VERTEX_ARRAY_BIT, .client = true, .size = sizeof(BufferBindings),
     .save = save_vertex_bindings, .restore = restore_vertex_bindings, .discard = discard_bindings},
    {GL_CLIENT_PIXEL_STORE_BIT, .client = true, .size = sizeof(BufferBindings),
     .save = save_pixel_bindings, .restore = restore_pixel_bindings, .discard = discard_bindings},
    {0},
};

const Topic buffer_topic = {.release = release, .queries = queries, .groups = groups};
