#include "gl_subset/pipeline/plan.h"

#include "gl_subset/context.h"

bool plan_sums_colors(const Context *context) {
    return is_enabled(context, CAP_LIGHTING)
               ? context->lighting.color_control == GL_SEPARATE_SPECULAR_COLOR
               : is_enabled(context, CAP_COLOR_SUM);
}

static uint32_t enabled_range(const Context *context, Capability first, int32_t count) {
    return (uint32_t)(context->enables.capabilities >> first) & ((1U << count) - 1);
}

static void add_copy(VertexPlan *plan, Attribute attribute, int32_t slot) {
    plan->copies[plan->copy_count++] = (SlotCopy){attribute, slot};
    plan->inputs |= 1U << attribute;
}

static void plan_lighting(VertexPlan *plan, const Context *context) {
    const LightingState *state = &context->lighting;
    const AttributeSet tracked = is_enabled(context, CAP_COLOR_MATERIAL) ? state->tracked : 0;
    LightingPlan *lighting = &plan->lighting;
    lighting->state = state;
    lighting->lights = enabled_range(context, CAP_LIGHT0, MAX_LIGHTS);
    lighting->faces = state->two_side ? FACE_COUNT : 1;
    lighting->separate_specular = plan_sums_colors(context);
    for (Face face = 0; face < (Face)lighting->faces; face++) {
        for (MaterialTerm term = 0; term < MATERIAL_TERMS; term++) {
            const Attribute own = material_attribute(face, term);
            lighting->materials[face][term] = tracked >> own & 1 ? ATTRIB_COLOR : own;
            plan->stage_inputs |= 1U << lighting->materials[face][term];
        }
    }
    plan->needs_eye = plan->needs_normal = true;
}

static void plan_texcoords(VertexPlan *plan, const Context *context, int32_t unit, int32_t slot) {
    const Matrix *matrix = &context->transform.matrices[STACK_TEXTURE0 + unit];
    const TexCoordPlan texcoords = {
        .attribute = ATTRIB_TEXCOORD0 + (Attribute)unit,
        .slot = slot,
        .generated = (uint32_t)context->enables.units[unit] >> UNIT_TEXGEN_SHIFT,
        .texgen = &context->texgen[unit],
        .matrix = matrix_is_identity(matrix) ? NULL : matrix,
    };
    if (!texcoords.generated && !texcoords.matrix) {
        add_copy(plan, texcoords.attribute, slot);
        return;
    }
    for (uint32_t rest = texcoords.generated; rest; rest &= rest - 1) {
        const GLenum mode = texcoords.texgen->modes[__builtin_ctz(rest)];
        plan->needs_eye |= mode != GL_OBJECT_LINEAR;
        plan->needs_normal |= mode != GL_OBJECT_LINEAR && mode != GL_EYE_LINEAR;
    }
    plan->texcoords[plan->texcoord_count++] = texcoords;
    plan->stage_inputs |= 1U << texcoords.attribute;
}

static void plan_secondary(VertexPlan *plan, const Context *context) {
    const bool fogs = is_enabled(context, CAP_FOG);
    plan->secondary_slot = plan->slot_count++;
    plan->fogs_by_depth = fogs && context->fog.source == GL_FRAGMENT_DEPTH;
    plan->needs_eye |= plan->fogs_by_depth;
    if (fogs && !plan->fogs_by_depth) {
        plan->stage_inputs |= 1U << ATTRIB_FOG_COORD;
    }
    if (!plan->lighting.faces && plan_sums_colors(context)) {
        plan->stage_inputs |= 1U << ATTRIB_SECONDARY_COLOR;
    }
}

void plan_stages(VertexPlan *plan, const Context *context, const PlanRequest *request) {
    plan->modelview = &context->transform.matrices[STACK_MODELVIEW];
    plan->clip_planes = context->transform.clip_planes;
    plan->enabled_planes = enabled_range(context, CAP_CLIP_PLANE0, MAX_CLIP_PLANES);
    plan->needs_eye = plan->keeps_eye = request->eye || plan->enabled_planes;
    plan->needs_normal = plan->fogs_by_depth = false;
    plan->normalizes = is_enabled(context, CAP_NORMALIZE);
    plan->inputs = plan->stage_inputs = 1U << ATTRIB_POSITION;
    plan->copy_count = plan->texcoord_count = plan->lighting.faces = plan->secondary_slot = 0;
    plan->slot_count = SLOT_FIRST_UNIT;
    if (is_enabled(context, CAP_LIGHTING)) {
        plan_lighting(plan, context);
    } else {
        add_copy(plan, ATTRIB_COLOR, SLOT_COLOR);
    }
    for (int32_t i = 0; i < request->unit_count; i++) {
        plan_texcoords(plan, context, request->units[i], plan->slot_count++);
    }
    if (request->secondary) {
        plan_secondary(plan, context);
    }
    plan->stage_inputs |= plan->needs_normal ? 1U << ATTRIB_NORMAL : 0;
    plan->inputs |= plan->stage_inputs;
    plan->stride = plan->slot_count;
    if (plan->lighting.faces == FACE_COUNT) {
        plan->stride += plan->secondary_slot ? 2 : 1;
    }
}

void plan_matrices(VertexPlan *plan, const Context *context) {
    plan->to_clip =
        matrix_multiply(&context->transform.matrices[STACK_PROJECTION], plan->modelview);
    if (plan->needs_normal) {
        plan->for_normals =
            matrix_for_normals(plan->modelview, is_enabled(context, CAP_RESCALE_NORMAL));
    }
}

void plan_viewport(VertexPlan *plan, const Context *context) {
    const GLint *box = context->transform.viewport.box;
    const float *range = context->transform.viewport.depth_range;
    plan->scale = (Vec4){(float)box[2], (float)box[3], range[1] - range[0], 0} * 0.5f;
    plan->offset = (Vec4){(float)box[0], (float)box[1], range[0], 0} + plan->scale;
}
