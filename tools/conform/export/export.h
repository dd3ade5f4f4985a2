/* A folder of C files that draw scenes on a device with no link to the host. */
#ifndef TOOLS_CONFORM_EXPORT_EXPORT_H
#define TOOLS_CONFORM_EXPORT_EXPORT_H

#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/catalog/scene_list.h"

typedef struct Export {
    const char *folder;
    const Abilities *abilities;
    const char *check_command; /* that judges the pictures; the files quote it */
} Export;

/* Writes each scene that has a supported case, and counts them. It takes away all that an earlier
 * export left in the folder. */
bool export_scenes(Export plan, const SceneList *scenes, size_t *count, Problem *problem);

#endif
