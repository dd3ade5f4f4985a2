/* Walks a band's list. The build compiles this file, and so all of span/, once for each
 * instruction set, with SPAN_<set> defined and SPAN_KERNELS naming its table. */
#include "raster/kernels.h"

#include "raster/span/layer.h"

enum {
    PREFETCH_DISTANCE = 6, /* entries */
    MAX_BOX_WIDTH = 32,    /* past this, finding each row's span beats testing every block */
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

INLINE void run_entry(Scratch *scratch, const Queue *queue, const Entry *entry, int32_t first_row) {
    Batch *batch = &scratch->batch;
    const void *command = in_arena(queue, entry->command);
    const Box box = {entry->x0, first_row + entry->y0, entry->x1, first_row + entry->y1};
    if (entry->kind == ENTRY_FILL) {
        const Fill *fill = command;
        empty_batch(batch);
        fill_box(fill->buffer, box, fill->value, fill->mask);
        return;
    }
    if (scratch->command != entry->command) {
        empty_batch(batch);
        scratch->command = entry->command;
        batch->program = command;
    }
    const Piece piece = {
        make_corners(in_arena(queue, entry->vertex[0]), in_arena(queue, entry->vertex[1]),
                     in_arena(queue, entry->vertex[2])),
        box,
        first_row + (1 << queue->band_shift) - BLOCK_ROWS,
    };
    const int32_t width = box.x1 - box.x0;
    if (entry->kind == ENTRY_SMALL_TRIANGLE && width <= MAX_BOX_WIDTH) {
        cover_small_triangle(batch, &piece);
    } else if (entry->kind != ENTRY_RECTANGLE) {
        cover_triangle(batch, &piece);
    } else if (width < MIN_LAYER_WIDTH || !batch->program->draws_layers ||
               !draw_layer(&scratch->layer, batch, &piece)) {
        cover_rectangle(batch, &piece);
    }
}

INLINE void prefetch_vertices(const Queue *queue, const Entry *entry) {
    UNROLL for (int32_t i = 0; i < 3; i++) {
        __builtin_prefetch(in_arena(queue, entry->vertex[i]));
    }
}

static void draw_band(const Queue *queue, int32_t number, void *memory) {
    Scratch *scratch = memory;
    const Band *band = &queue->bands[number];
    scratch->command = ARENA_SIZE;
    scratch->batch.count = 0;
    scratch->batch.newest = scratch->batch.ring;
    const Chunk *chunk = band->first;
    for (int32_t done = 0; done < band->count; done += CHUNK_ENTRIES) {
        const int32_t count = min_int(band->count - done, CHUNK_ENTRIES);
        for (int32_t i = 0; i < count; i++) {
            const Entry *entry = &chunk->entries[i];
            const Command *command = in_arena(queue, entry->command);
            prefetch_vertices(queue, &chunk->entries[min_int(i + PREFETCH_DISTANCE, count - 1)]);
            if (done + i >= band->cover || command->sole_output != band->covered) {
                run_entry(scratch, queue, entry, number << queue->band_shift);
            }
        }
        chunk = chunk == band->last ? NULL : chunk->next;
    }
    empty_batch(&scratch->batch);
}

const Kernels SPAN_KERNELS = {draw_band, blend_bytes};
