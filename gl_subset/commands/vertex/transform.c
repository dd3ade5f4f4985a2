#include "backend/scalar.h"
#include "gl_subset/algebra/rounded.h"
#include "gl_subset/commands/vertex/eye.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

/* GL_MODELVIEW, GL_PROJECTION and GL_TEXTURE are consecutive, and so are the queries about them. */
static int32_t stack_of(const Context *context, GLenum index) {
    return index < STACK_TEXTURE0 ? (int32_t)index : STACK_TEXTURE0 + context->active_texture;
}

static int32_t current_stack(const Context *context) {
    return stack_of(context, context->transform.matrix_mode - GL_MODELVIEW);
}

static Matrix *edit_matrix(Context *context) {
    const int32_t stack = current_stack(context);
    context->dirty |= stack < STACK_TEXTURE0 ? DIRTY_MATRICES : DIRTY_STAGES;
    return &context->transform.matrices[stack];
}

/* NULL unless the back end wants to know. */
static Matrix *rounded_so_far(Context *context) {
    const int32_t stack = current_stack(context);
    const TransformState *state = &context->transform;
    return context->backend->draw_raw ? &context->rounding.matrices[stack][state->pushed[stack]]
                                      : NULL;
}

static void forget_rounding(Context *context) {
    Matrix *rounded = rounded_so_far(context);
    if (rounded) {
        *rounded = (Matrix){0};
    }
}

/* Before the factor is applied, and only if rounded_so_far(). */
static void note_rounding(Context *context, Matrix factor, Matrix in_factor) {
    Matrix *rounded = rounded_so_far(context);
    *rounded = rounded_in_product(edit_matrix(context), rounded, &factor, &in_factor);
}

static void multiply_by(Context *context, Matrix factor) {
    Matrix *matrix = edit_matrix(context);
    *matrix = matrix_multiply(matrix, &factor);
}

static void project_by(Context *context, Matrix factor, Volume volume) {
    if (rounded_so_far(context)) {
        note_rounding(context, factor, rounded_in_projection(&factor, volume));
    }
    multiply_by(context, factor);
}

void gl_matrix_mode(Context *context, GLenum mode) {
    if (mode < GL_MODELVIEW || mode > GL_TEXTURE) {
        context_bad_enum(context, "matrix mode", mode);
        return;
    }
    context->transform.matrix_mode = mode;
}

void gl_push_matrix(Context *context) {
    TransformState *state = &context->transform;
    const int32_t stack = current_stack(context);
    if (state->pushed[stack] == MATRIX_STACK_DEPTH - 1) {
        context_error(context, GL_STACK_OVERFLOW, "the stack holds %d", MATRIX_STACK_DEPTH);
        return;
    }
    Matrix *rounded = rounded_so_far(context);
    if (rounded) {
        rounded[1] = rounded[0];
    }
    state->below[stack][state->pushed[stack]++] = state->matrices[stack];
}

void gl_pop_matrix(Context *context) {
    TransformState *state = &context->transform;
    const int32_t stack = current_stack(context);
    if (state->pushed[stack] == 0) {
        context_error(context, GL_STACK_UNDERFLOW, "no matrix has been pushed");
        return;
    }
    *edit_matrix(context) = state->below[stack][--state->pushed[stack]];
}

void gl_load_identity(Context *context) {
    *edit_matrix(context) = MATRIX_IDENTITY;
    forget_rounding(context);
}

void gl_load_matrixf(Context *context, const GLfloat *values) {
    memcpy(edit_matrix(context), values, sizeof(Matrix));
    forget_rounding(context);
}

void gl_mult_matrixf(Context *context, const GLfloat *values) {
    Matrix factor;
    memcpy(&factor, values, sizeof factor);
    if (rounded_so_far(context)) {
        note_rounding(context, factor, (Matrix){0});
    }
    multiply_by(context, factor);
}

void gl_rotatef(Context *context, GLfloat angle, GLfloat x, GLfloat y, GLfloat z) {
    const Matrix factor = matrix_rotation(angle, x, y, z);
    if (rounded_so_far(context)) {
        note_rounding(context, factor, rounded_in_rotation(angle, (Vec4){x, y, z}));
    }
    multiply_by(context, factor);
}

void gl_translatef(Context *context, GLfloat x, GLfloat y, GLfloat z) {
    if (rounded_so_far(context)) {
        note_rounding(context, (Matrix){{{1}, {0, 1}, {0, 0, 1}, {x, y, z, 1}}}, (Matrix){0});
    }
    Matrix *matrix = edit_matrix(context);
    matrix->columns[3] = matrix_apply(matrix, (Vec4){x, y, z, 1});
}

void gl_scalef(Context *context, GLfloat x, GLfloat y, GLfloat z) {
    if (rounded_so_far(context)) {
        note_rounding(context, (Matrix){{{x}, {0, y}, {0, 0, z}, {0, 0, 0, 1}}}, (Matrix){0});
    }
    Vec4 *columns = edit_matrix(context)->columns;
    columns[0] *= x;
    columns[1] *= y;
    columns[2] *= z;
}

static bool check_volume(Context *context, Volume volume) {
    if (volume.left == volume.right || volume.bottom == volume.top || volume.near == volume.far) {
        context_error(context, GL_INVALID_VALUE, "two opposite sides are equal");
        return false;
    }
    return true;
}

void gl_frustum(Context *context, GLdouble left, GLdouble right, GLdouble bottom, GLdouble top,
                GLdouble near, GLdouble far) {
    const Volume volume = {left, right, bottom, top, near, far};
    if (near <= 0 || far <= 0) {
        context_error(context, GL_INVALID_VALUE, "near and far must be positive");
    } else if (check_volume(context, volume)) {
        project_by(context, matrix_frustum(volume), volume);
    }
}

void gl_ortho(Context *context, GLdouble left, GLdouble right, GLdouble bottom, GLdouble top,
              GLdouble near, GLdouble far) {
    const Volume volume = {left, right, bottom, top, near, far};
    if (check_volume(context, volume)) {
        project_by(context, matrix_ortho(volume), volume);
    }
}

static void set_viewport(Context *context, GLint x, GLint y, GLsizei width, GLsizei height) {
    const GLint box[] = {x, y, min_int(width, MAX_VIEWPORT_SIZE),
                         min_int(height, MAX_VIEWPORT_SIZE)};
    memcpy(context->transform.viewport.box, box, sizeof box);
    context->dirty |= DIRTY_BOUNDS;
}

void gl_viewport(Context *context, GLint x, GLint y, GLsizei width, GLsizei height) {
    if (width < 0 || height < 0) {
        context_error(context, GL_INVALID_VALUE, "the size is %d by %d", width, height);
        return;
    }
    set_viewport(context, x, y, width, height);
    Surface *surface = context->draw_surface;
    if (surface && surface->hooks.follow_window) {
        surface->hooks.follow_window(surface);
    }
}

void gl_depth_range(Context *context, GLdouble near, GLdouble far) {
    float *range = context->transform.viewport.depth_range;
    range[0] = clamp_float((float)near, 0, 1);
    range[1] = clamp_float((float)far, 0, 1);
    context->dirty |= DIRTY_BOUNDS;
}

static Vec4 *find_clip_plane(Context *context, GLenum plane, const void *equation) {
    if (plane - GL_CLIP_PLANE0 >= MAX_CLIP_PLANES) {
        context_bad_enum(context, "clip plane", plane);
        return NULL;
    }
    return equation ? &context->transform.clip_planes[plane - GL_CLIP_PLANE0] : NULL;
}

void gl_clip_plane(Context *context, GLenum plane, const GLdouble *equation) {
    Vec4 *stored = find_clip_plane(context, plane, equation);
    if (stored) {
        *stored =
            plane_to_eye(context, equation, &context->rounding.clip_planes[plane - GL_CLIP_PLANE0]);
        context->dirty |= DIRTY_VECTORS;
    }
}

void gl_get_clip_plane(Context *context, GLenum plane, GLdouble *equation) {
    const Vec4 *stored = find_clip_plane(context, plane, equation);
    for (int i = 0; stored && i < 4; i++) {
        equation[i] = (*stored)[i];
    }
}

static bool init(Context *context) {
    TransformState *state = &context->transform;
    state->matrix_mode = GL_MODELVIEW;
    state->viewport.depth_range[1] = 1;
    for (int32_t stack = 0; stack < STACK_COUNT; stack++) {
        state->matrices[stack] = MATRIX_IDENTITY;
    }
    return true;
}

static void first_surface(Context *context) {
    set_viewport(context, 0, 0, context->draw_surface->width, context->draw_surface->height);
}

static const Vec4 *columns_of(const Context *context, GLenum index) {
    return context->transform.matrices[stack_of(context, index)].columns;
}

static void get_matrix(Context *context, GLenum name, double *values) {
    const Vec4 *columns = columns_of(context, name - GL_MODELVIEW_MATRIX);
    for (int i = 0; i < 16; i++) {
        values[i] = columns[i / 4][i % 4];
    }
}

static void get_transpose(Context *context, GLenum name, double *values) {
    const Vec4 *columns = columns_of(context, name - GL_TRANSPOSE_MODELVIEW_MATRIX);
    for (int i = 0; i < 16; i++) {
        values[i] = columns[i % 4][i / 4];
    }
}

static void get_bits(Context *context, GLenum name, double *values) {
    int32_t bits[16];
    memcpy(bits, columns_of(context, name - GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES),
           sizeof bits);
    for (int i = 0; i < 16; i++) {
        values[i] = bits[i];
    }
}

static void get_depth(Context *context, GLenum name, double *values) {
    values[0] = context->transform.pushed[stack_of(context, name - GL_MODELVIEW_STACK_DEPTH)] + 1;
}

static const Query queries[] = {
    {GL_MODELVIEW_MATRIX, QUERY_FLOAT, 16, .get = get_matrix},
    {GL_PROJECTION_MATRIX, QUERY_FLOAT, 16, .get = get_matrix},
    {GL_TEXTURE_MATRIX, QUERY_FLOAT, 16, .get = get_matrix},
    {GL_VIEWPORT, QUERY_INT, 4, QUERY_FIELD(transform.viewport.box)},
    {GL_DEPTH_RANGE, QUERY_COLOR, 2, QUERY_FIELD(transform.viewport.depth_range)},
    {GL_MATRIX_MODE, QUERY_ENUM, 1, QUERY_FIELD(transform.matrix_mode)},
    {GL_TRANSPOSE_MODELVIEW_MATRIX, QUERY_FLOAT, 16, API_DESKTOP, .get = get_transpose},
    {GL_TRANSPOSE_PROJECTION_MATRIX, QUERY_FLOAT, 16, API_DESKTOP, .get = get_transpose},
    {GL_TRANSPOSE_TEXTURE_MATRIX, QUERY_FLOAT, 16, API_DESKTOP, .get = get_transpose},
    {GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES, QUERY_INT, 16, API_ES, .get = get_bits},
    {GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES, QUERY_INT, 16, API_ES, .get = get_bits},
    {GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES, QUERY_INT, 16, API_ES, .get = get_bits},
    {GL_MODELVIEW_STACK_DEPTH, QUERY_INT, 1, .get = get_depth},
    {GL_PROJECTION_STACK_DEPTH, QUERY_INT, 1, .get = get_depth},
    {GL_TEXTURE_STACK_DEPTH, QUERY_INT, 1, .get = get_depth},
    {GL_MAX_MODELVIEW_STACK_DEPTH, QUERY_INT, 1, .constant = MATRIX_STACK_DEPTH},
    {GL_MAX_PROJECTION_STACK_DEPTH, QUERY_INT, 1, .constant = MATRIX_STACK_DEPTH},
    {GL_MAX_TEXTURE_STACK_DEPTH, QUERY_INT, 1, .constant = MATRIX_STACK_DEPTH},
    {GL_MAX_VIEWPORT_DIMS, QUERY_INT, 2, .constant = MAX_VIEWPORT_SIZE},
    {GL_MAX_CLIP_PLANES, QUERY_INT, 1, .constant = MAX_CLIP_PLANES},
    {0},
};

static const AttribGroup groups[] = {
    {GL_TRANSFORM_BIT, 0, ATTRIB_FIELD(transform.matrix_mode)},
    {GL_TRANSFORM_BIT, DIRTY_VECTORS, ATTRIB_FIELD(transform.clip_planes)},
    {GL_TRANSFORM_BIT, 0, ATTRIB_FIELD(rounding.clip_planes)},
    {GL_VIEWPORT_BIT, DIRTY_BOUNDS, ATTRIB_FIELD(transform.viewport)},
    {0},
};

const Topic transform_topic = {init, first_surface, .queries = queries, .groups = groups};
