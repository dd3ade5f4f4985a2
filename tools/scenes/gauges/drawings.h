/* What each gauge draws, and the parts that they share. */
#ifndef TOOLS_SCENES_GAUGES_DRAWINGS_H
#define TOOLS_SCENES_GAUGES_DRAWINGS_H

#include <GL/gl.h>

#include "tools/common/basics/random.h"

/* In pixels. A target is one panel high, and a panel is a square of patches. */
enum {
    PANEL = 64,
    PATCH = 4,
    PATCHES_ACROSS = PANEL / PATCH,
    PATCHES = PATCHES_ACROSS * PATCHES_ACROSS
};

/* Two triangles, with texture coordinates from (s0, t0) to (s1, t1). */
typedef struct Tile {
    GLfloat x0, y0, x1, y1, z;
    GLfloat s0, t0, s1, t1;
} Tile;

void draw_tile(Tile tile);

/* Patches count in rows, one panel after another. */
Tile patch_tile(int index);

/* Makes a panel a case. */
void name_panel(int panel, const char *name);

void set_random_color(Random *random);

typedef void GaugeDrawing(Random *random);

GaugeDrawing draw_bytes, draw_clear, draw_fractions, draw_white, draw_dithered, draw_ramps,
    draw_blends, draw_opaque_blend, draw_alpha_test, draw_lit, draw_fog_levels, draw_fog_slope,
    draw_fog_around_the_eye, draw_short_normal; /* colors.c */
GaugeDrawing draw_texels, draw_white_texels, draw_texel_edges, draw_filtered, draw_functions,
    draw_white_tint, draw_barely_minified, draw_generated_level,
    draw_minified_sprite; /* textures.c */
GaugeDrawing draw_edges, draw_bent_quad, draw_depth_steps, draw_second_pass, draw_wide_lines,
    draw_wide_points, draw_outer_points; /* shapes.c */

#endif
