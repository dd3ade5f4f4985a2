/* What glEnable switches on. */
#ifndef GL_SUBSET_STATE_ENABLES_H
#define GL_SUBSET_STATE_ENABLES_H

#include "backend/attribute.h"
#include "gl_subset/api/map_targets.h"

typedef enum {
    CAP_LIGHT0,
    CAP_CLIP_PLANE0 = CAP_LIGHT0 + MAX_LIGHTS,
    CAP_MAP1 = CAP_CLIP_PLANE0 + MAX_CLIP_PLANES, /* in the order of GL_MAP1_COLOR_4 and the rest */
    CAP_MAP2 = CAP_MAP1 + MAP_TARGETS,
    CAP_ALPHA_TEST = CAP_MAP2 + MAP_TARGETS,
    CAP_AUTO_NORMAL,
    CAP_BLEND,
    CAP_COLOR_LOGIC_OP,
    CAP_COLOR_MATERIAL,
    CAP_COLOR_SUM,
    CAP_CULL_FACE,
    CAP_DEPTH_TEST,
    CAP_DITHER,
    CAP_FOG,
    CAP_INDEX_LOGIC_OP,
    CAP_LIGHTING,
    CAP_LINE_SMOOTH,
    CAP_LINE_STIPPLE,
    CAP_MULTISAMPLE,
    CAP_NORMALIZE,
    CAP_POINT_SMOOTH,
    CAP_POINT_SPRITE,
    CAP_POLYGON_OFFSET_FILL, /* these three run opposite to GL_POINT, GL_LINE and GL_FILL */
    CAP_POLYGON_OFFSET_LINE,
    CAP_POLYGON_OFFSET_POINT,
    CAP_POLYGON_SMOOTH,
    CAP_POLYGON_STIPPLE,
    CAP_RESCALE_NORMAL,
    CAP_SAMPLE_ALPHA_TO_COVERAGE,
    CAP_SAMPLE_ALPHA_TO_ONE,
    CAP_SAMPLE_COVERAGE,
    CAP_SCISSOR_TEST,
    CAP_STENCIL_TEST,
} Capability;

enum { UNIT_TEXGEN_SHIFT = 8, UNIT_TEXTURE_MASK = (1 << UNIT_TEXGEN_SHIFT) - 1 };

typedef struct Enables {
    uint64_t capabilities; /* a bit for each Capability */
    /* A bit for each TextureKind, and from UNIT_TEXGEN_SHIFT one for each of s, t, r and q. */
    uint16_t units[MAX_TEXTURE_UNITS];
} Enables;

#endif
