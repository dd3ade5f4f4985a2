#include "gl_subset/pipeline/primitives/smooth_polygon.h"

#include "gl_subset/pipeline/primitives/output.h"

/* Limits how far a sharp corner moves: to two pixels. */
static const float LEAST_MITRE_DIVISOR = 0.125f;

/* Growth changes a barycentric coordinate by more only where no pixel fits inside the polygon. */
static const float MAX_EXTRAPOLATION = 2;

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

/* Three vertices that span the polygon well: the greatest triangle that has vertex 0. */
typedef struct Basis {
    const Vec4 *vertex[3];
    float area; /* twice over */
} Basis;

static Basis find_basis(const Rim *rim) {
    const Vec4 *const *v = rim->vertices;
    Basis basis = {{v[0], v[1], v[2]}, 0};
    for (int32_t j = 1; j < rim->count; j++) {
        for (int32_t k = j + 1; k < rim->count; k++) {
            const float area = vec4_cross(*v[j] - *v[0], *v[k] - *v[0])[2];
            basis = fabsf(area) > fabsf(basis.area) ? (Basis){{v[0], v[j], v[k]}, area} : basis;
        }
    }
    return basis;
}

/* Takes a vertex to a new place, with the values that equation 3.6 gives there, so that those
 * inside the polygon stay as they were. A sliver's vertex keeps its own, as does one that comes
 * near the horizon. */
static void move_vertex(const Basis *basis, const Vec4 *from, Vec4 place, int32_t slots, Vec4 *to) {
    float weights[3];
    float q = 1;
    float z = place[2];
    bool is_tame = true;
    for (int32_t k = 0; k < 3; k++) {
        const Vec4 opposite = *basis->vertex[(k + 2) % 3] - *basis->vertex[(k + 1) % 3];
        const float change = vec4_cross(opposite, place - *from)[2] / basis->area;
        weights[k] = change * ((*from)[3] / (*basis->vertex[k])[3]);
        q += weights[k] - change;
        z += change * ((*basis->vertex[k])[2] - (*from)[2]);
        is_tame &= fabsf(change) <= MAX_EXTRAPOLATION;
    }
    is_tame &= q >= 0.5f;
    copy_vertex(to, from, slots);
    to[SLOT_POSITION] = is_tame ? (Vec4){place[0], place[1], z, place[3] / q} : place;
    for (int32_t slot = SLOT_COLOR; is_tame && slot < slots; slot++) {
        for (int32_t k = 0; k < 3; k++) {
            to[slot] += (basis->vertex[k][slot] - from[slot]) * (weights[k] / q);
        }
    }
}

void smooth_polygon_draw(Pipeline *pipeline, const Figure *polygon, const Corner *corners,
                         double area) {
    const int32_t slots = pipeline->draw->plan.slot_count;
    Rim rim = {.count = polygon->vertex_count, .vertices = polygon->vertices};
    measure(&rim, corners, area > 0 ? 1 : -1);
    const Basis basis = find_basis(&rim);
    Vec4 moved[MAX_CLIPPED_VERTICES][MAX_SLOTS];
    for (int32_t i = 0; i < rim.count; i++) {
        move_vertex(&basis, rim.vertices[i], rim.grown[i], slots, moved[i]);
    }
    for (int32_t i = 1; area != 0 && i + 1 < rim.count; i++) {
        const int32_t triangle[] = {0, i, i + 1};
        Vec4 *out = output_reserve(pipeline, 3);
        for (int32_t k = 0; k < 3; k++, out += slots + 1) {
            copy_vertex(out, moved[triangle[k]], slots);
            out[slots] = edge_distances(&rim, i, out[SLOT_POSITION]);
        }
        output_fan(pipeline, 3, 0, SHAPE_TRIANGLE);
    }
}
