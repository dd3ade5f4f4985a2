/* What happens to each vertex, worked out from the GL state. */
#ifndef GL_SUBSET_PIPELINE_PLAN_H
#define GL_SUBSET_PIPELINE_PLAN_H

#include "gl_subset/vertex/lighting.h"
#include "gl_subset/vertex/matrix.h"
#include "gl_subset/vertex/texgen.h"

/* The slots that a plan must fill, beyond the position and the colour. */
typedef struct PlanRequest {
    int32_t unit_count;
    int32_t units[MAX_TEXTURE_UNITS];
    bool secondary; /* the secondary colour and the fog coordinate */
    bool eye;       /* keep eye coordinates, even with no clip plane */
} PlanRequest;

/* An attribute that goes to a slot as it is. */
typedef struct SlotCopy {
    Attribute attribute;
    int32_t slot;
} SlotCopy;

/* Texture coordinates that are generated or transformed. */
typedef struct TexCoordPlan {
    Attribute attribute;
    int32_t slot;
    uint32_t generated; /* a bit for each of s, t, r and q */
    const TexGen *texgen;
    const Matrix *matrix; /* NULL for the identity */
} TexCoordPlan;

typedef struct LightingPlan {
    const LightingState *state;
    uint32_t lights; /* a bit for each that is on */
    int32_t faces;   /* 0 when lighting is off */
    bool separate_specular;
    Attribute materials[FACE_COUNT][MATERIAL_TERMS]; /* where each term comes from */
} LightingPlan;

/* It points into the context, so a change of a plane or a light needs no new plan. */
typedef struct VertexPlan {
    Matrix to_clip, for_normals;
    const Matrix *modelview;
    Vec4 scale, offset; /* from normalized device coordinates to the window */
    const Vec4 *clip_planes;
    uint32_t enabled_planes;

    AttributeSet inputs;       /* all that is read */
    AttributeSet stage_inputs; /* the part that is not merely copied */
    bool needs_eye, keeps_eye, needs_normal, normalizes;
    bool fogs_by_depth;
    LightingPlan lighting;
    int32_t copy_count, texcoord_count;
    SlotCopy copies[1 + MAX_TEXTURE_UNITS];
    TexCoordPlan texcoords[MAX_TEXTURE_UNITS];

    /* A processed vertex has `stride` slots. The back end gets the first `slot_count`, and the rest
     * are the colours of the back face. The requested units follow the colour. */
    int32_t stride, slot_count;
    int32_t secondary_slot; /* 0 when there is none */
} VertexPlan;

enum { SLOT_FIRST_UNIT = SLOT_COLOR + 1, MAX_STRIDE = SLOT_FIRST_UNIT + MAX_TEXTURE_UNITS + 3 };

/* A whole plan takes all three, and the matrices come after the stages. */
void plan_stages(VertexPlan *plan, const Context *context, const PlanRequest *request);
void plan_matrices(VertexPlan *plan, const Context *context);
void plan_viewport(VertexPlan *plan, const Context *context);

/* Whether vertices have a secondary colour for fragments to add (section 3.9). */
bool plan_sums_colors(const Context *context);

#endif
