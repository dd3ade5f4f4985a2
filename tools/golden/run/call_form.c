#include "tools/golden/run/call_form.h"

#include <math.h>
#include <string.h>

static const struct ShortForm {
    CallId call, shorter;
    float last; /* the value that the shorter one implies */
} short_forms[] = {
    {CALL_VERTEX4F, CALL_VERTEX3F, 1},
    {CALL_VERTEX3F, CALL_VERTEX2F, 0},
    {CALL_COLOR4F, CALL_COLOR3F, 1},
    {CALL_TEX_COORD4F, CALL_TEX_COORD3F, 1},
    {CALL_TEX_COORD3F, CALL_TEX_COORD2F, 0},
    {CALL_MULTI_TEX_COORD4F, CALL_MULTI_TEX_COORD3F, 1},
    {CALL_MULTI_TEX_COORD3F, CALL_MULTI_TEX_COORD2F, 0},
    {CALL_RASTER_POS4F, CALL_RASTER_POS3F, 1},
};

static const struct ScalarForm {
    CallId call, real, whole;
} scalar_forms[] = {
    {CALL_TEX_PARAMETERFV, CALL_TEX_PARAMETERF, CALL_TEX_PARAMETERI},
    {CALL_TEX_ENVFV, CALL_TEX_ENVF, CALL_TEX_ENVI},
    {CALL_TEX_GENFV, CALL_TEX_GENF, CALL_TEX_GENI},
    {CALL_LIGHT_MODELFV, CALL_LIGHT_MODELF, CALL_LIGHT_MODELI},
    {CALL_FOGFV, CALL_FOGF, CALL_FOGI},
    {CALL_LIGHTFV, CALL_LIGHTF, CALL_LIGHTF},
    {CALL_MATERIALFV, CALL_MATERIALF, CALL_MATERIALF},
    {CALL_POINT_PARAMETERFV, CALL_POINT_PARAMETERF, CALL_POINT_PARAMETERF},
};

/* Adds to `unfit` the form that the values stop at. */
static CallId shortest_form(const LoggedCall *call, ShortForms barred, ShortForms *unfit) {
    CallId id = call->entry.call;
    for (size_t i = 0; i < sizeof short_forms / sizeof *short_forms; i++) {
        if (id == short_forms[i].call && !(barred >> i & 1)) {
            const bool fits =
                call->values[call_signatures[id].parameter_count - 1].f == short_forms[i].last;
            id = fits ? short_forms[i].shorter : id;
            *unfit |= (uint32_t)!fits << i;
        }
    }
    return id;
}

ShortForms call_unfit_forms(const LoggedCall *call) {
    ShortForms unfit = 0;
    shortest_form(call, 0, &unfit);
    return unfit;
}

static CallId usual_form(const LoggedCall *call, ShortForms barred) {
    for (size_t i = 0; i < sizeof scalar_forms / sizeof *scalar_forms; i++) {
        const int last = call_signatures[scalar_forms[i].call].parameter_count - 1;
        if (call->entry.call == scalar_forms[i].call && call->sizes[last] == sizeof(GLfloat)) {
            float value;
            memcpy(&value, call->values[last].p, sizeof value);
            const bool is_whole = value > 0 && value <= UINT16_MAX && value == truncf(value);
            return is_whole ? scalar_forms[i].whole : scalar_forms[i].real;
        }
    }
    return shortest_form(call, barred, &(ShortForms){0});
}

/* In the slots that all its variants share. False unless each pointer has a few floats. */
static bool read_numbers(const LoggedCall *call, double numbers[MAX_OPERANDS]) {
    const Signature *signature = &call_signatures[call->entry.call];
    size_t count = 0;
    for (int i = 0; i < signature->parameter_count; i++) {
        const ValueType type = signature->parameters[i].type;
        const Argument value = call->values[i];
        if (signature->parameters[i].data == DATA_NONE) {
            numbers[count++] = type == VALUE_FLOAT    ? value.f
                               : type == VALUE_DOUBLE ? value.d
                                                      : (double)value.i;
            continue;
        }
        float floats[MAX_OPERANDS];
        if (type != VALUE_FLOAT || call->sizes[i] > (MAX_OPERANDS - count) * sizeof *floats) {
            return false;
        }
        memcpy(floats, value.p, call->sizes[i]);
        for (size_t k = 0; k < call->sizes[i] / sizeof *floats; k++) {
            numbers[count++] = floats[k];
        }
    }
    return true;
}

/* Table 2.9 maps a signed c to (2c + 1) / (2 max + 1). */
static double denormalize(double number, double one, ValueType type) {
    const bool is_signed = type == VALUE_BYTE || type == VALUE_SHORT || type == VALUE_INT;
    return one == 1 ? number : round(is_signed ? (number * (2 * one + 1) - 1) / 2 : number * one);
}

/* Not a variant whose values need more than a scale: in fixed point, transposed, or an integer
 * vector of a pname, which may be a colour. */
static bool is_restorable(const CallOperands *operands) {
    const Parameter *last = operands->count ? operands->slots[operands->count - 1].parameter : NULL;
    return last && last->type != VALUE_FIXED &&
           !strstr(call_signatures[operands->id].name, "Transpose") &&
           !(last->data == DATA_PARAMETER && last->type == VALUE_INT &&
             operands->count > operands->pname_slot + 2);
}

static bool change_form(LoggedCall *call, CallId id, OperandArrays *arrays) {
    const GLenum pname = (GLenum)call_integer(call->entry.call, call->values, "pname", 0);
    CallOperands operands = operands_shape(id, pname);
    double numbers[MAX_OPERANDS] = {0};
    if (!is_restorable(&operands) || !read_numbers(call, numbers)) {
        return false;
    }
    for (int32_t slot = 0; slot < operands.count; slot++) {
        operands.slots[slot].value = denormalize(numbers[slot], operand_one(&operands, slot),
                                                 operands.slots[slot].parameter->type);
    }
    call->entry.call = (uint16_t)id;
    memset(call->values, 0, sizeof call->values);
    operands_store(&operands, call->values, arrays);
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        call->sizes[i] = arrays->sizes[i] ? arrays->sizes[i] : LOG_NO_DATA;
        call->values[i] = arrays->sizes[i] ? (Argument){.p = arrays->bytes[i]} : call->values[i];
    }
    return true;
}

void call_restore_form(LoggedCall *call, ShortForms barred, OperandArrays *arrays) {
    const CallId heard = call->entry.call, variant = call->entry.variant;
    const bool is_known = variant < CALL_COUNT && call_signatures[variant].implemented_as == heard;
    if (is_known && (variant == heard || change_form(call, variant, arrays))) {
        return;
    }
    const CallId usual = usual_form(call, barred);
    if (usual != heard) {
        change_form(call, usual, arrays);
    }
}
