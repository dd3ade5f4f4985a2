#include "tools/scenes/text/value.h"

#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/scenes/scene/element.h"

/* Far past any array, and far from overflow. */
#define MAX_OFFSET (INT64_C(1) << 31)

size_t array_type_size(ArrayType type) {
    size_t size = scene_element_size(type.element);
    for (int i = 0; i < type.rank; i++) {
        size *= type.lengths[i];
    }
    return size;
}

ArrayType array_type_inner(ArrayType type) {
    return (ArrayType){type.element, type.rank - 1, {type.lengths[1], type.lengths[2]}};
}

static bool is_real(const Value *value) {
    return value->kind == KIND_FLOAT || value->kind == KIND_DOUBLE;
}

static double real_of(const Value *value) {
    return is_real(value) ? value->real : (double)value->integer;
}

static Value value_of_real(double real, ValueKind kind) {
    const bool is_float = kind == KIND_FLOAT;
    return (Value){.kind = kind,
                   .real = is_float ? (float)real : real,
                   .type.element = is_float ? VALUE_FLOAT : VALUE_DOUBLE};
}

static Value value_of_bits(uint64_t bits, ValueKind kind) {
    Value value = value_of_integer(kind == KIND_UNSIGNED ? (int64_t)(uint32_t)bits : (int64_t)bits);
    value.kind = kind;
    return value;
}

static Value value_of_element(ValueType type, Argument element) {
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        return type == VALUE_FLOAT ? value_of_real(element.f, KIND_FLOAT)
                                   : value_of_real(element.d, KIND_DOUBLE);
    }
    return value_of_bits((uint64_t)element.i, type == VALUE_UINT ? KIND_UNSIGNED : KIND_INT);
}

bool value_at(SceneArgument address, ArrayType type, Value *value, Problem *problem) {
    const SceneData *data = address.data;
    if (type.rank > 0) {
        *value = (Value){.kind = KIND_POINTER, .address = address, .type = type};
        return true;
    }
    if (!data || data->type == VALUE_POINTER || type.element == VALUE_POINTER ||
        type.element == VALUE_VOID) {
        return FAIL(problem, "only an array of numbers has elements to read");
    }
    if (address.value.i < 0 || (size_t)address.value.i + value_size(type.element) > data->size) {
        return FAIL(problem, "the index is outside the array");
    }
    if (data->is_written) {
        return FAIL(problem, "a scene cannot compute with what the driver wrote");
    }
    *value = value_of_element(type.element, element_load(type.element, scene_bytes(address)));
    value->address = address;
    value->type = type;
    return true;
}

static bool real_literal(const char *text, Value *value) {
    const locale_t c_locale = newlocale(LC_ALL_MASK, "C", NULL); /* glibc's is static */
    char *end;
    *value = value_of_real(strtod_l(text, &end, c_locale), KIND_DOUBLE);
    if (*end == 'f' || *end == 'F') {
        *value = value_of_real(strtof_l(text, NULL, c_locale), KIND_FLOAT);
    }
    freelocale(c_locale);
    return *end == '\0' || (strchr("fFlL", *end) && end[1] == '\0');
}

bool value_of_literal(const char *text, Value *value, Problem *problem) {
    char *end;
    errno = 0;
    const int64_t integer = strtoll(text, &end, 0);
    if (end[strspn(end, "uUlL")] != '\0') {
        return (strpbrk(text, ".eEpPfF") && real_literal(text, value)) ||
               FAIL(problem, "'%s' is not a number", text);
    }
    /* C11 6.4.4.1: an octal or hexadecimal constant is unsigned when an int cannot hold it. */
    const bool is_unsigned = integer <= UINT32_MAX && !strpbrk(end, "lL") &&
                             (strpbrk(end, "uU") || (text[0] == '0' && integer > INT32_MAX));
    *value = value_of_bits((uint64_t)integer, is_unsigned ? KIND_UNSIGNED : KIND_INT);
    return errno == 0 || FAIL(problem, "'%s' is too large", text);
}

bool value_unary(char sign, Value *value, Problem *problem) {
    if (sign == '&') {
        if (!value->address.data) {
            return FAIL(problem, "only a variable has an address");
        }
        const ArrayType one = {value->type.element, 1, {0}};
        return value->kind == KIND_POINTER || value_at(value->address, one, value, problem);
    }
    if (value->kind == KIND_POINTER || (sign == '~' && is_real(value))) {
        return FAIL(problem, "'%c' does not apply to this value", sign);
    }
    const uint64_t bits = (uint64_t)value->integer;
    *value = is_real(value) ? value_of_real(sign == '-' ? -value->real : value->real, value->kind)
                            : value_of_bits(sign == '-'   ? -bits
                                            : sign == '~' ? ~bits
                                                          : bits,
                                            value->kind);
    return true;
}

static bool move_pointer(char sign, Value *pointer, const Value *steps, Problem *problem) {
    if ((sign != '+' && sign != '-') || steps->kind > KIND_UNSIGNED) {
        return FAIL(problem, "a pointer can only have an integer added or subtracted");
    }
    if (steps->integer < -MAX_OFFSET || steps->integer > MAX_OFFSET) {
        return FAIL(problem, "the pointer is far outside its array");
    }
    const int64_t step = (int64_t)array_type_size(array_type_inner(pointer->type));
    int64_t *offset = &pointer->address.value.i;
    *offset += (sign == '+' ? step : -step) * steps->integer;
    pointer->type.lengths[0] = 0;
    return (*offset >= 0 && *offset <= MAX_OFFSET) ||
           FAIL(problem, "the pointer is outside its array");
}

/* Rounding a double result to float gives what float arithmetic does. */
static bool real_binary(char sign, Value *left, const Value *right, ValueKind kind,
                        Problem *problem) {
    const double a = value_of_real(real_of(left), kind).real;
    const double b = value_of_real(real_of(right), kind).real;
    if (!strchr("+-*/", sign)) {
        return FAIL(problem, "this operator needs integers");
    }
    const double result = sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
    *left = value_of_real(isnan(result) ? NAN : result, kind); /* its sign depends on the CPU */
    return true;
}

static uint64_t integer_result(char sign, int64_t a, int64_t b) {
    switch (sign) {
    case '+':
        return (uint64_t)a + (uint64_t)b;
    case '-':
        return (uint64_t)a - (uint64_t)b;
    case '*':
        return (uint64_t)a * (uint64_t)b;
    case '/':
        return b == -1 ? -(uint64_t)a : (uint64_t)(a / b);
    case '%':
        return b == -1 ? 0 : (uint64_t)(a % b);
    default:
        return (uint64_t)(sign == '&' ? a & b : sign == '|' ? a | b : a ^ b);
    }
}

/* The count has no say in the result's type. */
static bool shift(char sign, Value *value, int64_t count, Problem *problem) {
    if (count < 0 || count > 31) {
        return FAIL(problem, "a shift must be by 0 to 31 bits");
    }
    const int64_t bits = value->integer;
    *value = value_of_bits(sign == '<' ? (uint64_t)bits << count : (uint64_t)(bits >> count),
                           value->kind);
    return true;
}

bool value_binary(char sign, Value *left, const Value *right, Problem *problem) {
    const ValueKind kind = left->kind > right->kind ? left->kind : right->kind;
    if (kind == KIND_POINTER) {
        return move_pointer(sign, left, right, problem);
    }
    if (kind >= KIND_FLOAT) {
        return real_binary(sign, left, right, kind, problem);
    }
    if (sign == '<' || sign == '>') {
        return shift(sign, left, right->integer, problem);
    }
    const int64_t a = value_of_bits((uint64_t)left->integer, kind).integer;
    const int64_t b = value_of_bits((uint64_t)right->integer, kind).integer;
    if ((sign == '/' || sign == '%') && b == 0) {
        return FAIL(problem, "division by zero");
    }
    *left = value_of_bits(integer_result(sign, a, b), kind);
    return true;
}

/* C's conversion of a number. */
static bool number_as(const Value *value, ValueType type, Argument *result, Problem *problem) {
    if (value->kind == KIND_POINTER || type == VALUE_VOID) {
        return FAIL(problem, "expected a number of type %s", element_type_name(type));
    }
    const double real = real_of(value);
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        *result = (Argument){.d = type == VALUE_DOUBLE ? real : 0};
        if (type == VALUE_FLOAT) {
            result->f = (float)real;
        }
        return true;
    }
    if (is_real(value) && !(real > -0x1p63 && real < 0x1p63)) {
        return FAIL(problem, "%g does not fit in %s", real, element_type_name(type));
    }
    const Argument whole = {.i = is_real(value) ? (int64_t)real : value->integer};
    *result = element_load(type, (const uint8_t *)&whole);
    return true;
}

bool value_cast(ValueType type, Value *value, Problem *problem) {
    Argument result;
    if (!number_as(value, type, &result, problem)) {
        return false;
    }
    *value = value_of_element(type, result);
    return true;
}

bool value_convert(const Value *value, ValueType type, SceneArgument *result, Problem *problem) {
    if (type == VALUE_POINTER) {
        *result = value->kind == KIND_POINTER ? value->address
                                              : (SceneArgument){.value.i = value->integer};
        return (!is_real(value) && result->value.i >= 0 && result->value.i <= MAX_OFFSET) ||
               FAIL(problem, "expected an array, an offset or NULL");
    }
    result->data = NULL;
    if (!number_as(value, type, &result->value, problem)) {
        return false;
    }
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        return true;
    }
    /* Either sign may stand for the bits, as in glStencilMask(~0). */
    const double real = real_of(value);
    const double range =
        value_size(type) < 8 ? (double)(INT64_C(1) << 8 * value_size(type)) : 0x1p62;
    if (real < -range / 2 || real >= range) {
        return FAIL(problem, "%.10g does not fit in %s", real, element_type_name(type));
    }
    return real == (double)(int64_t)real ||
           FAIL(problem, "%g is not a whole number, as %s must be", real, element_type_name(type));
}
