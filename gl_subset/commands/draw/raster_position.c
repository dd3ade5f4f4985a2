#include "gl_subset/commands/draw/raster_position.h"

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/draw/plan.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/pipeline/primitives/report.h"

static float fog_distance(const Context *context, float from_eye) {
    return context->fog.source == GL_FOG_COORD ? context->current.values[ATTRIB_FOG_COORD][0]
                                               : from_eye;
}

/* Whether there is one can decide whether fragments go through the colour sum. */
static void set_secondary_color(Context *context, Vec4 color) {
    RasterPosition *position = &context->raster_position;
    const bool had_one = raster_position_has_secondary(position);
    position->secondary_color = color;
    if (raster_position_has_secondary(position) != had_one) {
        context->dirty |= DIRTY_STAGES;
    }
}

static void report_hit(Context *context) {
    if (context->render_mode.mode == GL_SELECT) {
        report_vertex(&context->render_mode,
                      (FeedbackVertex){.window = context->raster_position.window});
    }
}

static bool is_lit_by_place(const LightingPlan *plan, Vec4 object, Vec4 eye) {
    bool needs_place = plan->local_viewer;
    for (int32_t i = 0; i < plan->light_count; i++) {
        needs_place |= plan->lights[i].is_positional;
    }
    return needs_place && (object[0] != eye[0] || object[1] != eye[1] || object[2] != eye[2]);
}

void gl_raster_pos4f(Context *context, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    static const int32_t units[MAX_TEXTURE_UNITS] = {0, 1, 2, 3, 4, 5, 6, 7};
    static const PlanRequest everything = {MAX_TEXTURE_UNITS, units, true, true};
    if (!check_draw_framebuffer(context)) {
        return;
    }
    VertexPlan plan;
    plan_stages(&plan, context, &everything);
    plan_matrices(&plan, context);
    plan_lights_and_planes(&plan, context);
    plan_viewport(&plan, context);

    VertexCache *cache = &context->pipeline->cache;
    Vec4 column[1 + MESH_PADDING] = {{x, y, z, w}};
    const Mesh mesh = {.columns[ATTRIB_POSITION] = column};
    const VertexSource source = {1U << ATTRIB_POSITION, .mesh = &mesh,
                                 .current = context->current.values};
    cache_process(cache, &plan, &source, (Selection){cache->counting, 0, 1});

    RasterPosition *position = &context->raster_position;
    const Vec4 *vertex = cache->vertices;
    position->valid = !(cache->codes[0] & OUTSIDE_PLANES) && (*vertex)[3] > 0;
    if (position->valid) {
        position->window = vertex[SLOT_POSITION];
        position->is_exact = false;
        position->is_lit = plan.lighting.faces > 0;
        position->is_lit_by_place =
            position->is_lit && is_lit_by_place(&plan.lighting, (Vec4){x, y, z, w}, cache->eye[0]);
        position->color = vertex[SLOT_COLOR];
        set_secondary_color(context, vertex[plan.secondary_slot]);
        memcpy(position->texcoords, vertex + SLOT_FIRST_UNIT, sizeof position->texcoords);
        position->distance = fog_distance(context, vec4_distance(cache->eye[0]));
        position->distance_excess =
            position->distance - fog_distance(context, fabsf(cache->eye[0][2]));
        report_hit(context);
    }
}

void gl_window_pos3f(Context *context, GLfloat x, GLfloat y, GLfloat z) {
    const float *range = context->transform.viewport.depth_range;
    const Vec4 *current = context->current.values;
    RasterPosition *position = &context->raster_position;
    const float depth = z >= 1 ? range[1] : range[0] + max_float(z, 0) * (range[1] - range[0]);
    position->window = (Vec4){x, y, depth, 1};
    position->is_exact = true;
    position->is_lit = position->is_lit_by_place = false;
    position->distance_excess = 0;
    position->color = vec4_saturate(current[ATTRIB_COLOR]);
    set_secondary_color(context, vec4_saturate(current[ATTRIB_SECONDARY_COLOR]));
    memcpy(position->texcoords, current + ATTRIB_TEXCOORD0, sizeof position->texcoords);
    position->distance = fog_distance(context, 0);
    position->valid = true;
    report_hit(context);
}

bool raster_position_draws(Context *context, GLenum token) {
    const RasterPosition *position = &context->raster_position;
    if (position->valid && context->render_mode.mode == GL_FEEDBACK) {
        report_token(&context->render_mode, (float)token);
        report_vertex(&context->render_mode,
                      (FeedbackVertex){position->window, position->color, position->texcoords[0]});
    }
    return position->valid && context->render_mode.mode == GL_RENDER;
}

static bool init(Context *context) {
    const Vec4 origin = {0, 0, 0, 1};
    RasterPosition *position = &context->raster_position;
    *position = (RasterPosition){origin, {1, 1, 1, 1}, origin, .valid = true, .is_exact = true};
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        position->texcoords[unit] = origin;
    }
    return true;
}

static void get_texcoords(Context *context, GLenum name, double *values) {
    (void)name;
    for (int i = 0; i < 4; i++) {
        values[i] = context->raster_position.texcoords[context->active_texture][i];
    }
}

#define FIELD(field) API_DESKTOP, QUERY_FIELD(raster_position.field)

static const Query queries[] = {
    {GL_CURRENT_RASTER_POSITION, QUERY_FLOAT, 4, FIELD(window)},
    {GL_CURRENT_RASTER_POSITION_VALID, QUERY_BOOL, 1, FIELD(valid)},
    {GL_CURRENT_RASTER_COLOR, QUERY_COLOR, 4, FIELD(color)},
    {GL_CURRENT_RASTER_DISTANCE, QUERY_FLOAT, 1, FIELD(distance)},
    {GL_CURRENT_RASTER_INDEX, QUERY_FLOAT, 1, API_DESKTOP, .constant = 1}, /* in RGBA mode */
    {GL_CURRENT_RASTER_TEXTURE_COORDS, QUERY_FLOAT, 4, API_DESKTOP, .get = get_texcoords},
    {0},
};

static void restore(Context *context, const void *copy) {
    const RasterPosition *saved = copy;
    set_secondary_color(context, saved->secondary_color);
    context->raster_position = *saved;
}

static const AttribGroup groups[] = {
    {GL_CURRENT_BIT, 0, ATTRIB_FIELD(raster_position), .restore = restore},
    {0},
};

const Topic raster_position_topic = {.init = init, .queries = queries, .groups = groups};
