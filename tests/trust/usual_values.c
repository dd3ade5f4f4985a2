#include "tests/trust/usual_values.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/scenes/scene/enum_names.h"

/* Names are shell patterns, without gl or GL_, and the first row that matches applies. Values are
 * numbers, enums, or ranges of either. Each word is as likely as the next. */
typedef struct Advice {
    const char *call, *parameter, *values;
} Advice;

#define TEXTURES "TEXTURE_2D TEXTURE_2D TEXTURE_1D TEXTURE_3D TEXTURE_CUBE_MAP TEXTURE_RECTANGLE "
#define IMAGES_2D                                                                                  \
    "TEXTURE_2D TEXTURE_2D TEXTURE_RECTANGLE "                                                     \
    "TEXTURE_CUBE_MAP_POSITIVE_X..TEXTURE_CUBE_MAP_NEGATIVE_Z "
#define UNITS "TEXTURE0 TEXTURE0..TEXTURE1 TEXTURE0..TEXTURE7 "
#define BUFFERS "FRONT BACK NONE FRONT_LEFT..AUX0 COLOR_ATTACHMENT0..COLOR_ATTACHMENT1"
#define MAPS "MAP1_COLOR_4..MAP1_VERTEX_4 MAP2_COLOR_4..MAP2_VERTEX_4 "
#define FXT1 "COMPRESSED_RGB_FXT1_3DFX..COMPRESSED_RGBA_FXT1_3DFX "
#define BASE_FORMATS "ALPHA..LUMINANCE_ALPHA RGBA RGBA DEPTH_COMPONENT "

static const Advice arguments[] = {
    {"*Framebuffer*", "target", "FRAMEBUFFER FRAMEBUFFER READ_FRAMEBUFFER..DRAW_FRAMEBUFFER"},
    {"*ClientState", "array",
     "VERTEX_ARRAY..EDGE_FLAG_ARRAY VERTEX_ARRAY..EDGE_FLAG_ARRAY TEXTURE_COORD_ARRAY "
     "FOG_COORD_ARRAY SECONDARY_COLOR_ARRAY POINT_SIZE_ARRAY_OES"},
    {"*", "cap",
     TEXTURES MAPS "BLEND BLEND DEPTH_TEST ALPHA_TEST STENCIL_TEST SCISSOR_TEST COLOR_LOGIC_OP FOG "
                   "LIGHTING LIGHT0 LIGHT0..LIGHT7 COLOR_MATERIAL NORMALIZE RESCALE_NORMAL "
                   "COLOR_SUM CULL_FACE CLIP_PLANE0..CLIP_PLANE5 TEXTURE_GEN_S..TEXTURE_GEN_Q "
                   "POINT_SMOOTH POINT_SPRITE LINE_SMOOTH LINE_STIPPLE POLYGON_SMOOTH AUTO_NORMAL "
                   "POLYGON_STIPPLE POLYGON_OFFSET_FILL POLYGON_OFFSET_POINT..POLYGON_OFFSET_LINE"},
    {"*", "?factor?(RGB|Alpha)",
     "0..1 SRC_COLOR..SRC_ALPHA_SATURATE SRC_ALPHA..ONE_MINUS_SRC_ALPHA "
     "CONSTANT_COLOR..ONE_MINUS_CONSTANT_ALPHA"},
    {"BlendEquation*", "*", "FUNC_ADD..MAX FUNC_SUBTRACT..FUNC_REVERSE_SUBTRACT"},
    {"*", "func", "NEVER..ALWAYS LEQUAL..ALWAYS"},
    {"StencilOp", "*", "0 KEEP..DECR INVERT INCR_WRAP..DECR_WRAP"},
    {"LogicOp", "*", "CLEAR..SET"},
    {"Accum", "op", "ACCUM..ADD"},
    {"Clear|BlitFramebuffer", "mask", "0x4000 0x4500 0x100 0x400 0x200"},
    {"*", "mask", "-1 0..255 0..0xfffff"},
    {"BlitFramebuffer", "filter", "NEAREST..LINEAR"},
    {"DrawBuffer|ReadBuffer", "*", BUFFERS},
    {"MatrixMode", "*", "MODELVIEW..TEXTURE"},
    {"ShadeModel", "*", "FLAT..SMOOTH"},
    {"FrontFace", "*", "CW..CCW"},
    {"CullFace", "*", "FRONT BACK FRONT_AND_BACK"},
    {"*", "face", "FRONT BACK FRONT_AND_BACK"},
    {"PolygonMode|EvalMesh?", "mode", "POINT..FILL"},
    {"RenderMode", "*", "RENDER RENDER RENDER..SELECT"},
    {"NewList", "mode", "COMPILE..COMPILE_AND_EXECUTE"},
    {"Hint", "target", "PERSPECTIVE_CORRECTION_HINT..FOG_HINT GENERATE_MIPMAP_HINT"},
    {"Hint", "mode", "DONT_CARE..NICEST"},
    {"*Material*", "pname|mode", "AMBIENT..SPECULAR EMISSION..COLOR_INDEXES"},
    {"*", "mode", "POINTS..POLYGON TRIANGLES..POLYGON"},
    {"*ClipPlane*", "p|plane", "CLIP_PLANE0..CLIP_PLANE5"},
    {"*TexGen*", "coord", "S..Q S..T TEXTURE_GEN_STR_OES"},
    {"*TexGen*", "pname", "TEXTURE_GEN_MODE TEXTURE_GEN_MODE..EYE_PLANE"},
    {"*", "light", "LIGHT0 LIGHT0..LIGHT7"},
    {"LightModel*", "pname",
     "LIGHT_MODEL_LOCAL_VIEWER..LIGHT_MODEL_AMBIENT LIGHT_MODEL_COLOR_CONTROL"},
    {"*Light*", "pname", "AMBIENT..QUADRATIC_ATTENUATION"},
    {"Fog*", "pname", "FOG_INDEX..FOG_COLOR FOG_MODE FOG_COORD_SRC"},
    {"PointParameter*", "pname", "POINT_SIZE_MIN..POINT_DISTANCE_ATTENUATION"},
    {"PointSize*|LineWidth*|PixelZoom", "*", "1 1..4 -2..12"},
    {"Rotate?", "angle", "0 90 -360..360"},
    {"Frustum*|Ortho*", "l|b|left|bottom", "-2..-1"},
    {"Frustum*|Ortho*", "f|zFar", "2..9"},
    {"Frustum*|Ortho*", "*", "1 0..2"},
    {"PixelStore?", "pname",
     "UNPACK_SWAP_BYTES..UNPACK_ALIGNMENT PACK_SWAP_BYTES..PACK_ALIGNMENT "
     "PACK_SKIP_IMAGES..UNPACK_IMAGE_HEIGHT"},
    {"PixelStore?", "param", "0..2 0..8 0..40"},
    {"PixelTransfer?", "pname", "MAP_COLOR..DEPTH_BIAS"},
    {"*", "map", "PIXEL_MAP_I_TO_I..PIXEL_MAP_A_TO_A"},
    {"*", "mapsize", "1..4 8 256"},
    {"CopyPixels", "type", "COLOR COLOR..STENCIL DEPTH_STENCIL"},
    {"InterleavedArrays", "format", "V2F..T4F_C4F_N3F_V4F"},
    {"Compressed*", "*format", FXT1 "PALETTE4_RGB8_OES..PALETTE8_RGB5_A1_OES"},
    {"*", "format", BASE_FORMATS "RGBA COLOR_INDEX..BLUE BGR..BGRA ABGR_EXT DEPTH_STENCIL"},
    {"*", "internalformat",
     BASE_FORMATS FXT1 "1..4 ALPHA4..RGBA16 COMPRESSED_ALPHA..COMPRESSED_RGBA DEPTH24_STENCIL8 "
                       "DEPTH_COMPONENT16..DEPTH_COMPONENT32 STENCIL_INDEX8"},
    {"*Pointer?(EXT|OES)", "type", "FLOAT FLOAT BYTE..FLOAT DOUBLE FIXED"},
    {"*Pointer?(EXT)", "size", "3 1..4"},
    {"*Elements", "type", "UNSIGNED_BYTE UNSIGNED_SHORT UNSIGNED_INT"},
    {"CallLists", "type", "BYTE..4_BYTES"},
    {"FeedbackBuffer", "type", "2D..4D_COLOR_TEXTURE"},
    {"*", "type",
     "UNSIGNED_BYTE UNSIGNED_BYTE UNSIGNED_BYTE BYTE..FLOAT BYTE..FLOAT BITMAP UNSIGNED_INT_24_8 "
     "UNSIGNED_BYTE_3_3_2..UNSIGNED_INT_10_10_10_2 "
     "UNSIGNED_BYTE_2_3_3_REV..UNSIGNED_INT_2_10_10_10_REV"},
    {"*ActiveTexture|MultiTexCoord*", "texture|target", UNITS},
    {"*TexEnv*", "target",
     "TEXTURE_ENV TEXTURE_ENV TEXTURE_ENV TEXTURE_FILTER_CONTROL POINT_SPRITE"},
    {"*TexEnv*", "pname",
     "TEXTURE_ENV_MODE TEXTURE_ENV_MODE..TEXTURE_ENV_COLOR COMBINE_RGB..RGB_SCALE ALPHA_SCALE "
     "SRC0_RGB..SRC2_RGB SRC0_ALPHA..SRC2_ALPHA OPERAND0_RGB..OPERAND2_RGB "
     "OPERAND0_ALPHA..OPERAND2_ALPHA TEXTURE_LOD_BIAS COORD_REPLACE"},
    {"*TexParameter*", "pname",
     "TEXTURE_MAG_FILTER..TEXTURE_WRAP_T TEXTURE_MAG_FILTER..TEXTURE_WRAP_T TEXTURE_WRAP_R "
     "TEXTURE_BORDER_COLOR TEXTURE_MIN_LOD..TEXTURE_MAX_LEVEL TEXTURE_LOD_BIAS GENERATE_MIPMAP "
     "TEXTURE_PRIORITY..TEXTURE_RESIDENT DEPTH_TEXTURE_MODE..TEXTURE_COMPARE_FUNC"},
    {"GetTexLevel*", "pname",
     "TEXTURE_WIDTH..TEXTURE_BORDER TEXTURE_RED_SIZE..TEXTURE_INTENSITY_SIZE TEXTURE_DEPTH"},
    {"*1D", "target|textarget", "TEXTURE_1D TEXTURE_1D PROXY_TEXTURE_1D"},
    {"*3D", "target|textarget", "TEXTURE_3D TEXTURE_3D PROXY_TEXTURE_3D"},
    {"*2D", "target|textarget", IMAGES_2D "PROXY_TEXTURE_2D"},
    {"Get*TexImage|GetTexLevel*", "target", IMAGES_2D "TEXTURE_1D TEXTURE_3D"},
    {"*Tex*|GenerateMipmap", "target", TEXTURES},
    {"*Buffer*", "target",
     "ARRAY_BUFFER..ELEMENT_ARRAY_BUFFER PIXEL_PACK_BUFFER..PIXEL_UNPACK_BUFFER"},
    {"GetBuffer*", "pname", "BUFFER_SIZE..BUFFER_USAGE BUFFER_ACCESS..BUFFER_MAP_POINTER"},
    {"*Buffer*", "size", "0..64 1024 4096"},
    {"*", "usage", "STATIC_DRAW STREAM_DRAW..DYNAMIC_COPY"},
    {"MapBufferRange", "access", "1..3 1..63"},
    {"*", "access", "READ_ONLY..READ_WRITE"},
    {"*Query*", "target", "SAMPLES_PASSED"},
    {"*Query*", "pname", "QUERY_COUNTER_BITS..QUERY_RESULT_AVAILABLE"},
    {"*Renderbuffer*", "*target", "RENDERBUFFER"},
    {"GetRenderbuffer*", "pname",
     "RENDERBUFFER_WIDTH..RENDERBUFFER_INTERNAL_FORMAT "
     "RENDERBUFFER_RED_SIZE..RENDERBUFFER_STENCIL_SIZE"},
    {"GetFramebuffer*", "pname",
     "FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE..FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER "
     "FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING..FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE"},
    {"*", "attachment",
     "COLOR_ATTACHMENT0..COLOR_ATTACHMENT1 DEPTH_ATTACHMENT STENCIL_ATTACHMENT "
     "DEPTH_STENCIL_ATTACHMENT FRONT_LEFT DEPTH"},
    {"Map1?", "target", "MAP1_COLOR_4..MAP1_VERTEX_4"},
    {"Map2?", "target", "MAP2_COLOR_4..MAP2_VERTEX_4"},
    {"GetMap*", "target", MAPS},
    {"GetMap*", "query", "COEFF..DOMAIN"},
    {"Map*", "*stride", "4 1..16"},
    {"Map*", "*order", "1..4 1..4 1..30"},
    {"GetString", "*", "VENDOR..EXTENSIONS"},
    {"*", "level|border|samples|layer|zoffset|base", "0 0 0 0..1 0..3"},
    {"*", "stride", "0 0 32 0..64"},
    {"Viewport|Scissor", "width|height", "0..100"},
    {"*", "width|height", "0..4 1..20 1..70"},
    {"*", "depth", "1 0..5"},
    {"Multi*", "count", "0..12"},
    {"*", "count", "0..12 0..12 3..6 3..6 0..40 0..40 0..40 0..600"},
    {"*Pixels|Copy*|Blit*|Scissor|WindowPos*", "x|y|v|src*|dst*", "0 -8..8 -8..70"},
    {"*", "texture?(s)|?(frame|render)buffer?(s)|list?(s)|id?(s)", "0..3"},
    {"Vertex*|RasterPos*", "w", "1 0..2"},
};

/* Here the first column is a pname. */
static const Advice settings[] = {
    {"TEXTURE_M??_FILTER", "", "NEAREST..LINEAR NEAREST_MIPMAP_NEAREST..LINEAR_MIPMAP_LINEAR"},
    {"TEXTURE_WRAP_?", "", "CLAMP REPEAT CLAMP_TO_BORDER CLAMP_TO_EDGE MIRRORED_REPEAT"},
    {"DEPTH_TEXTURE_MODE", "", "ALPHA LUMINANCE INTENSITY"},
    {"TEXTURE_COMPARE_MODE", "", "0 COMPARE_R_TO_TEXTURE"},
    {"TEXTURE_COMPARE_FUNC", "", "NEVER..ALWAYS"},
    {"TEXTURE_ENV_MODE", "", "MODULATE DECAL BLEND REPLACE ADD COMBINE COMBINE"},
    {"COMBINE_*", "", "REPLACE MODULATE ADD ADD_SIGNED INTERPOLATE SUBTRACT DOT3_RGB..DOT3_RGBA"},
    {"S?(OU)RC?(E)[0-2]_*", "", "TEXTURE CONSTANT..PREVIOUS TEXTURE0..TEXTURE3"},
    {"OPERAND*", "", "SRC_COLOR..ONE_MINUS_SRC_ALPHA"},
    {"RGB_SCALE|ALPHA_SCALE", "", "1..2 4"},
    {"TEXTURE_GEN_MODE", "", "EYE_LINEAR..SPHERE_MAP NORMAL_MAP..REFLECTION_MAP"},
    {"LIGHT_MODEL_COLOR_CONTROL", "", "SINGLE_COLOR..SEPARATE_SPECULAR_COLOR"},
    {"SHININESS|SPOT_EXPONENT|SPOT_CUTOFF", "", "0 0..128 180"},
    {"FOG_MODE", "", "LINEAR EXP..EXP2"},
    {"FOG_COORD*", "", "FOG_COORD..FRAGMENT_DEPTH"},
    {"TEXTURE_*_LEVEL|GENERATE_MIPMAP|COORD_REPLACE|MAP_*", "", "0..1 0..4"},
};

enum { MOST_RANGES = 48 };

/* A row's values, parsed. */
typedef struct Choices {
    bool is_known;
    uint32_t count;
    int32_t ranges[MOST_RANGES][2];
} Choices;

static bool matches(const char *patterns, const char *name) {
    char pattern[128];
    snprintf(pattern, sizeof pattern, "@(%s)", patterns);
    return fnmatch(pattern, name, FNM_EXTMATCH) == 0;
}

static int32_t parse_value(const char **text) {
    const int length = (int)strcspn(*text, ". ");
    char name[64];
    snprintf(name, sizeof name, "GL_%.*s", length, *text);
    *text += length;
    GLenum value;
    if (enum_find(name, &value)) {
        return (int32_t)value;
    }
    char *end;
    const long number = strtol(name + strlen("GL_"), &end, 0);
    if (*end) {
        fprintf(stderr, "%s is neither an enum nor a number\n", name);
        abort();
    }
    return (int32_t)number;
}

static void parse_values(const char *text, Choices *choices) {
    for (; *text; text += strspn(text, " ")) {
        int32_t *range = choices->ranges[choices->count++];
        range[0] = range[1] = parse_value(&text);
        if (*text == '.') {
            text += strlen("..");
            range[1] = parse_value(&text);
        }
    }
}

static void look_up(const Advice *rows, size_t count, const char *call, const char *parameter,
                    Choices *choices) {
    for (size_t i = 0; i < count && choices->count == 0; i++) {
        if (matches(rows[i].call, call) && matches(rows[i].parameter, parameter)) {
            parse_values(rows[i].values, choices);
        }
    }
    choices->is_known = true;
}

static bool choose(const Choices *choices, Random *random, int64_t *value) {
    if (choices->count > 0) {
        const int32_t *range = choices->ranges[random_below(random, choices->count)];
        *value = random_int(random, range[0], range[1]);
    }
    return choices->count > 0;
}

bool usual_argument(CallId call, int index, Random *random, int64_t *value) {
    static Choices known[CALL_COUNT][CALL_MAX_PARAMETERS];
    Choices *choices = &known[call][index];
    if (!choices->is_known) {
        const char *name = call_signatures[call].name + strlen("gl");
        const char *parameter = call_signatures[call].parameters[index].name;
        look_up(arguments, sizeof arguments / sizeof *arguments, name, parameter, choices);
    }
    return choose(choices, random, value);
}

bool usual_setting(GLenum pname, Random *random, int64_t *value) {
    static Choices known[1 << 16];
    const char *name = enum_name(pname);
    if (!name || pname >= sizeof known / sizeof *known) {
        return false;
    }
    Choices *choices = &known[pname];
    if (!choices->is_known) {
        look_up(settings, sizeof settings / sizeof *settings, name + strlen("GL_"), "", choices);
    }
    return choose(choices, random, value);
}
