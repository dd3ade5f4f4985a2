#include "tools/scenes/translation/matrices.h"

static int32_t current_stack(const Context *context) {
    const int32_t index = (int32_t)(context->transform.matrix_mode - GL_MODELVIEW);
    return index < STACK_TEXTURE0 ? index : STACK_TEXTURE0 + context->active_texture;
}

static bool takes_any(const Translator *translator, CallId family) {
    return abilities_have_real_variant(translator->abilities, family);
}

static bool tell_whole(Translator *translator, CallId family, const Matrix *matrix) {
    Meaning meaning = {family, 16};
    for (int i = 0; i < 16; i++) {
        meaning.numbers[i] = matrix->columns[i / 4][i % 4];
    }
    return tell_meaning(translator, &meaning);
}

static Matrix scale_and_shift(Vec4 scale, Vec4 shift) {
    return (Matrix){{{scale[0], 0, 0, 0},
                     {0, scale[1], 0, 0},
                     {0, 0, scale[2], 0},
                     {shift[0], shift[1], shift[2], 1}}};
}

static bool only_scales_and_shifts(const Matrix *matrix) {
    bool is_so = matrix->columns[3][3] == 1;
    for (int i = 0; i < 12; i++) {
        is_so &= i / 4 == i % 4 || matrix->columns[i / 4][i % 4] == 0;
    }
    return is_so;
}

static bool tell_product(Translator *translator, const Matrix *factor) {
    const Vec4 *columns = factor->columns;
    return tell_whole(translator, CALL_MULT_MATRIXF, factor) ||
           (only_scales_and_shifts(factor) && has_call(translator, CALL_TRANSLATEF) &&
            has_call(translator, CALL_SCALEF) &&
            TELL(translator, CALL_TRANSLATEF, columns[3][0], columns[3][1], columns[3][2]) &&
            TELL(translator, CALL_SCALEF, columns[0][0], columns[1][1], columns[2][2]));
}

static bool tell_load(Translator *translator, const Matrix *matrix) {
    return tell_whole(translator, CALL_LOAD_MATRIXF, matrix) ||
           (TELL(translator, CALL_LOAD_IDENTITY, 0) &&
            (matrix_is_identity(matrix) || tell_product(translator, matrix)));
}

static bool can_load_any(const Translator *translator) {
    return takes_any(translator, CALL_LOAD_MATRIXF) ||
           (has_call(translator, CALL_LOAD_IDENTITY) && takes_any(translator, CALL_MULT_MATRIXF));
}

/* Gives the driver the matrix that spangl has worked out. */
static bool tell_result(Translator *translator) {
    const Context *context = translator->context;
    return can_load_any(translator) && !is_in_list(translator) &&
           tell_load(translator, &context->transform.matrices[current_stack(context)]);
}

static Matrix matrix_of(const Meaning *meaning) {
    const double *n = meaning->numbers;
    const Vec4 xyz = {(float)n[0], (float)n[1], (float)n[2], (float)n[3]};
    const Volume volume = {n[0], n[1], n[2], n[3], n[4], n[5]};
    Matrix matrix = MATRIX_IDENTITY;
    switch (meaning->family) {
    case CALL_ROTATEF:
        return matrix_rotation(xyz[0], xyz[1], xyz[2], xyz[3]);
    case CALL_SCALEF:
        return scale_and_shift(xyz, (Vec4){0});
    case CALL_TRANSLATEF:
        return scale_and_shift((Vec4){1, 1, 1}, xyz);
    case CALL_FRUSTUM:
        return matrix_frustum(volume);
    case CALL_ORTHO:
        return matrix_ortho(volume);
    default:
        for (int i = 0; i < meaning->count; i++) {
            matrix.columns[i / 4][i % 4] = (float)n[i];
        }
        return matrix;
    }
}

bool tell_matrix(Translator *translator, const Call *call) {
    Meaning meaning;
    if (tell_in_any_variant(translator, call)) {
        return true;
    }
    if (!meaning_of(call, &meaning)) {
        return false;
    }
    const Matrix matrix = matrix_of(&meaning);
    const bool loads = meaning.family == CALL_LOAD_MATRIXF || meaning.family == CALL_LOAD_IDENTITY;
    return (loads ? tell_load(translator, &matrix)
                  : tell_product(translator, &matrix) || tell_result(translator)) ||
           blame_call(translator, call->id);
}

/* Whether the driver's stack can hold this many matrices. */
static bool check_depth(Translator *translator, int32_t stack, int32_t depth) {
    const Limit limit =
        stack < STACK_TEXTURE0 ? LIMIT_MODELVIEW_DEPTH + (Limit)stack : LIMIT_TEXTURE_DEPTH;
    return (has_call(translator, CALL_PUSH_MATRIX) || blame_call(translator, CALL_PUSH_MATRIX)) &&
           (has_call(translator, CALL_POP_MATRIX) || blame_call(translator, CALL_POP_MATRIX)) &&
           needs_check_limit(translator->abilities, limit, depth, &translator->lack);
}

/* spangl keeps the matrices that the driver's stack has no room for. */
bool tell_matrix_stack(Translator *translator, const Call *call) {
    const bool pushes = call->id == CALL_PUSH_MATRIX;
    const int32_t stack = current_stack(translator->context);
    const bool is_off_stack = pushes == translator->is_rehearsal;
    const int32_t depth = 1 + translator->context->transform.pushed[stack] + is_off_stack;
    if (is_in_list(translator)) {
        return check_depth(translator, stack, 1) && tell_call(translator, call);
    }
    if (check_depth(translator, stack, depth)) {
        return tell_call(translator, call);
    }
    return pushes ? can_load_any(translator) : tell_result(translator);
}

bool can_tell_in_eye_space(const Translator *translator) {
    return can_load_any(translator) ||
           (has_call(translator, CALL_PUSH_MATRIX) && has_call(translator, CALL_POP_MATRIX) &&
            has_call(translator, CALL_LOAD_IDENTITY));
}

bool tell_in_eye_space(Translator *translator, const Meaning *meaning) {
    const Matrix *modelview = &translator->context->transform.matrices[STACK_MODELVIEW];
    if (matrix_is_identity(modelview)) {
        return tell_meaning(translator, meaning);
    }
    const bool reloads = can_load_any(translator);
    return (!has_call(translator, CALL_MATRIX_MODE) ||
            TELL(translator, CALL_MATRIX_MODE, GL_MODELVIEW)) &&
           (reloads || TELL(translator, CALL_PUSH_MATRIX, 0)) &&
           tell_matrix(translator, &(Call){CALL_LOAD_IDENTITY}) &&
           tell_meaning(translator, meaning) &&
           (reloads ? tell_load(translator, modelview) : TELL(translator, CALL_POP_MATRIX, 0));
}
