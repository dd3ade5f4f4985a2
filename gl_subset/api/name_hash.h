/* Finds a name in a generated table. A loader asks for thousands before a program's first call. */
#ifndef GL_SUBSET_API_NAME_HASH_H
#define GL_SUBSET_API_NAME_HASH_H

#include <stdint.h>
#include <string.h>

/* generator/name_hash.py fills these with each row's number plus 1, by the same hash. */
enum { NAME_SLOTS = 4096 };
typedef uint16_t NameSlots[NAME_SLOTS];

/* Each row begins with its name. Returns NULL when none has this one. */
static inline const void *name_hash_find(const NameSlots slots, const void *rows, size_t row_size,
                                         const char *name) {
    uint32_t hash = 0;
    for (const char *next = name; *next; next++) {
        hash = hash * 33 + (unsigned char)*next;
    }
    for (; slots[hash % NAME_SLOTS]; hash++) {
        const void *row = (const char *)rows + (slots[hash % NAME_SLOTS] - 1U) * row_size;
        if (strcmp(*(const char *const *)row, name) == 0) {
            return row;
        }
    }
    return NULL;
}

#endif
