#include "tools/scenes/mutation/siblings.h"

#include <ctype.h>
#include <string.h>

#include "gl_subset/context/context.h"
#include "gl_subset/entry/dispatch.h"
#include "tools/scenes/player/invoke.h"
#include "tools/scenes/scene/enum_names.h"

/* Below the first lie the primitives, GL_ZERO, GL_ONE, and choices such as an alignment. A slot
 * that takes either of these takes any number. */
enum { SMALL_NUMBER = 15, LARGE_NUMBER = 0xfedc };

bool choices_have(const Choices *set, GLenum value) {
    for (int32_t i = 0; i < set->count; i++) {
        if (set->values[i] == value) {
            return true;
        }
    }
    return false;
}

void choices_add(Choices *set, GLenum value) {
    if (set->count < MAX_SIBLINGS && !choices_have(set, value)) {
        set->values[set->count++] = value;
    }
}

/* So that no enum makes the call read any. */
static void empty_long_data(CallOperands *operands) {
    const Signature *signature = &call_signatures[operands->id];
    bool has_long_data = call_starts_drawing(operands->id); /* in its vertex arrays */
    for (int i = 0; i < signature->parameter_count; i++) {
        const DataKind data = signature->parameters[i].data;
        has_long_data |=
            data != DATA_NONE && data != DATA_FIXED && data != DATA_PARAMETER && data != DATA_ARRAY;
    }
    for (int32_t slot = 0; has_long_data && slot < operands->count; slot++) {
        const Parameter *parameter = operands->slots[slot].parameter;
        if (parameter->type != VALUE_ENUM && strcmp(parameter->name, "internalformat") != 0) {
            operands->slots[slot].value = 0;
        }
    }
}

static GLenum error_with(CallOperands *operands, int32_t slot, double value) {
    Argument arguments[CALL_MAX_PARAMETERS];
    OperandArrays arrays;
    for (int i = 0; i < CALL_MAX_PARAMETERS; i++) {
        arguments[i].p = arrays.bytes[i];
    }
    operands->slots[slot].value = value;
    operands_store(operands, arguments, &arrays);
    current_context->error = GL_NO_ERROR;
    call_invoke(operands->id, dispatch_functions[operands->id], arguments);
    const GLenum error = current_context->error;
    if (error == GL_NO_ERROR && operands->id == CALL_BEGIN) {
        glEnd();
    }
    if (error == GL_NO_ERROR && operands->id == CALL_NEW_LIST) {
        glEndList();
    }
    return error;
}

bool operands_are_accepted(CallOperands *operands, int32_t slot, double value) {
    return error_with(operands, slot, value) == GL_NO_ERROR;
}

/* A sized or compressed format draws as its base format does. */
static bool is_redundant(const Parameter *parameter, const char *name) {
    return strcmp(parameter->name, "internalformat") == 0 &&
           (!name || strpbrk(name, "0123456789") || strstr(name, "COMPRESSED"));
}

static Choices find(const CallOperands *operands, int32_t slot, bool wants_all) {
    Choices siblings = {0};
    if (!operand_may_be_enum(operands, slot)) {
        return siblings;
    }
    CallOperands probe = *operands;
    empty_long_data(&probe);
    const GLenum usual = error_with(&probe, slot, operands->slots[slot].value);
    if (error_with(&probe, slot, SMALL_NUMBER) == usual ||
        error_with(&probe, slot, LARGE_NUMBER) == usual) {
        return siblings;
    }
    for (size_t i = 0; i < SMALL_NUMBER + enums_by_value_count; i++) {
        const EnumName candidate =
            i < SMALL_NUMBER ? (EnumName){NULL, (GLenum)i} : enums_by_value[i - SMALL_NUMBER];
        if ((wants_all || !is_redundant(probe.slots[slot].parameter, candidate.name)) &&
            error_with(&probe, slot, candidate.value) == usual) {
            choices_add(&siblings, candidate.value);
        }
    }
    return siblings;
}

Choices siblings_find(const CallOperands *operands, int32_t slot) {
    return find(operands, slot, false);
}

Choices siblings_find_all(const CallOperands *operands, int32_t slot) {
    return find(operands, slot, true);
}

bool enums_are_kin(GLenum a, GLenum b) {
    const char *first = enum_name(a), *second = enum_name(b);
    if (!first || !second) {
        return false;
    }
    while (*first && (*first == *second ||
                      (isdigit((unsigned char)*first) && isdigit((unsigned char)*second)))) {
        first++, second++;
    }
    return *first == *second;
}
