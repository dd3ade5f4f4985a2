#include "gl_subset/commands/whole_state/enables.h"

#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/commands/vertex/lighting.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

/* `count` consecutive names, which have consecutive bits. */
typedef struct Switch {
    GLenum name;
    uint32_t count;
    uint32_t bit; /* a Capability, or in GL_TEXTURE_BIT a bit of the active unit's mask */
    GLbitfield group;
    Dirty dirty;
    Api only;
} Switch;

enum {
    COLOR = GL_COLOR_BUFFER_BIT,
    SAMPLES = GL_MULTISAMPLE_BIT,
    POLYGON = GL_POLYGON_BIT,
    UNIT = GL_TEXTURE_BIT,
};

/* Searched in order, so those that programs switch most often come first. */
static const Switch switches[] = {
    {GL_BLEND, 1, CAP_BLEND, COLOR, DIRTY_FRAGMENT, API_ANY},
    {GL_TEXTURE_2D, 1, TEXTURE_2D, UNIT, DIRTY_TEXTURE, API_ANY},
    {GL_DEPTH_TEST, 1, CAP_DEPTH_TEST, GL_DEPTH_BUFFER_BIT, DIRTY_FRAGMENT, API_ANY},
    {GL_ALPHA_TEST, 1, CAP_ALPHA_TEST, COLOR, DIRTY_FRAGMENT, API_ANY},
    {GL_CULL_FACE, 1, CAP_CULL_FACE, POLYGON, DIRTY_RASTER, API_ANY},
    {GL_LIGHTING, 1, CAP_LIGHTING, GL_LIGHTING_BIT, DIRTY_STAGES, API_ANY},
    {GL_SCISSOR_TEST, 1, CAP_SCISSOR_TEST, GL_SCISSOR_BIT, DIRTY_BOUNDS, API_ANY},
    {GL_STENCIL_TEST, 1, CAP_STENCIL_TEST, GL_STENCIL_BUFFER_BIT, DIRTY_FRAGMENT, API_ANY},
    {GL_FOG, 1, CAP_FOG, GL_FOG_BIT, DIRTY_FRAGMENT | DIRTY_STAGES, API_ANY},
    {GL_LIGHT0, MAX_LIGHTS, CAP_LIGHT0, GL_LIGHTING_BIT, DIRTY_STAGES, API_ANY},
    {GL_COLOR_MATERIAL, 1, CAP_COLOR_MATERIAL, GL_LIGHTING_BIT, DIRTY_STAGES, API_ANY},
    {GL_TEXTURE_GEN_S, 4, UNIT_TEXGEN_SHIFT, UNIT, DIRTY_STAGES, API_DESKTOP},
    {GL_NORMALIZE, 1, CAP_NORMALIZE, GL_TRANSFORM_BIT, DIRTY_STAGES, API_ANY},
    {GL_RESCALE_NORMAL, 1, CAP_RESCALE_NORMAL, GL_TRANSFORM_BIT, DIRTY_STAGES, API_ANY},
    {GL_CLIP_PLANE0, MAX_CLIP_PLANES, CAP_CLIP_PLANE0, GL_TRANSFORM_BIT, DIRTY_STAGES, API_ANY},
    {GL_COLOR_SUM, 1, CAP_COLOR_SUM, GL_FOG_BIT, DIRTY_STAGES, API_DESKTOP},
    {GL_TEXTURE_1D, 1, TEXTURE_1D, UNIT, DIRTY_TEXTURE, API_DESKTOP},
    {GL_TEXTURE_3D, 1, TEXTURE_3D, UNIT, DIRTY_TEXTURE, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP, 1, TEXTURE_CUBE, UNIT, DIRTY_TEXTURE, API_DESKTOP},
    {GL_TEXTURE_RECTANGLE, 1, TEXTURE_RECTANGLE, UNIT, DIRTY_TEXTURE, API_DESKTOP},
    {GL_POLYGON_OFFSET_FILL, 1, CAP_POLYGON_OFFSET_FILL, POLYGON, DIRTY_RASTER, API_ANY},
    {GL_POLYGON_OFFSET_LINE, 1, CAP_POLYGON_OFFSET_LINE, POLYGON, DIRTY_RASTER, API_DESKTOP},
    {GL_POLYGON_OFFSET_POINT, 1, CAP_POLYGON_OFFSET_POINT, POLYGON, DIRTY_RASTER, API_DESKTOP},
    {GL_POLYGON_SMOOTH, 1, CAP_POLYGON_SMOOTH, POLYGON, DIRTY_RASTER, API_DESKTOP},
    {GL_POLYGON_STIPPLE, 1, CAP_POLYGON_STIPPLE, POLYGON, DIRTY_RASTER, API_DESKTOP},
    {GL_LINE_SMOOTH, 1, CAP_LINE_SMOOTH, GL_LINE_BIT, DIRTY_RASTER, API_ANY},
    {GL_LINE_STIPPLE, 1, CAP_LINE_STIPPLE, GL_LINE_BIT, DIRTY_RASTER, API_DESKTOP},
    {GL_POINT_SMOOTH, 1, CAP_POINT_SMOOTH, GL_POINT_BIT, DIRTY_RASTER, API_ANY},
    {GL_POINT_SPRITE, 1, CAP_POINT_SPRITE, GL_POINT_BIT, DIRTY_RASTER, API_ANY},
    {GL_COLOR_LOGIC_OP, 1, CAP_COLOR_LOGIC_OP, COLOR, DIRTY_FRAGMENT, API_ANY},
    {GL_INDEX_LOGIC_OP, 1, CAP_INDEX_LOGIC_OP, COLOR, 0, API_DESKTOP},
    {GL_DITHER, 1, CAP_DITHER, COLOR, DIRTY_FRAGMENT, API_ANY},
    {GL_MULTISAMPLE, 1, CAP_MULTISAMPLE, SAMPLES, 0, API_ANY},
    {GL_SAMPLE_ALPHA_TO_COVERAGE, 1, CAP_SAMPLE_ALPHA_TO_COVERAGE, SAMPLES, 0, API_ANY},
    {GL_SAMPLE_ALPHA_TO_ONE, 1, CAP_SAMPLE_ALPHA_TO_ONE, SAMPLES, 0, API_ANY},
    {GL_SAMPLE_COVERAGE, 1, CAP_SAMPLE_COVERAGE, SAMPLES, 0, API_ANY},
    {GL_AUTO_NORMAL, 1, CAP_AUTO_NORMAL, GL_EVAL_BIT, 0, API_DESKTOP},
    {GL_MAP1_COLOR_4, MAP_TARGETS, CAP_MAP1, GL_EVAL_BIT, 0, API_DESKTOP},
    {GL_MAP2_COLOR_4, MAP_TARGETS, CAP_MAP2, GL_EVAL_BIT, 0, API_DESKTOP},
    {0},
};

static const Switch *find_switch(const Context *context, GLenum name) {
    for (const Switch *row = switches; row->name; row++) {
        if (name - row->name < row->count) {
            return context_has_api(context, row->only) ? row : NULL;
        }
    }
    return NULL;
}

/* The mask that holds the row's bits. */
static uint64_t mask_of(const Enables *enables, const Switch *row, int32_t unit) {
    return row->group == UNIT ? enables->units[unit] : enables->capabilities;
}

static void set_bits(Context *context, const Switch *row, int32_t unit, uint64_t bits,
                     uint64_t values) {
    const uint64_t changed = (mask_of(&context->enables, row, unit) ^ values) & bits;
    if (!changed) {
        return;
    }
    if (row->name == GL_COLOR_MATERIAL) {
        lighting_settle_material(context);
    }
    if (row->group == UNIT) {
        context->enables.units[unit] ^= (uint16_t)changed;
    } else {
        context->enables.capabilities ^= changed;
    }
    context->dirty |= row->dirty;
}

static void set_enabled(Context *context, GLenum name, bool enabled) {
    const Switch *row = find_switch(context, name);
    if (!row) {
        arrays_set_enable(context, name, enabled); /* as GL_EXT_vertex_array has it */
        return;
    }
    const uint64_t bit = UINT64_C(1) << (row->bit + (name - row->name));
    set_bits(context, row, context->active_texture, bit, enabled ? bit : 0);
}

void gl_enable(Context *context, GLenum capability) {
    set_enabled(context, capability, true);
}

void gl_disable(Context *context, GLenum capability) {
    set_enabled(context, capability, false);
}

bool enables_find(const Context *context, GLenum name, bool *enabled) {
    const Switch *row = find_switch(context, name);
    if (!row) {
        return arrays_find_enable(context, name, enabled);
    }
    const uint64_t mask = mask_of(&context->enables, row, context->active_texture);
    *enabled = mask >> (row->bit + (name - row->name)) & 1;
    return true;
}

GLenum enables_name(uint32_t index) {
    const Switch *row = switches;
    for (; row->name && index >= row->count; row++) {
        index -= row->count;
    }
    return row->name ? row->name + index : 0;
}

GLboolean gl_is_enabled(Context *context, GLenum capability) {
    bool enabled = false;
    if (!enables_find(context, capability, &enabled)) {
        context_bad_enum(context, "capability", capability);
    }
    return enabled;
}

void enables_restore(Context *context, const Enables *saved, GLbitfield mask) {
    for (const Switch *row = switches; row->name; row++) {
        if (!(mask & (row->group | GL_ENABLE_BIT))) {
            continue;
        }
        const uint64_t bits = ((UINT64_C(1) << row->count) - 1) << row->bit;
        for (int32_t unit = 0; unit < (row->group == UNIT ? MAX_TEXTURE_UNITS : 1); unit++) {
            set_bits(context, row, unit, bits, mask_of(saved, row, unit));
        }
    }
}

static bool init(Context *context) {
    context->enables.capabilities = UINT64_C(1) << CAP_DITHER | UINT64_C(1) << CAP_MULTISAMPLE;
    return true;
}

const Topic enables_topic = {.init = init};
