/* Work that waits to be drawn, sorted into bands: runs of whole rows that fit in a cache.
 *
 * Band n is the same rows of every buffer, so threads that draw different bands never meet. The
 * commands, their vertices and the bands' lists share one arena of fixed size. */
#ifndef RASTER_QUEUE_H
#define RASTER_QUEUE_H

#include "raster/program.h"

enum {
    ARENA_SIZE = 4 << 20,
    MIN_BAND_SHIFT = 3,
    MAX_BAND_SHIFT = 6,
    MAX_BAND_ROWS = 1 << MAX_BAND_SHIFT,
    MAX_BANDS = IMAGE_MAX_SIZE >> MIN_BAND_SHIFT,
    CHUNK_ENTRIES = 42,
    HOLD_SLOTS = 2048,
    MAX_COMMAND_IMAGES = MAX_COLOR_BUFFERS + 3 + MAX_TEXTURE_UNITS * CUBE_FACES * IMAGE_MAX_LEVELS,
};

typedef enum {
    ENTRY_TRIANGLE,
    ENTRY_RECTANGLE, /* its vertex 1 is beside vertex 0, and vertex 2 above or below it */
    ENTRY_FILL,
} EntryKind;
enum { ENTRY_KIND_BITS = 3 };

/* A box as x0, y0, -x1 and -y1, so that the greater of two is their intersection. */
typedef int16_t PackedBox __attribute__((vector_size(8)));

static inline PackedBox pack_box(Box box) {
    return (PackedBox){(int16_t)box.x0, (int16_t)box.y0, (int16_t)-box.x1, (int16_t)-box.y1};
}

static inline Box unpack_box(PackedBox box) {
    return (Box){box[0], box[1], -box[2], -box[3]};
}

/* A queued vertex has its x and y snapped, as whole subpixels plus this. Read as floats they are
 * then never denormal, which some CPUs are slow to multiply. */
enum { SUBPIXELS = 1 << SUBPIXEL_BITS, SNAPPED_BIAS = 1 << 30 };

/* A primitive or a fill. The command and the vertices are offsets into the arena. */
typedef struct Entry {
    uint32_t command; /* plus an EntryKind */
    uint32_t vertex[3];
    PackedBox box; /* the pixels that it may touch, in any band */
} Entry;

typedef struct Chunk {
    Entry entries[CHUNK_ENTRIES];
    _Alignas(16) struct Chunk *next;
} Chunk;

typedef struct Band {
    Chunk *first, *last;
    Entry *next, *end; /* the room in the last chunk */
    /* NULL, or an entry that sets the bits of its command, `covering`, in all the band's pixels.
     * That hides the earlier commands which change nothing else. It relies on stored red, green and
     * blue flowing into nothing but red, green and blue. */
    const Entry *cover;
    const CommandHeader *covering;
} Band;

typedef struct SnappedVertex {
    int32_t x, y;  /* in subpixels */
    PackedBox box; /* both corners are the first pixel whose centre is not before it */
} SnappedVertex;

typedef enum { USE_ATTACHED = 1, USE_SAMPLED = 2 } Use;

typedef struct Queue {
    size_t used;
    int32_t band_shift; /* a band has 1 << band_shift rows */
    int32_t band_count; /* the bands from here up are not yet set up */
    int64_t cost;       /* roughly, in pixels */
    int32_t hold_count;
    uint16_t held[HOLD_SLOTS];   /* the slots in use */
    uintptr_t holds[HOLD_SLOTS]; /* a hash table of images, each with its uses in the low bits */
    Band bands[MAX_BANDS];
    SnappedVertex
        points[MAX_BATCH_VERTICES]; /* of the draw in hand: too many for a caller's stack */
    _Alignas(16) unsigned char arena[ARENA_SIZE];
} Queue;

/* Returns NULL when memory runs out. Free an empty queue with free(). */
Queue *queue_create(void);

/* Forgets all work and lets go of its images. */
void queue_reset(Queue *queue);

/* Up to this many bytes in use, any one primitive or clear within the bounds fits. */
static inline size_t queue_limit(const Queue *queue, Box bounds) {
    return ARENA_SIZE - (size_t)((bounds.y1 >> queue->band_shift) + 2) * sizeof(Chunk);
}

/* Whether that is so after `size` more bytes, and one more command's images fit. It always is for
 * an empty queue, whatever its bands become. */
bool queue_has_room(const Queue *queue, size_t size, Box bounds);

/* For a multiple of 16 bytes, for which there is room. */
static inline void *queue_allocate(Queue *queue, size_t size) {
    void *block = queue->arena + queue->used;
    queue->used += size;
    return block;
}

static inline uint32_t queue_offset(const Queue *queue, const void *block) {
    return (uint32_t)((const unsigned char *)block - queue->arena);
}

/* Whether a queued command puts the image to the other use. A sampler reads rows of any band, so
 * the two cannot share a queue. */
bool queue_conflicts(const Queue *queue, const Image *image, Use use);

/* Keeps the image alive, and marked as queued, until the reset. */
void queue_hold(Queue *queue, Image *image, Use use);

/* Sets up the bands for the rows below `end`, as queue_add() needs. */
void queue_reach(Queue *queue, int32_t end);

/* Gives a band whose last chunk is full a new one. */
void queue_extend(Queue *queue, int32_t number);

/* Adds an entry to each band that its box touches. */
static inline void queue_add(Queue *queue, uint32_t command, uint32_t v0, uint32_t v1, uint32_t v2,
                             PackedBox packed) {
    const Box box = unpack_box(packed);
    const int32_t last = (box.y1 - 1) >> queue->band_shift;
    int32_t number = box.y0 >> queue->band_shift;
    do {
        Band *band = &queue->bands[number];
        if (band->next == band->end) {
            queue_extend(queue, number);
        }
        *band->next++ = (Entry){command, {v0, v1, v2}, packed};
    } while (number++ < last);
    queue->cost += (int64_t)(box.x1 - box.x0 + 8) * (box.y1 - box.y0 + 8);
}

/* Notes that the entry just added with this box sets its command's bits in every pixel of it,
 * whatever they held. */
void queue_cover(Queue *queue, const CommandHeader *command, const Image *image, Box box);

#endif
