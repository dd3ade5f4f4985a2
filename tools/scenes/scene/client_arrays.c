#include "tools/scenes/scene/client_arrays.h"

#include "gl_subset/api/interleaved.h"
#include "gl_subset/signature/data_size.h"

enum { MAX_STRIDE = 2048 }; /* drivers of GL 4.4 and later may refuse more */

#define TYPE(name) (1u << ((name)-GL_BYTE))
enum {
    REALS = TYPE(GL_FLOAT) | TYPE(GL_DOUBLE),
    COORDINATES = REALS | TYPE(GL_SHORT) | TYPE(GL_INT),
    COLORS = COORDINATES | TYPE(GL_BYTE) | TYPE(GL_UNSIGNED_BYTE) | TYPE(GL_UNSIGNED_SHORT) |
             TYPE(GL_UNSIGNED_INT),
    ES_COORDINATES = COORDINATES | TYPE(GL_BYTE) | TYPE(GL_FIXED),
};

/* Table 2.4 of GL 1.5 and of ES 1.1. Lowering gives a driver only the types of its own. */
static const struct ArrayKind {
    GLenum capability;
    CallId call;
    int32_t min_size, max_size;
    uint32_t types;
} kinds[] = {
    {GL_VERTEX_ARRAY, CALL_VERTEX_POINTER, 2, 4, ES_COORDINATES},
    {GL_NORMAL_ARRAY, CALL_NORMAL_POINTER, 3, 3, ES_COORDINATES},
    {GL_COLOR_ARRAY, CALL_COLOR_POINTER, 3, 4, COLORS | TYPE(GL_FIXED)},
    {GL_SECONDARY_COLOR_ARRAY, CALL_SECONDARY_COLOR_POINTER, 3, 3, COLORS},
    {GL_INDEX_ARRAY, CALL_INDEX_POINTER, 1, 1, COORDINATES | TYPE(GL_UNSIGNED_BYTE)},
    {GL_FOG_COORD_ARRAY, CALL_FOG_COORD_POINTER, 1, 1, REALS},
    {GL_EDGE_FLAG_ARRAY, CALL_EDGE_FLAG_POINTER, 1, 1, TYPE(GL_UNSIGNED_BYTE)},
    {GL_POINT_SIZE_ARRAY_OES, CALL_POINT_SIZE_POINTER_OES, 1, 1, TYPE(GL_FLOAT) | TYPE(GL_FIXED)},
    {GL_TEXTURE_COORD_ARRAY, CALL_TEX_COORD_POINTER, 1, 4, ES_COORDINATES},
};

CallId client_array_call(int array) {
    return kinds[array < CLIENT_TEX_COORD ? array : CLIENT_TEX_COORD].call;
}

GLenum client_array_capability(int array) {
    return kinds[array < CLIENT_TEX_COORD ? array : CLIENT_TEX_COORD].capability;
}

static size_t element_size(const ShadowArray *array) {
    return (size_t)array->size * value_size(value_type_of(array->type));
}

size_t client_array_extent(const ShadowArray *array, size_t count) {
    return count ? (count - 1) * (size_t)array->stride + element_size(array) : 0;
}

static ShadowArray *array_of(ShadowArrays *vertex, int kind) {
    return &vertex->arrays[kind == CLIENT_TEX_COORD ? kind + vertex->unit : kind];
}

static ShadowArray *enableable(ShadowArrays *vertex, int64_t capability) {
    for (int kind = 0; kind <= CLIENT_TEX_COORD; kind++) {
        if (kinds[kind].capability == capability) {
            return array_of(vertex, kind);
        }
    }
    return NULL;
}

static bool check_stride(int64_t stride, Problem *problem) {
    return (stride >= 0 && stride <= MAX_STRIDE) ||
           FAIL(problem, "the stride must be 0 to %d", MAX_STRIDE);
}

static bool set_pointer(ShadowArrays *vertex, int kind, CallId id, const SceneArgument *arguments,
                        Problem *problem) {
    Argument values[CALL_MAX_PARAMETERS];
    scene_values(id, arguments, values);
    const int64_t size = call_integer(id, values, "size", kinds[kind].max_size);
    const int64_t type = call_integer(id, values, "type", GL_UNSIGNED_BYTE);
    const int64_t stride = call_integer(id, values, "stride", 0);
    if (size < kinds[kind].min_size || size > kinds[kind].max_size) {
        return FAIL(problem, "the size must be %d to %d", kinds[kind].min_size,
                    kinds[kind].max_size);
    }
    if (type < GL_BYTE || type > GL_FIXED || !(kinds[kind].types & TYPE(type))) {
        return FAIL(problem, "neither OpenGL 1.5 nor ES 1.1 allows this type for this array");
    }
    if (call_integer(id, values, "count", 0) < 0) {
        return FAIL(problem, "the count is negative");
    }
    ShadowArray *array = array_of(vertex, kind);
    const SceneArgument pointer = arguments[call_signatures[id].parameter_count - 1];
    *array = (ShadowArray){array->enabled, (int32_t)size, 0,
                           (GLenum)type,   pointer,       vertex->array_buffer};
    array->stride = stride ? (int32_t)stride : (int32_t)element_size(array);
    return check_stride(stride, problem);
}

/* Each array follows the one before it. A size of 0 disables the array. */
static bool interleave(ShadowArrays *vertex, const SceneArgument *arguments, Problem *problem) {
    enum { PARTS = 4 };
    static const int order[PARTS] = {CLIENT_TEX_COORD, CLIENT_COLOR, CLIENT_NORMAL, CLIENT_VERTEX};
    const int64_t format = arguments[0].value.i;
    const int64_t stride = arguments[1].value.i;
    if (format < GL_V2F || format > GL_T4F_C4F_N3F_V4F) {
        return FAIL(problem, "this is not a format of interleaved arrays");
    }
    const InterleavedLayout layout = interleaved_layouts[format - GL_V2F];
    const int32_t sizes[PARTS] = {layout.texcoord, layout.color, layout.normal, layout.position};
    int32_t offset = 0;
    for (int i = 0; i < PARTS; i++) {
        ShadowArray *array = array_of(vertex, order[i]);
        const int32_t size = sizes[i];
        const GLenum type = order[i] == CLIENT_COLOR ? layout.color_type : GL_FLOAT;
        array->enabled = false;
        if (size) {
            *array = (ShadowArray){true, size, 0, type, arguments[2], vertex->array_buffer};
            array->pointer.value.i += offset;
            offset += (int32_t)element_size(array);
        }
    }
    for (int i = 0; i < PARTS; i++) {
        if (sizes[i]) {
            array_of(vertex, order[i])->stride = stride ? (int32_t)stride : offset;
        }
    }
    /* Drivers differ on the secondary colour and fog arrays, so those are left as enabled. */
    vertex->arrays[CLIENT_INDEX].enabled = vertex->arrays[CLIENT_EDGE_FLAG].enabled = false;
    return check_stride(stride, problem);
}

static bool set_enabled(ShadowArrays *vertex, int64_t capability, bool enabled, Problem *problem) {
    ShadowArray *array = enableable(vertex, capability);
    if (!array) {
        return FAIL(problem, "this is not an array of OpenGL 1.5 or ES 1.1");
    }
    array->enabled = enabled;
    return true;
}

static bool select_unit(ShadowArrays *vertex, int64_t texture, Problem *problem) {
    if (texture < GL_TEXTURE0 || texture >= GL_TEXTURE0 + MAX_TEXTURE_UNITS) {
        return FAIL(problem, "the unit must be GL_TEXTURE0 to GL_TEXTURE%d", MAX_TEXTURE_UNITS - 1);
    }
    vertex->unit = (int32_t)(texture - GL_TEXTURE0);
    return true;
}

bool client_arrays_follow(ShadowArrays *vertex, CallId id, const SceneArgument *arguments,
                          Problem *problem) {
    switch (id) {
    case CALL_ENABLE_CLIENT_STATE:
    case CALL_DISABLE_CLIENT_STATE:
        return set_enabled(vertex, arguments[0].value.i, id == CALL_ENABLE_CLIENT_STATE, problem);
    case CALL_ENABLE:
    case CALL_DISABLE:
        return call_switches_array(id, arguments)
                   ? set_enabled(vertex, arguments[0].value.i, id == CALL_ENABLE, problem)
                   : !enableable(vertex, arguments[0].value.i) ||
                         FAIL(problem,
                              "this array takes glEnableClientState and glDisableClientState");
    case CALL_CLIENT_ACTIVE_TEXTURE:
        return select_unit(vertex, arguments[0].value.i, problem);
    case CALL_INTERLEAVED_ARRAYS:
        return interleave(vertex, arguments, problem);
    default:
        break;
    }
    for (int kind = 0; kind <= CLIENT_TEX_COORD; kind++) {
        if (kinds[kind].call == call_signatures[id].implemented_as) {
            return set_pointer(vertex, kind, id, arguments, problem);
        }
    }
    return true;
}
