#include "oracle/narrator/near_miss.h"

#include <math.h>

#include "oracle/judge/figure/silhouette.h"
#include "oracle/judge/shading/interpolant.h"

/* In pixels. */
#define NEAR_MISS 0.5

static double distance_from_boundary(const Figure *figure, WindowPoint at) {
    double least = INFINITY;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Vec4 from = figure->vertices[i][SLOT_POSITION];
        const Vec4 to = figure->vertices[(i + 1) % figure->vertex_count][SLOT_POSITION];
        least = min_double(least, squared_distance_from_segment(from, to, at.x, at.y));
    }
    return sqrt(least);
}

static double distance_from_square(const Figure *point, WindowPoint at) {
    const Vec4 centre = point->vertices[0][SLOT_POSITION];
    return max_double(fabs(at.x - centre[0]), fabs(at.y - centre[1])) - point->size / 2;
}

/* Drivers differ on a line's pixels, so one that may cover the pixel with its fringe is told of. */
bool say_near_miss(FILE *stream, const Figure *figure, Box pixel, bool may_cover) {
    const WindowPoint centre = {pixel.x0 + 0.5, pixel.y0 + 0.5};
    const bool is_point = figure->kind == FIGURE_POINT;
    const double distance =
        (is_point ? distance_from_square : distance_from_boundary)(figure, centre);
    if (figure->kind == FIGURE_LINE && may_cover && distance > figure->size / 2 - 0.25) {
        fprintf(stream, "  %-18s %.3g of a pixel from the centre, and may cover it\n",
                "a line passes", distance);
        return true;
    }
    const bool misses = figure->kind != FIGURE_LINE && !may_cover && figure->condition_count == 0 &&
                        distance >= 0 && distance < NEAR_MISS;
    if (misses) {
        fprintf(stream, "  %-18s the pixel's centre by %.3g of a pixel\n",
                is_point ? "a point misses" : "an edge misses", distance);
    }
    return misses;
}
