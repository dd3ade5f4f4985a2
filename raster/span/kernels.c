/* Walks a band's list. The build compiles this file, and so all of span/, once for each
 * instruction set, as simd/rules.mk says. */
#include "raster/kernels.h"

#include "raster/span/layer.h"

enum {
    PREFETCH_DISTANCE = 6, /* entries */
    MAX_NARROW_WIDTH = 24, /* past this, working by rows beats testing every block */
};

typedef struct Scratch {
    Batch batch;
    Layer layer;
    uint32_t command; /* the batch's program, as an offset */
} Scratch;

_Static_assert(sizeof(Scratch) <= SCRATCH_SIZE, "a thread's scratch memory is too small");

INLINE const void *in_arena(const Queue *queue, uint32_t offset) {
    return queue->arena + offset;
}

INLINE Piece entry_piece(const Queue *queue, const Entry *entry, Box band) {
    const SnappedCorners corners =
        make_corners(in_arena(queue, entry->vertex[0]), in_arena(queue, entry->vertex[1]),
                     in_arena(queue, entry->vertex[2]));
    return make_piece(corners, box_intersect(unpack_box(entry->box), band), band.y1);
}

OUT_OF_LINE void draw_large(Scratch *scratch, const Queue *queue, const Entry *entry, Box band) {
    Batch *batch = &scratch->batch;
    const Piece piece = entry_piece(queue, entry, band);
    if ((entry->command & ENTRY_KIND_BITS) == ENTRY_TRIANGLE) {
        cover_triangle(batch, &piece);
    } else if (!batch->program->takes[PATH_LAYER] || !draw_layer(&scratch->layer, batch, &piece)) {
        cover_rectangle(batch, &piece);
    }
}

INLINE void run_entry(Scratch *scratch, const Queue *queue, const Entry *entry, Box band) {
    Batch *batch = &scratch->batch;
    const EntryKind kind = entry->command & ENTRY_KIND_BITS;
    const uint32_t command = entry->command - kind;
    if (scratch->command != command) {
        empty_batch(batch);
        scratch->command = command;
        batch->program = in_arena(queue, command);
    }
    if (kind == ENTRY_FILL) {
        const Fill *fill = in_arena(queue, command);
        fill_box(fill->buffer, box_intersect(unpack_box(entry->box), band), fill->value,
                 fill->command.bits);
        return;
    }
    const Piece piece = entry_piece(queue, entry, band);
    const bool narrow = piece.box.x1 - piece.box.x0 <= MAX_NARROW_WIDTH;
    if (narrow && kind == ENTRY_RECTANGLE) {
        cover_rectangle(batch, &piece);
    } else if (narrow && is_small(&piece.corners)) {
        cover_small_triangle(batch, &piece);
    } else {
        draw_large(scratch, queue, entry, band);
    }
}

INLINE void prefetch_vertices(const Queue *queue, const Entry *entry) {
    UNROLL for (int32_t i = 0; i < 3; i++) {
        __builtin_prefetch(in_arena(queue, entry->vertex[i]));
    }
}

INLINE bool is_hidden(const Queue *queue, const Band *band, const Entry *entry) {
    const CommandHeader *command = in_arena(queue, entry->command & ~(uint32_t)ENTRY_KIND_BITS);
    return command->sole_output == band->covering->sole_output &&
           (command->bits & ~band->covering->bits) == 0;
}

static void draw_band(const Queue *queue, int32_t number, void *memory) {
    Scratch *scratch = memory;
    const Band *band = &queue->bands[number];
    const Box rows = {0, number << queue->band_shift, INT32_MAX, (number + 1) << queue->band_shift};
    scratch->command = ARENA_SIZE;
    scratch->batch.count = 0;
    scratch->batch.primitives = 0;
    scratch->batch.rest = 0;
    scratch->batch.newest = scratch->batch.ring;
    bool under_cover = band->cover != NULL;
    for (const Chunk *chunk = band->first; chunk;
         chunk = chunk == band->last ? NULL : chunk->next) {
        const Entry *end = chunk == band->last ? band->next : chunk->entries + CHUNK_ENTRIES;
        for (const Entry *entry = chunk->entries; entry < end; entry++) {
            if (end - entry > PREFETCH_DISTANCE) {
                prefetch_vertices(queue, entry + PREFETCH_DISTANCE);
            }
            under_cover = under_cover && entry != band->cover;
            if (!under_cover || !is_hidden(queue, band, entry)) {
                run_entry(scratch, queue, entry, rows);
            }
        }
    }
    empty_batch(&scratch->batch);
}

const Kernels FOR_THIS_ISA(kernels) = {draw_band, blend_bytes};
