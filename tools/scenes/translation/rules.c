#include "tools/scenes/translation/rules.h"

#include "tools/scenes/abilities/family.h"
#include "tools/scenes/scene/client_arrays.h"
#include "tools/scenes/translation/arrays.h"
#include "tools/scenes/translation/blocks.h"
#include "tools/scenes/translation/draws.h"
#include "tools/scenes/translation/images.h"
#include "tools/scenes/translation/matrices.h"
#include "tools/scenes/translation/restoring.h"

bool meets_unwanted_buffer(const Abilities *abilities, SceneTarget target, const Call *call) {
    const int64_t capability = call->arguments[0].value.i;
    return abilities->keeps_buffers && target.no_depth_stencil && call->id == CALL_ENABLE &&
           (capability == GL_DEPTH_TEST || capability == GL_STENCIL_TEST);
}

/* With no buffer the test passes, so to withhold it changes no pixel. */
static bool tell_switch(Translator *translator, const Call *call) {
    if (meets_unwanted_buffer(translator->abilities, translator->meant.scene->target, call)) {
        translator->lack = (Lack){"bare-target"};
        return false;
    }
    const bool is_of_array = call_switches_array(call->id, call->arguments);
    return (is_of_array ? tell_array_state : tell_in_any_variant)(translator, call);
}

/* To clear a buffer that is not there has no effect (section 4.2.3). */
static bool tell_clear(Translator *translator, const Call *call) {
    Call present = *call;
    int64_t *mask = &present.arguments[0].value.i;
    *mask &= has_feature(translator, FEATURE_DEPTH_BUFFER) ? ~0 : ~GL_DEPTH_BUFFER_BIT;
    *mask &= has_feature(translator, FEATURE_STENCIL_BUFFER) ? ~0 : ~GL_STENCIL_BUFFER_BIT;
    *mask &= has_call(translator, CALL_ACCUM) ? ~0 : ~GL_ACCUM_BUFFER_BIT;
    return (*mask == 0 && call->arguments[0].value.i != 0) ||
           tell_in_any_variant(translator, &present);
}

/* A driver with one unit need not be told which. */
static bool tell_active_texture(Translator *translator, const Call *call) {
    return tell_in_any_variant(translator, call) || call->arguments[0].value.i == GL_TEXTURE0;
}

static bool tell_list_call(Translator *translator, const Call *call) {
    const bool runs = call_runs_lists(call->id);
    return require_feature(translator, FEATURE_DISPLAY_LISTS) &&
           (runs ? tell_within_block : tell_in_any_variant)(translator, call);
}

/* By family. */
static Rule *const rules[CALL_COUNT] = {
    [CALL_BEGIN] = tell_begin,
    [CALL_END] = tell_end,
    [CALL_VERTEX4F] = tell_vertex_value,
    [CALL_COLOR4F] = tell_vertex_value,
    [CALL_SECONDARY_COLOR3F] = tell_vertex_value,
    [CALL_NORMAL3F] = tell_vertex_value,
    [CALL_TEX_COORD4F] = tell_vertex_value,
    [CALL_MULTI_TEX_COORD4F] = tell_vertex_value,
    [CALL_FOG_COORDF] = tell_vertex_value,
    [CALL_INDEXF] = tell_vertex_value,
    [CALL_EDGE_FLAG] = tell_vertex_value,
    [CALL_ARRAY_ELEMENT] = tell_array_element,
    [CALL_RECTF] = tell_rectangle,
    [CALL_MATERIALFV] = tell_within_block,
    [CALL_EVAL_COORD1F] = tell_within_block,
    [CALL_EVAL_COORD2F] = tell_within_block,
    [CALL_EVAL_POINT1] = tell_within_block,
    [CALL_EVAL_POINT2] = tell_within_block,

    [CALL_VERTEX_POINTER] = tell_array_state,
    [CALL_NORMAL_POINTER] = tell_array_state,
    [CALL_COLOR_POINTER] = tell_array_state,
    [CALL_SECONDARY_COLOR_POINTER] = tell_array_state,
    [CALL_INDEX_POINTER] = tell_array_state,
    [CALL_FOG_COORD_POINTER] = tell_array_state,
    [CALL_TEX_COORD_POINTER] = tell_array_state,
    [CALL_EDGE_FLAG_POINTER] = tell_array_state,
    [CALL_POINT_SIZE_POINTER_OES] = tell_array_state,
    [CALL_INTERLEAVED_ARRAYS] = tell_array_state,
    [CALL_ENABLE_CLIENT_STATE] = tell_array_state,
    [CALL_DISABLE_CLIENT_STATE] = tell_array_state,
    [CALL_CLIENT_ACTIVE_TEXTURE] = tell_array_state,
    [CALL_LOCK_ARRAYS_EXT] = tell_array_state,
    [CALL_UNLOCK_ARRAYS_EXT] = tell_array_state,
    [CALL_BIND_BUFFER] = tell_buffer,
    [CALL_BUFFER_DATA] = tell_buffer,
    [CALL_BUFFER_SUB_DATA] = tell_buffer,
    [CALL_DELETE_BUFFERS] = tell_buffer,
    [CALL_DRAW_ARRAYS] = tell_draw,
    [CALL_DRAW_ELEMENTS] = tell_draw,
    [CALL_DRAW_RANGE_ELEMENTS] = tell_draw,
    [CALL_MULTI_DRAW_ARRAYS] = tell_multi_draw,
    [CALL_MULTI_DRAW_ELEMENTS] = tell_multi_draw,

    [CALL_LOAD_IDENTITY] = tell_matrix,
    [CALL_LOAD_MATRIXF] = tell_matrix,
    [CALL_MULT_MATRIXF] = tell_matrix,
    [CALL_ROTATEF] = tell_matrix,
    [CALL_SCALEF] = tell_matrix,
    [CALL_TRANSLATEF] = tell_matrix,
    [CALL_FRUSTUM] = tell_matrix,
    [CALL_ORTHO] = tell_matrix,
    [CALL_PUSH_MATRIX] = tell_matrix_stack,
    [CALL_POP_MATRIX] = tell_matrix_stack,

    [CALL_ACTIVE_TEXTURE] = tell_active_texture,
    [CALL_TEX_IMAGE_1D] = tell_image,
    [CALL_TEX_IMAGE_2D] = tell_image,
    [CALL_TEX_IMAGE_3D] = tell_image,
    [CALL_COPY_TEX_IMAGE_1D] = tell_image,
    [CALL_COPY_TEX_IMAGE_2D] = tell_image,
    [CALL_COPY_TEX_SUB_IMAGE_2D] = tell_sub_image,
    [CALL_TEX_SUB_IMAGE_1D] = tell_sub_image,
    [CALL_TEX_SUB_IMAGE_2D] = tell_sub_image,
    [CALL_TEX_SUB_IMAGE_3D] = tell_sub_image,

    [CALL_NEW_LIST] = tell_list_call,
    [CALL_END_LIST] = tell_list_call,
    [CALL_CALL_LIST] = tell_list_call,
    [CALL_CALL_LISTS] = tell_list_call,
    [CALL_ENABLE] = tell_switch,
    [CALL_DISABLE] = tell_switch,
    [CALL_CLEAR] = tell_clear,
    [CALL_PUSH_ATTRIB] = tell_push,
    [CALL_PUSH_CLIENT_ATTRIB] = tell_push,
    [CALL_POP_ATTRIB] = tell_pop,
    [CALL_POP_CLIENT_ATTRIB] = tell_pop,
};

Rule *rule_for(CallId id) {
    Rule *const rule = rules[family_of(id)];
    return rule ? rule : tell_in_any_variant;
}
