/* The scenes that generator/ makes of the table of witnesses, as it writes them. */
#ifndef TOOLS_SCENES_WITNESS_TABLES_H
#define TOOLS_SCENES_WITNESS_TABLES_H

#include "tools/scenes/scene/contents.h"

typedef struct WitnessArray {
    ValueType type;
    size_t size;       /* in bytes */
    const void *bytes; /* NULL for zeros */
} WitnessArray;

typedef struct WitnessArgument {
    Argument value;
    const WitnessArray *array; /* one of witness_arrays, or NULL */
} WitnessArgument;

typedef struct WitnessStep {
    CallId id;
    const WitnessArgument *arguments;
} WitnessStep;

/* Its cases are boxes of one size, from left to right and then upwards. */
typedef struct WitnessScene {
    const char *name;
    SceneTarget target;
    int32_t case_width, case_height;
    int32_t case_count;
    const char *const *cases;
    size_t step_count;
    const uint16_t *steps; /* in witness_steps */
} WitnessScene;

extern const WitnessArray *const witness_arrays;
extern const WitnessStep witness_steps[];
extern const WitnessScene witness_scenes[];
extern const size_t witness_array_count, witness_scene_count;

#endif
