#include "tests/trust/random_value.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tests/trust/usual_values.h"
#include "tools/scenes/scene/enum_names.h"

#define PICK(random, array) (array)[random_below(random, sizeof(array) / sizeof *(array))]

static int64_t wrap_to_type(ValueType type, int64_t value) {
    switch (type) {
    case VALUE_INT:
    case VALUE_FIXED:
        return (int32_t)value;
    case VALUE_INTPTR:
        return value;
    default:
        return (uint32_t)value; /* a call narrows the smaller types itself */
    }
}

static Argument from_real(ValueType type, double value) {
    Argument argument = {0};
    if (type == VALUE_DOUBLE) {
        argument.d = value;
    } else if (type == VALUE_FLOAT) {
        argument.f = fabs(value) > FLT_MAX ? (float)(value * INFINITY) : (float)value;
    } else {
        argument.i = (int64_t)(value * 65536);
    }
    return argument;
}

static bool is_floating(ValueType type) {
    return type == VALUE_FLOAT || type == VALUE_DOUBLE;
}

Argument argument_from_integer(ValueType type, int64_t value) {
    return is_floating(type) ? from_real(type, (double)value)
                             : (Argument){.i = wrap_to_type(type, value)};
}

static Argument any_enum(Random *random) {
    return (Argument){
        .i = enums_by_value[random_below(random, (uint32_t)enums_by_value_count)].value};
}

static Argument extreme_value(Random *random, ValueType type) {
    static const double reals[] = {NAN,    INFINITY, FLT_MAX, 1e300,          1e30,  1e19,
                                   0x1p32, 0x1p31,   1e9,     0x1p24,         1e6,   32768,
                                   1000,   0,        1e-6,    1e-20,          1e-30, FLT_MIN,
                                   1e-41,  1e-310,   20,      1 + FLT_EPSILON};
    static const int64_t integers[] = {
        0,     1,     31,      32,      255,       256,           16383,     16384,
        16385, 32768, 1 << 16, 1 << 30, INT32_MAX, INT32_MAX - 3, 1LL << 31, INT64_MAX};
    const int sign = random_one_in(random, 3) ? -1 : 1;
    if (type == VALUE_ENUM && sign > 0) {
        return any_enum(random);
    }
    return is_floating(type) ? from_real(type, sign * PICK(random, reals))
                             : argument_from_integer(type, sign * PICK(random, integers));
}

/* Round numbers meet the edges of pixels and texels, and take the fast paths. */
static double usual_real(Random *random) {
    static const double round[] = {0, 1, 1, -1, 0.5, -0.5, 0.25, 2};
    return random_one_in(random, 2) ? PICK(random, round) : random_float(random, -1.2f, 1.5f);
}

static Argument usual_value(Random *random, ValueType type) {
    switch (type) {
    case VALUE_ENUM:
        return any_enum(random);
    case VALUE_BOOLEAN:
        return (Argument){.i = !random_one_in(random, 4)};
    case VALUE_BYTE:
    case VALUE_UBYTE:
    case VALUE_USHORT:
        return (Argument){.i = random_bits(random)};
    case VALUE_SHORT:
        return (Argument){.i = random_int(random, -1, 1)};
    case VALUE_FIXED:
    case VALUE_FLOAT:
    case VALUE_DOUBLE:
        return from_real(type, usual_real(random));
    default:
        return (Argument){.i = random_int(random, 0, 6)};
    }
}

static bool goes_wild(Chance *chance) {
    return chance->is_wild && random_one_in(&chance->random, 4);
}

Argument random_argument(Chance *chance, CallId call, int index, const Argument *earlier) {
    const Parameter *parameters = call_signatures[call].parameters;
    const ValueType type = call_element_type(call, index, earlier);
    Random *random = &chance->random;
    if (goes_wild(chance)) {
        return extreme_value(random, type);
    }
    int64_t value;
    if (index > 0 && strcmp(parameters[index - 1].name, "pname") == 0 &&
        usual_setting((GLenum)earlier[index - 1].i, random, &value)) {
        return argument_from_integer(type, value);
    }
    if (!usual_argument(call, index, random, &value)) {
        return usual_value(random, type);
    }
    if (type != VALUE_FIXED && !is_floating(type)) {
        return argument_from_integer(type, value);
    }
    return from_real(type, (double)value + (random_one_in(random, 2) ? usual_real(random) : 0));
}

static void fill_with_noise(Random *random, uint8_t *data, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        const uint32_t bits = random_bits(random);
        memcpy(data + at, &bits, size - at < sizeof bits ? size - at : sizeof bits);
    }
}

/* A buffer object holds vertices, indices or pixels. */
static ValueType any_content(Random *random) {
    static const ValueType types[] = {VALUE_FLOAT, VALUE_FLOAT, VALUE_UINT, VALUE_VOID};
    return PICK(random, types);
}

void random_data(Chance *chance, CallId call, int index, const Argument *arguments, uint8_t *data,
                 size_t size) {
    const Parameter *parameter = &call_signatures[call].parameters[index];
    const ValueType declared = call_element_type(call, index, arguments);
    const ValueType type = declared == VALUE_VOID ? any_content(&chance->random) : declared;
    fill_with_noise(&chance->random, data, size);
    if (type == VALUE_VOID || (data_is_rectangle(parameter->data) && !is_floating(type))) {
        return;
    }
    const bool is_small = parameter->data == DATA_INDICES || parameter->data == DATA_INDEX_LISTS;
    for (size_t each = value_size(type); size >= each; size -= each, data += each) {
        Argument value = {.i = random_below(&chance->random, 12)};
        if (declared == VALUE_VOID) {
            value = usual_value(&chance->random, type);
        } else if (!is_small || goes_wild(chance)) {
            value = random_argument(chance, call, index, arguments);
        }
        memcpy(data, &value, each); /* little-endian, as all of spangl is */
    }
}
