/* Lights, materials and the shading model (section 2.14). Materials are current values. */
#ifndef GL_SUBSET_STATE_LIGHTING_H
#define GL_SUBSET_STATE_LIGHTING_H

#include "backend/attribute.h"
#include "backend/primitive.h"
#include "gl_subset/api/opengl.h"
#include "gl_subset/state/enables.h"

typedef struct Light {
    Vec4 ambient, diffuse, specular;
    Vec4 position, spot_direction; /* in eye coordinates */
    float spot_exponent, spot_cutoff;
    float attenuation[3]; /* constant, linear, quadratic */

    /* These follow from the rest. */
    bool is_positional, is_attenuated, is_spot;
    float spot_cosine;
    Vec4 spot_axis; /* of unit length */
    Vec4 place;     /* the position over its w; for a directional light, the unit vector to it */
    Vec4 halfway;   /* of a directional light, for a viewer at infinity */
} Light;

typedef struct LightingState {
    Light lights[MAX_LIGHTS];
    Vec4 ambient;
    bool local_viewer, two_side;
    GLenum color_control, shade_model;
    GLenum color_material_face, color_material_mode;
    AttributeSet tracked; /* the material terms that those two name */
    float color_indexes[FACE_COUNT][3];
} LightingState;

#endif
