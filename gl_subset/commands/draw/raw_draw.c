#include "gl_subset/commands/draw/raw_draw.h"

#include <math.h>
#include <string.h>

#include "backend/raw_batch.h"
#include "gl_subset/commands/fragment/fragment.h"
#include "gl_subset/commands/special/evaluator.h"

/* The tangents are differences, and so is their cross product. */
#define ROUNDED_IN_AUTO_NORMAL 256.0f

_Static_assert(RAW_POLYGON == GL_POLYGON && POLYGON_FILLED == GL_FILL - GL_POINT, "GL's order");

static void describe_matrix(const Context *context, int32_t stack, RawMatrix *raw) {
    const TransformState *state = &context->transform;
    memcpy(raw->columns, &state->matrices[stack], sizeof raw->columns);
    memcpy(raw->rounded, &context->rounding.matrices[stack][state->pushed[stack]],
           sizeof raw->rounded);
}

static void describe_transformation(const Context *context, RawState *raw) {
    const TransformState *state = &context->transform;
    describe_matrix(context, STACK_MODELVIEW, &raw->modelview);
    describe_matrix(context, STACK_PROJECTION, &raw->projection);
    raw->normalizes = is_enabled(context, CAP_NORMALIZE);
    raw->rescales = is_enabled(context, CAP_RESCALE_NORMAL);
    raw->enabled_planes = enabled_range(context, CAP_CLIP_PLANE0, MAX_CLIP_PLANES);
    for (int i = 0; i < MAX_CLIP_PLANES; i++) {
        raw->clip_planes[i] = (RawVector){state->clip_planes[i], context->rounding.clip_planes[i]};
    }
    memcpy(raw->depth_range, state->viewport.depth_range, sizeof raw->depth_range);
}

static RawLight raw_light(const Context *context, int32_t number) {
    const Light *light = &context->lighting.lights[number];
    const LightRounding *rounded = &context->rounding.lights[number];
    return (RawLight){
        .number = number,
        .ambient = light->ambient,
        .diffuse = light->diffuse,
        .specular = light->specular,
        .position = {light->position, rounded->position},
        .spot_direction = {light->spot_direction, rounded->spot_direction},
        .spot_exponent = light->spot_exponent,
        .spot_cutoff = light->spot_cutoff,
        .attenuation = {light->attenuation[0], light->attenuation[1], light->attenuation[2]},
    };
}

static void describe_lighting(const Context *context, RawLighting *raw) {
    const LightingState *state = &context->lighting;
    raw->enabled = is_enabled(context, CAP_LIGHTING);
    raw->two_side = state->two_side;
    raw->local_viewer = state->local_viewer;
    raw->separate_specular = state->color_control == GL_SEPARATE_SPECULAR_COLOR;
    raw->tracked = is_enabled(context, CAP_COLOR_MATERIAL) ? state->tracked : 0;
    raw->ambient = state->ambient;
    raw->light_count = 0;
    for (uint32_t rest = enabled_range(context, CAP_LIGHT0, MAX_LIGHTS); rest; rest &= rest - 1) {
        raw->lights[raw->light_count++] = raw_light(context, __builtin_ctz(rest));
    }
}

static RawGeneration generation_of(GLenum mode) {
    return mode >= GL_NORMAL_MAP ? GENERATES_NORMAL_MAP + (mode - GL_NORMAL_MAP)
                                 : GENERATES_EYE_LINEAR + (mode - GL_EYE_LINEAR);
}

static void describe_unit(const Context *context, int32_t unit, RawUnit *raw) {
    const TexGen *texgen = &context->texgen[unit];
    raw->attribute = ATTRIB_TEXCOORD0 + (Attribute)unit;
    for (int i = 0; i < 4; i++) {
        const bool generates = context->enables.units[unit] >> (UNIT_TEXGEN_SHIFT + i) & 1;
        raw->modes[i] = generates ? generation_of(texgen->modes[i]) : GENERATES_NOTHING;
        raw->planes[i] =
            texgen->modes[i] == GL_OBJECT_LINEAR
                ? (RawVector){texgen->object_planes[i]}
                : (RawVector){texgen->eye_planes[i], context->rounding.eye_planes[unit][i]};
    }
    describe_matrix(context, STACK_TEXTURE0 + unit, &raw->matrix);
    raw->replaces = context->textures.coord_replace >> unit & 1;
}

static RawFace raw_face(const Context *context, Face face) {
    const PolygonState *state = &context->rasterization.polygon;
    const GLenum spared = face == FACE_FRONT ? GL_BACK : GL_FRONT, mode = state->modes[face];
    return (RawFace){
        .culled = is_enabled(context, CAP_CULL_FACE) && state->cull_face != spared,
        .mode = mode - GL_POINT,
        .has_offset = is_enabled(context, CAP_POLYGON_OFFSET_FILL + (GL_FILL - mode)),
    };
}

static void describe_rasterization(const Context *context, RawState *raw) {
    const RasterizationState *state = &context->rasterization;
    const float *k = state->point.attenuation;
    raw->points = (RawPoints){.min_size = state->point.min_size,
                              .max_size = state->point.max_size,
                              .widest = MAX_POINT_SIZE,
                              .attenuation = {k[0], k[1], k[2]},
                              .sprites = is_enabled(context, CAP_POINT_SPRITE)};
    raw->lines = (RawLines){
        .width = state->line.width,
        .widest = MAX_LINE_WIDTH,
        .stipple_pattern = state->line.stipple_pattern,
        .stipple_repeat = is_enabled(context, CAP_LINE_STIPPLE) ? state->line.stipple_repeat : 0};
    raw->polygons =
        (RawPolygons){.front_is_clockwise = state->polygon.front_face == GL_CW,
                      .faces = {raw_face(context, FACE_FRONT), raw_face(context, FACE_BACK)},
                      .offset_factor = state->polygon.offset_factor,
                      .offset_units = state->polygon.offset_units};
}

/* Each step of the construction rounds values as great as the control points. */
static void add_rounded_in_map(Vec4 *rounded, const Map *map, EvalTarget target) {
    const Vec4 *points = map_points(map, target);
    const float steps = (float)(map->u.order + map->v.order);
    for (int32_t i = 0; i < map->u.order * map->v.order; i++) {
        for (int c = 0; c < map_components[target]; c++) {
            (*rounded)[c] = fmaxf((*rounded)[c], fabsf(points[i][c]) * steps);
        }
    }
}

static void describe_evaluators(const Context *context, RawState *raw) {
    static const Attribute ATTRIBUTES[MAP_TARGETS] = {[EVAL_COLOR] = ATTRIB_COLOR,
                                                      [EVAL_INDEX] = ATTRIB_INDEX,
                                                      [EVAL_NORMAL] = ATTRIB_NORMAL,
                                                      [EVAL_TEXCOORD1] = ATTRIB_TEXCOORD0,
                                                      [EVAL_TEXCOORD1 + 1] = ATTRIB_TEXCOORD0,
                                                      [EVAL_TEXCOORD1 + 2] = ATTRIB_TEXCOORD0,
                                                      [EVAL_TEXCOORD4] = ATTRIB_TEXCOORD0,
                                                      [EVAL_VERTEX3] = ATTRIB_POSITION,
                                                      [EVAL_VERTEX4] = ATTRIB_POSITION};
    const uint32_t maps = enabled_range(context, CAP_MAP1, 2 * MAP_TARGETS);
    memset(raw->evaluated, 0, sizeof raw->evaluated);
    for (uint32_t rest = maps; rest; rest &= rest - 1) {
        const int i = __builtin_ctz(rest);
        const EvalTarget target = (EvalTarget)(i % MAP_TARGETS);
        const Map *map = &context->evaluator.maps[i / MAP_TARGETS][target];
        add_rounded_in_map(&raw->evaluated[ATTRIBUTES[target]], map, target);
    }
    if (maps >> MAP_TARGETS && is_enabled(context, CAP_AUTO_NORMAL)) {
        raw->evaluated[ATTRIB_NORMAL] = (Vec4){1, 1, 1} * ROUNDED_IN_AUTO_NORMAL;
    }
}

static void describe_raw_state(const Context *context, const Draw *draw, RawState *raw) {
    describe_transformation(context, raw);
    describe_lighting(context, &raw->lighting);
    describe_rasterization(context, raw);
    describe_evaluators(context, raw);
    raw->shades_flat = context->lighting.shade_model == GL_FLAT;
    raw->fogs_by_coordinate = context->fog.source == GL_FOG_COORD;
    raw->viewport = draw->viewport;
    const Buffers *buffers = context->described.buffers;
    raw->scissor = fragment_scissor(context, buffers->width, buffers->height);
    for (int32_t i = 0; i < draw->state.unit_count; i++) {
        describe_unit(context, draw->units[i], &raw->units[i]);
    }
}

bool raw_draw(Context *context, const Draw *draw, const VertexSource *source,
              const Portion *portion) {
    RawState state;
    describe_raw_state(context, draw, &state);
    RawBatch batch = {
        .state = &state,
        .fragments = {&draw->state, draw->has_back_state ? &draw->back_state : &draw->state},
        .mode = portion->mode,
        .begins = portion->begins,
        .ends = portion->ends,
        .fills_grid = context->evaluator.is_filling,
        .order = portion->order,
        .count = portion->count,
        .vertex_count = portion->vertices.count,
        .varying = source->varying,
    };
    cache_fetch(&context->pipeline->cache, source, portion->vertices, batch.values);
    const Vec4 point_size = {context->rasterization.point.size};
    if (!(batch.varying >> ATTRIB_POINT_SIZE & 1)) {
        batch.values[ATTRIB_POINT_SIZE] = &point_size;
    }
    return draw->to.backend->draw_raw(draw->to.backend, &batch);
}
