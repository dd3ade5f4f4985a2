#include "tools/scenes/mutation/skipped_steps.h"

#include "gl_subset/context/context.h"

enum { BLACK_TEXTURE = 0x7fffb1ac }; /* a name that no scene is likely to use */

static CallId call_at(const Rewriter *rewriter, size_t call) {
    return call_signatures[rewriter->from->calls[call].id].implemented_as;
}

void skip_modelview(Rewriter *rewriter, size_t call) {
    REWRITER_CALL(rewriter, CALL_MATRIX_MODE, GL_MODELVIEW);
    REWRITER_CALL(rewriter, CALL_PUSH_MATRIX, 0);
    REWRITER_CALL(rewriter, CALL_LOAD_IDENTITY, 0);
    rewriter_keep(rewriter, call);
    REWRITER_CALL(rewriter, CALL_POP_MATRIX, 0);
    REWRITER_CALL(rewriter, CALL_MATRIX_MODE, current_context->transform.matrix_mode);
}

void skip_texture_matrix(Rewriter *rewriter, size_t call) {
    const CallId id = call_at(rewriter, call);
    const bool sets_matrix = id == CALL_LOAD_MATRIXF || id == CALL_MULT_MATRIXF ||
                             id == CALL_ROTATEF || id == CALL_SCALEF || id == CALL_TRANSLATEF ||
                             id == CALL_FRUSTUM || id == CALL_ORTHO;
    if (sets_matrix && current_context->transform.matrix_mode == GL_TEXTURE) {
        rewriter->is_changed = true;
    } else {
        rewriter_keep(rewriter, call);
    }
}

/* A normal is multiplied by the matrix's inverse (section 2.11.3), which this product undoes. */
static void give_undone_normal(Rewriter *rewriter) {
    const Vec4 *columns = current_context->transform.matrices[STACK_MODELVIEW].columns;
    const Vec4 normal = current_context->current.values[ATTRIB_NORMAL];
    double undone[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < 3; i++) {
        const Vec4 terms = normal * columns[i];
        undone[i] = terms[0] + terms[1] + terms[2];
    }
    rewriter_call(rewriter, CALL_NORMAL3F, undone);
}

void skip_normal_matrix(Rewriter *rewriter, size_t call) {
    const CallId id = call_at(rewriter, call);
    if (call_starts_drawing(id) || id == CALL_NORMAL3F) {
        give_undone_normal(rewriter);
    }
    if (id != CALL_NORMAL3F) {
        rewriter_keep(rewriter, call);
    }
}

static void bind_black_texture(Rewriter *rewriter) {
    static const GLubyte black[4] = {0, 0, 0, 255};
    const SceneArgument image[] = {
        {.value.i = GL_TEXTURE_2D},
        {.value.i = 0},
        {.value.i = GL_RGBA},
        {.value.i = 1},
        {.value.i = 1},
        {.value.i = 0},
        {.value.i = GL_RGBA},
        {.value.i = GL_UNSIGNED_BYTE},
        {.data = rewriter_array(rewriter, VALUE_UBYTE, black, sizeof black)},
    };
    REWRITER_CALL(rewriter, CALL_BIND_TEXTURE, GL_TEXTURE_2D, BLACK_TEXTURE);
    rewriter_add(rewriter, CALL_TEX_IMAGE_2D, image);
}

/* The unit's texture, if it is enabled, 2D and incomplete. */
static const Texture *incomplete_texture(int32_t unit) {
    const Texture *texture = current_context->textures.units[unit].bound[TEXTURE_2D];
    const bool is_enabled = current_context->enables.units[unit] >> TEXTURE_2D & 1;
    return is_enabled && texture_complete_levels(texture) == 0 ? texture : NULL;
}

static void complete_texture(Rewriter *rewriter, int32_t unit, const Texture *texture) {
    REWRITER_CALL(rewriter, CALL_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    if (rewriter->mutation->kind == MUTATION_INCOMPLETE_BLACK) {
        bind_black_texture(rewriter);
    } else {
        REWRITER_CALL(rewriter, CALL_TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL,
                      texture->parameters.base_level);
    }
}

static bool ends_drawing(CallId id) {
    return id == CALL_END || (call_starts_drawing(id) && id != CALL_BEGIN);
}

/* No texture changes between glBegin and glEnd, so both find the same ones incomplete. */
void skip_completeness(Rewriter *rewriter, size_t call) {
    const CallId id = call_at(rewriter, call);
    const bool starts = call_starts_drawing(id), ends = ends_drawing(id);
    bool is_saved = false;
    for (int32_t unit = 0; (starts || ends) && unit < MAX_TEXTURE_UNITS; unit++) {
        const Texture *texture = incomplete_texture(unit);
        if (texture && starts && !is_saved) {
            REWRITER_CALL(rewriter, CALL_PUSH_ATTRIB, GL_TEXTURE_BIT);
        }
        if (texture && starts) {
            complete_texture(rewriter, unit, texture);
        }
        is_saved |= texture != NULL;
    }
    rewriter_keep(rewriter, call);
    if (ends && is_saved) {
        REWRITER_CALL(rewriter, CALL_POP_ATTRIB, 0);
    }
}

void skip_depth_bypass(Rewriter *rewriter, size_t call) {
    const CallId id = call_at(rewriter, call);
    const bool is_off = !is_enabled(current_context, CAP_DEPTH_TEST);
    if (is_off && call_starts_drawing(id)) {
        REWRITER_CALL(rewriter, CALL_PUSH_ATTRIB, GL_DEPTH_BUFFER_BIT);
        REWRITER_CALL(rewriter, CALL_ENABLE, GL_DEPTH_TEST);
        REWRITER_CALL(rewriter, CALL_DEPTH_FUNC, GL_ALWAYS);
    }
    rewriter_keep(rewriter, call);
    if (is_off && ends_drawing(id)) {
        REWRITER_CALL(rewriter, CALL_POP_ATTRIB, 0);
    }
}
