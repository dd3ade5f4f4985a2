#include "gl_subset/commands/buffer/binding.h"

#include <stdlib.h>

#include "base/fork_gate.h"
#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/gen_names.h"
#include "gl_subset/context/topic.h"

static NameTable *buffer_names(const Context *context) {
    return &context->shared->names[NAMES_BUFFERS];
}

static void destroy_buffer(Object *object) {
    BufferObject *buffer = (BufferObject *)object;
    object_release(buffer->store);
    pthread_mutex_destroy(&buffer->lock);
    free(buffer);
}

static Object *create_buffer(GLuint name) {
    BufferObject *buffer = calloc(1, sizeof *buffer);
    if (!buffer) {
        return NULL;
    }
    object_init(&buffer->object, name, destroy_buffer);
    pthread_mutex_init(&buffer->lock, NULL);
    buffer->usage = GL_STATIC_DRAW;
    buffer->access = GL_READ_WRITE;
    return &buffer->object;
}

static BufferObject **find_binding(Context *context, GLenum target) {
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

BufferObject *buffer_bound_to(Context *context, GLenum target) {
    BufferObject **binding = find_binding(context, target);
    if (binding && !*binding) {
        context_error(context, GL_INVALID_OPERATION, "no buffer is bound to the target");
    }
    return binding ? *binding : NULL;
}

void gl_gen_buffers(Context *context, GLsizei count, GLuint *names) {
    gen_names(context, buffer_names(context), count, names);
}

static void unbind_where(BufferBindings *bindings, const BufferObject *buffer) {
    BufferObject **all[] = {&bindings->array, &bindings->element_array, &bindings->pixel_pack,
                            &bindings->pixel_unpack};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        if (!buffer || *all[i] == buffer) {
            buffer_rebind(all[i], NULL);
        }
    }
}

/* Returns each array that reads from the buffer to client memory, where it has no data. */
static void unbind_arrays(Context *context, const BufferObject *buffer) {
    for (Attribute attribute = 0; attribute < ARRAY_COUNT; attribute++) {
        VertexArray *array = &context->arrays.arrays[attribute];
        if (array->buffer == buffer) {
            buffer_rebind(&array->buffer, NULL);
            array->lost_buffer = true;
        }
    }
}

static void unbind_deleted(Context *context, Object *object) {
    BufferObject *buffer = (BufferObject *)object;
    gated_lock(&buffer->lock);
    buffer_unmap(buffer);
    buffer_tell_overwritten(context, buffer->store, 0, store_size(buffer->store));
    gated_unlock(&buffer->lock);
    buffer_close(context, buffer);
    unbind_where(&context->buffers, buffer);
    unbind_arrays(context, buffer);
}

void gl_delete_buffers(Context *context, GLsizei count, const GLuint *names) {
    delete_names(context, buffer_names(context), count, names, unbind_deleted);
}

GLboolean gl_is_buffer(Context *context, GLuint name) {
    return names_has_object(buffer_names(context), name);
}

void gl_bind_buffer(Context *context, GLenum target, GLuint name) {
    BufferObject **binding = find_binding(context, target);
    if (!binding) {
        return;
    }
    BufferObject *buffer =
        name ? acquire_to_bind(context, buffer_names(context), name, create_buffer) : NULL;
    if (buffer || !name) {
        object_release(*binding);
        *binding = buffer;
    }
}

static void release(Context *context) {
    unbind_where(&context->buffers, NULL);
    for (int32_t use = 0; use < BUFFER_USES; use++) {
        object_release(context->open_stores[use]);
    }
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
