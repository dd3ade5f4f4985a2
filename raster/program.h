/* A DrawState, compiled into what the kernels read. It lives in the queue with its draws. */
#ifndef RASTER_PROGRAM_H
#define RASTER_PROGRAM_H

#include "backend/primitive.h"
#include "raster/byte_blend.h"
#include "raster/fast_paths.h"

typedef int32_t Int4 __attribute__((vector_size(16)));

/* A vertex as an array of floats. A set of its values has a bit for each. */
enum { VALUE_X, VALUE_Y, VALUE_Z, VALUE_W, VALUE_COLOR, MAX_VALUES = 4 * MAX_SLOTS };
typedef uint64_t ValueSet;

static inline ValueSet value_set(int32_t first, int32_t count) {
    return (((ValueSet)1 << count) - 1) << first;
}

#define MAX_TEXEL_COORDINATE 0x1p23f

/* An attachment, as the kernels address it. */
typedef struct Slice {
    uint32_t *texels; /* NULL when absent */
    ptrdiff_t stride;
} Slice;

/* Every comparison of a with b accepts one interval of a - b, modulo 2^32. The offset moves its
 * start to INT32_MIN, and the limit is its end. */
typedef struct Comparison {
    uint32_t offset;
    int32_t limit;
} Comparison;

/* One image of a texture, without its border. The vectors hold a value for each axis. */
typedef struct SampledLevel {
    const uint32_t *texels;
    int32_t row_stride, slice_stride;
    Vec4 size, scale;        /* the scale is from the base level */
    Vec4 high, nearest_high; /* the limit of a coordinate, for each filter */
    Int4 index_mask;         /* size - 1 where that repeats an index, otherwise all ones */
} SampledLevel;

/* What a wrap mode needs besides a clamp and a mask. */
typedef enum { FOLD_NONE, FOLD_MODULO, FOLD_MIRROR } Fold;

/* A TextureUnit, compiled. */
typedef struct SampledUnit {
    int32_t coordinates;        /* the value that is s */
    Sampler sampler;            /* without its images */
    TextureEnv env;             /* with its colour from 0 to 255 */
    const SampledLevel *levels; /* [face * level_count + level] */
    Vec4 low;
    Fold fold[3];
    Comparison shadow;
    bool folds;                  /* on s or t */
    bool planar;                 /* a 1D, 2D or rectangle texture of colours */
    bool bilinear;               /* that or a cube map of colours, minified by LINEAR */
    bool uses_lod;               /* the level or the filter depends on the level of detail */
    bool sets_color, sets_alpha; /* the components that the base format has */
} SampledUnit;

/* The blends that have loops of their own. */
typedef enum {
    BLEND_NONE,
    BLEND_TRANSLUCENT, /* SRC_ALPHA, ONE_MINUS_SRC_ALPHA */
    BLEND_ADDITIVE,    /* SRC_ALPHA, ONE */
    BLEND_ANY,         /* the general loop, which has every other stage of the output too */
} BlendKind;

static inline BlendRule blend_kind_rule(BlendKind kind) {
    return (BlendRule){
        .source = kind == BLEND_NONE ? FACTOR_ONE : FACTOR_SRC_ALPHA,
        .destination = kind == BLEND_NONE          ? FACTOR_ZERO
                       : kind == BLEND_TRANSLUCENT ? FACTOR_ONE_MINUS_SRC_ALPHA
                                                   : FACTOR_ONE,
        .equation = EQUATION_ADD,
    };
}

/* When a batch meets the stencil test, the depth test and the occlusion query. */
typedef enum {
    TESTS_NONE,
    TESTS_EARLY,  /* before shading */
    TESTS_CULLED, /* after it, but what is hidden already is dropped before */
    TESTS_LATE,
} TestOrder;

/* What every queued command begins with. */
typedef struct CommandHeader {
    const uint32_t *sole_output; /* the texels of the only buffer that it changes, or NULL */
    uint32_t bits;               /* those of a pixel that it may change there */
} CommandHeader;

/* Sets its command's bits in a buffer. */
typedef struct Fill {
    CommandHeader command;
    Slice buffer;
    uint32_t value;
} Fill;

typedef struct Program {
    CommandHeader command;
    StageSet stages;
    bool takes[PATH_COUNT];
    Slice color[MAX_COLOR_BUFFERS], depth, stencil; /* those that it reads or writes */

    int32_t value_count;
    ValueSet linear; /* the values that are interpolated without perspective */
    float scale[MAX_VALUES];
    float neutral[MAX_VALUES]; /* 255 for the primary colour and 1 for a q */

    const uint32_t *stipple;
    AuxiliaryKind auxiliary;
    int32_t auxiliary_values, secondary_values;
    const Image *pixels;
    Fog fog; /* with its colour from 0 to 255 */
    float fog_scale;

    int32_t alpha_reference;
    Comparison alpha_test, depth_test, stencil_test;
    TestOrder test_order;
    bool writes_stencil;
    StencilTest stencil_state;
    _Atomic uint64_t *samples_passed;

    BlendKind blend_kind;
    Blend blend; /* with its colour from 0 to 255 */
    bool separate_alpha;
    LogicOp logic_op;
    uint32_t color_mask;

    int32_t unit_count;
    SampledUnit units[];
} Program;

/* Whether any of the stages is active. */
static inline bool has_stage(const Program *program, StageSet stages) {
    return (program->stages & stages) != 0;
}

static inline Slice attachment_buffer(Attachment attachment) {
    const Image *image = attachment.image;
    return image ? (Slice){image_row(image, 0, attachment.slice), image->row_stride} : (Slice){0};
}

static inline uint32_t *buffer_at(Slice buffer, int32_t x, int32_t y) {
    return buffer.texels + y * buffer.stride + x;
}

/* The bytes that program_compile() writes: a multiple of 16. */
size_t program_size(const DrawState *state);

/* apron_is_ready() must hold for each texture image. */
void program_compile(Program *program, const DrawState *state);

#endif
