#include "tools/scenes/abilities/feature.h"

const FeatureSource feature_sources[FEATURE_COUNT] = {
    [FEATURE_NONE] = {"", 10, 10},
    [FEATURE_POINTS] = {"points", 10, 10},
    [FEATURE_LINES] = {"lines", 10, 10},
    [FEATURE_LINE_LOOPS] = {"line-loops", 10, 10},
    [FEATURE_LINE_STRIPS] = {"line-strips", 10, 10},
    [FEATURE_TRIANGLES] = {"triangles", 10, 10},
    [FEATURE_TRIANGLE_STRIPS] = {"triangle-strips", 10, 10},
    [FEATURE_TRIANGLE_FANS] = {"triangle-fans", 10, 10},
    [FEATURE_QUADS] = {"quads", 10},
    [FEATURE_QUAD_STRIPS] = {"quad-strips", 10},
    [FEATURE_POLYGONS] = {"polygons", 10},

    [FEATURE_FLOAT_ARRAYS] = {"float-arrays", 11, 10},
    [FEATURE_ARRAY_TYPES] = {"array-types", 11},
    [FEATURE_INT_INDICES] = {"int-indices", 11, 0, "GL_OES_element_index_uint"},
    [FEATURE_BUFFER_OBJECTS] = {"buffer-objects", 15, 11, "GL_ARB_vertex_buffer_object",
                                .calls = {"glBindBuffer", "glBufferData", "glBufferSubData"}},
    [FEATURE_PIXEL_BUFFERS] = {"pixel-buffers", 21, 0,
                               "GL_ARB_pixel_buffer_object GL_EXT_pixel_buffer_object",
                               .calls = {"glBindBuffer", "glBufferData", "glBufferSubData"}},
    [FEATURE_DISPLAY_LISTS] = {"display-lists", 10,
                               .calls = {"glNewList", "glEndList", "glCallList", "glBegin"}},

    [FEATURE_RESCALE_NORMAL] = {"rescale-normal", 12, 10, "GL_EXT_rescale_normal"},
    [FEATURE_MATERIAL_FACES] = {"material-faces", 10},
    [FEATURE_LOCAL_VIEWER] = {"local-viewer", 10},
    [FEATURE_SEPARATE_SPECULAR] = {"separate-specular", 12, 0, "GL_EXT_separate_specular_color"},
    [FEATURE_SECONDARY_COLOR] = {"secondary-color", 14, 0, "GL_EXT_secondary_color",
                                 .calls = {"glSecondaryColor3f"}},
    [FEATURE_FOG_COORDINATES] = {"fog-coordinates", 14, 0, "GL_EXT_fog_coord",
                                 .calls = {"glFogCoordf"}},
    [FEATURE_TEXGEN] = {"texgen", 10, .calls = {"glTexGenfv"}},
    [FEATURE_POINT_SPRITES] = {"point-sprites", 20, 11, "GL_ARB_point_sprite GL_OES_point_sprite"},
    [FEATURE_LINE_STIPPLE] = {"line-stipple", 10, .calls = {"glLineStipple"}},
    [FEATURE_POLYGON_STIPPLE] = {"polygon-stipple", 10, .calls = {"glPolygonStipple"}},
    [FEATURE_POLYGON_MODE] = {"polygon-mode", 10, .calls = {"glPolygonMode"}},

    [FEATURE_RGB_TEXTURES] = {"rgb-textures", 11, 10},
    [FEATURE_RGBA_TEXTURES] = {"rgba-textures", 11, 10},
    [FEATURE_LUMINANCE_TEXTURES] = {"luminance-textures", 11, 10},
    [FEATURE_ALPHA_TEXTURES] = {"alpha-textures", 11, 10},
    [FEATURE_SIZED_FORMATS] = {"sized-formats", 11},
    [FEATURE_NUMBERED_FORMATS] = {"numbered-formats", 10},
    [FEATURE_FORMAT_CONVERSION] = {"format-conversion", 10},
    [FEATURE_INTENSITY] = {"intensity-textures", 11},
    [FEATURE_DEPTH_TEXTURES] = {"depth-textures", 14, 0, "GL_ARB_depth_texture"},
    [FEATURE_BGRA] = {"bgra", 12, 0, "GL_EXT_bgra"},
    [FEATURE_CHANNEL_FORMATS] = {"single-channel-pixels", 10},
    [FEATURE_WIDE_PIXELS] = {"wide-pixel-types", 10},
    [FEATURE_SHORT_PIXELS] = {"16-bit-pixels", 12, 10},
    [FEATURE_PACKED_PIXELS] = {"packed-pixels", 12},
    [FEATURE_UNPACK_WINDOW] = {"unpack-window", 10, 0, "GL_EXT_unpack_subimage"},
    [FEATURE_SWAP_BYTES] = {"swap-bytes", 10},
    [FEATURE_READ_FORMATS] = {"read-formats", 10},

    [FEATURE_NPOT] = {"npot-textures", 20, 0,
                      "GL_ARB_texture_non_power_of_two GL_OES_texture_npot"},
    [FEATURE_BORDER_TEXELS] = {"border-texels", 10},
    [FEATURE_TEXTURE_1D] = {"1d-textures", 10, .calls = {"glTexImage1D"}},
    [FEATURE_TEXTURE_3D] = {"3d-textures", 12, 0, "GL_EXT_texture3D", .calls = {"glTexImage3D"}},
    [FEATURE_TEXTURE_RECTANGLE] =
        {"rectangle-textures", 31, 0,
         "GL_ARB_texture_rectangle GL_EXT_texture_rectangle GL_NV_texture_rectangle"},
    [FEATURE_CUBE_MAPS] =
        {"cube-maps", 13, 0,
         "GL_ARB_texture_cube_map GL_EXT_texture_cube_map GL_OES_texture_cube_map"},
    [FEATURE_CLAMP] = {"clamp", 10},
    [FEATURE_CLAMP_TO_EDGE] = {"clamp-to-edge", 12, 10,
                               "GL_SGIS_texture_edge_clamp GL_EXT_texture_edge_clamp"},
    [FEATURE_CLAMP_TO_BORDER] = {"clamp-to-border", 13, 0,
                                 "GL_ARB_texture_border_clamp GL_SGIS_texture_border_clamp"},
    [FEATURE_MIRRORED_REPEAT] = {"mirrored-repeat", 14, 0,
                                 "GL_ARB_texture_mirrored_repeat GL_IBM_texture_mirrored_repeat "
                                 "GL_OES_texture_mirrored_repeat"},
    [FEATURE_BORDER_COLOR] = {"border-color", 10},
    [FEATURE_MIPMAPS] = {"mipmaps", 10, 10},
    [FEATURE_GENERATE_MIPMAP] = {"generate-mipmap", 14, 11, "GL_SGIS_generate_mipmap"},
    [FEATURE_LOD_CONTROL] = {"lod-control", 12, 0, "GL_SGIS_texture_lod"},
    [FEATURE_MAX_LEVEL] = {"max-level", 12, 0, "GL_SGIS_texture_lod GL_APPLE_texture_max_level"},
    [FEATURE_TEXTURE_LOD_BIAS] = {"texture-lod-bias", 14},
    [FEATURE_UNIT_LOD_BIAS] = {"unit-lod-bias", 14, 0, "GL_EXT_texture_lod_bias"},
    [FEATURE_MULTITEXTURE] = {"multitexture", 13, 10, "GL_ARB_multitexture",
                              .calls = {"glActiveTexture"}},
    [FEATURE_ENV_ADD] = {"env-add", 13, 10, "GL_ARB_texture_env_add GL_EXT_texture_env_add"},
    [FEATURE_COMBINE] = {"combine", 13, 11, "GL_ARB_texture_env_combine"},
    [FEATURE_DOT3] = {"dot3", 13, 11, "GL_ARB_texture_env_dot3"},
    [FEATURE_CROSSBAR] = {"crossbar", 14, 0,
                          "GL_ARB_texture_env_crossbar GL_OES_texture_env_crossbar"},

    [FEATURE_DEPTH_BUFFER] = {"depth-buffer", 10, 10},
    [FEATURE_STENCIL_BUFFER] = {"stencil-buffer", 10, 10},
    [FEATURE_STENCIL_WRAP] = {"stencil-wrap", 14, 0, "GL_EXT_stencil_wrap GL_OES_stencil_wrap"},
    [FEATURE_BLEND_SQUARE] = {"blend-square", 14, 0, "GL_NV_blend_square"},
    [FEATURE_BLEND_CONSTANT] = {"blend-constant", 14, 0, "GL_ARB_imaging GL_EXT_blend_color",
                                .calls = {"glBlendColor"}},
    [FEATURE_BLEND_SUBTRACT] = {"blend-subtract", 14, 0,
                                "GL_ARB_imaging GL_EXT_blend_subtract GL_OES_blend_subtract",
                                .calls = {"glBlendEquation"}},
    [FEATURE_BLEND_MINMAX] = {"blend-minmax", 14, 0, "GL_ARB_imaging GL_EXT_blend_minmax",
                              .calls = {"glBlendEquation"}},
};

/* No version sets a least viewport, other than that it covers the display. */
const LimitSource limit_sources[LIMIT_COUNT] = {
    [LIMIT_TEXTURE_UNITS] = {"texture-units", GL_MAX_TEXTURE_UNITS, 2, 2},
    [LIMIT_TEXTURE_SIZE] = {"texture-size", GL_MAX_TEXTURE_SIZE, 64, 64},
    [LIMIT_3D_TEXTURE_SIZE] = {"3d-texture-size", GL_MAX_3D_TEXTURE_SIZE, 16, 16},
    [LIMIT_CUBE_MAP_SIZE] = {"cube-map-size", GL_MAX_CUBE_MAP_TEXTURE_SIZE, 16, 16},
    [LIMIT_RECTANGLE_SIZE] = {"rectangle-size", GL_MAX_RECTANGLE_TEXTURE_SIZE, 64, 64},
    [LIMIT_LIGHTS] = {"lights", GL_MAX_LIGHTS, 8, 8},
    [LIMIT_CLIP_PLANES] = {"clip-planes", GL_MAX_CLIP_PLANES, 6, 1},
    [LIMIT_MODELVIEW_DEPTH] = {"modelview-depth", GL_MAX_MODELVIEW_STACK_DEPTH, 32, 16},
    [LIMIT_PROJECTION_DEPTH] = {"projection-depth", GL_MAX_PROJECTION_STACK_DEPTH, 2, 2},
    [LIMIT_TEXTURE_DEPTH] = {"texture-matrix-depth", GL_MAX_TEXTURE_STACK_DEPTH, 2, 2},
    [LIMIT_VIEWPORT_SIZE] = {"viewport-size", GL_MAX_VIEWPORT_DIMS, INT32_MAX, INT32_MAX},
};

/* The enums from `first` to `last`, or `first` alone. The first row that fits decides. */
static const struct {
    Feature feature;
    EnumRole role;
    GLenum first, last;
} enum_rows[] = {
    {FEATURE_INT_INDICES, ROLE_INDEX_TYPE, GL_UNSIGNED_INT},
    {FEATURE_BUFFER_OBJECTS, ROLE_ANY, GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER},
    {FEATURE_PIXEL_BUFFERS, ROLE_ANY, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER},
    {FEATURE_DISPLAY_LISTS, ROLE_ANY, GL_COMPILE, GL_COMPILE_AND_EXECUTE},

    {FEATURE_RESCALE_NORMAL, ROLE_ANY, GL_RESCALE_NORMAL},
    {FEATURE_MATERIAL_FACES, ROLE_MATERIAL_FACE, GL_FRONT, GL_BACK},
    {FEATURE_LOCAL_VIEWER, ROLE_ANY, GL_LIGHT_MODEL_LOCAL_VIEWER},
    {FEATURE_SEPARATE_SPECULAR, ROLE_ANY, GL_LIGHT_MODEL_COLOR_CONTROL, GL_SEPARATE_SPECULAR_COLOR},
    {FEATURE_SECONDARY_COLOR, ROLE_ANY, GL_COLOR_SUM, GL_SECONDARY_COLOR_ARRAY},
    {FEATURE_FOG_COORDINATES, ROLE_ANY, GL_FOG_COORD_SRC, GL_FOG_COORD_ARRAY},
    {FEATURE_TEXGEN, ROLE_ANY, GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_Q},
    {FEATURE_TEXGEN, ROLE_ANY, GL_S, GL_Q},
    {FEATURE_TEXGEN, ROLE_ANY, GL_EYE_LINEAR, GL_SPHERE_MAP},
    {FEATURE_TEXGEN, ROLE_ANY, GL_TEXTURE_GEN_MODE, GL_EYE_PLANE},
    {FEATURE_POINT_SPRITES, ROLE_ANY, GL_POINT_SPRITE, GL_COORD_REPLACE},
    {FEATURE_LINE_STIPPLE, ROLE_ANY, GL_LINE_STIPPLE},
    {FEATURE_POLYGON_STIPPLE, ROLE_ANY, GL_POLYGON_STIPPLE},
    {FEATURE_POLYGON_MODE, ROLE_ANY, GL_POINT, GL_FILL},
    {FEATURE_POLYGON_MODE, ROLE_ANY, GL_POLYGON_OFFSET_POINT, GL_POLYGON_OFFSET_LINE},

    {FEATURE_RGB_TEXTURES, ROLE_INTERNAL_FORMAT, GL_RGB},
    {FEATURE_RGBA_TEXTURES, ROLE_INTERNAL_FORMAT, GL_RGBA},
    {FEATURE_LUMINANCE_TEXTURES, ROLE_INTERNAL_FORMAT, GL_LUMINANCE, GL_LUMINANCE_ALPHA},
    {FEATURE_ALPHA_TEXTURES, ROLE_INTERNAL_FORMAT, GL_ALPHA},
    {FEATURE_INTENSITY, ROLE_INTERNAL_FORMAT, GL_INTENSITY, GL_INTENSITY16},
    {FEATURE_SIZED_FORMATS, ROLE_INTERNAL_FORMAT, GL_ALPHA4, GL_RGBA16},
    {FEATURE_SIZED_FORMATS, ROLE_INTERNAL_FORMAT, GL_R3_G3_B2},
    {FEATURE_NUMBERED_FORMATS, ROLE_INTERNAL_FORMAT, 1, 4},
    {FEATURE_DEPTH_TEXTURES, ROLE_INTERNAL_FORMAT, GL_DEPTH_COMPONENT},
    {FEATURE_DEPTH_TEXTURES, ROLE_INTERNAL_FORMAT, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT32},
    {FEATURE_BGRA, ROLE_ANY, GL_BGR, GL_BGRA},
    {FEATURE_CHANNEL_FORMATS, ROLE_PIXEL_FORMAT, GL_RED, GL_BLUE},
    {FEATURE_WIDE_PIXELS, ROLE_PIXEL_TYPE, GL_BYTE},
    {FEATURE_WIDE_PIXELS, ROLE_PIXEL_TYPE, GL_SHORT, GL_FLOAT},
    {FEATURE_SHORT_PIXELS, ROLE_ANY, GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_5_5_5_1},
    {FEATURE_SHORT_PIXELS, ROLE_ANY, GL_UNSIGNED_SHORT_5_6_5},
    {FEATURE_PACKED_PIXELS, ROLE_ANY, GL_UNSIGNED_BYTE_3_3_2, GL_UNSIGNED_INT_10_10_10_2},
    {FEATURE_PACKED_PIXELS, ROLE_ANY, GL_UNSIGNED_BYTE_2_3_3_REV, GL_UNSIGNED_INT_2_10_10_10_REV},
    {FEATURE_UNPACK_WINDOW, ROLE_ANY, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS},
    {FEATURE_SWAP_BYTES, ROLE_ANY, GL_UNPACK_SWAP_BYTES},

    {FEATURE_TEXTURE_1D, ROLE_ANY, GL_TEXTURE_1D},
    {FEATURE_TEXTURE_3D, ROLE_ANY, GL_PACK_SKIP_IMAGES, GL_TEXTURE_WRAP_R},
    {FEATURE_TEXTURE_RECTANGLE, ROLE_ANY, GL_TEXTURE_RECTANGLE},
    {FEATURE_CUBE_MAPS, ROLE_ANY, GL_NORMAL_MAP, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z},
    {FEATURE_CLAMP, ROLE_ANY, GL_CLAMP},
    {FEATURE_CLAMP_TO_EDGE, ROLE_ANY, GL_CLAMP_TO_EDGE},
    {FEATURE_CLAMP_TO_BORDER, ROLE_ANY, GL_CLAMP_TO_BORDER},
    {FEATURE_MIRRORED_REPEAT, ROLE_ANY, GL_MIRRORED_REPEAT},
    {FEATURE_BORDER_COLOR, ROLE_ANY, GL_TEXTURE_BORDER_COLOR},
    {FEATURE_MIPMAPS, ROLE_ANY, GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR},
    {FEATURE_GENERATE_MIPMAP, ROLE_ANY, GL_GENERATE_MIPMAP, GL_GENERATE_MIPMAP_HINT},
    {FEATURE_LOD_CONTROL, ROLE_ANY, GL_TEXTURE_MIN_LOD, GL_TEXTURE_BASE_LEVEL},
    {FEATURE_MAX_LEVEL, ROLE_ANY, GL_TEXTURE_MAX_LEVEL},
    {FEATURE_TEXTURE_LOD_BIAS, ROLE_TEXTURE_PARAMETER, GL_TEXTURE_LOD_BIAS},
    {FEATURE_UNIT_LOD_BIAS, ROLE_ANY, GL_TEXTURE_FILTER_CONTROL, GL_TEXTURE_LOD_BIAS},
    {FEATURE_ENV_ADD, ROLE_ENVIRONMENT, GL_ADD},
    {FEATURE_COMBINE, ROLE_ENVIRONMENT, GL_ALPHA_SCALE},
    {FEATURE_COMBINE, ROLE_ANY, GL_COMBINE, GL_OPERAND2_ALPHA},
    {FEATURE_COMBINE, ROLE_ANY, GL_SUBTRACT},
    {FEATURE_DOT3, ROLE_ANY, GL_DOT3_RGB, GL_DOT3_RGBA},
    {FEATURE_CROSSBAR, ROLE_COMBINER_SOURCE, GL_TEXTURE0, GL_TEXTURE31},

    {FEATURE_DEPTH_BUFFER, ROLE_CAPABILITY, GL_DEPTH_TEST},
    {FEATURE_STENCIL_BUFFER, ROLE_CAPABILITY, GL_STENCIL_TEST},
    {FEATURE_STENCIL_WRAP, ROLE_ANY, GL_INCR_WRAP, GL_DECR_WRAP},
    {FEATURE_BLEND_SQUARE, ROLE_SOURCE_FACTOR, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR},
    {FEATURE_BLEND_SQUARE, ROLE_DESTINATION_FACTOR, GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR},
    {FEATURE_BLEND_CONSTANT, ROLE_ANY, GL_CONSTANT_COLOR, GL_BLEND_COLOR},
    {FEATURE_BLEND_SUBTRACT, ROLE_ANY, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT},
    {FEATURE_BLEND_MINMAX, ROLE_ANY, GL_MIN, GL_MAX},
};

Feature feature_of_enum(EnumRole role, GLenum value) {
    if (role == ROLE_PRIMITIVE) {
        return value <= GL_POLYGON ? FEATURE_POINTS + value : FEATURE_NONE;
    }
    for (size_t i = 0; i < sizeof enum_rows / sizeof *enum_rows; i++) {
        const GLenum first = enum_rows[i].first;
        if ((value == first || (value > first && value <= enum_rows[i].last)) &&
            (enum_rows[i].role == ROLE_ANY || enum_rows[i].role == role)) {
            return enum_rows[i].feature;
        }
    }
    return FEATURE_NONE;
}
