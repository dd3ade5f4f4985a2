#include "gl_subset/pipeline/pipeline.h"

#include <stdlib.h>

static bool describe_images(Pipeline *pipeline, Dirty dirty) {
    Context *context = pipeline->context;
    DrawState *state = &pipeline->state;
    if (dirty & DIRTY_FRAMEBUFFER) {
        pipeline->buffers = framebuffer_prepare(context);
        if (!pipeline->buffers) {
            return false;
        }
        state->target = pipeline->buffers->target;
    }
    if (!texture_prepare_units(context, state, pipeline->request.units)) {
        return false;
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        state->units[i].slot = SLOT_FIRST_UNIT + i;
    }
    return true;
}

static void describe_stages(Pipeline *pipeline) {
    const Context *context = pipeline->context;
    DrawState *state = &pipeline->state;
    PlanRequest *request = &pipeline->request;
    /* Lighting turns the sum on, even where only the raster position has something to add. */
    state->color_sum =
        plan_sums_colors(context) || (is_enabled(context, CAP_LIGHTING) &&
                                      raster_position_has_secondary(&context->raster_position));
    request->unit_count = state->unit_count;
    request->secondary = state->color_sum || is_enabled(context, CAP_FOG);
    request->eye = point_is_attenuated(&context->rasterization.point);
    /* Feedback reports the first unit's coordinates, whether or not it has a texture. */
    const PlanRequest feedback = {.unit_count = 1, .eye = request->eye};
    plan_stages(&pipeline->plan, context, pipeline_renders(pipeline) ? request : &feedback);
    state->secondary_slot = pipeline->plan.secondary_slot;
}

static void describe_fragments(Pipeline *pipeline) {
    const Context *context = pipeline->context;
    DrawState *state = &pipeline->state;
    fragment_describe(context, state);
    state->fog = fog_describe(context);
    state->color_mask = fragment_color_mask(context) & pipeline->buffers->color_mask;
    state->samples_passed = occlusion_counter(context);
}

static PolygonPlan plan_polygons(const Pipeline *pipeline) {
    const Context *context = pipeline->context;
    const PolygonState *state = &context->rasterization.polygon;
    const bool fills = state->modes[FACE_FRONT] == GL_FILL && state->modes[FACE_BACK] == GL_FILL;
    /* Selection tests the polygon itself, whatever its mode (section 5.2). */
    PolygonPlan plan = {.outlined = !fills && context->render_mode.mode != GL_SELECT};
    if (is_enabled(context, CAP_CULL_FACE)) {
        const bool clockwise = (state->cull_face == GL_FRONT) == (state->front_face == GL_CW);
        plan.cull = clockwise ? CULL_CLOCKWISE : CULL_COUNTERCLOCKWISE;
        plan.culls_all = state->cull_face == GL_FRONT_AND_BACK;
    }
    plan.by_triangles = pipeline_renders(pipeline) && !plan.outlined &&
                        !is_enabled(context, CAP_POLYGON_SMOOTH) &&
                        !pipeline_wants_figure(pipeline, FIGURE_POLYGON);
    plan.in_place = plan.by_triangles && pipeline->plan.stride == pipeline->plan.slot_count &&
                    !is_enabled(context, CAP_POLYGON_OFFSET_FILL);
    return plan;
}

static bool describe(Pipeline *pipeline, Dirty dirty) {
    const Dirty images = DIRTY_FRAMEBUFFER | DIRTY_TEXTURE;
    if (dirty & images && !describe_images(pipeline, dirty)) {
        return false;
    }
    if (dirty & (images | DIRTY_STAGES)) {
        describe_stages(pipeline);
    }
    if (dirty & (DIRTY_FRAMEBUFFER | DIRTY_FRAGMENT)) {
        describe_fragments(pipeline);
    }
    if (dirty & DIRTY_BOUNDS) {
        plan_viewport(&pipeline->plan, pipeline->context);
    }
    if (dirty & (DIRTY_STAGES | DIRTY_RASTER)) {
        pipeline->polygons = plan_polygons(pipeline);
    }
    pipeline->style = STYLE_UNSET;
    return true;
}

bool pipeline_update(Pipeline *pipeline) {
    Context *context = pipeline->context;
    const unsigned changes =
        atomic_load_explicit(&context->shared->image_changes, memory_order_acquire);
    const Dirty dirty =
        context->dirty |
        (changes != pipeline->image_changes ? DIRTY_FRAMEBUFFER | DIRTY_TEXTURE : 0);
    pipeline->image_changes = changes;
    context->dirty = 0;
    if (dirty != DIRTY_MATRICES && !describe(pipeline, dirty)) {
        context->dirty |= dirty;
        return false;
    }
    if (dirty & (DIRTY_MATRICES | DIRTY_STAGES | DIRTY_TEXTURE | DIRTY_FRAMEBUFFER)) {
        plan_matrices(&pipeline->plan, context);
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

void pipeline_set_style(Pipeline *pipeline, Style style) {
    const Context *context = pipeline->context;
    DrawState *state = &pipeline->state;
    const int32_t slots = pipeline->plan.slot_count;
    state->auxiliary = (Auxiliary){antialiasing_of(context, style), slots, NULL};
    state->slot_count = slots + (state->auxiliary.kind != AUXILIARY_NONE || style == STYLE_PIXELS);
    state->bounds = fragment_scissor(context, pipeline->buffers->width, pipeline->buffers->height);
    state->cull = CULL_NONE;
    state->stipple = NULL;
    for (int32_t i = 0; i < state->unit_count; i++) {
        state->units[i].sampler.has_unit_scale =
            has_unit_scale(context, style, pipeline->request.units[i]);
    }
    if (style == STYLE_POLYGONS) {
        /* The bounds do the work of the four side planes. Wide points and lines may pass them. */
        state->bounds =
            box_intersect(state->bounds, box_from_rectangle(context->transform.viewport.box));
        state->cull = pipeline->polygons.cull;
        if (is_enabled(context, CAP_POLYGON_STIPPLE)) {
            state->stipple = context->rasterization.stipple;
        }
    }
    state->version++;
    pipeline->style = style;
}

/* Its large arrays are written before they are read, so they are not cleared. */
static bool init(Context *context) {
    Pipeline *pipeline = malloc(sizeof *pipeline);
    if (!pipeline) {
        return false;
    }
    memset(pipeline, 0, offsetof(Pipeline, output.primitives));
    memset(pipeline->cutter.recent, 0, sizeof pipeline->cutter.recent);
    pipeline->context = context;
    batch_init(&pipeline->batch, context->isa);
    context->pipeline = pipeline;
    return true;
}

static void release(Context *context) {
    free(context->pipeline);
}

const Topic pipeline_topic = {.init = init, .release = release};
