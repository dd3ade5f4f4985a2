#include "oracle/judge/figure/figure_range.h"

/* In pixels, under DEVIATION_SHIFTED_WIDE_POINTS. */
#define POINT_SHIFT 1.25

/* Section 3.3.1 comes to the pixels whose centres lie in a square around the point. */
void draw_point_range(Painter painter) {
    Interpolant interpolant;
    interpolant_of_segment(&interpolant, painter.state, painter.figure, 0, (Slack){0, 0});
    painter.interpolants = &interpolant;
    painter.interpolant_count = 1;
    const Vec4 centre = painter.figure->vertices[0][SLOT_POSITION];
    const float half = 0.5f * (float)whole_size(painter.figure);
    const Vec4 corners[4] = {centre + (Vec4){-half, -half}, centre + (Vec4){half, -half},
                             centre + (Vec4){half, half}, centre + (Vec4){-half, half}};
    Figure square = *painter.figure;
    square.vertices = (const Vec4 *const[]){&corners[0], &corners[1], &corners[2], &corners[3]};
    square.vertex_count = 4;
    SilhouetteEdge edges[4];
    const Leeway *leeway = &painter.ledger->leeway;
    Silhouette silhouette = silhouette_of_polygon(&square, leeway, edges);
    const bool shifted = painter.figure->size > 1 && excuses(leeway, DEVIATION_SHIFTED_WIDE_POINTS);
    for (int i = 0; i < silhouette.edge_count; i++) {
        /* Points that touch owe each other nothing, so these edges are not shared. */
        edges[i].left = fingerprint_add(edges[i].left, half);
        edges[i].slack = shifted ? (Slack){POINT_SHIFT, POINT_SHIFT} : edges[i].slack;
    }
    if (shifted) {
        silhouette.box = box_of_centres(range_around(centre[0], half + POINT_SHIFT),
                                        range_around(centre[1], half + POINT_SHIFT));
    }
    paint_silhouette(&painter, &silhouette);
}
