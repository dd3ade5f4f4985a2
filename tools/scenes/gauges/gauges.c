#include "tools/scenes/gauges/gauges.h"

#include <string.h>

#include "tools/scenes/gauges/drawings.h"
#include "tools/scenes/recorder/record.h"
#include "tools/scenes/recorder/recorder.h"

typedef struct GaugeScene {
    const char *name;
    void (*draw)(Random *random);
    bool has_patches;
    int32_t panels; /* side by side, less one */
} GaugeScene;

static const GaugeScene GAUGES[GAUGE_COUNT] = {
    [GAUGE_BYTES] = {"measure/bytes", draw_bytes, true},
    [GAUGE_CLEAR] = {"measure/clear", draw_clear, true},
    [GAUGE_FRACTIONS] = {"measure/fractions", draw_fractions, true},
    [GAUGE_WHITE] = {"measure/white", draw_white, true},
    [GAUGE_DITHER] = {"measure/dither", draw_dithered},
    [GAUGE_EDGES] = {"measure/edges", draw_edges},
    [GAUGE_RAMPS] = {"measure/ramps", draw_ramps, false, 1},
    [GAUGE_TEXELS] = {"measure/texels", draw_texels, true, 3},
    [GAUGE_WHITE_TEXELS] = {"measure/white-texels", draw_white_texels, true},
    [GAUGE_TEXEL_EDGES] = {"measure/texel-edges", draw_texel_edges},
    [GAUGE_FILTER] = {"measure/filter", draw_filtered},
    [GAUGE_FUNCTIONS] = {"measure/functions", draw_functions, true, 3},
    [GAUGE_WHITE_TINT] = {"measure/white-tint", draw_white_tint, true},
    [GAUGE_BLENDS] = {"measure/blends", draw_blends, true, 3},
    [GAUGE_OPAQUE_BLEND] = {"measure/opaque-blend", draw_opaque_blend, true},
    [GAUGE_ALPHA_TEST] = {"measure/alpha-test", draw_alpha_test, true},
    [GAUGE_LIGHTING] = {"measure/lighting", draw_lit, true},
    [GAUGE_FOG_LEVELS] = {"measure/fog-levels", draw_fog_levels, true, 1},
    [GAUGE_FOG_SLOPE] = {"measure/fog-slope", draw_fog_slope, true},
    [GAUGE_FOG_DISTANCE] = {"measure/fog-distance", draw_fog_around_the_eye, true},
    [GAUGE_RESCALE] = {"measure/rescale", draw_short_normal, true},
    [GAUGE_MAGNIFICATION] = {"measure/magnification", draw_barely_minified, true},
    [GAUGE_MIPMAP_FILTER] = {"measure/mipmap-filter", draw_generated_level, true},
    [GAUGE_BENT_QUAD] = {"measure/bent-quad", draw_bent_quad, true},
    [GAUGE_DEPTH_STEPS] = {"measure/depth-steps", draw_depth_steps, true},
    [GAUGE_SECOND_PASS] = {"measure/second-pass", draw_second_pass, true},
    [GAUGE_LINES] = {"measure/lines", draw_wide_lines, false, 1},
    [GAUGE_POINTS] = {"measure/points", draw_wide_points, false, 1},
    [GAUGE_OUTER_POINTS] = {"measure/outer-points", draw_outer_points},
    [GAUGE_SPRITE_DETAIL] = {"measure/sprite-detail", draw_minified_sprite},
};

const char *gauge_name(Gauge gauge) {
    return GAUGES[gauge].name;
}

Gauge gauge_find(const char *name) {
    Gauge gauge = 0;
    while (gauge < GAUGE_COUNT && strcmp(GAUGES[gauge].name, name) != 0) {
        gauge++;
    }
    return gauge;
}

static int32_t width_of(const GaugeScene *gauge) {
    return PANEL * (gauge->panels + 1);
}

/* x and y are pixels, and z is the window depth. */
static void draw(const void *user) {
    const GaugeScene *gauge = user;
    glDisable(GL_DITHER);
    glViewport(0, 0, width_of(gauge), PANEL);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, width_of(gauge), 0, PANEL, 0, -1);
    glMatrixMode(GL_MODELVIEW);
    gauge->draw(&(Random){1});
}

Scene *gauge_record(Gauge gauge, Problem *problem) {
    const SceneTarget target = {.width = width_of(&GAUGES[gauge]), .height = PANEL};
    return scene_record(target, draw, &GAUGES[gauge], problem);
}

bool gauge_counts_pixel(Gauge gauge, int32_t x, int32_t y) {
    return !GAUGES[gauge].has_patches || (x % PATCH == 1 && y % PATCH == 1);
}
