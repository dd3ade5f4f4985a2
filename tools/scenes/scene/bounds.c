#include "tools/scenes/scene/bounds.h"

#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/scene/client_arrays.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/multi_draw.h"

/* What lies at a pointer, or at an offset into a buffer object. */
typedef struct Supply {
    const uint8_t *bytes;
    size_t size;
    bool is_written;
} Supply;

static Supply span_at(SceneArgument pointer, const ShadowBuffer *buffer) {
    Supply span = {0};
    if (buffer) {
        span = (Supply){buffer->bytes, buffer->size, buffer->is_written};
    } else if (pointer.data) {
        span = (Supply){pointer.data->bytes, pointer.data->size, pointer.data->is_written};
    }
    const size_t offset = (size_t)pointer.value.i;
    return offset < span.size ? (Supply){span.bytes + offset, span.size - offset, span.is_written}
                              : (Supply){0};
}

static bool is_aligned(SceneArgument pointer, ValueType type) {
    return (size_t)pointer.value.i % scene_element_size(type) == 0;
}

/* GLenum, GLint and GLuint are one type here, and so on. */
static bool has_type(const SceneData *data, ValueType type) {
    if (data->type >= VALUE_FLOAT || type >= VALUE_FLOAT) {
        return data->type == type;
    }
    return value_size(data->type) == value_size(type);
}

bool bounds_hold(SceneArgument pointer, ValueType type, size_t count) {
    const Supply span = span_at(pointer, NULL);
    return count == 0 ||
           (pointer.data && has_type(pointer.data, type) && is_aligned(pointer, type) &&
            !span.is_written && span.size / scene_element_size(type) >= count);
}

bool bounds_admit(CallId id) {
    const Signature *signature = &call_signatures[id];
    if (id == CALL_READ_PIXELS || id == CALL_GET_TEX_IMAGE || id == CALL_SELECT_BUFFER ||
        id == CALL_FEEDBACK_BUFFER) {
        return true;
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].is_output) {
            return false;
        }
    }
    return id != CALL_MAP_BUFFER_RANGE;
}

/* Which level of which texture is not followed, so there must be room for any. */
static size_t texture_size(const ClientState *client, const Argument *values) {
    const int32_t *largest = client->largest_texture;
    const int64_t target = values[0].i;
    const bool is_flat =
        target == GL_TEXTURE_1D || target == GL_TEXTURE_2D || target == GL_TEXTURE_RECTANGLE ||
        (target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z);
    const PixelRectangle rectangle = {(GLenum)values[2].i, (GLenum)values[3].i,      largest[0],
                                      largest[1],          is_flat ? 1 : largest[2], !is_flat};
    const size_t extent = pixel_rectangle_extent(&client->pixel.pack, rectangle);
    return extent ? extent : DATA_SIZE_UNKNOWN;
}

static bool may_be_null(CallId id) {
    return id == CALL_BUFFER_DATA || id == CALL_TEX_IMAGE_1D || id == CALL_TEX_IMAGE_2D ||
           id == CALL_TEX_IMAGE_3D;
}

static bool check_form(const Parameter *parameter, SceneArgument pointer,
                       const ShadowBuffer *buffer, Problem *problem) {
    const char *name = parameter->name;
    if (buffer && pointer.data) {
        return FAIL(problem, "a buffer object is bound, so '%s' must be an offset", name);
    }
    if (!buffer && !pointer.data && pointer.value.i != 0) {
        return FAIL(problem, "'%s' is an offset, but no buffer object is bound", name);
    }
    if (pointer.value.i < 0 || pointer.value.i > (int64_t)SCENE_MAX_DATA_MIB << 20 ||
        (pointer.data && (size_t)pointer.value.i > pointer.data->size)) {
        return FAIL(problem, "'%s' points outside its data", name);
    }
    const bool is_typed = parameter->type != VALUE_VOID;
    if (pointer.data && (is_typed ? !has_type(pointer.data, parameter->type)
                                  : pointer.data->type == VALUE_POINTER)) {
        return FAIL(problem, "the array for '%s' has the wrong type: %s, not %s", name,
                    element_type_name(pointer.data->type), element_type_name(parameter->type));
    }
    return is_aligned(pointer, parameter->type) || FAIL(problem, "'%s' is misaligned", name);
}

size_t bounds_needed_size(const ClientState *client, CallId id, int index, const Argument *values) {
    const Parameter *parameter = &call_signatures[id].parameters[index];
    return parameter->data == DATA_TEXTURE
               ? texture_size(client, values)
               : call_data_size(id, index, values, client_state_store(client, parameter));
}

bool bounds_check_certainty(const ClientState *client, Problem *problem) {
    return !client->is_uncertain ||
           FAIL(problem,
                "after a misuse or a mapping, a scene may not move pixels, map or draw arrays");
}

static bool check_pointer(const ClientState *client, CallId id, int index,
                          const SceneArgument *arguments, Problem *problem) {
    const Parameter *parameter = &call_signatures[id].parameters[index];
    const SceneArgument pointer = arguments[index];
    ShadowBuffer *buffer = client_state_buffer(client, parameter);
    if (!check_form(parameter, pointer, buffer, problem)) {
        return false;
    }
    if (parameter->data == DATA_ARRAY || (!pointer.data && !buffer && may_be_null(id))) {
        return true;
    }
    Argument values[CALL_MAX_PARAMETERS] = {0};
    scene_values(id, arguments, values);
    if (parameter->data > DATA_ARRAY && !bounds_check_certainty(client, problem)) {
        return false;
    }
    const size_t needed = bounds_needed_size(client, id, index, values);
    if (needed == DATA_SIZE_UNKNOWN) {
        return FAIL(problem, "a size, format or type is not valid, so '%s' has no known size",
                    parameter->name);
    }
    const size_t supplied = span_at(pointer, buffer).size;
    if (supplied < needed) {
        return FAIL(problem, "'%s' needs %zu bytes, but has %zu", parameter->name, needed,
                    supplied);
    }
    if (parameter->is_output && (buffer || pointer.data)) {
        *(buffer ? &buffer->is_written : &pointer.data->is_written) = true;
    }
    return true;
}

static bool include_range(int64_t first, int64_t count, size_t *end, Problem *problem) {
    if (first < 0 || count < 0) {
        return FAIL(problem, "an index or a count is negative");
    }
    if (count > 0 && (size_t)(first + count) > *end) {
        *end = (size_t)(first + count);
    }
    return true;
}

static bool include_ranges(const SceneArgument *arguments, size_t *end, Problem *problem) {
    const size_t draws = (size_t)arguments[3].value.i;
    if (!bounds_hold(arguments[1], VALUE_INT, draws) ||
        !bounds_hold(arguments[2], VALUE_INT, draws)) {
        return FAIL(problem, "the ranges must be arrays whose values the scene gives");
    }
    for (size_t i = 0; i < draws; i++) {
        SceneArgument draw[CALL_MAX_PARAMETERS];
        scene_single_draw(CALL_MULTI_DRAW_ARRAYS, arguments, i, draw);
        if (!include_range(draw[1].value.i, draw[2].value.i, end, problem)) {
            return false;
        }
    }
    return true;
}

/* `arguments` are count, type and indices. */
static bool include_indices(const ClientState *client, const SceneArgument *arguments, size_t *end,
                            Problem *problem) {
    const ValueType type = value_type_of((GLenum)arguments[1].value.i);
    const size_t each = value_size(type);
    const size_t count = (size_t)arguments[0].value.i;
    const Supply span = span_at(arguments[2], client->vertex.element_buffer);
    if (span.is_written) {
        return FAIL(problem, "the indices come from the driver, so they cannot be checked");
    }
    if (each > sizeof(GLuint) || span.size / each < count || !is_aligned(arguments[2], type)) {
        return FAIL(problem, "the indices are misaligned or too few");
    }
    for (size_t i = 0; i < count; i++) {
        GLuint index = 0;
        memcpy(&index, span.bytes + i * each, each); /* little-endian, as all of spangl is */
        *end = index >= *end ? (size_t)index + 1 : *end;
    }
    return true;
}

static bool include_index_lists(const ClientState *client, const SceneArgument *arguments,
                                size_t *end, Problem *problem) {
    const size_t draws = (size_t)arguments[4].value.i;
    if (!client->vertex.element_buffer || !bounds_hold(arguments[1], VALUE_INT, draws) ||
        !bounds_hold(arguments[3], VALUE_INTPTR, draws)) {
        return FAIL(problem, "it needs drawcount counts, and as many pointers or buffer offsets");
    }
    bool fine = true;
    for (size_t i = 0; fine && i < draws; i++) {
        SceneArgument draw[CALL_MAX_PARAMETERS];
        scene_single_draw(CALL_MULTI_DRAW_ELEMENTS, arguments, i, draw);
        fine = include_indices(client, draw + 1, end, problem);
    }
    return fine;
}

bool bounds_vertex_count(const ClientState *client, CallId id, const SceneArgument *arguments,
                         size_t *count, Problem *problem) {
    *count = 0;
    switch (id) {
    case CALL_ARRAY_ELEMENT:
        return include_range(arguments[0].value.i, 1, count, problem);
    case CALL_LOCK_ARRAYS_EXT:
        return include_range(arguments[0].value.i, arguments[1].value.i, count, problem);
    case CALL_DRAW_ARRAYS:
        return include_range(arguments[1].value.i, arguments[2].value.i, count, problem);
    case CALL_MULTI_DRAW_ARRAYS:
        return include_ranges(arguments, count, problem);
    case CALL_MULTI_DRAW_ELEMENTS:
        return include_index_lists(client, arguments, count, problem);
    case CALL_DRAW_ELEMENTS:
        return include_indices(client, arguments + 1, count, problem);
    case CALL_DRAW_RANGE_ELEMENTS: /* a driver may read all of the range */
        return include_range(arguments[2].value.i, 1, count, problem) &&
               include_indices(client, arguments + 3, count, problem);
    default:
        return true;
    }
}

static bool check_arrays(const ClientState *client, size_t count, Problem *problem) {
    for (int i = 0; count > 0 && i < CLIENT_ARRAY_COUNT; i++) {
        const ShadowArray *array = &client->vertex.arrays[i];
        const char *setter = call_signatures[client_array_call(i)].name;
        const size_t supplied = span_at(array->pointer, array->buffer).size;
        if (array->enabled && array->stride == 0) {
            return FAIL(problem, "an array is enabled, but %s has not set it", setter);
        }
        if (array->enabled && supplied < client_array_extent(array, count)) {
            return FAIL(problem, "vertex %zu needs %zu bytes of %s's array, which has %zu",
                        count - 1, client_array_extent(array, count), setter, supplied);
        }
    }
    return true;
}

bool bounds_check(ClientState *client, CallId id, const SceneArgument *arguments,
                  Problem *problem) {
    const Signature *signature = &call_signatures[id];
    if (!bounds_admit(id)) {
        return FAIL(problem, "a scene cannot use what this call gives back");
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        const DataKind data = signature->parameters[i].data;
        if (data != DATA_NONE && data != DATA_INDEX_LISTS &&
            !check_pointer(client, id, i, arguments, problem)) {
            return false;
        }
    }
    size_t count;
    return bounds_vertex_count(client, id, arguments, &count, problem) &&
           (count == 0 || bounds_check_certainty(client, problem)) &&
           check_arrays(client, count, problem);
}
