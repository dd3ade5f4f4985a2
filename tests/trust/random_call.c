#include "tests/trust/random_call.h"

#include <string.h>

#include "gl_subset/context/calls.h"
#include "gl_subset/context/context.h"
#include "gl_subset/entry/dispatch.h"
#include "gl_subset/signature/data_size.h"
#include "tests/trust/guard_pages.h"
#include "tools/common/basics/hash.h"
#include "tools/scenes/player/invoke.h"

enum {
    MOST_DATA = 1 << 17,      /* bytes, for one pointer */
    MOST_WORK = 1 << 15,      /* texels or mesh points, for one call */
    ARRAY_ELEMENTS = 1 << 16, /* that each array in client memory has */
    LARGEST_STRIDE = 256,
    FILLED_ARRAY_BYTES = 1 << 14,
    MOST_DRAWS = 8,
    LARGEST_ANSWER = 16,       /* values from a glGet: a matrix */
    LARGEST_MAP = 30 * 30 * 4, /* values from a glGetMap or glGetPixelMap */
};

Argument make_call(CallId call, const Argument *arguments) {
    return call_invoke(call, dispatch_functions[call], arguments);
}

/* Each parameter has memory of its own. So do the selection and feedback buffers, which GL keeps.
 */
static uint8_t *place_data(Random *random, CallId call, int index, size_t size) {
    static Guarded places[CALL_MAX_PARAMETERS + 1];
    const bool is_kept = call == CALL_SELECT_BUFFER || call == CALL_FEEDBACK_BUFFER;
    Guarded *place = &places[is_kept ? CALL_MAX_PARAMETERS : index];
    if (!place->start) {
        *place = guarded_map(MOST_DATA);
    }
    return size > 0 && random_one_in(random, 4) ? place->start : place->end - size;
}

/* Arrays point into memory that never changes. It starts with floats, and ends with zeros. */
static const uint8_t *client_array(Random *random) {
    static Guarded memory;
    if (!memory.start) {
        memory =
            guarded_map((size_t)ARRAY_ELEMENTS * LARGEST_STRIDE + 2 * (size_t)FILLED_ARRAY_BYTES);
        for (size_t half = 0; half < 2; half++) {
            random_data(&(Chance){{half}, .is_wild = half}, CALL_VERTEX4FV, 0, NULL,
                        memory.start + half * FILLED_ARRAY_BYTES, FILLED_ARRAY_BYTES);
        }
    }
    const size_t offset = random_below(random, FILLED_ARRAY_BYTES + FILLED_ARRAY_BYTES / 8);
    return memory.start + (random_one_in(random, 16) ? offset : offset & ~(size_t)7);
}

static bool reads_client_arrays(void) {
    const ArrayState *state = &current_context->arrays;
    for (AttributeSet rest = state->enabled; rest; rest &= rest - 1) {
        const VertexArray *array = &state->arrays[first_attribute(rest)];
        if (!array->buffer && array->pointer) {
            return true;
        }
    }
    return false;
}

static const BufferObject *bound_buffer(const Parameter *parameter) {
    const BufferBindings *bound = &current_context->buffers;
    switch (parameter->data) {
    case DATA_ARRAY:
        return bound->array;
    case DATA_INDICES:
    case DATA_INDEX_LISTS:
        return bound->element_array;
    default:
        if (parameter->data < DATA_PIXELS) {
            return NULL;
        }
        return parameter->is_output ? bound->pixel_pack : bound->pixel_unpack;
    }
}

static size_t texture_size(CallId call, const Argument *arguments) {
    static const GLenum names[] = {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_DEPTH,
                                   GL_TEXTURE_COMPRESSED_IMAGE_SIZE};
    GLint size[4] = {0};
    const bool debug = current_context->debug;
    current_context->debug = false;
    for (int i = 0; i < 4; i++) {
        gl_get_tex_level_parameteriv(current_context, (GLenum)arguments[0].i, (GLint)arguments[1].i,
                                     names[i], &size[i]);
    }
    current_context->debug = debug;
    current_context->error = GL_NO_ERROR;
    if (call == CALL_GET_COMPRESSED_TEX_IMAGE) {
        return (size_t)size[3];
    }
    return pixel_rectangle_extent(&current_context->pixels.pack,
                                  (PixelRectangle){(GLenum)arguments[2].i, (GLenum)arguments[3].i,
                                                   size[0], size[1], size[2],
                                                   arguments[0].i == GL_TEXTURE_3D});
}

/* 0 where the arguments are an error, since the call may then touch nothing. */
static size_t data_size(CallId call, int index, const Argument *arguments) {
    const Parameter *parameter = &call_signatures[call].parameters[index];
    const PixelState *pixels = &current_context->pixels;
    if (parameter->data == DATA_TEXTURE) {
        return texture_size(call, arguments);
    }
    if (parameter->data == DATA_MAP_QUERY) {
        return LARGEST_MAP * value_size(parameter->type);
    }
    if (parameter->data == DATA_PARAMETER && index == 1 && parameter->is_output) {
        return LARGEST_ANSWER * value_size(parameter->type);
    }
    const size_t size = call_data_size(call, index, arguments,
                                       parameter->is_output ? &pixels->pack : &pixels->unpack);
    return size == DATA_SIZE_UNKNOWN ? 0 : size;
}

static const void *buffer_offset(Chance *chance) {
    if (chance->is_wild) {
        return (const void *)(intptr_t)random_argument(chance, CALL_BUFFER_SUB_DATA, 1, NULL).i;
    }
    return (const void *)(uintptr_t)(4 * random_below(&chance->random, 3));
}

static void keep_within_arrays(uint8_t *indices, size_t size) {
    for (size_t at = 0; at + sizeof(GLuint) <= size; at += sizeof(GLuint)) {
        memset(indices + at + sizeof(GLushort), 0, sizeof(GLushort));
    }
}

/* All the draws of a glMultiDrawElements use the start of one list. */
static void supply_index_lists(Chance *chance, Argument *arguments) {
    static const void *lists[MOST_DRAWS];
    static GLuint indices[ARRAY_ELEMENTS];
    for (size_t i = 0; i < 64; i++) {
        indices[i] = random_below(&chance->random, 12);
    }
    for (size_t i = 0; i < MOST_DRAWS; i++) {
        lists[i] = current_context->buffers.element_array ? buffer_offset(chance) : indices;
    }
    arguments[3].p = lists;
}

/* Sets a pointer argument and gives the size of its data, which may be too large to supply. */
static size_t supply(Chance *chance, CallId call, int index, Argument *arguments) {
    const Parameter *parameter = &call_signatures[call].parameters[index];
    const bool is_untyped = parameter->type == VALUE_VOID;
    if (parameter->data == DATA_INDEX_LISTS) {
        supply_index_lists(chance, arguments);
    } else if (bound_buffer(parameter)) {
        arguments[index].p = buffer_offset(chance);
    } else if (is_untyped && random_one_in(&chance->random, chance->is_wild ? 4 : 32)) {
        const bool may_be_offset =
            chance->is_wild && parameter->data >= DATA_ARRAY && current_context->api != API_ES;
        arguments[index].p = (const void *)(may_be_offset ? chance->random.state & 8 : 0);
    } else if (parameter->data == DATA_ARRAY) {
        arguments[index].p = client_array(&chance->random);
    } else {
        const size_t size = data_size(call, index, arguments);
        if (size <= MOST_DATA) {
            uint8_t *data = place_data(&chance->random, call, index, size);
            random_data(chance, call, index, arguments, data, size);
            if (parameter->data == DATA_INDICES && arguments[index - 1].i == GL_UNSIGNED_INT &&
                reads_client_arrays()) {
                keep_within_arrays(data, size);
            }
            arguments[index].p = data;
        }
        return size;
    }
    return 0;
}

static bool is_small_range(int64_t first, int64_t count) {
    return first < 0 || count < 0 || (count <= 1024 && first + count <= ARRAY_ELEMENTS);
}

static bool are_small_ranges(const GLint *firsts, const GLsizei *counts, int64_t draws) {
    bool small = draws <= MOST_DRAWS;
    for (int64_t i = 0; small && i < draws; i++) {
        small = is_small_range(firsts ? firsts[i] : 0, counts[i]);
    }
    return small;
}

/* GL cannot know where an array in client memory ends, so draws must stay inside. */
static bool stays_within_arrays(CallId call, const Argument *arguments) {
    if (call == CALL_MULTI_DRAW_ELEMENTS &&
        !are_small_ranges(NULL, arguments[1].p, arguments[4].i)) {
        return false;
    }
    if (!reads_client_arrays()) {
        return true;
    }
    switch (call) {
    case CALL_ARRAY_ELEMENT:
        return is_small_range(arguments[0].i, 1);
    case CALL_DRAW_ARRAYS:
        return is_small_range(arguments[1].i, arguments[2].i);
    case CALL_MULTI_DRAW_ARRAYS:
        return are_small_ranges(arguments[1].p, arguments[2].p, arguments[3].i);
    case CALL_DRAW_ELEMENTS:
    case CALL_DRAW_RANGE_ELEMENTS:
    case CALL_MULTI_DRAW_ELEMENTS:
        return !current_context->buffers.element_array ||
               call_integer(call, arguments, "type", 0) != GL_UNSIGNED_INT;
    default:
        return true;
    }
}

/* Sizes past GL's limits are quick, since they are errors. */
static bool is_large_image(CallId call, const Argument *arguments) {
    static const char *const axes[] = {"width", "height", "depth"};
    int64_t texels = 1;
    for (int axis = 0; axis < 3; axis++) {
        const int64_t size = call_integer(call, arguments, axes[axis], 1);
        texels *= size > 0 && size <= IMAGE_MAX_SIZE + 2 ? size : 0;
    }
    return texels > MOST_WORK;
}

static bool is_large_mesh(int64_t columns, int64_t rows) {
    return columns > 0 && rows > 0 && (double)columns * (double)rows > 1000 &&
           (double)columns * (double)rows < 1e9;
}

static bool is_quick(CallId call, const Argument *arguments) {
    const DisplayList *open = current_context->lists.open;
    switch (call_signatures[call].implemented_as) {
    case CALL_TEX_IMAGE_1D:
    case CALL_TEX_IMAGE_2D:
    case CALL_TEX_IMAGE_3D:
    case CALL_COPY_TEX_IMAGE_2D:
    case CALL_RENDERBUFFER_STORAGE:
    case CALL_RENDERBUFFER_STORAGE_MULTISAMPLE:
        return !is_large_image(call, arguments);
    case CALL_BUFFER_DATA:
        return arguments[1].i <= MOST_WORK / 4 || arguments[1].i > INT32_MAX;
    case CALL_CALL_LIST:
        return !open || arguments[0].i < open->object.name || open->object.name == RECURSIVE_LIST;
    case CALL_CALL_LISTS:
        return !open || open->object.name == RECURSIVE_LIST;
    case CALL_EVAL_MESH1:
        return !is_large_mesh(arguments[2].i - arguments[1].i + 1, 1);
    case CALL_EVAL_MESH2:
        return !is_large_mesh(arguments[2].i - arguments[1].i + 1,
                              arguments[4].i - arguments[3].i + 1);
    default:
        return current_context->buffers.array ||
               call_integer(call, arguments, "stride", 0) <= LARGEST_STRIDE;
    }
}

static void note_answers(Caller *caller, CallId call, const Argument *arguments,
                         const size_t *sizes, Argument result) {
    const Signature *signature = &call_signatures[call];
    for (int i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].is_output && signature->parameters[i].type != VALUE_POINTER) {
            caller->digest = hash_bytes(caller->digest, arguments[i].p, sizes[i]);
        }
    }
    const bool is_address =
        call == CALL_MAP_BUFFER || call == CALL_MAP_BUFFER_RANGE || call == CALL_GET_STRING;
    caller->digest += (uint64_t)(is_address ? result.p != NULL : result.i);
    caller->digest = hash_bytes(caller->digest, &current_context->error, sizeof(GLenum));
    current_context->error = GL_NO_ERROR;
}

void random_call(Caller *caller, CallId call, const int64_t *given, size_t given_count) {
    const Signature *signature = &call_signatures[call];
    Argument arguments[CALL_MAX_PARAMETERS] = {0};
    size_t sizes[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < signature->parameter_count; i++) {
        if ((size_t)i < given_count && given[i] != ANY) {
            arguments[i] = argument_from_integer(signature->parameters[i].type, given[i]);
        } else if (signature->parameters[i].data == DATA_NONE) {
            arguments[i] = random_argument(&caller->chance, call, i, arguments);
        }
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].data != DATA_NONE) {
            sizes[i] = supply(&caller->chance, call, i, arguments);
        }
        if (sizes[i] > MOST_DATA) {
            return;
        }
    }
    if (is_quick(call, arguments) && stays_within_arrays(call, arguments)) {
        note_answers(caller, call, arguments, sizes, caller->make(call, arguments));
    }
}
