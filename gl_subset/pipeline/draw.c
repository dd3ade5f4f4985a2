#include "gl_subset/pipeline/draw.h"

#include "gl_subset/pipeline/assemble.h"

/* The attribute, if any, that the primitives read beside the vertices' slots. */
static AttributeSet extras_of(const Pipeline *pipeline, GLenum mode, AttributeSet varying) {
    if (mode == GL_POINTS) {
        return pipeline->context->api == API_ES ? varying & 1U << ATTRIB_POINT_SIZE : 0;
    }
    const bool flagged = mode == GL_TRIANGLES || mode == GL_QUADS || mode == GL_POLYGON;
    return flagged && pipeline->polygons.outlined ? 1U << ATTRIB_EDGE_FLAG : 0;
}

static bool shades_flat(const Pipeline *pipeline, AttributeSet varying) {
    const AttributeSet colors = 1U << ATTRIB_COLOR | 1U << ATTRIB_SECONDARY_COLOR;
    return pipeline->context->lighting.shade_model == GL_FLAT &&
           (pipeline->plan.lighting.faces || varying & colors);
}

static bool mesh_is_one_piece(const Mesh *mesh) {
    return mesh->vertex_count <= BATCH_VERTICES + 1 &&
           (!mesh->indices || mesh->index_count <= MAX_PIECE_ELEMENTS);
}

static Piece whole_mesh(const Pipeline *pipeline, const Mesh *mesh, int32_t *position) {
    const uint32_t *counting = pipeline->batch.counting;
    *position = mesh->indices ? mesh->index_count : mesh->vertex_count;
    return (Piece){mesh->mode,
                   {counting, 0, mesh->vertex_count},
                   .order = mesh->indices ? mesh->indices : counting,
                   .count = *position,
                   .begins = !mesh->is_resumed,
                   .ends = !mesh->is_unfinished};
}

/* What the pieces would find late or never: an error must come before anything is drawn. */
static bool check_arrays(Context *context, const Elements *elements, AttributeSet used) {
    const AttributeSet unused = context->arrays.enabled & ~used;
    const bool is_long_run = !elements->indices && elements->count > BATCH_VERTICES;
    return (!unused || arrays_check_unmapped(context, unused)) &&
           (!is_long_run ||
            arrays_open(context, used, elements->first + (uint32_t)elements->count - 1));
}

/* From the mesh, or with NULL from the arrays. */
static void draw(Context *context, GLenum mode, const Elements *elements, const Mesh *mesh) {
    Pipeline *pipeline = context->pipeline;
    if (!pipeline_prepare(pipeline)) {
        return;
    }
    const AttributeSet varying = mesh ? mesh->attributes : context->arrays.enabled;
    const AttributeSet extras = extras_of(pipeline, mode, varying);
    const Source source = {varying & (pipeline->plan.inputs | extras), mesh, context->arrays.arrays,
                           context->current.values};
    if (!mesh && !check_arrays(context, elements, source.varying)) {
        return;
    }
    pipeline->flat = shades_flat(pipeline, source.varying);
    pipeline->has_extras = extras != 0;
    for (int32_t position = 0; position < elements->count;) {
        const Piece piece = mesh && mesh_is_one_piece(mesh)
                                ? whole_mesh(pipeline, mesh, &position)
                                : elements_cut(&pipeline->cutter, pipeline->batch.counting, mode,
                                               elements, &position);
        if (!mesh && !arrays_open(context, source.varying, piece.last_element)) {
            return;
        }
        batch_process(&pipeline->batch, &pipeline->plan, &source, piece.vertices);
        if (extras) {
            batch_fetch_extras(&pipeline->batch, &source, first_attribute(extras), piece.vertices);
        }
        assemble(pipeline, &piece);
    }
}

void draw_elements(Context *context, GLenum mode, const Elements *elements) {
    draw(context, mode, elements, NULL);
}

void draw_mesh(Context *context, const Mesh *mesh) {
    const Elements elements = {
        .indices = (const uint8_t *)mesh->indices,
        .index_size = mesh->indices ? sizeof *mesh->indices : 0,
        .count = mesh->indices ? mesh->index_count : mesh->vertex_count,
    };
    draw(context, mesh->mode, &elements, mesh);
}
