#include "gl_subset/pipeline/smooth_polygon.h"

#include "gl_subset/pipeline/output.h"

/* Limits how far a sharp corner moves: to two pixels. */
static const float LEAST_MITRE_DIVISOR = 0.125f;

typedef struct Rim {
    int32_t count;
    const Vec4 *const *vertices;
    Vec4 inward[MAX_CLIPPED_VERTICES]; /* the unit normal of the edge that each vertex starts */
    Vec4 grown[MAX_CLIPPED_VERTICES];  /* the positions, with each edge half a pixel further out */
} Rim;

/* A seam has no normal, and its ends stay put, so that the wedges on its two sides meet. */
static void measure(Rim *rim, const Corner *corners, float winding) {
    const int32_t count = rim->count;
    for (int32_t i = 0; i < count; i++) {
        const Vec4 edge = *rim->vertices[(i + 1) % count] - *rim->vertices[i];
        rim->inward[i] =
            corners[i].seam ? (Vec4){0} : vec4_normalize((Vec4){-edge[1], edge[0]} * winding);
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t previous = (i + count - 1) % count;
        const Vec4 before = rim->inward[previous];
        const float growth = corners[previous].seam || corners[i].seam ? 0 : 0.5f;
        const float divisor = max_float(1 + vec4_dot(before, rim->inward[i]), LEAST_MITRE_DIVISOR);
        rim->grown[i] = *rim->vertices[i] - (before + rim->inward[i]) * (growth / divisor);
    }
}

/* For the triangle on edge `middle`: that edge, its neighbours, and a quad's fourth. */
static Vec4 edge_distances(const Rim *rim, int32_t middle, Vec4 position) {
    Vec4 distances = {1, 1, 1, 1};
    for (int32_t k = 0; k < (rim->count == 4 ? 4 : 3); k++) {
        const int32_t edge = (middle + k - 1) % rim->count;
        const Vec4 way = position - *rim->vertices[edge];
        const Vec4 inward = rim->inward[edge];
        if (inward[0] != 0 || inward[1] != 0) {
            distances[k] = way[0] * inward[0] + way[1] * inward[1] + 0.5f;
        }
    }
    return distances;
}

void smooth_polygon_draw(Pipeline *pipeline, const Figure *polygon, const Corner *corners,
                         double area) {
    const int32_t slots = pipeline->plan.slot_count;
    Rim rim = {.count = polygon->vertex_count, .vertices = polygon->vertices};
    measure(&rim, corners, area > 0 ? 1 : -1);
    for (int32_t i = 1; area != 0 && i + 1 < rim.count; i++) {
        const int32_t triangle[] = {0, i, i + 1};
        Vec4 *out = output_reserve(pipeline, 3);
        for (int32_t k = 0; k < 3; k++, out += slots + 1) {
            copy_vertex(out, rim.vertices[triangle[k]], slots);
            out[SLOT_POSITION] = rim.grown[triangle[k]];
            out[slots] = edge_distances(&rim, i, out[SLOT_POSITION]);
        }
        output_fan(pipeline, 3, 0, SHAPE_TRIANGLE);
    }
}
