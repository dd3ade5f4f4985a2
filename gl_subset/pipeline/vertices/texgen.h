/* Texture coordinate generation and the texture matrix (sections 2.11.2 and 2.11.4). */
#ifndef GL_SUBSET_PIPELINE_VERTICES_TEXGEN_H
#define GL_SUBSET_PIPELINE_VERTICES_TEXGEN_H

#include "gl_subset/pipeline/vertices/vector.h"

typedef union Components {
    Vector vector;
    F at[4];
} Components;

/* The coordinates that one of the modes which use the normal gives. */
INLINE Vector map_normal(const VertexGroup *group, GLenum mode) {
    if (mode == GL_NORMAL_MAP) {
        return group->normal;
    }
    /* A vertex at infinity is a direction already. */
    const F w = group->eye.w + keep_where(group->eye.w == 0, splat(1));
    const Vector u = normalize3(scale3(group->eye, 1 / w));
    const Vector r = add3(u, scale3(group->normal, -2 * dot3(group->normal, u)));
    if (mode == GL_REFLECTION_MAP) {
        return r;
    }
    const F scale = inverse_length(2 * sqrt_f(r.x * r.x + r.y * r.y + (r.z + 1) * (r.z + 1)));
    return (Vector){r.x * scale + 0.5f, r.y * scale + 0.5f, r.z, r.w};
}

INLINE Vector make_texcoords(const VertexGroup *group, const TexCoordPlan *plan) {
    Components result = {load_input(group, plan->attribute)};
    Components mapped = result;
    GLenum mapped_mode = GL_NONE;
    for (uint32_t rest = plan->generated; rest; rest &= rest - 1) {
        const int32_t i = __builtin_ctz(rest);
        const GLenum mode = plan->texgen.modes[i];
        if (mode == GL_OBJECT_LINEAR) {
            result.at[i] = dot4(broadcast(&plan->texgen.object_planes[i]), group->object);
        } else if (mode == GL_EYE_LINEAR) {
            result.at[i] = dot4(broadcast(&plan->texgen.eye_planes[i]), group->eye);
        } else {
            if (mode != mapped_mode) {
                mapped.vector = map_normal(group, mode);
                mapped_mode = mode;
            }
            result.at[i] = mapped.at[i];
        }
    }
    return plan->has_matrix ? transform(&plan->matrix, result.vector) : result.vector;
}

#endif
