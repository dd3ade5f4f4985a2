#include "gl_subset/commands/draw/describe.h"

#include <stdlib.h>

#include "gl_subset/commands/draw/plan.h"
#include "gl_subset/commands/fragment/fragment.h"
#include "gl_subset/commands/fragment/occlusion.h"
#include "gl_subset/commands/rasterization/fog.h"
#include "gl_subset/commands/texture/units.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/pixel/box.h"

enum {
    DIRTY_IMAGES = DIRTY_FRAMEBUFFER | DIRTY_TEXTURE,
    /* These leave the DrawState and its version alone, so the back end keeps what it has compiled.
     */
    DIRTY_BEFORE_FRAGMENTS = DIRTY_MATRICES | DIRTY_VECTORS | DIRTY_PRIMITIVES,
};

static bool describe_images(Context *context, Draw *draw, Dirty dirty) {
    DrawState *state = &draw->state;
    if (dirty & DIRTY_FRAMEBUFFER) {
        const Buffers *buffers = context->described.buffers = framebuffer_prepare(context);
        if (!buffers) {
            return false;
        }
        state->target = buffers->target;
    }
    if (!texture_prepare_units(context, state, draw->units)) {
        return false;
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        state->units[i].slot = SLOT_FIRST_UNIT + i;
    }
    return true;
}

static void describe_stages(const Context *context, Draw *draw) {
    static const int32_t first_unit = 0;
    DrawState *state = &draw->state;
    /* Lighting turns the sum on, even where only the raster position has something to add. */
    state->color_sum =
        plan_sums_colors(context) || (is_enabled(context, CAP_LIGHTING) &&
                                      raster_position_has_secondary(&context->raster_position));
    const bool secondary = state->color_sum || is_enabled(context, CAP_FOG);
    const bool eye = draw->points.attenuated;
    /* Feedback reports the first unit's coordinates, whether or not it has a texture. */
    const PlanRequest request = draw_renders(draw)
                                    ? (PlanRequest){state->unit_count, draw->units, secondary, eye}
                                    : (PlanRequest){1, &first_unit, false, eye};
    plan_stages(&draw->plan, context, &request);
    state->secondary_slot = draw->plan.secondary_slot;
}

static void describe_fragments(const Context *context, DrawState *state) {
    fragment_describe(context, state);
    state->fog = fog_describe(context);
    state->color_mask = fragment_color_mask(context) & context->described.buffers->color_mask;
    state->samples_passed = occlusion_counter(context);
}

static void describe_polygons(const Context *context, Draw *draw) {
    const PolygonState *state = &context->rasterization.polygon;
    const bool fills = state->modes[FACE_FRONT] == GL_FILL && state->modes[FACE_BACK] == GL_FILL;
    const bool culls = is_enabled(context, CAP_CULL_FACE);
    const bool clockwise = (state->cull_face == GL_FRONT) == (state->front_face == GL_CW);
    PolygonPlan *plan = &draw->polygons;
    plan->state = *state;
    plan->offset_modes =
        draw_renders(draw) ? enabled_range(context, CAP_POLYGON_OFFSET_FILL, 3) : 0;
    plan->cull = !culls ? CULL_NONE : clockwise ? CULL_CLOCKWISE : CULL_COUNTERCLOCKWISE;
    plan->culls_all = culls && state->cull_face == GL_FRONT_AND_BACK;
    /* Selection tests the polygon itself, whatever its mode (section 5.2). */
    plan->outlined = !fills && context->render_mode.mode != GL_SELECT;
    plan->by_triangles = draw_renders(draw) && !plan->outlined &&
                         !is_enabled(context, CAP_POLYGON_SMOOTH) &&
                         !draw_wants_figure(draw, FIGURE_POLYGON);
    plan->in_place = plan->by_triangles && !is_enabled(context, CAP_POLYGON_OFFSET_FILL) &&
                     !(is_enabled(context, CAP_LIGHTING) && context->lighting.two_side);
}

static void describe_rasterization(Context *context, Draw *draw) {
    const RasterizationState *state = &context->rasterization;
    draw->to.report = context->render_mode.mode == GL_RENDER ? NULL : &context->render_mode;
    draw->shades_flat = context->lighting.shade_model == GL_FLAT;
    draw->points =
        (PointPlan){state->point, point_is_attenuated(&state->point),
                    is_enabled(context, CAP_POINT_SPRITE), context->textures.coord_replace};
    draw->lines = (LinePlan){state->line, is_enabled(context, CAP_LINE_STIPPLE)};
    describe_polygons(context, draw);
}

/* All but the matrices. */
static bool describe(Context *context, Draw *draw, Dirty dirty) {
    if (dirty & DIRTY_IMAGES && !describe_images(context, draw, dirty)) {
        return false;
    }
    if (dirty & (DIRTY_STAGES | DIRTY_RASTER | DIRTY_PRIMITIVES)) {
        describe_rasterization(context, draw);
    }
    if (dirty & (DIRTY_IMAGES | DIRTY_STAGES | DIRTY_VECTORS)) {
        describe_stages(context, draw);
    }
    if (dirty & (DIRTY_STAGES | DIRTY_VECTORS)) {
        plan_lights_and_planes(&draw->plan, context);
    }
    if (dirty & (DIRTY_FRAMEBUFFER | DIRTY_FRAGMENT)) {
        describe_fragments(context, &draw->state);
    }
    if (dirty & DIRTY_BOUNDS) {
        plan_viewport(&draw->plan, context);
        draw->viewport = box_from_rectangle(context->transform.viewport.box);
    }
    if (dirty & ~(Dirty)DIRTY_BEFORE_FRAGMENTS) {
        context->described.style = STYLE_UNSET;
    }
    return true;
}

bool describe_changes(Context *context) {
    DrawCache *cache = &context->described;
    const unsigned changes =
        atomic_load_explicit(&context->shared->image_changes, memory_order_acquire);
    const Dirty dirty = context->dirty | (changes != cache->image_changes ? DIRTY_IMAGES : 0);
    cache->image_changes = changes;
    context->dirty = 0;
    if (dirty != DIRTY_MATRICES && !describe(context, &cache->draw, dirty)) {
        context->dirty |= dirty;
        return false;
    }
    if (dirty & (DIRTY_MATRICES | DIRTY_STAGES | DIRTY_IMAGES)) {
        plan_matrices(&cache->draw.plan, context);
    }
    return true;
}

static AuxiliaryKind antialiasing_of(const Context *context, Style style) {
    if (style == STYLE_POINTS) {
        const bool round =
            is_enabled(context, CAP_POINT_SMOOTH) && !is_enabled(context, CAP_POINT_SPRITE);
        return round ? AUXILIARY_DISC : AUXILIARY_NONE;
    }
    return is_enabled(context, style == STYLE_LINES ? CAP_LINE_SMOOTH : CAP_POLYGON_SMOOTH)
               ? AUXILIARY_EDGES
               : AUXILIARY_NONE;
}

/* Section 3.8.8 gives points and pixel rectangles ρ = 1. The point sprite extensions mipmap the
 * coordinates that they replace as a quad's. */
static bool has_unit_scale(const Context *context, Style style, int32_t unit) {
    const bool replaced =
        is_enabled(context, CAP_POINT_SPRITE) && context->textures.coord_replace >> unit & 1;
    return style == STYLE_PIXELS || (style == STYLE_POINTS && !replaced);
}

static void apply_style(Context *context, DrawState *state, Style style) {
    const Draw *draw = &context->described.draw;
    const Buffers *buffers = context->described.buffers;
    const int32_t slots = draw->plan.slot_count;
    state->auxiliary = (Auxiliary){antialiasing_of(context, style), slots, NULL};
    state->slot_count = slots + (state->auxiliary.kind != AUXILIARY_NONE || style == STYLE_PIXELS);
    state->bounds = fragment_scissor(context, buffers->width, buffers->height);
    state->cull = CULL_NONE;
    state->stipple = NULL;
    for (int32_t i = 0; i < state->unit_count; i++) {
        state->units[i].sampler.has_unit_scale = has_unit_scale(context, style, draw->units[i]);
    }
    if (style == STYLE_POLYGONS) {
        /* The bounds do the work of the four side planes. Wide points and lines may pass them. */
        state->bounds = box_intersect(state->bounds, draw->viewport);
        state->cull = draw->polygons.cull;
        if (is_enabled(context, CAP_POLYGON_STIPPLE)) {
            state->stipple = context->rasterization.stipple;
        }
    }
    state->version = new_state_version(context);
}

static Style style_of_polygon_mode(GLenum mode) {
    return mode == GL_FILL ? STYLE_POLYGONS : mode == GL_LINE ? STYLE_LINES : STYLE_POINTS;
}

void describe_style(Context *context, Style style) {
    Draw *draw = &context->described.draw;
    const GLenum *modes = draw->polygons.state.modes;
    const bool outlined = style == STYLE_POLYGONS && draw->polygons.outlined;
    context->described.style = style;
    draw->has_back_state = outlined && modes[FACE_BACK] != modes[FACE_FRONT];
    if (draw->has_back_state) {
        draw->back_state = draw->state;
        apply_style(context, &draw->back_state, style_of_polygon_mode(modes[FACE_BACK]));
    }
    apply_style(context, &draw->state, outlined ? style_of_polygon_mode(modes[FACE_FRONT]) : style);
}

/* The DrawState keeps its version while a run of rectangles reads one image. */
const Draw *describe_pixels(Context *context, AuxiliaryKind kind, Image *image) {
    Auxiliary *auxiliary = &context->described.draw.state.auxiliary;
    const Draw *draw = describe_state(context);
    if (draw && (context->described.style != STYLE_PIXELS || auxiliary->kind != kind ||
                 auxiliary->image != image)) {
        describe_style(context, STYLE_PIXELS);
        auxiliary->kind = kind;
        auxiliary->image = image;
    }
    return draw;
}

static bool init(Context *context) {
    context->described.draw.to.backend = context->backend;
    context->pipeline = pipeline_create(context->isa);
    return context->pipeline;
}

static void release(Context *context) {
    free(context->pipeline);
}

const Topic draw_topic = {.init = init, .release = release};
