#include "tools/scenes/mutation/operands.h"

#include <math.h>
#include <string.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/api/parameter.h"
#include "tools/scenes/scene/element.h"

static double to_number(ValueType type, Argument value) {
    return type == VALUE_FLOAT ? value.f : type == VALUE_DOUBLE ? value.d : (double)value.i;
}

/* An integer saturates, so that -(-128) is 127. */
static Argument from_number(ValueType type, double number) {
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        return type == VALUE_FLOAT ? (Argument){.f = (GLfloat)number} : (Argument){.d = number};
    }
    const bool is_signed = type == VALUE_BYTE || type == VALUE_SHORT || type == VALUE_INT ||
                           type == VALUE_FIXED || type == VALUE_INTPTR;
    const double end = ldexp(1, (int)fmin(8 * (double)value_size(type) - is_signed, 53));
    return (Argument){.i = (int64_t)fmin(fmax(number, is_signed ? -end : 0), end - 1)};
}

/* How many operands a parameter has. */
static int32_t width_of(const Parameter *parameter, GLenum pname) {
    if (parameter->data == DATA_PARAMETER) {
        return parameter_count(pname);
    }
    return parameter->data == DATA_FIXED ? parameter->number : parameter->data == DATA_NONE;
}

CallOperands operands_shape(CallId id, GLenum pname) {
    const Signature *signature = &call_signatures[id];
    CallOperands operands = {id, pname, .pname_slot = call_parameter_index(id, "pname")};
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        for (int32_t k = width_of(parameter, pname); k > 0; k--) {
            operands.slots[operands.count++].parameter = parameter;
        }
    }
    return operands;
}

/* Which element of its array a slot is. */
static size_t element_of(const CallOperands *operands, int32_t slot) {
    int32_t first = slot;
    while (first > 0 && operands->slots[first - 1].parameter == operands->slots[slot].parameter) {
        first--;
    }
    return (size_t)(slot - first);
}

CallOperands operands_of(const Scene *scene, size_t call) {
    const CallId id = scene->calls[call].id;
    const SceneArgument *arguments = scene_arguments(scene, call);
    const int pname = call_parameter_index(id, "pname");
    CallOperands operands = operands_shape(id, pname < 0 ? 0 : (GLenum)arguments[pname].value.i);
    for (int32_t slot = 0; slot < operands.count; slot++) {
        const Parameter *parameter = operands.slots[slot].parameter;
        const SceneArgument argument = arguments[parameter - call_signatures[id].parameters];
        const size_t offset = element_of(&operands, slot) * value_size(parameter->type);
        operands.slots[slot].value =
            to_number(parameter->type,
                      argument.data ? element_load(parameter->type, scene_bytes(argument) + offset)
                                    : argument.value);
    }
    return operands;
}

void operands_store(const CallOperands *operands, Argument *arguments, OperandArrays *arrays) {
    *arrays = (OperandArrays){0};
    for (int32_t slot = 0; slot < operands->count; slot++) {
        const Parameter *parameter = operands->slots[slot].parameter;
        const ptrdiff_t index = parameter - call_signatures[operands->id].parameters;
        const Argument value = from_number(parameter->type, operands->slots[slot].value);
        if (parameter->data == DATA_NONE) {
            arguments[index] = value;
        } else {
            element_store(parameter->type, arrays->bytes[index] + arrays->sizes[index], value);
            arrays->sizes[index] += value_size(parameter->type);
        }
    }
}

bool operand_may_be_enum(const CallOperands *operands, int32_t slot) {
    const Parameter *parameter = operands->slots[slot].parameter;
    const bool is_sole_value = operands->pname_slot >= 0 && slot == operands->pname_slot + 1 &&
                               slot == operands->count - 1;
    return parameter->type == VALUE_ENUM || is_sole_value ||
           strcmp(parameter->name, "internalformat") == 0;
}

double operand_one(const CallOperands *operands, int32_t slot) {
    const ValueType type = operands->slots[slot].parameter->type;
    const CallId call = call_signatures[operands->id].implemented_as;
    if (type == VALUE_FIXED || type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        return type == VALUE_FIXED ? FIXED_ONE : 1;
    }
    const bool is_normalized =
        call == CALL_COLOR4F || call == CALL_SECONDARY_COLOR3F || call == CALL_NORMAL3F;
    return is_normalized ? to_number(type, from_number(type, INFINITY)) : 1;
}
