/* Everything that decides what happens to a fragment, as plain data.
 *
 * docs/reference/arithmetic.md gives each field its exact meaning, and fragment_stages.h says which
 * stages the fields turn on. The other settings of a stage that is off may hold anything. Colours
 * here lie in [0, 1]. */
#ifndef BACKEND_DRAW_STATE_H
#define BACKEND_DRAW_STATE_H

#include <stdbool.h>

#include "backend/blend_state.h"
#include "backend/target.h"
#include "backend/texture_state.h"

/* The winding that is dropped, in window coordinates, whose y rises. */
typedef enum { CULL_NONE, CULL_CLOCKWISE, CULL_COUNTERCLOCKWISE } Cull;

/* What a fragment takes from its auxiliary varying (a, b, c, d). */
typedef enum {
    AUXILIARY_NONE,
    AUXILIARY_DISC,   /* antialiasing: (a, b) is the offset from the centre, c the radius + 1/2 */
    AUXILIARY_EDGES,  /* antialiasing: each component is the distance inside an edge + 1/2 */
    AUXILIARY_BITMAP, /* the fragment is dropped where pixel (a, b) of the image is 0 */
    AUXILIARY_COLOR,  /* pixel (a, b) is the fragment's primary colour */
    AUXILIARY_DEPTH,  /* pixel (a, b) holds the fragment's depth */
    AUXILIARY_COPY,   /* pixel (a, b) goes to the depth and stencil buffers; only masks apply */
} AuxiliaryKind;

/* Under AUXILIARY_EDGES, a component up to this is that of a pixel which only touches the edge. */
#define GRAZING_COVERAGE 0x1p-9f

typedef struct Auxiliary {
    AuxiliaryKind kind;
    int32_t slot;
    /* For the kinds that read a pixel, from slice 0. While the draw is queued, the caller may fill
     * the pixels that none of its fragments reads. */
    Image *image;
} Auxiliary;

typedef enum { FOG_OFF, FOG_LINEAR, FOG_EXP, FOG_EXP2 } FogMode;

typedef struct Fog {
    FogMode mode;
    bool is_signed; /* otherwise the coordinate is an eye z, of which the magnitude counts */
    float start, end, density;
    float color[3];
} Fog;

typedef struct AlphaTest {
    Compare func; /* COMPARE_ALWAYS when off */
    uint8_t reference;
    float unrounded_reference; /* advisory: the same in [0, 1], before it was rounded */
} AlphaTest;

typedef enum {
    STENCIL_KEEP,
    STENCIL_ZERO,
    STENCIL_REPLACE,
    STENCIL_INCR,
    STENCIL_DECR,
    STENCIL_INVERT,
    STENCIL_INCR_WRAP,
    STENCIL_DECR_WRAP,
} StencilOp;

typedef struct StencilTest {
    bool enabled; /* needs a stencil buffer; AUXILIARY_COPY heeds write_mask without it */
    Compare func;
    uint8_t reference, value_mask, write_mask;
    StencilOp fail, depth_fail, depth_pass;
} StencilTest;

/* Off is {COMPARE_ALWAYS, false}. Anything else needs a depth buffer. */
typedef struct DepthTest {
    Compare func;
    bool write;
} DepthTest;

/* A truth table in GL's order. Bit 0 is the result where source and destination are both set,
 * bit 1 where only the source is, bit 2 where only the destination is, bit 3 where neither is. */
typedef uint8_t LogicOp;
enum { LOGIC_COPY = 3 };

enum { STIPPLE_SIZE = 32 };

typedef struct DrawState {
    /* If it is the same as in the back end's last draw or figure, then so is all below, with the
     * stipple's rows and the samplers' lists of images, and what was derived from them still holds.
     * Texels may have changed, after backend_claim(). Versions have no order. */
    uint64_t version;
    Target target;
    Box bounds; /* no fragment is made outside it; within the target, or empty */
    Cull cull;
    const uint32_t *stipple; /* NULL, or STIPPLE_SIZE rows: bit x % 32 of row y % 32 draws */

    int32_t slot_count;     /* per vertex; see primitive.h */
    int32_t secondary_slot; /* secondary colour and fog coordinate, when either is used */
    Auxiliary auxiliary;

    int32_t unit_count; /* the units that apply, in order */
    TextureUnit units[MAX_TEXTURE_UNITS];
    bool color_sum;
    Fog fog;

    AlphaTest alpha;
    StencilTest stencil;
    DepthTest depth;
    _Atomic uint64_t *samples_passed; /* NULL, or a counter that is complete after finish() */

    Blend blend;         /* BLEND_OFF when off, and whenever a logic operation is enabled */
    LogicOp logic_op;    /* LOGIC_COPY when off */
    uint32_t color_mask; /* 0xff in each byte of a pixel that may be written */
    bool dithers;        /* advisory: GL_DITHER is enabled */
    bool blends;         /* advisory: GL_BLEND is enabled, whatever its factors */
} DrawState;

#endif
