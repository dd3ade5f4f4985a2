/* How texels come to be, other than by drawing, for a back end that keeps its own account of them.
 *
 * The state machine makes the texels as it always does, and also tells the Backend's `watcher`, if
 * there is one, what the program asked for. All of it is advisory. Blits and the accumulation
 * buffer's operations are told instead of being done. Arguments last only for the call. */
#ifndef BACKEND_DERIVATION_H
#define BACKEND_DERIVATION_H

#include "backend/target.h"
#include "backend/texture_state.h"

/* What an internal format asks for. */
typedef struct TexelFormat {
    BaseFormat base; /* BASE_RGBA unless it holds colours */
    Resolution resolution;
    uint8_t color_bits[4];            /* 8 for any, and for a component that is absent */
    int32_t depth_bits, stencil_bits; /* 0 for any */
    bool holds_depth, is_compressed;
} TexelFormat;

/* Bit n of a set of buffers. */
enum { MOVES_COLOR = 1, MOVES_DEPTH = 2, MOVES_STENCIL = 4 };

enum { LUMINANCE_COMPONENT = 4 };

/* Pixels in client memory or in a buffer object. */
typedef struct ClientRows {
    uint8_t *first; /* the watcher may write a destination, which the state machine has filled */
    ptrdiff_t pixel_size, row_stride, image_stride; /* in bytes; a pixel of one bit has size 0 */
    uint32_t encoding; /* equal for pixels of one size whose components are coded alike */
    int32_t count;     /* of components; a depth comes before a stencil index */
    uint8_t names[4];  /* of a colour's: 0 to 3 for red to alpha, or LUMINANCE_COMPONENT */
    uint8_t bits[4];
    bool is_signed, is_float;
    bool is_plain_bytes; /* a colour's components, one unsigned byte after another */
    bool holds_indices;  /* of colours: read() looks them up, and no other transfer mode applies */
    /* Gives at most MAX_READ_RUN pixels of a row, as table 2.9 converts them. */
    void (*read)(const struct ClientRows *rows, Box run, int32_t z, double (*components)[4]);
} ClientRows;

enum { MAX_READ_RUN = 256 };

typedef struct LookupTable {
    const double *values;
    int32_t size; /* 0 when it is not applied */
} LookupTable;

/* Section 3.6.5. */
typedef struct TransferModes {
    float scale[4], bias[4], depth_scale, depth_bias;
    int32_t index_shift, index_offset;
    LookupTable color_maps[4], stencil_map;
} TransferModes;

typedef struct TransferEnd {
    const ClientRows *memory; /* or NULL for the following */
    Target target;            /* each slice is the first of `depth` */
    int32_t x, y;             /* a source may reach outside its images */
} TransferEnd;

typedef struct PixelMove {
    TransferEnd from, to; /* at most one is memory */
    int32_t width, height, depth;
    uint32_t buffers;
    const TransferModes *modes; /* NULL when they change nothing */
    bool queries_texture;       /* by table 6.1, and not as a buffer is read */
} PixelMove;

typedef struct BufferBlit {
    Target from, to;
    Box source, destination; /* corners as they were given, in any order */
    Box bounds;              /* the scissor box, within the buffers */
    uint32_t buffers;        /* that both targets have */
    uint32_t color_mask;     /* what the destination stores */
    Filter filter;
} BufferBlit;

typedef enum {
    ACCUM_ACCUMULATE,
    ACCUM_LOAD,
    ACCUM_RETURN,
    ACCUM_MULTIPLY,
    ACCUM_ADD,
    ACCUM_CLEAR,
} AccumOperation;

typedef struct Accumulation {
    AccumOperation operation;
    float value[4];
    Target target; /* that is read or drawn to */
    Box bounds;
    uint32_t color_mask;
    bool dithers;
} Accumulation;

typedef struct ImageWatcher ImageWatcher;

struct ImageWatcher {
    /* A texture level or a renderbuffer is specified, and its texels are undefined so far. */
    void (*define)(ImageWatcher *watcher, Image *image, TexelFormat format);
    void (*move)(ImageWatcher *watcher, const PixelMove *move);
    /* The texels of a box have been decoded from compressed data. */
    void (*decode)(ImageWatcher *watcher, Image *image, Box box);
    /* `to` is generated as the mipmap level after `from`, and has its format. */
    void (*halve)(ImageWatcher *watcher, Image *from, Image *to);
    /* The image stands in for a texture that is sampled while it is drawn to. */
    void (*loop)(ImageWatcher *watcher, Image *image);
    /* A command does nothing, since spangl does not support its framebuffer's formats. */
    void (*refuse)(ImageWatcher *watcher);
    void (*blit)(ImageWatcher *watcher, const BufferBlit *blit);
    void (*accumulate)(ImageWatcher *watcher, const Accumulation *accumulation);
    /* A command is about to use this memory. If it does so for a move, that is told next. */
    void (*open)(ImageWatcher *watcher, const void *memory, size_t size);
    /* The program has replaced this memory's contents, or given it up. */
    void (*overwrite)(ImageWatcher *watcher, const void *memory, size_t size);
};

#endif
