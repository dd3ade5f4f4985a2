#include "gl_subset/trace/state.h"

#include <stdlib.h>

#include "gl_subset/commands/special/evaluator.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/textures.h"

#define DIFFERS(field) bytes_differ(&model->field, &trace->mirror->field, sizeof model->field)

static void say_vector(Trace *trace, CallId call, Vec4 v) {
    trace_say(trace, call, (Argument[]){{.f = v[0]}, {.f = v[1]}, {.f = v[2]}, {.f = v[3]}});
}

static void match_texcoords(Trace *trace, const Vec4 *wanted) {
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        const Vec4 v = wanted[unit];
        if (bytes_differ(&v, &trace->mirror->current.values[ATTRIB_TEXCOORD0 + unit], sizeof v)) {
            const Argument arguments[] = {
                {.i = GL_TEXTURE0 + unit}, {.f = v[0]}, {.f = v[1]}, {.f = v[2]}, {.f = v[3]}};
            trace_say(trace, unit ? CALL_MULTI_TEX_COORD4F : CALL_TEX_COORD4F, arguments + !unit);
        }
    }
}

/* No call sets the clip w alone, and no pixel depends on it. */
static bool raster_positions_differ(const RasterPosition *a, const RasterPosition *b) {
    const size_t three = sizeof(float[3]);
    return a->valid != b->valid ||
           (a->valid && (bytes_differ(&a->window, &b->window, three) ||
                         bytes_differ(&a->color, &b->color, sizeof a->color) ||
                         bytes_differ(&a->secondary_color, &b->secondary_color, three) ||
                         bytes_differ(a->texcoords, b->texcoords, sizeof a->texcoords) ||
                         bytes_differ(&a->distance, &b->distance, sizeof a->distance)));
}

/* glWindowPos takes all else from the current values, which are matched afterwards. */
static void place_raster_position(Trace *trace, const RasterPosition *wanted) {
    say_vector(trace, CALL_COLOR4F, wanted->color);
    if (raster_position_has_secondary(wanted)) {
        say_vector(trace, CALL_SECONDARY_COLOR3F, wanted->secondary_color);
    }
    if (wanted->distance != 0) {
        trace_say(trace, CALL_FOGFV,
                  (Argument[]){{.i = GL_FOG_COORD_SRC}, {.p = (GLfloat[4]){GL_FOG_COORD}}});
        say_vector(trace, CALL_FOG_COORDF, (Vec4){wanted->distance});
    }
    match_texcoords(trace, wanted->texcoords);
    say_vector(trace, CALL_WINDOW_POS3F, wanted->window);
}

static void match_raster_position(Trace *trace, const RasterPosition *wanted) {
    if (!raster_positions_differ(wanted, &trace->mirror->raster_position)) {
        return;
    }
    match_settings(trace, trace->pristine);
    if (wanted->valid) {
        place_raster_position(trace, wanted);
    } else {
        say_vector(trace, CALL_RASTER_POS4F, (Vec4){0, 0, 0, 0});
    }
}

static void match_stack(Trace *trace, const TransformState *wanted, int32_t stack) {
    const TransformState *held = &trace->mirror->transform;
    int32_t same = 0;
    while (same < wanted->pushed[stack] && same < held->pushed[stack] &&
           !bytes_differ(&wanted->below[stack][same], &held->below[stack][same], sizeof(Matrix))) {
        same++;
    }
    for (int32_t depth = held->pushed[stack]; depth > same; depth--) {
        mirror_select_stack(trace, stack);
        SAY(trace, CALL_POP_MATRIX, 0);
    }
    for (int32_t depth = same; depth < wanted->pushed[stack]; depth++) {
        mirror_load_matrix(trace, stack, &wanted->below[stack][depth]);
        mirror_select_stack(trace, stack);
        SAY(trace, CALL_PUSH_MATRIX, 0);
    }
    mirror_load_matrix(trace, stack, &wanted->matrices[stack]);
}

static void match_polygons(Trace *trace, Context *model) {
    const GLenum *modes = model->rasterization.polygon.modes;
    if (DIFFERS(rasterization.polygon.modes)) {
        SAY(trace, CALL_POLYGON_MODE, GL_FRONT_AND_BACK, modes[FACE_FRONT]);
    }
    if (DIFFERS(rasterization.polygon.modes)) {
        SAY(trace, CALL_POLYGON_MODE, GL_BACK, modes[FACE_BACK]);
    }
    if (DIFFERS(rasterization.stipple)) {
        GLubyte pattern[sizeof model->rasterization.stipple];
        gl_get_polygon_stipple(model, pattern);
        match_unpack_modes(trace, &PIXEL_STORE_DEFAULT);
        trace_say(trace, CALL_POLYGON_STIPPLE, &(Argument){.p = pattern});
    }
}

static void match_pixel_map(Trace *trace, const Context *model, int32_t index) {
    const PixelMap *map = &model->pixels.maps[index];
    if (DIFFERS(pixels.maps[index].size) ||
        bytes_differ(map->values, trace->mirror->pixels.maps[index].values,
                     (size_t)map->size * sizeof *map->values)) {
        GLfloat values[MAX_PIXEL_MAP_TABLE];
        for (int32_t i = 0; i < map->size; i++) {
            values[i] = (GLfloat)map->values[i];
        }
        trace_say(
            trace, CALL_PIXEL_MAPFV,
            (Argument[]){{.i = GL_PIXEL_MAP_I_TO_I + index}, {.i = map->size}, {.p = values}});
    }
}

static bool maps_differ(const Map *a, const Map *b, EvalTarget target) {
    return bytes_differ(&a->u, &b->u, sizeof a->u) || bytes_differ(&a->v, &b->v, sizeof a->v) ||
           bytes_differ(map_points(a, target), map_points(b, target),
                        (size_t)(a->u.order * a->v.order) * sizeof(Vec4));
}

static void match_evaluator(Trace *trace, const Context *model, bool is_surface, int32_t target) {
    const Map *map = &model->evaluator.maps[is_surface][target];
    if (!maps_differ(map, &trace->mirror->evaluator.maps[is_surface][target], (EvalTarget)target)) {
        return;
    }
    Argument arguments[] = {{.i = (is_surface ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4) + target},
                            {.f = map->u.low},
                            {.f = map->u.high},
                            {.i = (int64_t)4 * map->v.order},
                            {.i = map->u.order},
                            {.f = map->v.low},
                            {.f = map->v.high},
                            {.i = 4},
                            {.i = map->v.order},
                            {0}};
    arguments[is_surface ? 9 : 5].p = map_points(map, (EvalTarget)target);
    mirror_select_unit(trace, 0); /* section 5.1 */
    trace_say(trace, is_surface ? CALL_MAP2F : CALL_MAP1F, arguments);
}

static void match_evaluators(Trace *trace, const Context *model) {
    const Grids *grids = &model->evaluator.grids;
    for (int32_t target = 0; target < MAP_TARGETS; target++) {
        match_evaluator(trace, model, false, target);
        match_evaluator(trace, model, true, target);
    }
    if (DIFFERS(evaluator.grids.segments2) || DIFFERS(evaluator.grids.domain2)) {
        trace_say(trace, CALL_MAP_GRID2F,
                  (Argument[]){{.i = grids->segments2[0]},
                               {.f = grids->domain2[0][0]},
                               {.f = grids->domain2[0][1]},
                               {.i = grids->segments2[1]},
                               {.f = grids->domain2[1][0]},
                               {.f = grids->domain2[1][1]}});
    }
}

/* Each step may disturb only what later ones match. */
static void match_model(Trace *trace, Context *model) {
    match_raster_position(trace, &model->raster_position);
    match_settings(trace, model);
    match_texcoords(trace, model->current.values + ATTRIB_TEXCOORD0);
    match_keyed_settings(trace, model);
    match_polygons(trace, model);
    match_evaluators(trace, model);
    for (int32_t map = 0; map < PIXEL_MAPS; map++) {
        match_pixel_map(trace, model, map);
    }
    match_texture_bindings(trace, model);
    for (int32_t stack = STACK_COUNT - 1; stack >= 0; stack--) {
        match_stack(trace, &model->transform, stack);
    }
    mirror_select_unit(trace, model->active_texture);
    if (DIFFERS(transform.matrix_mode)) {
        SAY(trace, CALL_MATRIX_MODE, model->transform.matrix_mode);
    }
}

/* A shallow copy answers every desktop query, and the program's context notices nothing. */
void match_state(Trace *trace, const Context *context) {
    Context *model = trace_allocate(trace, 0, sizeof *model);
    if (model) {
        *model = *context;
        model->api = API_DESKTOP;
        model->is_silent = true;
        model->pixels.pack = PIXEL_STORE_DEFAULT;
        model->buffers.pixel_pack = NULL;
        match_model(trace, model);
    }
    free(model);
}
