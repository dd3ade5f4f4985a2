/* The features and limits that have names of their own, and where a driver gets each from. Any
 * other call or enum that a driver lacks goes by its GL name. */
#ifndef TOOLS_SCENES_ABILITIES_FEATURE_H
#define TOOLS_SCENES_ABILITIES_FEATURE_H

#include "gl_subset/signature/signature.h"

typedef enum {
    FEATURE_NONE,
    /* In the order of GL_POINTS to GL_POLYGON. */
    FEATURE_POINTS,
    FEATURE_LINES,
    FEATURE_LINE_LOOPS,
    FEATURE_LINE_STRIPS,
    FEATURE_TRIANGLES,
    FEATURE_TRIANGLE_STRIPS,
    FEATURE_TRIANGLE_FANS,
    FEATURE_QUADS,
    FEATURE_QUAD_STRIPS,
    FEATURE_POLYGONS,

    FEATURE_FLOAT_ARRAYS,
    FEATURE_ARRAY_TYPES,
    FEATURE_INT_INDICES,
    FEATURE_BUFFER_OBJECTS,
    FEATURE_PIXEL_BUFFERS,
    FEATURE_DISPLAY_LISTS,

    FEATURE_RESCALE_NORMAL,
    FEATURE_MATERIAL_FACES,
    FEATURE_LOCAL_VIEWER,
    FEATURE_SEPARATE_SPECULAR,
    FEATURE_SECONDARY_COLOR,
    FEATURE_FOG_COORDINATES,
    FEATURE_TEXGEN,
    FEATURE_POINT_SPRITES,
    FEATURE_LINE_STIPPLE,
    FEATURE_POLYGON_STIPPLE,
    FEATURE_POLYGON_MODE,

    FEATURE_RGB_TEXTURES,
    FEATURE_RGBA_TEXTURES,
    FEATURE_LUMINANCE_TEXTURES,
    FEATURE_ALPHA_TEXTURES,
    FEATURE_SIZED_FORMATS,
    FEATURE_NUMBERED_FORMATS,
    FEATURE_FORMAT_CONVERSION,
    FEATURE_INTENSITY,
    FEATURE_DEPTH_TEXTURES,
    FEATURE_BGRA,
    FEATURE_CHANNEL_FORMATS,
    FEATURE_WIDE_PIXELS,
    FEATURE_SHORT_PIXELS,
    FEATURE_PACKED_PIXELS,
    FEATURE_UNPACK_WINDOW,
    FEATURE_SWAP_BYTES,
    FEATURE_READ_FORMATS,

    FEATURE_NPOT,
    FEATURE_BORDER_TEXELS,
    FEATURE_TEXTURE_1D,
    FEATURE_TEXTURE_3D,
    FEATURE_TEXTURE_RECTANGLE,
    FEATURE_CUBE_MAPS,
    FEATURE_CLAMP,
    FEATURE_CLAMP_TO_EDGE,
    FEATURE_CLAMP_TO_BORDER,
    FEATURE_MIRRORED_REPEAT,
    FEATURE_BORDER_COLOR,
    FEATURE_MIPMAPS,
    FEATURE_GENERATE_MIPMAP,
    FEATURE_LOD_CONTROL,
    FEATURE_MAX_LEVEL,
    FEATURE_TEXTURE_LOD_BIAS,
    FEATURE_UNIT_LOD_BIAS,
    FEATURE_MULTITEXTURE,
    FEATURE_ENV_ADD,
    FEATURE_COMBINE,
    FEATURE_DOT3,
    FEATURE_CROSSBAR,

    FEATURE_DEPTH_BUFFER,
    FEATURE_STENCIL_BUFFER,
    FEATURE_STENCIL_WRAP,
    FEATURE_BLEND_SQUARE,
    FEATURE_BLEND_CONSTANT,
    FEATURE_BLEND_SUBTRACT,
    FEATURE_BLEND_MINMAX,
    FEATURE_COUNT,
} Feature;

enum { FEATURE_MAX_CALLS = 4 };

typedef struct FeatureSource {
    const char *name;       /* baselines and captures hold it, so it never changes */
    int32_t desktop, es;    /* the first version that has it, as GlVersion.number, or 0 */
    const char *extensions; /* any of which gives it, between blanks; may be NULL */
    const char *calls[FEATURE_MAX_CALLS]; /* that it is no use without, each in any variant */
} FeatureSource;

extern const FeatureSource feature_sources[FEATURE_COUNT];

typedef enum {
    LIMIT_TEXTURE_UNITS,
    LIMIT_TEXTURE_SIZE,
    LIMIT_3D_TEXTURE_SIZE,
    LIMIT_CUBE_MAP_SIZE,
    LIMIT_RECTANGLE_SIZE,
    LIMIT_LIGHTS,
    LIMIT_CLIP_PLANES,
    LIMIT_MODELVIEW_DEPTH,
    LIMIT_PROJECTION_DEPTH,
    LIMIT_TEXTURE_DEPTH,
    LIMIT_VIEWPORT_SIZE,
    LIMIT_COUNT,
} Limit;

typedef struct LimitSource {
    const char *name;    /* of the feature that a case lacks when it passes the limit */
    GLenum query;        /* for glGetIntegerv, which may write two values; the first counts */
    int32_t desktop, es; /* the least that each API allows */
} LimitSource;

extern const LimitSource limit_sources[LIMIT_COUNT];

/* What an enum is used as, where its value does not say. */
typedef enum {
    ROLE_ANY,
    ROLE_PRIMITIVE,
    ROLE_INDEX_TYPE,
    ROLE_CAPABILITY,
    ROLE_MATERIAL_FACE,
    ROLE_SOURCE_FACTOR,
    ROLE_DESTINATION_FACTOR,
    ROLE_INTERNAL_FORMAT,
    ROLE_PIXEL_FORMAT,
    ROLE_PIXEL_TYPE,
    ROLE_TEXTURE_PARAMETER,
    ROLE_ENVIRONMENT,
    ROLE_COMBINER_SOURCE,
} EnumRole;

/* FEATURE_NONE when gl.xml alone decides who has the enum. */
Feature feature_of_enum(EnumRole role, GLenum value);

#endif
