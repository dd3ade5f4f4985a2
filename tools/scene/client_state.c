#include "tools/scene/client_state.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/api/convert.h"
#include "raster/scalar.h"
#include "tools/scene/client_arrays.h"

enum { MAX_PIXEL_STORE = 1 << 20 }; /* drivers multiply these in an int */

ClientState *client_state_create(void) {
    ClientState *client = calloc(1, sizeof *client);
    if (client) {
        client->pixel.pack = client->pixel.unpack = PIXEL_STORE_DEFAULT;
    }
    return client;
}

static void free_buffer(void *buffer) {
    free(((ShadowBuffer *)buffer)->bytes);
    free(buffer);
}

void client_state_destroy(ClientState *client) {
    tdestroy(client->buffers, free_buffer);
    free(client);
}

ShadowBuffer *client_state_buffer(const ClientState *client, const Parameter *parameter) {
    if (parameter->data < DATA_ARRAY) {
        return NULL;
    }
    if (parameter->data == DATA_ARRAY) {
        return client->vertex.array_buffer;
    }
    if (parameter->data == DATA_INDICES || parameter->data == DATA_INDEX_LISTS) {
        return client->vertex.element_buffer;
    }
    return parameter->is_output ? client->pixel.pack_buffer : client->pixel.unpack_buffer;
}

static int compare_buffers(const void *a, const void *b) {
    const GLuint first = ((const ShadowBuffer *)a)->name;
    const GLuint second = ((const ShadowBuffer *)b)->name;
    return (first > second) - (first < second);
}

static ShadowBuffer *find_buffer(const ClientState *client, GLuint name) {
    ShadowBuffer **node = tfind(&(ShadowBuffer){.name = name}, &client->buffers, compare_buffers);
    return node ? *node : NULL;
}

static ShadowBuffer **binding_of(ClientState *client, int64_t target, Problem *problem) {
    switch (target) {
    case GL_ARRAY_BUFFER:
        return &client->vertex.array_buffer;
    case GL_ELEMENT_ARRAY_BUFFER:
        return &client->vertex.element_buffer;
    case GL_PIXEL_PACK_BUFFER:
        return &client->pixel.pack_buffer;
    case GL_PIXEL_UNPACK_BUFFER:
        return &client->pixel.unpack_buffer;
    default:
        problem_set(problem, "this is not a target of buffer objects");
        return NULL;
    }
}

static bool bind_buffer(ClientState *client, int64_t target, GLuint name, Problem *problem) {
    ShadowBuffer **binding = binding_of(client, target, problem);
    if (!binding) {
        return false;
    }
    *binding = find_buffer(client, name);
    if (*binding || name == 0) {
        return true;
    }
    ShadowBuffer *buffer = calloc(1, sizeof *buffer);
    if (buffer) {
        buffer->name = name;
    }
    if (!buffer || !tsearch(buffer, &client->buffers, compare_buffers)) {
        free(buffer);
        return fail_out_of_memory(problem);
    }
    *binding = buffer;
    return true;
}

static ShadowBuffer *bound_buffer(ClientState *client, int64_t target, Problem *problem) {
    ShadowBuffer **binding = binding_of(client, target, problem);
    if (binding && !*binding) {
        problem_set(problem, "no buffer object is bound");
    }
    return binding ? *binding : NULL;
}

static void fill_buffer(ShadowBuffer *buffer, size_t offset, size_t size, SceneArgument source) {
    if (source.data && size) {
        memcpy(buffer->bytes + offset, scene_bytes(source), size);
    }
    buffer->is_written |= source.data && source.data->is_written;
}

static bool buffer_data(Scene *scene, const SceneArgument *arguments, Problem *problem) {
    ShadowBuffer *buffer = bound_buffer(scene->client, arguments[0].value.i, problem);
    const size_t size = (size_t)arguments[1].value.i;
    const int64_t usage = arguments[3].value.i;
    if (!buffer || !scene_spend(scene, size, problem)) {
        return false;
    }
    if (usage < GL_STREAM_DRAW || usage > GL_DYNAMIC_COPY || (usage - GL_STREAM_DRAW) % 4 == 3) {
        return FAIL(problem, "this is not a usage of buffer objects");
    }
    free(buffer->bytes);
    buffer->bytes = calloc(size + 1, 1);
    buffer->size = size;
    buffer->is_written = false;
    if (!buffer->bytes) {
        return fail_out_of_memory(problem);
    }
    fill_buffer(buffer, 0, size, arguments[2]);
    return true;
}

static bool buffer_sub_data(ClientState *client, const SceneArgument *arguments, Problem *problem) {
    ShadowBuffer *buffer = bound_buffer(client, arguments[0].value.i, problem);
    const size_t offset = (size_t)arguments[1].value.i;
    const size_t size = (size_t)arguments[2].value.i;
    if (!buffer) {
        return false;
    }
    if (offset > buffer->size || size > buffer->size - offset) {
        return FAIL(problem, "the range is outside the buffer's %zu bytes", buffer->size);
    }
    fill_buffer(buffer, offset, size, arguments[3]);
    return true;
}

/* Bindings revert to 0 (section 2.9), which leaves an array with an offset and no data. */
static void delete_buffer(ClientState *client, ShadowBuffer *buffer) {
    ShadowBuffer **bindings[] = {&client->vertex.array_buffer, &client->vertex.element_buffer,
                                 &client->pixel.pack_buffer, &client->pixel.unpack_buffer};
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++) {
        *bindings[i] = *bindings[i] == buffer ? NULL : *bindings[i];
    }
    for (int i = 0; i < CLIENT_ARRAY_COUNT; i++) {
        ShadowArray *array = &client->vertex.arrays[i];
        array->buffer = array->buffer == buffer ? NULL : array->buffer;
    }
    tdelete(buffer, &client->buffers, compare_buffers);
    free_buffer(buffer);
}

static bool delete_buffers(ClientState *client, const SceneArgument *arguments, Problem *problem) {
    const SceneArgument names = arguments[1];
    if (client->stack_depth > 0) {
        return FAIL(problem, "drivers differ on this between glPushClientAttrib and its pop");
    }
    if (names.data && names.data->is_written) {
        return FAIL(problem, "the names come from the driver");
    }
    for (size_t i = 0; names.data && i < (size_t)arguments[0].value.i; i++) {
        GLuint name;
        memcpy(&name, scene_bytes(names) + i * sizeof name, sizeof name);
        ShadowBuffer *buffer = find_buffer(client, name);
        if (buffer) {
            delete_buffer(client, buffer);
        }
    }
    return true;
}

static int32_t *store_field(ShadowPixels *pixel, int64_t pname) {
    const struct {
        GLenum pack, unpack;
        size_t offset;
    } fields[] = {
        {GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, offsetof(PixelStore, row_length)},
        {GL_PACK_IMAGE_HEIGHT, GL_UNPACK_IMAGE_HEIGHT, offsetof(PixelStore, image_height)},
        {GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS, offsetof(PixelStore, skip_pixels)},
        {GL_PACK_SKIP_ROWS, GL_UNPACK_SKIP_ROWS, offsetof(PixelStore, skip_rows)},
        {GL_PACK_SKIP_IMAGES, GL_UNPACK_SKIP_IMAGES, offsetof(PixelStore, skip_images)},
        {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT, offsetof(PixelStore, alignment)},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (pname == fields[i].pack || pname == fields[i].unpack) {
            PixelStore *store = pname == fields[i].pack ? &pixel->pack : &pixel->unpack;
            return (int32_t *)((char *)store + fields[i].offset);
        }
    }
    return NULL;
}

static bool pixel_store(ShadowPixels *pixel, int64_t pname, double value, Problem *problem) {
    if (pname == GL_PACK_SWAP_BYTES || pname == GL_UNPACK_SWAP_BYTES ||
        pname == GL_PACK_LSB_FIRST || pname == GL_UNPACK_LSB_FIRST) {
        return true; /* they change no size */
    }
    int32_t *field = store_field(pixel, pname);
    if (!field) {
        return FAIL(problem, "this is not a pixel storage mode of OpenGL 1.5");
    }
    *field = double_to_int(value);
    if (pname == GL_PACK_ALIGNMENT || pname == GL_UNPACK_ALIGNMENT) {
        return value == 1 || value == 2 || value == 4 || value == 8 ||
               FAIL(problem, "the alignment must be 1, 2, 4 or 8");
    }
    return (*field == value && *field >= 0 && *field <= MAX_PIXEL_STORE) ||
           FAIL(problem, "the value must be a whole number from 0 to %d", MAX_PIXEL_STORE);
}

static bool push_attributes(ClientState *client, GLbitfield mask, Problem *problem) {
    if (client->stack_depth == CLIENT_STACK_DEPTH) {
        return FAIL(problem, "the stack holds only %d", CLIENT_STACK_DEPTH);
    }
    client->stack[client->stack_depth].mask = mask;
    client->stack[client->stack_depth].vertex = client->vertex;
    client->stack[client->stack_depth++].pixel = client->pixel;
    return true;
}

static bool pop_attributes(ClientState *client, Problem *problem) {
    if (client->stack_depth == 0) {
        return FAIL(problem, "the stack is empty");
    }
    const GLbitfield mask = client->stack[--client->stack_depth].mask;
    if (mask & GL_CLIENT_VERTEX_ARRAY_BIT) {
        client->vertex = client->stack[client->stack_depth].vertex;
    }
    if (mask & GL_CLIENT_PIXEL_STORE_BIT) {
        client->pixel = client->stack[client->stack_depth].pixel;
    }
    return true;
}

static void note_texture(ClientState *client, CallId id, const SceneArgument *arguments) {
    static const char *const axes[] = {"width", "height", "depth"};
    Argument values[CALL_MAX_PARAMETERS];
    scene_values(id, arguments, values);
    for (int i = 0; i < 3; i++) {
        const int32_t size = (int32_t)call_integer(id, values, axes[i], 1);
        client->largest_texture[i] = max_int(client->largest_texture[i], size);
    }
}

static bool follow_buffers(Scene *scene, CallId id, const SceneArgument *arguments,
                           Problem *problem) {
    ClientState *client = scene->client;
    switch (id) {
    case CALL_BIND_BUFFER:
        return bind_buffer(client, arguments[0].value.i, (GLuint)arguments[1].value.i, problem);
    case CALL_BUFFER_DATA:
        return buffer_data(scene, arguments, problem);
    case CALL_BUFFER_SUB_DATA:
        return buffer_sub_data(client, arguments, problem);
    case CALL_DELETE_BUFFERS:
        return delete_buffers(client, arguments, problem);
    default:
        return true;
    }
}

static bool follow_modes(ClientState *client, CallId id, const SceneArgument *arguments,
                         Problem *problem) {
    switch (id) {
    case CALL_BEGIN:
    case CALL_END:
        client->inside_begin = id == CALL_BEGIN;
        return true;
    case CALL_NEW_LIST:
    case CALL_END_LIST:
        client->compiling = id == CALL_NEW_LIST;
        return true;
    case CALL_PIXEL_STOREI:
        return pixel_store(&client->pixel, arguments[0].value.i, (double)arguments[1].value.i,
                           problem);
    case CALL_PIXEL_STOREF:
        return pixel_store(&client->pixel, arguments[0].value.i, arguments[1].value.f, problem);
    case CALL_PUSH_CLIENT_ATTRIB:
        return push_attributes(client, (GLbitfield)arguments[0].value.i, problem);
    case CALL_POP_CLIENT_ATTRIB:
        return pop_attributes(client, problem);
    default:
        return true;
    }
}

bool client_state_follow(Scene *scene, CallId id, const SceneArgument *arguments,
                         Problem *problem) {
    ClientState *client = scene->client;
    if (client->inside_begin && (call_signatures[id].flags & CALL_NOW)) {
        return FAIL(problem, "not allowed between glBegin and glEnd");
    }
    if (call_parameter_index(id, "border") >= 0) {
        note_texture(client, id, arguments);
    }
    const bool fine = follow_modes(client, id, arguments, problem) &&
                      follow_buffers(scene, id, arguments, problem) &&
                      client_arrays_follow(&client->vertex, id, arguments, problem);
    scene->texture_units = max_int(scene->texture_units, client->vertex.unit + 1);
    return fine;
}
