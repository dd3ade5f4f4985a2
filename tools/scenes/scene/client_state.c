#include "tools/scenes/scene/client_state.h"

#include <stdlib.h>

#include "backend/scalar.h"
#include "gl_subset/api/convert.h"
#include "tools/scenes/scene/client_arrays.h"
#include "tools/scenes/scene/client_buffers.h"

enum { MAX_PIXEL_STORE = 1 << 20 }; /* drivers multiply these in an int */

ClientState *client_state_create(void) {
    ClientState *client = calloc(1, sizeof *client);
    if (client) {
        client->pixel.pack = client->pixel.unpack = PIXEL_STORE_DEFAULT;
    }
    return client;
}

void client_state_destroy(ClientState *client) {
    client_buffers_free(client);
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
    case CALL_ENABLE:
    case CALL_DISABLE:
        return !call_switches_array(id, arguments) ||
               !(client->compiling || client->inside_begin) ||
               FAIL(problem, "drivers differ on this for an array in a list or after glBegin");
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

bool client_state_refuses(const ClientState *client, CallId id, const SceneArgument *arguments) {
    ShadowArrays arrays = client->vertex;
    ShadowPixels pixels = client->pixel;
    Problem problem;
    if (id == CALL_PIXEL_STOREI || id == CALL_PIXEL_STOREF) {
        const Argument value = arguments[1].value;
        return !pixel_store(&pixels, arguments->value.i,
                            id == CALL_PIXEL_STOREI ? (double)value.i : value.f, &problem);
    }
    return !client_arrays_follow(&arrays, id, arguments, &problem);
}

bool client_state_follow(Scene *scene, CallId id, const SceneArgument *arguments,
                         Problem *problem) {
    ClientState *client = scene->client;
    if (client->inside_begin && (call_signatures[id].flags & CALL_NOW)) {
        return FAIL(problem, "not allowed between glBegin and glEnd");
    }
    if (id == CALL_MAP_BUFFER || id == CALL_UNMAP_BUFFER) {
        client->is_uncertain = true;
        return scene->cases[scene->case_count - 1].is_quiz ||
               FAIL(problem, "a scene cannot use what this call gives back");
    }
    if (call_parameter_index(id, "border") >= 0) {
        note_texture(client, id, arguments);
    }
    const bool fine = follow_modes(client, id, arguments, problem) &&
                      client_buffers_follow(scene, id, arguments, problem) &&
                      client_arrays_follow(&client->vertex, id, arguments, problem);
    scene->texture_units = max_int(scene->texture_units, client->vertex.unit + 1);
    return fine;
}
