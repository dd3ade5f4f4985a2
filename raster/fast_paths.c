#include "raster/fast_paths.h"

/* Short names for the table. To add a stage to one is to say that every path below which uses the
 * name handles it. */
enum {
    PATTERNS = STAGE_STIPPLE | STAGE_ANTIALIASING | STAGE_BITMAP,
    ONE_UNIT = STAGE_TEXTURE | STAGE_TEXTURE_3D | STAGE_CUBE_MAP | STAGE_DEPTH_TEXTURE,
    COLORING = STAGE_PIXEL_COLOR | ONE_UNIT | STAGE_MULTITEXTURE | STAGE_COMBINE | STAGE_COLOR_SUM |
               STAGE_FOG,
    DEPTH = STAGE_DEPTH_TEST | STAGE_DEPTH_WRITE,
    BUFFER_TESTS = STAGE_STENCIL_TEST | DEPTH | STAGE_OCCLUSION_QUERY,
    MERGING = STAGE_BLEND | STAGE_LOGIC_OP,
    WRITES = STAGE_COLOR_WRITE | STAGE_SECOND_BUFFER,
    AFTER_COLORING = STAGE_ALPHA_TEST | BUFFER_TESTS | MERGING | WRITES,
};

const PathStages path_stages[PATH_COUNT] = {
    [PATH_COVER] = {STAGE_COLOR_WRITE, ONE_UNIT | STAGE_FOG},
    [PATH_HIDEABLE] = {STAGE_COLOR_WRITE, PATTERNS | STAGE_PIXEL_DEPTH | COLORING |
                                              STAGE_ALPHA_TEST | STAGE_DEPTH_TEST | MERGING},

    [PATH_LAYER] = {STAGE_COLOR_WRITE, STAGE_TEXTURE | STAGE_ALPHA_TEST | DEPTH | MERGING},
    [PATH_BYTE_LAYER] = {STAGE_COLOR_WRITE, STAGE_TEXTURE | STAGE_BLEND},
    [PATH_FILL_LAYER] = {STAGE_COLOR_WRITE, 0},

    [PATH_EARLY_TESTS] = {0, PATTERNS | STAGE_PIXEL_DEPTH | COLORING | BUFFER_TESTS | MERGING |
                                 WRITES},
    [PATH_DEPTH_CULL] = {STAGE_DEPTH_TEST, PATTERNS | COLORING | STAGE_ALPHA_TEST |
                                               STAGE_DEPTH_WRITE | STAGE_OCCLUSION_QUERY | MERGING |
                                               WRITES},
    [PATH_DEPTH_ONLY] = {0, PATTERNS | COLORING | STAGE_ALPHA_TEST | DEPTH | MERGING | WRITES},
    [PATH_UNSHADED] = {0, PATTERNS | STAGE_PIXEL_DEPTH | COLORING | BUFFER_TESTS | MERGING},
    [PATH_BASIC_COLOR] = {0, STAGE_STIPPLE | ONE_UNIT | STAGE_FOG | AFTER_COLORING},
    [PATH_TEXEL_COLOR] = {STAGE_TEXTURE, STAGE_STIPPLE | ONE_UNIT | AFTER_COLORING},
    [PATH_BLEND_LOOP] = {0, PATTERNS | STAGE_PIXEL_DEPTH | COLORING | STAGE_ALPHA_TEST |
                                BUFFER_TESTS | STAGE_BLEND | WRITES},
};

void choose_paths(bool takes[PATH_COUNT], StageSet active) {
    /* Unrolled, each row is a mask and a comparison with constants. */
#pragma GCC unroll 16
    for (FastPath path = 0; path < PATH_COUNT; path++) {
        const PathStages stages = path_stages[path];
        takes[path] = (active & (stages.required | ~stages.optional)) == stages.required;
    }
}
