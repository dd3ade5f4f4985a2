#include "gl_subset/pipeline/primitives/assemble.h"

#include "gl_subset/pipeline/primitives/line.h"
#include "gl_subset/pipeline/primitives/output.h"
#include "gl_subset/pipeline/primitives/point.h"
#include "gl_subset/pipeline/primitives/polygon.h"
#include "gl_subset/pipeline/primitives/rectangle.h"

static void assemble_lines(Pipeline *pipeline, const Portion *portion) {
    const uint32_t *order = portion->order;
    const bool separate = portion->mode == GL_LINES;
    pipeline->line_begins |= portion->begins;
    for (int32_t i = 1; i < portion->count; i += separate ? 2 : 1) {
        pipeline->line_begins |= separate;
        line_draw(pipeline, order[i - 1], order[i]);
    }
    if (portion->mode == GL_LINE_LOOP && portion->count > 1) {
        line_draw(pipeline, order[portion->count - 1], order[0]);
    }
}

static inline Primitive triangle(uint32_t a, uint32_t b, uint32_t c) {
    return make_primitive(a, b, c, SHAPE_TRIANGLE);
}

/* Each triangle ends with the vertex that gives it a flat colour (table 2.12). Returns how many. */
static int32_t list_triangles(const Portion *portion, Primitive *triangles) {
    const uint32_t *v = portion->order;
    const int32_t count = portion->count;
    Primitive *next = triangles;
    switch (portion->mode) {
    case GL_TRIANGLES:
        for (int32_t i = 2; i < count; i += 3) {
            *next++ = triangle(v[i - 2], v[i - 1], v[i]);
        }
        break;
    case GL_TRIANGLE_STRIP:
        for (int32_t i = 2; i < count; i++) {
            *next++ = triangle(v[i - 2 + (i & 1)], v[i - 1 - (i & 1)], v[i]);
        }
        break;
    case GL_TRIANGLE_FAN:
        for (int32_t i = 2; i < count; i++) {
            *next++ = triangle(v[0], v[i - 1], v[i]);
        }
        break;
    case GL_QUADS:
        for (int32_t i = 3; i < count; i += 4) {
            *next++ = triangle(v[i - 3], v[i - 2], v[i]);
            *next++ = triangle(v[i - 2], v[i - 1], v[i]);
        }
        break;
    case GL_QUAD_STRIP:
        for (int32_t i = 3; i < count; i += 2) {
            *next++ = triangle(v[i - 3], v[i - 2], v[i]);
            *next++ = triangle(v[i - 1], v[i - 3], v[i]);
        }
        break;
    default:
        for (int32_t i = 2; i < count; i++) {
            *next++ = triangle(v[i - 1], v[i], v[0]);
        }
    }
    return (int32_t)(next - triangles);
}

/* Returns true if the triangle went to the output as one primitive, with no clipping. */
static inline bool fill_triangle(Pipeline *pipeline, Primitive primitive, bool in_place) {
    const Outcode *codes = pipeline->cache.codes;
    const uint16_t *v = primitive.vertex;
    const Outcode any = codes[v[0]] | codes[v[1]] | codes[v[2]];
    if (any && codes[v[0]] & codes[v[1]] & codes[v[2]] & OUTSIDE_PLANES) {
        return false;
    }
    if (any & ~(Outcode)OUTSIDE_SIDES) {
        polygon_draw(pipeline, &(Contour){3, 2, ALL_EDGES, .vertices = {v[0], v[1], v[2]}});
        output_reserve(pipeline, 3);
        return false;
    }
    if (!in_place) {
        return polygon_fill_triangle(pipeline, v);
    }
    pipeline->output.primitives[pipeline->output.primitive_count++] = primitive;
    return true;
}

static inline void fill_triangles(Pipeline *pipeline, int32_t count, bool in_place) {
    Output *output = &pipeline->output;
    for (int32_t i = 0; i < count; i += 2) {
        output_reserve(pipeline, 6);
        const bool first = fill_triangle(pipeline, pipeline->triangles[i], in_place);
        if (i + 1 < count && fill_triangle(pipeline, pipeline->triangles[i + 1], in_place) &&
            first) {
            output->primitive_count -=
                rectangle_merge(output->vertices, pipeline->output.slot_count,
                                &output->primitives[output->primitive_count - 2]);
        }
    }
}

/* Drops the edges whose flags are off. */
static void draw_flagged(Pipeline *pipeline, Contour *contour) {
    pipeline->line_begins |= contour->edges & 1; /* but not for a later wedge */
    for (int32_t i = 0; pipeline->has_extras && i < contour->count; i++) {
        if (pipeline->cache.extras[contour->vertices[i]][0] == 0) {
            contour->edges &= ~(1U << i);
        }
    }
    polygon_draw(pipeline, contour);
}

/* A polygon with many vertices goes in wedges, and the cuts between them are not edges. */
static void draw_wedges(Pipeline *pipeline, const Portion *portion) {
    const double area = portion->count > MAX_CONTOUR_VERTICES
                            ? polygon_area(pipeline, portion->order, portion->count)
                            : 0;
    for (int32_t start = 1; start + 1 < portion->count; start += MAX_CONTOUR_VERTICES - 2) {
        const int32_t rim = min_int(portion->count - start, MAX_CONTOUR_VERTICES - 1);
        Contour wedge = {.count = 1 + rim, .vertices = {portion->order[0]}, .area = area};
        memcpy(wedge.vertices + 1, portion->order + start, (size_t)rim * sizeof *portion->order);
        if (start > 1 || !portion->begins) {
            wedge.seams |= 1U;
        }
        if (start + rim < portion->count || !portion->ends) {
            wedge.seams |= 1U << rim;
        }
        wedge.edges = ~wedge.seams;
        draw_flagged(pipeline, &wedge);
    }
}

static void draw_whole_polygons(Pipeline *pipeline, const Portion *portion) {
    const uint32_t *v = portion->order;
    if (portion->mode == GL_POLYGON) {
        draw_wedges(pipeline, portion);
    } else if (portion->mode == GL_QUADS) {
        for (int32_t i = 3; i < portion->count; i += 4) {
            draw_flagged(pipeline, &(Contour){4, 3, ALL_EDGES,
                                              .vertices = {v[i - 3], v[i - 2], v[i - 1], v[i]}});
        }
    } else if (portion->mode == GL_QUAD_STRIP) {
        for (int32_t i = 3; i < portion->count; i += 2) {
            draw_flagged(pipeline, &(Contour){4, 2, ALL_EDGES,
                                              .vertices = {v[i - 3], v[i - 2], v[i], v[i - 1]}});
        }
    } else {
        const int32_t count = list_triangles(portion, pipeline->triangles);
        for (int32_t i = 0; i < count; i++) {
            const uint16_t *t = pipeline->triangles[i].vertex;
            draw_flagged(pipeline, &(Contour){3, 2, ALL_EDGES, .vertices = {t[0], t[1], t[2]}});
        }
    }
}

static void assemble_polygons(Pipeline *pipeline, const Portion *portion, bool in_place) {
    if (!pipeline->draw->polygons.by_triangles) {
        draw_whole_polygons(pipeline, portion);
        return;
    }
    fill_triangles(pipeline, list_triangles(portion, pipeline->triangles), in_place);
}

static void assemble(Pipeline *pipeline, const Portion *portion) {
    const bool polygons = portion->mode >= GL_TRIANGLES;
    const bool in_place = polygons && pipeline->draw->polygons.in_place && !pipeline->flat;
    output_begin(pipeline, in_place);
    if (portion->mode == GL_POINTS) {
        points_draw(pipeline, portion);
    } else if (!polygons) {
        assemble_lines(pipeline, portion);
    } else if (!pipeline->draw->polygons.culls_all) {
        assemble_polygons(pipeline, portion, in_place);
    }
    output_flush(pipeline);
}

static bool shades_flat(const Draw *draw, AttributeSet varying) {
    const AttributeSet colors = 1U << ATTRIB_COLOR | 1U << ATTRIB_SECONDARY_COLOR;
    return draw->shades_flat && (draw->plan.lighting.faces || varying & colors);
}

bool pipeline_draw(Pipeline *pipeline, const Draw *draw, const VertexSource *source,
                   const Portion *portion) {
    pipeline->draw = draw;
    pipeline->flat = shades_flat(draw, source->varying);
    pipeline->has_extras = source->extras != 0;
    cache_process(&pipeline->cache, &draw->plan, source, portion->vertices);
    assemble(pipeline, portion);
    return !pipeline->output.failed;
}
