#include "gl_subset/commands/draw/plan.h"

#include <string.h>

bool plan_sums_colors(const Context *context) {
    return is_enabled(context, CAP_LIGHTING)
               ? context->lighting.color_control == GL_SEPARATE_SPECULAR_COLOR
               : is_enabled(context, CAP_COLOR_SUM);
}

static void add_copy(VertexPlan *plan, Attribute attribute, int32_t slot) {
    plan->copies[plan->copy_count++] = (SlotCopy){attribute, slot};
    plan->inputs |= 1U << attribute;
}

static void plan_lighting(VertexPlan *plan, const Context *context) {
    const LightingState *state = &context->lighting;
    const AttributeSet tracked = is_enabled(context, CAP_COLOR_MATERIAL) ? state->tracked : 0;
    LightingPlan *lighting = &plan->lighting;
    lighting->local_viewer = state->local_viewer;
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

static void plan_texgen(VertexPlan *plan, TexCoordPlan *texcoords, const TexGen *texgen) {
    texcoords->texgen = *texgen;
    for (uint32_t rest = texcoords->generated; rest; rest &= rest - 1) {
        const GLenum mode = texgen->modes[__builtin_ctz(rest)];
        plan->needs_eye |= mode != GL_OBJECT_LINEAR;
        plan->needs_normal |= mode != GL_OBJECT_LINEAR && mode != GL_EYE_LINEAR;
    }
}

static void plan_texcoords(VertexPlan *plan, const Context *context, int32_t unit, int32_t slot) {
    const Attribute attribute = ATTRIB_TEXCOORD0 + (Attribute)unit;
    const uint32_t generated = (uint32_t)context->enables.units[unit] >> UNIT_TEXGEN_SHIFT;
    const Matrix *matrix = &context->transform.matrices[STACK_TEXTURE0 + unit];
    const bool has_matrix = !matrix_is_identity(matrix);
    if (!generated && !has_matrix) {
        add_copy(plan, attribute, slot);
        return;
    }
    TexCoordPlan *texcoords = &plan->texcoords[plan->texcoord_count++];
    texcoords->attribute = attribute;
    texcoords->slot = slot;
    texcoords->generated = generated;
    texcoords->has_matrix = has_matrix;
    texcoords->matrix = *matrix;
    if (generated) {
        plan_texgen(plan, texcoords, &context->texgen[unit]);
    }
    plan->stage_inputs |= 1U << attribute;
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
    const Matrix *modelview = &context->transform.matrices[STACK_MODELVIEW];
    plan->to_clip = matrix_multiply(&context->transform.matrices[STACK_PROJECTION], modelview);
    if (plan->needs_eye) {
        plan->modelview = *modelview;
    }
    if (plan->needs_normal) {
        plan->for_normals = matrix_for_normals(modelview, is_enabled(context, CAP_RESCALE_NORMAL));
    }
}

void plan_lights_and_planes(VertexPlan *plan, const Context *context) {
    if (enabled_range(context, CAP_CLIP_PLANE0, MAX_CLIP_PLANES)) {
        memcpy(plan->clip_planes, context->transform.clip_planes, sizeof plan->clip_planes);
    }
    if (is_enabled(context, CAP_LIGHTING)) {
        LightingPlan *lighting = &plan->lighting;
        lighting->ambient = context->lighting.ambient;
        lighting->light_count = 0;
        for (uint32_t rest = enabled_range(context, CAP_LIGHT0, MAX_LIGHTS); rest;
             rest &= rest - 1) {
            lighting->lights[lighting->light_count++] =
                context->lighting.lights[__builtin_ctz(rest)];
        }
    }
}

void plan_viewport(VertexPlan *plan, const Context *context) {
    const GLint *box = context->transform.viewport.box;
    const float *range = context->transform.viewport.depth_range;
    plan->scale = (Vec4){(float)box[2], (float)box[3], range[1] - range[0], 0} * 0.5f;
    plan->offset = (Vec4){(float)box[0], (float)box[1], range[0], 0} + plan->scale;
}
