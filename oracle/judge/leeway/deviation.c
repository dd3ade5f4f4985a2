#include "oracle/judge/leeway/deviation.h"

#include <stdbool.h>
#include <string.h>

static const struct {
    const char *name;
    const char *driver; /* NULL, or a word in GL_RENDERER or GL_VERSION of those it excuses */
    const char *summary;
    const char *other_driver; /* NULL, or a second such word */
} DEVIATIONS[DEVIATION_COUNT] = {
    [DEVIATION_DROPPED_TEXTURE_BORDER] =
        {"dropped-texture-border", "Mesa",
         "A texture's border texels are dropped, and the border colour is used instead."},
    [DEVIATION_EARLY_MINIFICATION] = {"early-minification", "Mesa",
                                      "With LINEAR and a NEAREST_MIPMAP filter, minification "
                                      "starts at a level of detail of 0, not 0.5."},
    [DEVIATION_UNCLAMPED_COLOR_SUM] = {"unclamped-color-sum", "Mesa",
                                       "The colour sum is not clamped before fog."},
    [DEVIATION_UNCLAMPED_LINE_COLOR] = {"unclamped-line-color", "Mesa",
                                        "A colour that is extrapolated past a line's end is not "
                                        "clamped before texturing and fog."},
    [DEVIATION_UNCLAMPED_ES_COLORS] =
        {"unclamped-es-colors", "OpenGL ES-CM 1.1 Mesa",
         "A vertex's colour, or an environment's, is not clamped before it is used."},
    [DEVIATION_LOGIC_ON_BYTES] =
        {"logic-on-bytes", "Mesa",
         "A logical operation works on bytes, which are then rounded to the buffer's fewer bits."},
    [DEVIATION_POINT_ATTENUATION_BY_DEPTH] =
        {"point-attenuation-by-depth", "Mesa",
         "A point's size falls with its eye z, not with its distance from the eye."},
    [DEVIATION_MAGNIFIED_POINTS] =
        {"magnified-points", "Mesa",
         "A point's scale factor is 0, not 1, so no bias moves its level of detail."},
    [DEVIATION_FOG_BEHIND_THE_EYE] = {"fog-behind-the-eye", "Mesa",
                                      "A vertex behind the eye is fogged by |z| before clipping, "
                                      "so what is left gets too much."},
    [DEVIATION_DIMMED_DULL_HIGHLIGHT] = {"dimmed-dull-highlight", "Mesa",
                                         "With a shininess of 0, a spot or attenuated light's "
                                         "specular factor is n.VP to the power of itself, not 1."},
    [DEVIATION_UNDIVIDED_EYE_POSITION] =
        {"undivided-eye-position", "Mesa",
         "Lighting takes a vertex's eye x, y and z without dividing them by its w."},
    [DEVIATION_NORMALS_WITHOUT_Q] = {"normals-without-q", "Mesa",
                                     "A normal goes through the whole inverse of a model-view "
                                     "matrix with perspective, as if its q were 0."},
    [DEVIATION_GARBLED_BACK_MATERIAL] =
        {"garbled-back-material", "Mesa 22.",
         "A colour that is given to the back material alone can keep only its red."},
    [DEVIATION_UNMARKED_CLIP_EDGES] = {"unmarked-clip-edges", "Mesa",
                                       "In LINE and POINT mode, the edges that the view volume "
                                       "cuts into a polygon are not drawn."},
    [DEVIATION_MESH_AS_TRIANGLES] =
        {"mesh-as-triangles", "Mesa",
         "glEvalMesh2 fills its grid with strips of triangles, not of quads."},
    [DEVIATION_ABSOLUTE_FOG_COORDINATE] = {"absolute-fog-coordinate", "Mesa 22.",
                                           "A fog coordinate loses its sign."},
    [DEVIATION_BORDER_IN_NEAREST_CLAMP] = {"border-in-nearest-clamp", "llvmpipe",
                                           "Where NEAREST meets LINEAR under CLAMP, NEAREST takes "
                                           "the border before the first texel."},
    [DEVIATION_IGNORED_EMPTY_STIPPLE] =
        {"ignored-empty-stipple", "Mesa",
         "A polygon stipple of all zeros lets every fragment through."},
    [DEVIATION_GARBLED_TRANSFERRED_COPY] =
        {"garbled-transferred-copy", "Mesa 22.",
         "A copy to a texture has stray colours when a pixel transfer mode applies."},
    [DEVIATION_GARBLED_COLOR_MAPS] = {"garbled-color-maps", "Mesa",
                                      "A pixel rectangle takes the wrong entries of the colour "
                                      "maps, or none for blue, alpha or a copy."},
    [DEVIATION_GARBLED_INTEGER_QUERY] =
        {"garbled-integer-query", "Mesa",
         "Some textures, and a luminance of 1, are read wrongly as 32-bit integers."},
    [DEVIATION_CLAMPED_CUBE_FACES] =
        {"clamped-cube-faces", "llvmpipe",
         "A cube map's faces are clamped to their edges, whatever the wrap modes."},
    [DEVIATION_ROUNDED_RASTER_POSITION] =
        {"rounded-raster-position", "Mesa",
         "A pixel rectangle starts at the nearest pixel corner, not at the raster position."},
    [DEVIATION_MERGED_BITMAPS] = {"merged-bitmaps", "Mesa",
                                  "Where bitmaps overlap, only one of them makes a fragment."},
    [DEVIATION_RASTER_LIT_UNMOVED] =
        {"raster-lit-unmoved", "Mesa",
         "The raster position is lit at its object coordinates, not its eye coordinates."},
    [DEVIATION_LOST_RASTER_DATA] =
        {"lost-raster-data", "Mesa",
         "A bitmap or a pixel rectangle lacks the raster position's texture coordinates, fog "
         "distance and secondary colour, and a copy of depths its colour."},
    [DEVIATION_GARBLED_TEXTURED_PIXELS] =
        {"garbled-textured-pixels", "Mesa",
         "A pixel rectangle gets stray colours from any texture unit but the first, and depths or "
         "a copy may skip texturing."},
    [DEVIATION_LOST_ENVIRONMENT_COLOR] =
        {"lost-environment-color", "softpipe",
         "A textured pixel rectangle has its own colour in place of the environment's."},
    [DEVIATION_SPRITE_PAST_SCISSOR] =
        {"sprite-past-scissor", "llvmpipe",
         "A point sprite is also drawn in the row next to the scissor box."},
    [DEVIATION_INVERTED_POINT_COVERAGE] = {"inverted-point-coverage", "Mesa",
                                           "An antialiased point has a coverage of 1 on its rim "
                                           "and more inside, and is at least 2 wide."},
    [DEVIATION_FORESHORTENED_COVERAGE] =
        {"foreshortened-coverage", "Mesa",
         "An antialiased line's coverage is interpolated in perspective."},
    [DEVIATION_AFFINE_DASHES] =
        {"affine-dashes", "Mesa",
         "The ends of a stippled line's dashes take their values without perspective."},
    [DEVIATION_DASHES_AS_LINES] =
        {"dashes-as-lines", "Mesa",
         "Each dash of a stipple is drawn as a line of its own, so its ends stray by a pixel."},
    [DEVIATION_CLAMP_AS_EDGE] = {"clamp-as-edge", "zink",
                                 "When one of a texture's filters is NEAREST, the other, LINEAR, "
                                 "takes CLAMP for CLAMP_TO_EDGE."},
    [DEVIATION_UNCLIPPED_POINTS] =
        {"unclipped-points", "zink",
         "A point whose centre lies beyond the view volume's sides is drawn.", "llvmpipe"},
    [DEVIATION_UNCLIPPED_LINES] =
        {"unclipped-lines", "zink Vulkan",
         "A wide line is not clipped to the view volume's sides, but cut off at the viewport's.",
         "llvmpipe"},
    [DEVIATION_UNROUNDED_POINT_SIZE] = {"unrounded-point-size", "zink",
                                        "A point's size is not rounded to a whole number."},
    [DEVIATION_UNSETTLED_LINE_TIES] =
        {"unsettled-line-ties", "SwiftShader",
         "A line that passes midway between two pixel centres draws both, or neither."},
    [DEVIATION_UNROUNDED_COLOR_BUFFER] =
        {"unrounded-color-buffer", "softpipe",
         "Blending reads a destination that has more than the colour buffer's 8 bits."},
    [DEVIATION_UNCLAMPED_COLOR_BUFFER] =
        {"unclamped-color-buffer", "softpipe",
         "Blending reads a destination that was stored without being clamped."},
    [DEVIATION_UNPROJECTED_CUBE_DETAIL] =
        {"unprojected-cube-detail", "softpipe",
         "A cube map's level of detail follows the direction, not the coordinates on the face."},
    [DEVIATION_MIRRORED_TEXEL_CENTRE] =
        {"mirrored-texel-centre", "softpipe",
         "On a texel's centre in a reflected image, LINEAR takes the neighbouring texel."},
    [DEVIATION_SHIFTED_WIDE_POINTS] =
        {"shifted-wide-points", "softpipe",
         "A wide point's edges lie up to 1.25 pixels from their place."},
    [DEVIATION_UNEVEN_LINE_WIDTH] = {"uneven-line-width", "softpipe",
                                     "A wide line's columns differ in length."},
    [DEVIATION_WRONG_MAJOR_AXIS] = {"wrong-major-axis", "softpipe",
                                    "A nearly diagonal line is stepped along its minor axis."},
    [DEVIATION_UNCLAMPED_LINE_DEPTH] =
        {"unclamped-line-depth", "softpipe",
         "A depth that is extrapolated past a line's end is not clamped, and may wrap around."},
    [DEVIATION_OUTLINED_DIAGONALS] =
        {"outlined-diagonals", NULL,
         "A polygon in LINE mode shows the edges of the triangles that it was split into."},
    [DEVIATION_AFFINE_TEXTURING] = {"affine-texturing", NULL,
                                    "Texture coordinates are interpolated without perspective."},
    [DEVIATION_WRAPPING_BLEND] = {"wrapping-blend", NULL,
                                  "A blend's result wraps round, where it should be clamped."},
    [DEVIATION_DOUBLED_EDGES] =
        {"doubled-edges", NULL,
         "A pixel centre on an edge between two triangles is drawn by both."},
    [DEVIATION_CRACKED_SEAMS] =
        {"cracked-seams", "softpipe",
         "A pixel centre on an edge between two triangles is drawn by neither, or by both."},
};

static bool is_named(const char *word, const char *renderer, const char *version) {
    return word && (strstr(renderer, word) || strstr(version, word));
}

DeviationSet deviations_of_driver(const char *renderer, const char *version) {
    DeviationSet set = 0;
    for (int i = 0; i < DEVIATION_COUNT; i++) {
        if (is_named(DEVIATIONS[i].driver, renderer, version) ||
            is_named(DEVIATIONS[i].other_driver, renderer, version)) {
            set |= DEVIATION_BIT(i);
        }
    }
    return set;
}

const char *deviation_name(Deviation deviation) {
    return DEVIATIONS[deviation].name;
}

const char *deviation_summary(Deviation deviation) {
    return DEVIATIONS[deviation].summary;
}
