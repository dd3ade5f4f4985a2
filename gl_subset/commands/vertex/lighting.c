#include "gl_subset/commands/vertex/lighting.h"

#include "gl_subset/algebra/angle.h"
#include "gl_subset/algebra/vec4.h"
#include "gl_subset/api/convert.h"
#include "gl_subset/api/parameter.h"
#include "gl_subset/commands/rasterization/rasterization.h"
#include "gl_subset/commands/vertex/current.h"
#include "gl_subset/commands/vertex/eye.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

enum { MAX_EXPONENT = 128, MAX_SPOT_CUTOFF = 90, NO_SPOT_CUTOFF = 180 };

static void derive_light(Light *light) {
    const float *k = light->attenuation;
    light->is_positional = light->position[3] != 0;
    light->is_attenuated = light->is_positional && (k[0] != 1 || k[1] != 0 || k[2] != 0);
    light->is_spot = light->spot_cutoff != NO_SPOT_CUTOFF;
    light->spot_cosine = (float)direction_of_angle(light->spot_cutoff).cosine;
    light->spot_axis = vec4_normalize(light->spot_direction);
    light->place = light->is_positional ? light->position / light->position[3]
                                        : vec4_normalize(light->position);
    light->halfway = vec4_normalize(light->place + (Vec4){0, 0, 1, 0});
}

static Light *find_light(Context *context, GLenum light) {
    if (light - GL_LIGHT0 >= MAX_LIGHTS) {
        context_bad_enum(context, "light", light);
        return NULL;
    }
    return &context->lighting.lights[light - GL_LIGHT0];
}

static void *light_field(Context *context, Light *light, GLenum name) {
    void *const fields[] = {
        &light->ambient,        &light->diffuse,        &light->specular,    &light->position,
        &light->spot_direction, &light->spot_exponent,  &light->spot_cutoff, &light->attenuation[0],
        &light->attenuation[1], &light->attenuation[2],
    };
    if (name < GL_AMBIENT || name > GL_QUADRATIC_ATTENUATION) {
        context_bad_enum(context, "light parameter", name);
        return NULL;
    }
    return fields[name - GL_AMBIENT];
}

static bool check_range(Context *context, GLenum name, float value) {
    bool valid = true;
    if (name == GL_SPOT_EXPONENT || name == GL_SHININESS) {
        valid = value >= 0 && value <= MAX_EXPONENT;
    } else if (name == GL_SPOT_CUTOFF) {
        valid = (value >= 0 && value <= MAX_SPOT_CUTOFF) || value == NO_SPOT_CUTOFF;
    } else if (name >= GL_CONSTANT_ATTENUATION && name <= GL_QUADRATIC_ATTENUATION) {
        valid = value >= 0;
    }
    if (!valid) {
        context_error(context, GL_INVALID_VALUE, "%g is out of range", value);
    }
    return valid;
}

static size_t parameter_size(GLenum name) {
    return (size_t)parameter_count(name) * sizeof(float);
}

void gl_lightfv(Context *context, GLenum which, GLenum name, const GLfloat *values) {
    Light *light = find_light(context, which);
    void *field = light ? light_field(context, light, name) : NULL;
    if (!field || !check_range(context, name, values[0])) {
        return;
    }
    Vec4 value = {0};
    memcpy(&value, values, parameter_size(name));
    if (name == GL_POSITION || name == GL_SPOT_DIRECTION) {
        LightRounding *rounded = &context->rounding.lights[which - GL_LIGHT0];
        value = vector_to_eye(context, value,
                              name == GL_POSITION ? &rounded->position : &rounded->spot_direction);
    }
    memcpy(field, &value, parameter_size(name));
    derive_light(light);
    context->dirty |= DIRTY_VECTORS;
}

void gl_get_lightfv(Context *context, GLenum which, GLenum name, GLfloat *values) {
    Light *light = find_light(context, which);
    const void *field = light ? light_field(context, light, name) : NULL;
    if (field) {
        memcpy(values, field, parameter_size(name));
    }
}

void gl_light_modelfv(Context *context, GLenum name, const GLfloat *values) {
    LightingState *state = &context->lighting;
    const GLenum control = float_to_enum(values[0]);
    if (name == GL_LIGHT_MODEL_AMBIENT) {
        state->ambient = vec4_load(values);
        context->dirty |= DIRTY_VECTORS;
        return;
    }
    if (name == GL_LIGHT_MODEL_TWO_SIDE) {
        state->two_side = values[0] != 0;
    } else if (name == GL_LIGHT_MODEL_LOCAL_VIEWER && context->api == API_DESKTOP) {
        state->local_viewer = values[0] != 0;
    } else if (name != GL_LIGHT_MODEL_COLOR_CONTROL || context->api != API_DESKTOP) {
        context_bad_enum(context, "light model parameter", name);
    } else if (control == GL_SINGLE_COLOR || control == GL_SEPARATE_SPECULAR_COLOR) {
        state->color_control = control;
    } else {
        context_bad_enum(context, "colour control", control);
    }
    context->dirty |= DIRTY_STAGES;
}

void gl_shade_model(Context *context, GLenum mode) {
    if (mode != GL_FLAT && mode != GL_SMOOTH) {
        context_bad_enum(context, "shade model", mode);
        return;
    }
    context->lighting.shade_model = mode;
    context->dirty |= DIRTY_PRIMITIVES;
}

/* A bit for each MaterialTerm that a name covers. */
static uint32_t terms_of(GLenum name) {
    switch (name) {
    case GL_EMISSION:
        return 1 << MATERIAL_EMISSION;
    case GL_AMBIENT:
        return 1 << MATERIAL_AMBIENT;
    case GL_DIFFUSE:
        return 1 << MATERIAL_DIFFUSE;
    case GL_AMBIENT_AND_DIFFUSE:
        return 1 << MATERIAL_AMBIENT | 1 << MATERIAL_DIFFUSE;
    case GL_SPECULAR:
        return 1 << MATERIAL_SPECULAR;
    case GL_SHININESS:
        return 1 << MATERIAL_SHININESS;
    default:
        return 0;
    }
}

static AttributeSet material_set(uint32_t faces, uint32_t terms) {
    return (faces & 1 << FACE_FRONT ? terms << material_attribute(FACE_FRONT, 0) : 0) |
           (faces & 1 << FACE_BACK ? terms << material_attribute(FACE_BACK, 0) : 0);
}

void gl_materialfv(Context *context, GLenum face, GLenum name, const GLfloat *values) {
    const uint32_t faces = parse_faces(context, face);
    if (name == GL_COLOR_INDEXES && context->api == API_DESKTOP) {
        for (uint32_t rest = faces; rest; rest &= rest - 1) {
            memcpy(context->lighting.color_indexes[__builtin_ctz(rest)], values, sizeof(float[3]));
        }
    } else if (!terms_of(name)) {
        context_bad_enum(context, "material parameter", name);
    } else if (check_range(context, name, values[0])) {
        const Vec4 value = name == GL_SHININESS ? (Vec4){values[0]} : vec4_load(values);
        for (AttributeSet rest = material_set(faces, terms_of(name)); rest; rest &= rest - 1) {
            set_attribute(context, first_attribute(rest), value);
        }
    }
}

void gl_get_materialfv(Context *context, GLenum face, GLenum name, GLfloat *values) {
    const Face side = face == GL_BACK ? FACE_BACK : FACE_FRONT;
    if (face != GL_FRONT && face != GL_BACK) {
        context_bad_enum(context, "face", face);
    } else if (name == GL_COLOR_INDEXES && context->api == API_DESKTOP) {
        memcpy(values, context->lighting.color_indexes[side], sizeof(float[3]));
    } else if (!terms_of(name) || name == GL_AMBIENT_AND_DIFFUSE) {
        context_bad_enum(context, "material parameter", name);
    } else {
        lighting_settle_material(context);
        const Attribute attribute = first_attribute(material_set(1U << side, terms_of(name)));
        memcpy(values, &context->current.values[attribute], parameter_size(name));
    }
}

void lighting_settle_material(Context *context) {
    if (is_enabled(context, CAP_COLOR_MATERIAL)) {
        Vec4 *current = context->current.values;
        for (AttributeSet rest = context->lighting.tracked; rest; rest &= rest - 1) {
            current[first_attribute(rest)] = current[ATTRIB_COLOR];
        }
    }
}

void gl_color_material(Context *context, GLenum face, GLenum mode) {
    const uint32_t faces = parse_faces(context, face);
    if (!terms_of(mode) || mode == GL_SHININESS) {
        context_bad_enum(context, "colour material mode", mode);
    } else if (faces) {
        lighting_settle_material(context);
        context->lighting.color_material_face = face;
        context->lighting.color_material_mode = mode;
        context->lighting.tracked = material_set(faces, terms_of(mode));
        context->dirty |= DIRTY_STAGES;
    }
}

static bool init(Context *context) {
    const Vec4 black = {0, 0, 0, 1};
    const Vec4 dim = {0.2f, 0.2f, 0.2f, 1};
    LightingState *state = &context->lighting;
    for (int32_t i = 0; i < MAX_LIGHTS; i++) {
        const Vec4 color = i == 0 ? (Vec4){1, 1, 1, 1} : black;
        state->lights[i] = (Light){black,
                                   color,
                                   color,
                                   .position = {0, 0, 1, 0},
                                   .spot_direction = {0, 0, -1},
                                   .spot_cutoff = NO_SPOT_CUTOFF,
                                   .attenuation = {1, 0, 0}};
        derive_light(&state->lights[i]);
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec4 material[MATERIAL_TERMS] = {black, dim, {0.8f, 0.8f, 0.8f, 1}, black};
        memcpy(&context->current.values[material_attribute(face, 0)], material, sizeof material);
        state->color_indexes[face][1] = state->color_indexes[face][2] = 1;
    }
    state->ambient = dim;
    state->color_control = GL_SINGLE_COLOR;
    state->shade_model = GL_SMOOTH;
    gl_color_material(context, GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE);
    return true;
}

static const Query queries[] = {
    {GL_SHADE_MODEL, QUERY_ENUM, 1, QUERY_FIELD(lighting.shade_model)},
    {GL_LIGHT_MODEL_AMBIENT, QUERY_COLOR, 4, QUERY_FIELD(lighting.ambient)},
    {GL_LIGHT_MODEL_TWO_SIDE, QUERY_BOOL, 1, QUERY_FIELD(lighting.two_side)},
    {GL_LIGHT_MODEL_LOCAL_VIEWER, QUERY_BOOL, 1, API_DESKTOP, QUERY_FIELD(lighting.local_viewer)},
    {GL_LIGHT_MODEL_COLOR_CONTROL, QUERY_ENUM, 1, API_DESKTOP, QUERY_FIELD(lighting.color_control)},
    {GL_COLOR_MATERIAL_FACE, QUERY_ENUM, 1, API_DESKTOP, QUERY_FIELD(lighting.color_material_face)},
    {GL_COLOR_MATERIAL_PARAMETER, QUERY_ENUM, 1, API_DESKTOP,
     QUERY_FIELD(lighting.color_material_mode)},
    {GL_MAX_LIGHTS, QUERY_INT, 1, .constant = MAX_LIGHTS},
    {0},
};

enum { MATERIALS_SIZE = sizeof(Vec4[FACE_COUNT][MATERIAL_TERMS]) };

static void save_materials(Context *context, void *copy) {
    lighting_settle_material(context);
    memcpy(copy, &context->current.values[ATTRIB_MATERIAL], MATERIALS_SIZE);
}

static const AttribGroup groups[] = {
    {GL_LIGHTING_BIT, DIRTY_STAGES, ATTRIB_FIELD(lighting)},
    {GL_LIGHTING_BIT, 0, ATTRIB_FIELD(rounding.lights)},
    {GL_LIGHTING_BIT, .offset = offsetof(Context, current.values[ATTRIB_MATERIAL]),
     .size = MATERIALS_SIZE, .save = save_materials},
    {0},
};

const Topic lighting_topic = {.init = init, .queries = queries, .groups = groups};
