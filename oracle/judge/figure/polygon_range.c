#include "oracle/judge/figure/figure_range.h"

#include "oracle/judge/figure/scan_lines.h"
#include "oracle/judge/figure/smooth_range.h"
#include "oracle/judge/figure/triples.h"
#include <math.h>
#include <stdlib.h>

/* A polygon whose values do not lie on one interpolant has one for any three of its vertices. */
enum {
    MAX_BENT_VERTICES = 8,
    MAX_INTERPOLANTS = MAX_BENT_VERTICES * (MAX_BENT_VERTICES - 1) * (MAX_BENT_VERTICES - 2) / 6,
};

static double area_of(const Figure *polygon, int32_t i, int32_t j, int32_t k) {
    const Vec4 a = polygon->vertices[j][SLOT_POSITION] - polygon->vertices[i][SLOT_POSITION];
    const Vec4 b = polygon->vertices[k][SLOT_POSITION] - polygon->vertices[i][SLOT_POSITION];
    return fabs((double)a[0] * b[1] - (double)a[1] * b[0]);
}

/* Of those that have vertex 0. */
static void find_largest_triangle(const Figure *polygon, int32_t corners[3]) {
    for (int32_t j = 1; j < polygon->vertex_count; j++) {
        for (int32_t k = j + 1; k < polygon->vertex_count; k++) {
            if (area_of(polygon, 0, j, k) > area_of(polygon, 0, corners[1], corners[2])) {
                corners[1] = j;
                corners[2] = k;
            }
        }
    }
}

/* As a figure of its own, so that the polygon's other vertices add nothing to its error. */
static void fit_alone(Interpolant *interpolant, const Painter *painter, const int32_t corners[3],
                      Slack slack) {
    const Vec4 *const *all = painter->figure->vertices;
    Figure triangle = *painter->figure;
    triangle.vertices = (const Vec4 *const[]){all[corners[0]], all[corners[1]], all[corners[2]]};
    triangle.vertex_count = 3;
    interpolant_of_triangle(interpolant, painter->state, &triangle, (const int32_t[]){0, 1, 2},
                            slack);
}

static void paint_part(const Painter *painter, const Silhouette *silhouette, SmoothPart part) {
    if (is_antialiased(painter->state)) {
        paint_smooth_polygon(painter, silhouette, part);
    } else {
        paint_silhouette(painter, silhouette);
    }
}

/* Section 3.5.3 takes a datum's mean over the part of the pixel that is covered. */
static Slack slack_of_part(const Silhouette *silhouette, SmoothPart part) {
    const double reach = part == SMOOTH_RIM ? SMOOTH_REACH : 0;
    return (Slack){silhouette->slack.x + reach, silhouette->slack.y + reach};
}

/* Section 3.5.1 lets a driver split a polygon into triangles in any way. */
static void paint_every_triangulation(Painter painter, const Silhouette *silhouette,
                                      SmoothPart part) {
    Interpolant *interpolants = malloc(MAX_INTERPOLANTS * sizeof *interpolants);
    if (!interpolants) {
        painter.ledger->out_of_memory = true;
        return;
    }
    painter.interpolants = interpolants;
    const Figure *polygon = painter.figure;
    for (CornerTriple t = FIRST_TRIPLE; t.at[2] < polygon->vertex_count; t = next_triple(t)) {
        fit_alone(&interpolants[painter.interpolant_count++], &painter, t.at,
                  slack_of_part(silhouette, part));
    }
    paint_part(&painter, silhouette, part);
    free(interpolants);
}

static void paint_polygon(Painter painter, const Silhouette *silhouette, SmoothPart part) {
    const Figure *polygon = painter.figure;
    const Box box =
        painter_clip(&painter, part == SMOOTH_RIM ? box_around_figure(polygon, SMOOTH_CORNER_REACH)
                                                  : silhouette->box);
    if (silhouette_is_concave(silhouette)) {
        ledger_give_up(painter.ledger, box, "a polygon that is not convex");
        return;
    }
    if (box_is_empty(box) || silhouette->edge_count < 3) {
        return;
    }
    int32_t corners[3] = {0, 1, 2};
    find_largest_triangle(polygon, corners);
    Interpolant interpolant;
    interpolant_of_triangle(&interpolant, painter.state, polygon, corners, silhouette->slack);
    /* Where it does not fit, its errors hold every triangulation, though widely. */
    if (interpolant.fits || polygon->vertex_count > MAX_BENT_VERTICES) {
        interpolant.slack = slack_of_part(silhouette, part);
        painter.interpolants = &interpolant;
        painter.interpolant_count = 1;
        paint_part(&painter, silhouette, part);
    } else if (habit_of(&painter.ledger->leeway, HABIT_POLYGONS) == SPREADS_BY_SCAN_LINES &&
               !is_antialiased(painter.state)) {
        paint_by_scan_lines(painter, silhouette);
    } else {
        paint_every_triangulation(painter, silhouette, part);
    }
}

void draw_polygon_range(Painter painter) {
    SilhouetteEdge *edges = malloc((size_t)painter.figure->vertex_count * sizeof *edges);
    if (!edges) {
        painter.ledger->out_of_memory = true;
        return;
    }
    const Silhouette silhouette =
        silhouette_of_polygon(painter.figure, &painter.ledger->leeway, edges);
    paint_polygon(painter, &silhouette, SMOOTH_INTERIOR);
    if (is_antialiased(painter.state)) {
        paint_polygon(painter, &silhouette, SMOOTH_RIM);
    }
    free(edges);
}
