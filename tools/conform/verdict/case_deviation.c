#include "tools/conform/verdict/case_deviation.h"

#include <fnmatch.h>
#include <stdio.h>

/* These lie in the part of Mesa that all of its drivers share. */
#define MESA "* Mesa *"
#define MESA_BEFORE_26 "* Mesa @(1[0-9]|2[0-5]).*"

const CaseDeviation case_deviations[] = {
    {"unrestored-current-values", MESA,
     "settings/@(current|coordinates|materials)/@(*color|normal|*_coord|edge_flag|ambient|*diffuse|"
     "specular|emission|shininess)-nested_pushes",
     "Of two pops in a row, the second does not restore a current value or a material."},
    {"stale-current-values", MESA_BEFORE_26,
     "settings/coordinates/multi_tex_coord-current_bit-and_set_again",
     "glPopAttrib does not restore a current value that no draw has used."},
    {"backdated-list-values", "* Mesa !(22.*)",
     "settings/@(current|coordinates|materials)/*-between_listed_vertices",
     "A value that a list first gives after some vertices serves those vertices too."},
    {"unrestored-clip-planes", MESA,
     "settings/clip-planes/equation-@(transform_bit*|nested_pushes|pushed_of-*|popped_*)",
     "After glPopAttrib, an enabled clip plane goes on clipping where it was."},
    {"unrestored-fog-state", MESA,
     "settings/fog/@(source|color_sum)-@(fog_bit*|enable_bit*|nested_pushes)",
     "glPopAttrib restores neither GL_COLOR_SUM nor the source of the fog coordinate."},
    {"unrestored-light-switches", MESA, "settings/lights/light?([1-7])-enable_bit*",
     "GL_ENABLE_BIT does not restore which lights are on."},
    {"listed-tracking", MESA, "settings/materials/@(color_material|tracking)-between_listed_draws",
     "In a list, a material that a draw has tracked is not set again to its earlier value."},
    {"unrestored-texture-state", MESA,
     "settings/@(texture-objects/max_level|derived-textures/@(generate_mipmap|depth_texture_mode))"
     "-@(texture_bit*|nested_pushes)",
     "glPopAttrib does not bring back a texture's last level, depth mode or GL_GENERATE_MIPMAP."},
    {"unrestored-array-pointer", "* Mesa !(22.*)",
     "settings/@(buffers/arrays_own_buffer|arrays/*-pointer*)-"
     "@(client_vertex_array_bit*|nested_pushes|pushed_of-*)",
     "After glPopClientAttrib, a draw goes on reading the array that the last one read."},
    {"evaluated-current-values", MESA, "settings/evaluators-?d/current_values_stay",
     "An evaluator spoils the current value that it stands in for."},
    {"overflowing-read", MESA, "settings/packing/read-rgba-?(unsigned_)int",
     "From a 16-bit buffer, glReadPixels gives a 32-bit integer of 0 for a full component."},
    {"unshifted-stencil", MESA, "settings/pixel-modes/stencil_shifted",
     "glDrawPixels does not shift or offset stencil indices."},
    {"remembered-rectangle", MESA, "settings/pixel-modes/same_depths_again",
     "Pixels that are drawn a second time keep the transfer modes of the first."},
    {"unmasked-copy", MESA, "commands/rectangles/copy-under-@(color_mask|stencil_test)",
     "glCopyPixels ignores the colour mask and the stencil test."},
    {"unpopped-texture-matrix", MESA_BEFORE_26, "commands/matrices/stack-texture-*",
     "The texture matrix that glPopMatrix brings back is not applied."},
    {"offset-in-any-mode", "llvmpipe*", "settings/polygons/polygon_offset_@(line|point)-not-fill",
     "The offset for lines or points is applied to filled polygons."},
};
const size_t case_deviation_count = sizeof case_deviations / sizeof *case_deviations;
_Static_assert(sizeof case_deviations / sizeof *case_deviations <= MAX_CASE_DEVIATIONS,
               "a run keeps a flag for each");

const CaseDeviation *case_deviation_find(const char *renderer, const char *version,
                                         const char *full_case_name) {
    char driver[512];
    snprintf(driver, sizeof driver, "%s, %s", renderer, version);
    for (const CaseDeviation *one = case_deviations; one < case_deviations + case_deviation_count;
         one++) {
        if (fnmatch(one->cases, full_case_name, FNM_EXTMATCH) == 0 &&
            fnmatch(one->driver, driver, FNM_EXTMATCH) == 0) {
            return one;
        }
    }
    return NULL;
}
