/* A test driver: spangl's state machine and the scalar model, with one fault planted in it.
 * The linker's --wrap puts the hooks between the model's stages, so the product holds none. */
#ifndef TESTS_CONFORM_FAULTY_DRIVER_H
#define TESTS_CONFORM_FAULTY_DRIVER_H

#include "oracle/model/blending.h"
#include "oracle/model/environment.h"
#include "oracle/model/filter.h"
#include "oracle/model/fragment.h"
#include "tools/common/picture/picture.h"
#include "tools/scenes/scene/scene.h"

/* A fault has one hook, or ignores one call. */
typedef struct Fault {
    const char *name;
    const char *scene; /* of the suite, which shows it; NULL ends a table */

    /* These change what they are given. */
    void (*clear)(Clear *clear);
    void (*state)(DrawState *state);
    void (*unit)(TextureUnit *unit);
    void (*vertex)(const DrawState *state, Vec4 *slots);
    void (*fragment)(Fragment *fragment);

    /* These stand in for a stage, and get the right one when they call it. */
    bool (*covers)(const Outline *outline, int32_t x, int32_t y);
    ModelColor (*filter)(const Lookup *lookup, Filter filter);
    ModelColor (*environment)(const TextureUnit *unit, int32_t index, const EnvSources *sources);
    uint32_t (*blend)(const Blend *blend, ModelColor source, uint32_t stored);
    uint32_t (*logic_op)(LogicOp op, uint32_t source, uint32_t destination);

    const char *ignored_call;
    GLenum ignored_when; /* one of its arguments is this; 0 for always */
} Fault;

bool faulty_driver_draw(const Scene *scene, const Fault *fault, Picture *picture, Problem *problem);

/* Leaves a fault in the model's stages, for whoever calls them, until the next draw or NULL. */
void plant_in_model(const Fault *fault);

extern const Fault texturing_faults[], fragment_faults[], geometry_faults[];

#endif
