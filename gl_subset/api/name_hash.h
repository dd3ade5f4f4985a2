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
    /* A name's length and its last eight bytes tell nearly all of them apart. */
    const size_t length = strlen(name);
    uint64_t key = 0;
    if (length >= sizeof key) {
        memcpy(&key, name + length - sizeof key, sizeof key);
    }
    for (uint64_t hash = (key + length) * 0x9e3779b97f4a7c15U >> 52; slots[hash % NAME_SLOTS];
         hash++) {
        const void *row = (const char *)rows + (slots[hash % NAME_SLOTS] - 1U) * row_size;
        if (strcmp(*(const char *const *)row, name) == 0) {
            return row;
        }
    }
    return NULL;
}

#endif
