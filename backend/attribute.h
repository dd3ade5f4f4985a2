/* The values that go with a vertex. Each is four floats, whatever part of them it uses. */
#ifndef BACKEND_ATTRIBUTE_H
#define BACKEND_ATTRIBUTE_H

#include "backend/texture_state.h"

enum { MAX_LIGHTS = 8, MAX_CLIP_PLANES = 8 };

typedef enum {
    MATERIAL_EMISSION,
    MATERIAL_AMBIENT,
    MATERIAL_DIFFUSE,
    MATERIAL_SPECULAR,
    MATERIAL_SHININESS,
    MATERIAL_TERMS,
} MaterialTerm;

typedef enum { FACE_FRONT, FACE_BACK, FACE_COUNT } Face;

typedef enum {
    ATTRIB_POSITION,
    ATTRIB_COLOR,
    ATTRIB_NORMAL,
    ATTRIB_SECONDARY_COLOR,
    ATTRIB_FOG_COORD,
    ATTRIB_EDGE_FLAG, /* 0 or not */
    ATTRIB_INDEX,
    ATTRIB_POINT_SIZE,
    ATTRIB_TEXCOORD0,
    /* Plus face * MATERIAL_TERMS + term. No array holds these, but glMaterial may vary them. */
    ATTRIB_MATERIAL = ATTRIB_TEXCOORD0 + MAX_TEXTURE_UNITS,
    ATTRIB_COUNT = ATTRIB_MATERIAL + FACE_COUNT * MATERIAL_TERMS,
    ARRAY_COUNT = ATTRIB_MATERIAL,
} Attribute;

typedef uint32_t AttributeSet; /* a bit for each Attribute */

static inline Attribute material_attribute(Face face, MaterialTerm term) {
    return ATTRIB_MATERIAL + face * MATERIAL_TERMS + term;
}

/* The lowest member. Walk a set with `for (rest = set; rest; rest &= rest - 1)`. */
static inline Attribute first_attribute(AttributeSet set) {
    return (Attribute)__builtin_ctz(set);
}

#endif
