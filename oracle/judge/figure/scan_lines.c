#include "oracle/judge/figure/scan_lines.h"

#include <math.h>

/* In pixels: the sides of the triangle that stands for the values around a pixel's centre. */
#define TANGENT_SIZE 0x1p-4
/* In 255ths: what rounding the polygon's own colours may add. */
#define VERTEX_ROUNDING 0.5f

/* A place on the polygon. All of it but its position is divided by w, and that is 1 / w. */
typedef struct ScanPoint {
    double slots[MAX_SLOTS][4];
} ScanPoint;

typedef struct Scanner {
    const DrawState *state;
    const Figure *polygon;
    Slack slack;
    Vec4 corners[2][3][MAX_SLOTS];
    Interpolant interpolants[2]; /* with perspective, and without */
} Scanner;

static ScanPoint point_at_vertex(const Scanner *scanner, int32_t index, bool divides) {
    const Vec4 *vertex = scanner->polygon->vertices[index % scanner->polygon->vertex_count];
    const double reciprocal = divides ? 1.0 / vertex[SLOT_POSITION][3] : 1;
    ScanPoint point = {0};
    for (int32_t slot = 0; slot < scanner->state->slot_count; slot++) {
        for (int i = 0; i < 4; i++) {
            point.slots[slot][i] = vertex[slot][i] * (slot == SLOT_POSITION ? 1 : reciprocal);
        }
    }
    point.slots[SLOT_POSITION][3] = reciprocal;
    return point;
}

/* Where the line through two points has this coordinate along an axis. */
static ScanPoint point_between(ScanPoint a, const ScanPoint *b, int axis, double coordinate) {
    const double from = a.slots[SLOT_POSITION][axis], length = b->slots[SLOT_POSITION][axis] - from;
    const double t = length == 0 ? 0 : (coordinate - from) / length;
    for (int32_t slot = 0; slot < MAX_SLOTS; slot++) {
        for (int i = 0; i < 4; i++) {
            a.slots[slot][i] += (b->slots[slot][i] - a.slots[slot][i]) * t;
        }
    }
    return a;
}

/* The first vertex of the edge that runs upwards, or downwards, nearest to a row. */
static int32_t edge_at(const Figure *polygon, double y, bool rises) {
    int32_t best = 0;
    double nearest = INFINITY;
    for (int32_t i = 0; i < polygon->vertex_count; i++) {
        const double from = polygon->vertices[i][SLOT_POSITION][1];
        const double to = polygon->vertices[(i + 1) % polygon->vertex_count][SLOT_POSITION][1];
        const double distance = max_double(min_double(from, to) - y, y - max_double(from, to));
        if (from != to && (to > from) == rises && distance < nearest) {
            nearest = distance;
            best = i;
        }
    }
    return best;
}

static void find_values(const Scanner *scanner, double row, WindowPoint at, bool divides,
                        Vec4 *vertex) {
    ScanPoint ends[2];
    for (int side = 0; side < 2; side++) {
        const int32_t edge = edge_at(scanner->polygon, row, side);
        const ScanPoint to = point_at_vertex(scanner, edge + 1, divides);
        ends[side] = point_between(point_at_vertex(scanner, edge, divides), &to, 1, at.y);
    }
    const ScanPoint point = point_between(ends[0], &ends[1], 0, at.x);
    const double w = 1 / point.slots[SLOT_POSITION][3];
    for (int32_t slot = 0; slot < scanner->state->slot_count; slot++) {
        for (int i = 0; i < 4; i++) {
            vertex[slot][i] = (float)(point.slots[slot][i] * w);
        }
    }
    vertex[SLOT_POSITION] =
        (Vec4){(float)at.x, (float)at.y, (float)point.slots[SLOT_POSITION][2], (float)w};
}

static void fit_tangent(Scanner *scanner, WindowPoint at, int which) {
    Vec4(*corners)[MAX_SLOTS] = scanner->corners[which];
    for (int i = 0; i < 3; i++) {
        const WindowPoint corner = {at.x + (i == 1) * TANGENT_SIZE, at.y + (i == 2) * TANGENT_SIZE};
        find_values(scanner, at.y, corner, which == 0, corners[i]);
    }
    Figure tangent = *scanner->polygon;
    tangent.vertices = (const Vec4 *const[]){corners[0], corners[1], corners[2]};
    tangent.vertex_count = 3;
    Interpolant *interpolant = &scanner->interpolants[which];
    interpolant_of_triangle(interpolant, scanner->state, &tangent, (const int32_t[]){0, 1, 2},
                            scanner->slack);
    interpolant->primary.error += VERTEX_ROUNDING;
    interpolant->secondary.error += VERTEX_ROUNDING;
    interpolant->primary.rounds = interpolant->secondary.rounds = false;
}

static void refit(void *scanner, WindowPoint at) {
    fit_tangent(scanner, at, 0);
    fit_tangent(scanner, at, 1);
}

void paint_by_scan_lines(Painter painter, const Silhouette *silhouette) {
    Scanner scanner = {
        .state = painter.state, .polygon = painter.figure, .slack = silhouette->slack};
    painter.interpolants = scanner.interpolants;
    painter.interpolant_count = 2;
    painter.refit = refit;
    painter.user = &scanner;
    paint_silhouette(&painter, silhouette);
}
