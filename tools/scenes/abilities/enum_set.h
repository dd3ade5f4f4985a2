/* A set of GL's enums. All zeros is empty. */
#ifndef TOOLS_SCENES_ABILITIES_ENUM_SET_H
#define TOOLS_SCENES_ABILITIES_ENUM_SET_H

#include <stdbool.h>
#include <stdint.h>

/* Values below the first have many meanings each. Only masks lie above the last. */
enum { ENUM_SET_FIRST = 0x100, ENUM_SET_LAST = UINT16_MAX };

typedef struct EnumSet {
    uint8_t bits[ENUM_SET_LAST / 8 + 1];
} EnumSet;

static inline bool enum_set_has(const EnumSet *set, uint32_t value) {
    return value <= ENUM_SET_LAST && (set->bits[value / 8] >> value % 8 & 1);
}

static inline void enum_set_put(EnumSet *set, uint16_t value, bool is_in) {
    const unsigned bit = 1U << value % 8;
    uint8_t *byte = &set->bits[value / 8];
    *byte = (uint8_t)(is_in ? *byte | bit : *byte & ~bit);
}

#endif
