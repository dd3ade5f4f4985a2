#include "gl_subset/commands/draw/draw.h"

#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/draw/raw_draw.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/pipeline/primitives/assemble.h"
#include "gl_subset/pipeline/primitives/pixels.h"

static bool mesh_is_one_portion(const Mesh *mesh) {
    return mesh->vertex_count <= PORTION_VERTICES + 1 &&
           (!mesh->indices || mesh->index_count <= MAX_PORTION_ELEMENTS);
}

static Portion whole_mesh(const Pipeline *pipeline, const Mesh *mesh, int32_t *position) {
    const uint32_t *counting = pipeline->cache.counting;
    *position = mesh_element_count(mesh);
    return (Portion){mesh->mode,
                     {counting, 0, mesh->vertex_count},
                     .order = mesh->indices ? mesh->indices : counting,
                     .count = *position,
                     .begins = !mesh->is_resumed,
                     .ends = !mesh->is_unfinished};
}

/* What the portions would find late or never: an error must come before anything is drawn. */
static bool check_arrays(Context *context, const Elements *elements, AttributeSet used) {
    const AttributeSet unused = context->arrays.enabled & ~used;
    const bool is_long_run = !elements->indices && elements->count > PORTION_VERTICES;
    return (!unused || arrays_check_unmapped(context, unused)) &&
           (!is_long_run ||
            arrays_open(context, used, elements->first + (uint32_t)elements->count - 1));
}

/* From the mesh, or with NULL from the arrays. */
static void draw_portions(Context *context, GLenum mode, const Elements *elements,
                          const Mesh *mesh) {
    const Draw *draw = describe_primitives(context, mode);
    if (!draw) {
        return;
    }
    const AttributeSet varying = mesh ? mesh->attributes : context->arrays.enabled;
    const AttributeSet extras = draw_extras(draw, mode, varying);
    const VertexSource source = {varying & (draw->plan.inputs | extras), extras, mesh,
                                 context->arrays.arrays, context->current.values};
    if (!mesh && !check_arrays(context, elements, source.varying)) {
        return;
    }
    Pipeline *pipeline = context->pipeline;
    for (int32_t position = 0; position < elements->count;) {
        const Portion portion = mesh && mesh_is_one_portion(mesh)
                                    ? whole_mesh(pipeline, mesh, &position)
                                    : elements_cut(&pipeline->cutter, pipeline->cache.counting,
                                                   mode, elements, &position);
        if (!mesh && !arrays_open(context, source.varying, portion.last_element)) {
            return;
        }
        if (!(draw_is_raw(draw) ? raw_draw(context, draw, &source, &portion)
                                : pipeline_draw(pipeline, draw, &source, &portion))) {
            context_out_of_memory(context);
        }
    }
}

void draw_elements(Context *context, GLenum mode, const Elements *elements) {
    draw_portions(context, mode, elements, NULL);
}

void draw_mesh(Context *context, const Mesh *mesh) {
    const Elements elements = {
        .indices = (const uint8_t *)mesh->indices,
        .index_size = mesh->indices ? sizeof *mesh->indices : 0,
        .count = mesh_element_count(mesh),
    };
    draw_portions(context, mesh->mode, &elements, mesh);
}

static void send_pixels(Context *context, const Draw *draw, const PixelDraw *pixels) {
    const RasterPosition *position = &context->raster_position;
    if (pixels->field ? !pipeline_draw_field(draw, position, *pixels->field)
                      : !pipeline_draw_pixels(draw, position, pixels->window, pixels->source)) {
        context_out_of_memory(context);
    }
}

/* Stencil indices meet no test, only the write masks (section 4.3.1). */
static void send_untested_pixels(Context *context, const Draw *usual, const PixelDraw *pixels) {
    const FragmentState *fragment = &context->fragment;
    const bool depth =
        pixels->copies_depth && fragment->depth.mask && usual->state.target.depth.image;
    Draw draw = *usual;
    draw.state.version = new_state_version(context);
    draw.state.depth = (DepthTest){COMPARE_ALWAYS, depth};
    draw.state.stencil = (StencilTest){
        .write_mask = pixels->copies_stencil ? (uint8_t)fragment->stencil.write_mask : 0};
    send_pixels(context, &draw, pixels);
}

void draw_pixels(Context *context, const PixelDraw *pixels) {
    const Draw *draw = describe_pixels(context, pixels->kind, pixels->image);
    if (draw && pixels->kind == AUXILIARY_COPY) {
        send_untested_pixels(context, draw, pixels);
    } else if (draw) {
        send_pixels(context, draw, pixels);
    }
}
