/* Arrays that grow by doubling. */
#ifndef BASE_GROWABLE_H
#define BASE_GROWABLE_H

#include <stdlib.h>

/* Returns `items`, perhaps moved, with room for `needed` of them. Returns NULL when memory runs
 * out, and `items` and `capacity` are then as they were. */
static inline void *grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity ? 2 * *capacity : 16;
    const size_t count = needed > doubled ? needed : doubled;
    void *moved = reallocarray(items, count, item_size);
    if (moved) {
        *capacity = count;
    }
    return moved;
}

#endif
