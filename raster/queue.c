#include "raster/queue.h"

#include <stdlib.h>
#include <string.h>

enum {
    USE_BITS = USE_ATTACHED | USE_SAMPLED,
    MAX_HOLDS = HOLD_SLOTS * 3 / 4,
};

Queue *queue_create(void) {
    Queue *queue = malloc(sizeof *queue);
    if (queue) {
        memset(queue, 0, offsetof(Queue, bands));
        queue->band_shift = MAX_BAND_SHIFT;
    }
    return queue;
}

static Image *held_image(uintptr_t hold) {
    return (Image *)(hold & ~(uintptr_t)USE_BITS);
}

void queue_reset(Queue *queue) {
    for (int32_t i = 0; i < queue->hold_count; i++) {
        Image *image = held_image(queue->holds[queue->held[i]]);
        /* Again, because another context may have sampled it while the work waited. */
        if (queue->holds[queue->held[i]] & USE_ATTACHED) {
            image_changed(image);
        }
        queue->holds[queue->held[i]] = 0;
        image_end_work(image);
        image_release(image);
    }

    queue->hold_count = 0;
    queue->band_count = 0;
    queue->used = 0;
    queue->cost = 0;
}

bool queue_has_room(const Queue *queue, size_t size, Box bounds) {
    return queue->used + size <= queue_limit(queue, bounds) &&
           queue->hold_count + MAX_COMMAND_IMAGES <= MAX_HOLDS;
}

/* The image's slot, or the free one where it belongs. */
static size_t find_hold(const Queue *queue, const Image *image) {
    size_t slot = (size_t)((uintptr_t)image * 0x9e3779b97f4a7c15U >> 40) % HOLD_SLOTS;
    while (queue->holds[slot] && held_image(queue->holds[slot]) != image) {
        slot = (slot + 1) % HOLD_SLOTS;
    }
    return slot;
}

bool queue_conflicts(const Queue *queue, const Image *image, Use use) {
    return (queue->holds[find_hold(queue, image)] & USE_BITS & ~use) != 0;
}

void queue_hold(Queue *queue, Image *image, Use use) {
    const size_t slot = find_hold(queue, image);
    if (!queue->holds[slot]) {
        queue->held[queue->hold_count++] = (uint16_t)slot;
        image_begin_work(image_retain(image));
    }
    if (use == USE_ATTACHED && !(queue->holds[slot] & USE_ATTACHED)) {
        image_changed(image);
    }
    queue->holds[slot] |= (uintptr_t)image | use;
}

void queue_reach(Queue *queue, int32_t end) {
    while (queue->band_count << queue->band_shift < end) {
        queue->bands[queue->band_count++] = (Band){0};
    }
}

void queue_extend(Queue *queue, int32_t number) {
    Band *band = &queue->bands[number];
    Chunk *chunk = queue_allocate(queue, sizeof *chunk);
    *(band->last ? &band->last->next : &band->first) = chunk;
    band->last = chunk;
    band->next = chunk->entries;
    band->end = chunk->entries + CHUNK_ENTRIES;
}

void queue_cover(Queue *queue, const CommandHeader *command, const Image *image, Box box) {
    const ImageShape shape = image->shape;
    /* Alpha never depends on colour, but colour may depend on an earlier alpha. */
    const bool replaces_color = (~command->bits & RGB_BYTES) == 0;
    /* A cover hides the commands with the same sole output. NULL would match those with several. */
    if (!command->sole_output || !replaces_color || box.x0 > 0 || box.x1 < shape.width) {
        return;
    }
    const int32_t last_row = (1 << queue->band_shift) - 1;
    const int32_t first = (box.y0 + last_row) >> queue->band_shift;
    const int32_t end = (box.y1 + (box.y1 == shape.height ? last_row : 0)) >> queue->band_shift;
    for (int32_t number = first; number < end; number++) {
        Band *band = &queue->bands[number];
        band->cover = band->next - 1;
        band->covering = command;
    }
}
