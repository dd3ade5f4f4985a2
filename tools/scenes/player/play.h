/* Makes a scene's calls on whichever driver has the current context. */
#ifndef TOOLS_SCENES_PLAYER_PLAY_H
#define TOOLS_SCENES_PLAYER_PLAY_H

#include <stdio.h>

#include "gl_subset/signature/signature.h"
#include "tools/scenes/scene/scene.h"

/* Any function may be NULL. `call` is an index into Scene.calls. */
typedef struct PlayObserver {
    void (*before)(void *user, size_t call);
    void (*after)(void *user, size_t call);
    void *user;
    void (*rewrite)(void *user, CallId id, Argument *arguments); /* just before the call */
    FILE *answers;                                               /* these two are as in Asker */
    bool may_not_know;
} PlayObserver;

bool scene_has_call(const Scene *scene, CallId id);

/* Plays every call and question, then glFinish unless that is NULL. `observer` may be NULL. Fails
 * when memory runs out. */
bool scene_play(const Scene *scene, const GlFunction functions[CALL_COUNT],
                const PlayObserver *observer, Problem *problem);

#endif
