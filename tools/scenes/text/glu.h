/* GLU's camera calls, which a scene stores as the GL calls that they stand for. */
#ifndef TOOLS_SCENES_TEXT_GLU_H
#define TOOLS_SCENES_TEXT_GLU_H

#include "tools/scenes/scene/scene.h"

typedef struct GluCall {
    Signature signature; /* every parameter is a GLdouble */
    bool (*add)(Scene *scene, const SceneArgument *given, int32_t line, Problem *problem);
} GluCall;

/* NULL when there is none. */
const GluCall *glu_find(const char *name);

#endif
