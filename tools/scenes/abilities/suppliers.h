/* What gl.xml says that each version and extension supplies, of the entry-point table's calls and
 * enums. Generated. */
#ifndef TOOLS_SCENES_ABILITIES_SUPPLIERS_H
#define TOOLS_SCENES_ABILITIES_SUPPLIERS_H

#include <stddef.h>

#include "tools/scenes/abilities/version.h"

typedef struct Supplier {
    const char *extension; /* NULL for a version */
    GlApi api;
    int32_t version;
    const char *const *calls; /* under the names that it gives them; ends with NULL */
    const uint16_t *enums;    /* those from 0x100 up; ends with 0 */
} Supplier;

/* The versions come first, so that a call is fetched under its core name where it has one. */
extern const Supplier suppliers[];
extern const size_t supplier_count;

#endif
