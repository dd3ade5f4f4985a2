#include "tools/scenes/demos/demo.h"

#include <string.h>

const Demo *const demos[DEMO_COUNT] = {
    &sprites_demo, &text_demo, &texenv_demo, &masking_demo, &blending_demo,
};

const Demo *demo_find(const char *name) {
    for (int i = 0; i < DEMO_COUNT; i++) {
        if (strcmp(demos[i]->name, name) == 0) {
            return demos[i];
        }
    }
    return NULL;
}
