/* The suite's scenes of the five demos. Each packs a demo's toggles into one picture: the scissor
 * test gives every combination of keys a band of rows. */
#ifndef TOOLS_SCENES_SUITE_DEMOS_H
#define TOOLS_SCENES_SUITE_DEMOS_H

#include "tools/scenes/scene/scene.h"

enum { DEMO_SCENE_COUNT = 5, MAX_BANDS = 5 };

typedef struct DemoBand {
    int32_t bottom;      /* it reaches up to the next band */
    const char *pressed; /* NULL ends the list */
    const char *name;    /* of its case */
} DemoBand;

typedef struct DemoScene {
    const char *name, *demo;
    DemoBand bands[MAX_BANDS + 1];
} DemoScene;

extern const DemoScene demo_scenes[DEMO_SCENE_COUNT];

/* NULL with the problem. */
Scene *demo_scene_record(const DemoScene *scene, Problem *problem);

#endif
