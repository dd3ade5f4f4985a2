/* A scene that is made from another's calls, and that copies each array when it first needs it. */
#ifndef TOOLS_SCENES_TRANSLATION_DERIVED_H
#define TOOLS_SCENES_TRANSLATION_DERIVED_H

#include "tools/scenes/abilities/meaning.h"
#include "tools/scenes/scene/scene.h"

typedef struct Derived {
    Scene *scene;
    SceneData **copies; /* by the other scene's SceneData.index; NULL while there is none */
    size_t count, capacity;
} Derived;

/* With the other's target and cases. Call derived_end() whether or not this succeeds. */
bool derived_start(Derived *derived, const Scene *from, Problem *problem);

/* The call's data may be of either scene. */
bool derived_add(Derived *derived, const Call *call, int32_t line, Problem *problem);

/* Whether a pointer of the derived scene stands for the given one. */
bool derived_matches(const Derived *derived, SceneArgument own, SceneArgument given);

/* Gives the scene if `keeps`, and otherwise destroys it and gives NULL. */
Scene *derived_end(Derived *derived, bool keeps);

#endif
