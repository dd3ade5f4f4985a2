/* Faults in vertex processing, coverage and interpolation. */
#include "tests/conform/faulty_driver.h"

/* Whether the centre is on the edge from vertex i to the next. */
static bool is_on_edge(const Outline *outline, int i, GridPoint centre) {
    const GridPoint a = outline->vertex[i];
    const GridPoint b = outline->vertex[(i + 1) % 3];
    const GridPoint to_a = {a.x - centre.x, a.y - centre.y};
    const GridPoint to_b = {b.x - centre.x, b.y - centre.y};
    return to_a.x * to_b.y == to_a.y * to_b.x && to_a.x * to_b.x + to_a.y * to_b.y < 0;
}

static bool is_tie(const Outline *outline, int32_t x, int32_t y) {
    const GridPoint centre = pixel_centre(x, y);
    return outline->shape == SHAPE_TRIANGLE &&
           (is_on_edge(outline, 0, centre) || is_on_edge(outline, 1, centre) ||
            is_on_edge(outline, 2, centre));
}

static bool ties_drawn_twice(const Outline *outline, int32_t x, int32_t y) {
    return model_covers(outline, x, y) || is_tie(outline, x, y);
}

static bool ties_never_drawn(const Outline *outline, int32_t x, int32_t y) {
    return model_covers(outline, x, y) && !is_tie(outline, x, y);
}

static void eighth_of_a_pixel_right(const DrawState *state, Vec4 *slots) {
    (void)state;
    slots[SLOT_POSITION][0] += 0.125f;
}

static void half_a_pixel_up(const DrawState *state, Vec4 *slots) {
    (void)state;
    slots[SLOT_POSITION][1] += 0.5f;
}

static void two_subpixel_bits(const DrawState *state, Vec4 *slots) {
    (void)state;
    for (int axis = 0; axis < 2; axis++) {
        slots[SLOT_POSITION][axis] = (float)round_float(slots[SLOT_POSITION][axis] * 4) / 4;
    }
}

static void affine(const DrawState *state, Vec4 *slots) {
    (void)state;
    slots[SLOT_POSITION][3] = 1;
}

static void q_divided_at_vertices(const DrawState *state, Vec4 *slots) {
    for (int32_t i = 0; i < state->unit_count; i++) {
        Vec4 *strq = &slots[state->units[i].slot];
        *strq /= (*strq)[3];
    }
}

static void color_off_by_two(const DrawState *state, Vec4 *slots) {
    (void)state;
    slots[SLOT_COLOR][GREEN] = max_float(slots[SLOT_COLOR][GREEN] - 2.0f / 255, 0);
}

static void bytes_over_256(const DrawState *state, Vec4 *slots) {
    (void)state;
    slots[SLOT_COLOR] *= 255.0f / 256;
}

const Fault geometry_faults[] = {
    {"a shared edge is drawn twice", "edge/fans", .covers = ties_drawn_twice},
    {"a shared edge is left out", "edge/meshes", .covers = ties_never_drawn},
    {"vertices are 1/8 pixel out", "edge/triangles", .vertex = eighth_of_a_pixel_right},
    {"pixel centres are at integers", "edge/rectangles", .vertex = half_a_pixel_up},
    {"vertices snap to 1/4 pixel", "edge/slivers", .vertex = two_subpixel_bits},
    {"texturing is affine", "perspective/nearest", .vertex = affine},
    {"q is divided at the vertices", "perspective/projective", .vertex = q_divided_at_vertices},
    {"an interpolated colour is off by 2", "shade/smooth", .vertex = color_off_by_two},
    {"a lit colour is off by 2", "light/sources", .vertex = color_off_by_two},
    {"a colour's byte is divided by 256", "calls/colors", .vertex = bytes_over_256},
    {"flat shading is smooth", "shade/flat", .ignored_call = "glShadeModel"},
    {"the front face is fixed", "edge/culling", .ignored_call = "glFrontFace"},
    {"the depth range is fixed", "test/depth-slopes", .ignored_call = "glDepthRange"},
    {"polygons have no offset", "test/depth-slopes", .ignored_call = "glPolygonOffset"},
    {"the sixth clip plane does nothing", "clip/planes", .ignored_call = "glEnable",
     .ignored_when = GL_CLIP_PLANE5},
    {"normals keep their length", "light/normals", .ignored_call = "glEnable",
     .ignored_when = GL_NORMALIZE},
    {"lighting has one side", "light/materials", .ignored_call = "glLightModeli",
     .ignored_when = GL_LIGHT_MODEL_TWO_SIDE},
    {"points have one size", "point/sizes", .ignored_call = "glPointSize"},
    {"lines have one width", "line/directions", .ignored_call = "glLineWidth"},
    {0},
};
