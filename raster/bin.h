/* Snaps vertices, culls primitives and sorts the rest into a queue's bands. */
#ifndef RASTER_BIN_H
#define RASTER_BIN_H

#include "raster/queue.h"

/* The bytes of the queue that the vertices take. */
static inline size_t bin_size(const DrawState *state, const Geometry *geometry) {
    return (size_t)(geometry->vertex_count * state->slot_count) * sizeof(Vec4);
}

/* Queues primitives from `first` until they or the room run out, and returns the next one. The
 * queue holds the program, and has room for the vertices and for one primitive. */
int32_t bin_primitives(Queue *queue, const Program *program, const DrawState *state,
                       const Geometry *geometry, int32_t first);

#endif
