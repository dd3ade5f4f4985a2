/* What happens to each vertex, as plain data. */
#ifndef GL_SUBSET_PIPELINE_PLAN_H
#define GL_SUBSET_PIPELINE_PLAN_H

#include "gl_subset/algebra/matrix.h"
#include "gl_subset/state/lighting.h"
#include "gl_subset/state/texgen.h"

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
    bool has_matrix;    /* that is not the identity */
    TexGen texgen;      /* if any is generated */
    Matrix matrix;
} TexCoordPlan;

typedef struct LightingPlan {
    int32_t faces; /* 0 when lighting is off, and then the rest has no meaning */
    bool separate_specular, local_viewer;
    Attribute materials[FACE_COUNT][MATERIAL_TERMS]; /* where each term comes from */
    Vec4 ambient;
    int32_t light_count;
    Light lights[MAX_LIGHTS]; /* those that are on, in order */
} LightingPlan;

typedef struct VertexPlan {
    Matrix to_clip;
    Matrix modelview, for_normals; /* under needs_eye and needs_normal */
    Vec4 scale, offset;            /* from normalized device coordinates to the window */
    uint32_t enabled_planes;

    AttributeSet inputs;       /* all that is read */
    AttributeSet stage_inputs; /* the part that is not merely copied */
    bool needs_eye, keeps_eye, needs_normal, normalizes;
    bool fogs_by_depth;
    int32_t copy_count, texcoord_count;
    SlotCopy copies[1 + MAX_TEXTURE_UNITS];

    /* A processed vertex has `stride` slots. The back end gets the first `slot_count`, and the rest
     * are the colours of the back face. The requested units follow the colour. */
    int32_t stride, slot_count;
    int32_t secondary_slot; /* 0 when there is none */
    LightingPlan lighting;
    TexCoordPlan texcoords[MAX_TEXTURE_UNITS];
    Vec4 clip_planes[MAX_CLIP_PLANES]; /* if any is enabled */
} VertexPlan;

enum { SLOT_FIRST_UNIT = SLOT_COLOR + 1, MAX_STRIDE = SLOT_FIRST_UNIT + MAX_TEXTURE_UNITS + 3 };

#endif
