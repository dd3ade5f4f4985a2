/* Finds a name in a generated table. A loader asks for thousands before a program's first call. */
#ifndef GL_SUBSET_SIGNATURE_NAME_HASH_H
#define GL_SUBSET_SIGNATURE_NAME_HASH_H

#include <stdint.h>
#include <string.h>

/* generator/name_hash.py fills these with each row's number plus 1, by the same hash. */
enum { NAME_SLOTS = 8192 };
typedef uint16_t NameSlots[NAME_SLOTS];

/* The number of the row with this name, or -1. */
static inline int name_hash_find(const NameSlots slots, const char *(*name_of)(int row),
                                 const char *name) {
    /* A name's length and its last eight bytes tell nearly all of them apart. */
    const size_t length = strlen(name);
    uint64_t key = 0;
    if (length >= sizeof key) {
        memcpy(&key, name + length - sizeof key, sizeof key);
    }
    for (uint64_t hash = (key + length) * 0x9e3779b97f4a7c15U >> 51; slots[hash % NAME_SLOTS];
         hash++) {
        const int row = slots[hash % NAME_SLOTS] - 1;
        if (strcmp(name_of(row), name) == 0) {
            return row;
        }
    }
    return -1;
}

#endif
