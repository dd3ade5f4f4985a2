#include "gl_subset/commands/vertex/eye.h"

#include "gl_subset/algebra/rounded.h"

static const Matrix *rounded_in_modelview(const Context *context) {
    return &context->rounding.matrices[STACK_MODELVIEW][context->transform.pushed[STACK_MODELVIEW]];
}

Vec4 vector_to_eye(const Context *context, Vec4 vector, Vec4 *rounded) {
    const Matrix *modelview = &context->transform.matrices[STACK_MODELVIEW];
    if (context->backend->draw_raw) {
        const Matrix column = {{vector}}, exact = {0};
        *rounded = rounded_in_product(modelview, rounded_in_modelview(context), &column, &exact)
                       .columns[0];
    }
    return matrix_apply(modelview, vector);
}

Vec4 plane_to_eye(const Context *context, const double plane[4], Vec4 *rounded) {
    const Matrix *modelview = &context->transform.matrices[STACK_MODELVIEW];
    const Vec4 result = matrix_transform_plane(modelview, plane);
    if (context->backend->draw_raw) {
        *rounded = rounded_in_plane(result, modelview, rounded_in_modelview(context));
    }
    return result;
}
