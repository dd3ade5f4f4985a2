#include "gl_subset/signature/data_size.h"

#include "gl_subset/api/map_targets.h"
#include "gl_subset/api/parameter.h"

enum { STIPPLE_SIDE = 32 };

ValueType value_type_of(GLenum type) {
    switch (type) {
    case GL_BYTE:
        return VALUE_BYTE;
    case GL_UNSIGNED_BYTE:
    case GL_BITMAP:
    case GL_2_BYTES ... GL_4_BYTES:
    case GL_UNSIGNED_BYTE_3_3_2:
    case GL_UNSIGNED_BYTE_2_3_3_REV:
        return VALUE_UBYTE;
    case GL_SHORT:
        return VALUE_SHORT;
    case GL_UNSIGNED_SHORT:
    case GL_UNSIGNED_SHORT_4_4_4_4:
    case GL_UNSIGNED_SHORT_5_5_5_1:
    case GL_UNSIGNED_SHORT_5_6_5 ... GL_UNSIGNED_SHORT_1_5_5_5_REV:
        return VALUE_USHORT;
    case GL_INT:
        return VALUE_INT;
    case GL_UNSIGNED_INT:
    case GL_UNSIGNED_INT_8_8_8_8:
    case GL_UNSIGNED_INT_10_10_10_2:
    case GL_UNSIGNED_INT_8_8_8_8_REV:
    case GL_UNSIGNED_INT_2_10_10_10_REV:
    case GL_UNSIGNED_INT_24_8:
        return VALUE_UINT;
    case GL_FLOAT:
        return VALUE_FLOAT;
    case GL_DOUBLE:
        return VALUE_DOUBLE;
    case GL_FIXED:
        return VALUE_FIXED;
    default:
        return VALUE_VOID;
    }
}

ValueType call_element_type(CallId call, int index, const Argument *arguments) {
    const ValueType declared = call_signatures[call].parameters[index].type;
    if (declared != VALUE_VOID) {
        return declared;
    }
    return call_signatures[call].implemented_as == CALL_EDGE_FLAG_POINTER
               ? VALUE_UBYTE
               : value_type_of((GLenum)call_integer(call, arguments, "type", 0));
}

size_t list_name_size(GLenum type) {
    if (type >= GL_2_BYTES && type <= GL_4_BYTES) {
        return 2 + (type - GL_2_BYTES);
    }
    return type >= GL_BYTE && type <= GL_FLOAT ? value_size(value_type_of(type)) : 0;
}

PixelRectangle call_rectangle(CallId call, DataKind kind, const Argument *arguments) {
    const int64_t side = kind == DATA_STIPPLE ? STIPPLE_SIDE : 1;
    return (PixelRectangle){
        .format = (GLenum)call_integer(call, arguments, "format", GL_COLOR_INDEX),
        .type = (GLenum)call_integer(call, arguments, "type", GL_BITMAP),
        .width = (int32_t)call_integer(call, arguments, "width", side),
        .height = (int32_t)call_integer(call, arguments, "height", side),
        .depth = (int32_t)call_integer(call, arguments, "depth", 1),
        .volume = call_parameter_index(call, "depth") >= 0,
    };
}

static size_t rectangle_size(PixelRectangle rectangle, const PixelStore *store) {
    const size_t extent = pixel_rectangle_extent(store, rectangle);
    const bool is_empty = rectangle.width == 0 || rectangle.height == 0 || rectangle.depth == 0;
    return extent == 0 && !is_empty ? DATA_SIZE_UNKNOWN : extent;
}

static size_t array_size(int64_t count, size_t each) {
    return count < 0 || each == 0 ? DATA_SIZE_UNKNOWN : (size_t)count * each;
}

/* Of a glMap1 or glMap2 call, in values; -1 for an error (section 5.1). */
static int64_t control_point_span(CallId call, const Argument *arguments) {
    const bool is_surface = call_parameter_index(call, "vorder") >= 0;
    const GLenum map = (GLenum)arguments[0].i - (is_surface ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4);
    if (map >= MAP_TARGETS) {
        return -1;
    }
    int64_t span = map_components[map];
    for (int axis = 0; axis <= is_surface; axis++) {
        const int64_t stride = arguments[3 + 4 * axis].i;
        const int64_t order = arguments[4 + 4 * axis].i;
        if (stride < map_components[map] || order < 1 || order > MAX_EVAL_ORDER) {
            return -1;
        }
        span += (order - 1) * stride;
    }
    return span;
}

static size_t index_size(GLenum type) {
    const bool is_index =
        type == GL_UNSIGNED_BYTE || type == GL_UNSIGNED_SHORT || type == GL_UNSIGNED_INT;
    return is_index ? value_size(value_type_of(type)) : 0;
}

size_t call_data_size(CallId call, int index, const Argument *arguments, const PixelStore *store) {
    const Parameter *parameter = &call_signatures[call].parameters[index];
    const size_t each = value_size(parameter->type);
    switch ((DataKind)parameter->data) {
    case DATA_FIXED:
        return parameter->number * each;
    case DATA_COUNTED:
        return array_size(arguments[parameter->number].i, each);
    case DATA_PARAMETER:
        return array_size(parameter_count((GLenum)arguments[index - 1].i), each);
    case DATA_LIST_NAMES:
        return array_size(arguments[0].i, list_name_size((GLenum)arguments[1].i));
    case DATA_CONTROL_POINTS:
        return array_size(control_point_span(call, arguments), each);
    case DATA_INDICES:
        return array_size(arguments[index - 2].i, index_size((GLenum)arguments[index - 1].i));
    case DATA_PIXELS:
    case DATA_BITMAP:
    case DATA_STIPPLE:
        return rectangle_size(call_rectangle(call, parameter->data, arguments), store);
    case DATA_PIXEL_MAP:
        return array_size(arguments[1].i <= MAX_PIXEL_MAP_TABLE ? arguments[1].i : -1, each);
    case DATA_COMPRESSED:
        return array_size(arguments[index - 1].i, each);
    default:
        return DATA_SIZE_UNKNOWN;
    }
}
