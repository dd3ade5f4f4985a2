/* What an expression in a scene gives, and C's operators on it. */
#ifndef TOOLS_SCENES_TEXT_VALUE_H
#define TOOLS_SCENES_TEXT_VALUE_H

#include "tools/scenes/scene/scene.h"

enum { MAX_RANK = 3 };

/* `int[2][3]` is {VALUE_INT, 2, {2, 3}}. A first length of 0 is not yet known. */
typedef struct ArrayType {
    ValueType element;
    int rank;
    size_t lengths[MAX_RANK];
} ArrayType;

/* In the order of C's usual arithmetic conversions. */
typedef enum { KIND_INT, KIND_UNSIGNED, KIND_FLOAT, KIND_DOUBLE, KIND_POINTER } ValueKind;

typedef struct Value {
    ValueKind kind;
    int64_t integer;
    double real;
    /* A pointer's target, or where a number that came from a variable is stored. */
    SceneArgument address;
    ArrayType type; /* of what is at `address`; a pointer has a rank of at least 1 */
} Value;

static inline Value value_of_integer(int64_t integer) {
    return (Value){.kind = KIND_INT, .integer = integer, .type.element = VALUE_INT};
}

/* In bytes. */
size_t array_type_size(ArrayType type);

/* What one index leaves. */
ArrayType array_type_inner(ArrayType type);

/* What a variable, or an element of one, gives: an array stays a pointer and a number is loaded. */
bool value_at(SceneArgument address, ArrayType type, Value *value, Problem *problem);

bool value_of_literal(const char *text, Value *value, Problem *problem);

/* `sign` is the operator's first character. The result replaces the first operand. */
bool value_unary(char sign, Value *value, Problem *problem);
bool value_binary(char sign, Value *left, const Value *right, Problem *problem);
bool value_cast(ValueType type, Value *value, Problem *problem);

/* As an argument or an element. Unlike C, this refuses to drop a fraction or high bits. */
bool value_convert(const Value *value, ValueType type, SceneArgument *result, Problem *problem);

#endif
