/* Gives each draw from arrays its own few vertices. */
#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/reduction/client_calls.h"
#include "tools/scenes/reduction/reductions.h"
#include "tools/scenes/scene/client_arrays.h"

enum { MOST_VERTICES = 24, LARGEST_ELEMENT = sizeof(GLdouble[4]) };

typedef struct ShortDraw {
    GLenum mode;
    size_t count;
    uint32_t elements[MOST_VERTICES];
} ShortDraw;

static bool arranges_arrays(CallId id, const SceneArgument *arguments) {
    const Signature *signature = &call_signatures[id];
    const int count = signature->parameter_count;
    if (id == CALL_BIND_BUFFER || id == CALL_BUFFER_DATA || id == CALL_BUFFER_SUB_DATA) {
        return arguments->value.i == GL_ARRAY_BUFFER ||
               arguments->value.i == GL_ELEMENT_ARRAY_BUFFER;
    }
    return call_switches_array(id, arguments) || id == CALL_ENABLE_CLIENT_STATE ||
           id == CALL_DISABLE_CLIENT_STATE || id == CALL_CLIENT_ACTIVE_TEXTURE ||
           id == CALL_LOCK_ARRAYS_EXT || id == CALL_UNLOCK_ARRAYS_EXT ||
           (count > 0 && signature->parameters[count - 1].data == DATA_ARRAY);
}

static const uint8_t *bytes_at(SceneArgument pointer, const ShadowBuffer *buffer) {
    return buffer ? buffer->bytes + pointer.value.i : scene_bytes(pointer);
}

/* The scene's own checks have kept every index and element within its data. */
static bool list_elements(const ClientState *client, CallId id, const SceneArgument *arguments,
                          ShortDraw *draw) {
    const int at = call_parameter_index(id, "count");
    const SceneArgument *count = &arguments[at];
    if (at < 0 || call_draws_many(id) || count->value.i > MOST_VERTICES) {
        return false;
    }
    *draw = (ShortDraw){(GLenum)arguments->value.i, (size_t)count->value.i};
    for (size_t i = 0; i < draw->count; i++) {
        if (id == CALL_DRAW_ARRAYS) {
            draw->elements[i] = (uint32_t)((size_t)arguments[1].value.i + i);
        } else {
            const size_t each = value_size(value_type_of((GLenum)count[1].value.i));
            memcpy(&draw->elements[i], bytes_at(count[2], client->vertex.element_buffer) + i * each,
                   each);
        }
    }
    return true;
}

static void copy_array(Rewriter *rewriter, int slot, const ShadowArray *array,
                       const ShortDraw *draw) {
    const size_t each = client_array_extent(array, 1);
    uint8_t bytes[MOST_VERTICES * LARGEST_ELEMENT];
    for (size_t i = 0; i < draw->count; i++) {
        memcpy(bytes + i * each,
               bytes_at(array->pointer, array->buffer) + draw->elements[i] * (size_t)array->stride,
               each);
    }
    ShadowArray copy = *array;
    copy.stride = (int32_t)each;
    copy.pointer = (SceneArgument){
        .data = rewriter_array(rewriter, value_type_of(array->type), bytes, draw->count * each)};
    rewriter_point_array(rewriter, slot, &copy, 0);
}

static void say_draw(Rewriter *rewriter, const ClientState *client, const ShortDraw *draw) {
    for (int slot = 0; draw->count > 0 && slot < CLIENT_ARRAY_COUNT; slot++) {
        const ShadowArray *array = &client->vertex.arrays[slot];
        rewriter_enable_array(rewriter, slot, array->enabled);
        if (array->enabled) {
            copy_array(rewriter, slot, array, draw);
        }
    }
    REWRITER_CALL(rewriter, CALL_DRAW_ARRAYS, draw->mode, 0, (double)draw->count);
}

/* `client` is the old scene's state after the call. */
static void rewrite_call(Rewriter *rewriter, const ClientState *client, size_t call) {
    const CallId id = rewriter->from->calls[call].id;
    const SceneArgument *arguments = scene_arguments(rewriter->from, call);
    const bool reads_arrays = id == CALL_ARRAY_ELEMENT ||
                              (call_starts_drawing(id) && call_parameter_index(id, "count") >= 0);
    ShortDraw draw;
    if (reads_arrays && list_elements(client, id, arguments, &draw)) {
        rewriter->line = rewriter->from->calls[call].line;
        say_draw(rewriter, client, &draw);
    } else if (reads_arrays) {
        rewriter->has_failed = !FAIL(rewriter->problem, "a draw is too long");
    } else if (!arranges_arrays(id, arguments)) {
        rewriter_keep(rewriter, call);
    }
}

/* A second copy follows the old scene's client state. */
Scene *scene_with_own_arrays(const Scene *scene, Problem *problem) {
    Rewriter old = rewriter_start(scene, NULL, problem);
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    for (size_t call = 0; !rewriter.has_failed && call < scene->call_count; call++) {
        rewriter_keep(&old, call);
        rewriter.has_failed = old.has_failed;
        if (!old.has_failed) {
            rewrite_call(&rewriter, old.scene->client, call);
        }
    }
    scene_destroy(old.scene);
    return rewriter_finish(&rewriter);
}
