/* All that a driver is told between making a target and reading it. */
#ifndef TOOLS_SCENES_DRIVER_SCRIPT_H
#define TOOLS_SCENES_DRIVER_SCRIPT_H

#include "tools/scenes/scene/scene.h"

enum {
    SCRIPT_CLEARING,  /* gives a fresh target the zeros that spangl's start with */
    SCRIPT_SCENE,     /* its target is the script's */
    SCRIPT_RESTORING, /* puts back the state that reading depends on, and finishes */
    SCRIPT_PART_COUNT,
};

/* All zeros has nothing to free. */
typedef struct Script {
    const Scene *parts[SCRIPT_PART_COUNT];
    Scene *owned[SCRIPT_PART_COUNT]; /* each is that part, or NULL */
} Script;

/* `scene` has only calls that the driver has, and must outlive the script. */
bool script_create(Script *script, const Scene *scene, const bool has_call[CALL_COUNT],
                   Problem *problem);

void script_free(Script *script);

#endif
