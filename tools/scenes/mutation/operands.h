/* A call's operands: its arguments, with each small array spelt out. They stand in the same slots
 * for all variants of a call, so glColor3ub and glColor4fv both have green in slot 1. Images,
 * vertex arrays and other long data are no operands. */
#ifndef TOOLS_SCENES_MUTATION_OPERANDS_H
#define TOOLS_SCENES_MUTATION_OPERANDS_H

#include "tools/scenes/scene/scene.h"

enum { MATRIX_OPERANDS = 16, MAX_OPERANDS = MATRIX_OPERANDS };

typedef struct CallOperand {
    double value; /* as it is passed: 255 for a white byte */
    const Parameter *parameter;
} CallOperand;

typedef struct CallOperands {
    CallId id;
    GLenum pname;       /* 0 for a call that has none */
    int32_t pname_slot; /* or -1 */
    int32_t count;
    CallOperand slots[MAX_OPERANDS];
} CallOperands;

CallOperands operands_of(const Scene *scene, size_t call);

/* Those of any call with this pname, all zeros. */
CallOperands operands_shape(CallId id, GLenum pname);

/* Room for the small arrays of one call. */
typedef struct OperandArrays {
    _Alignas(GLdouble) uint8_t bytes[CALL_MAX_PARAMETERS][MAX_OPERANDS * sizeof(GLdouble)];
    size_t sizes[CALL_MAX_PARAMETERS]; /* in bytes; 0 for a parameter that is no small array */
} OperandArrays;

/* The reverse of operands_of(). It sets no pointer among the arguments. */
void operands_store(const CallOperands *operands, Argument *arguments, OperandArrays *arrays);

/* By its type and place: a pname's only value may be an enum or a number. */
bool operand_may_be_enum(const CallOperands *operands, int32_t slot);

/* What stands for 1 in a slot that holds a number. */
double operand_one(const CallOperands *operands, int32_t slot);

#endif
