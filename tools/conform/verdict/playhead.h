/* Knows, while a scene plays on spangl, which call the back end's primitives come from. */
#ifndef TOOLS_CONFORM_VERDICT_PLAYHEAD_H
#define TOOLS_CONFORM_VERDICT_PLAYHEAD_H

#include "tools/scenes/scene/scene.h"

typedef struct Playhead {
    const Scene *scene;
    size_t draw; /* the call that is being made, or its glBegin */
    bool inside_begin;
} Playhead;

static inline void playhead_enter(Playhead *playhead, size_t call) {
    playhead->draw = playhead->inside_begin ? playhead->draw : call;
    playhead->inside_begin |= playhead->scene->calls[call].id == CALL_BEGIN;
}

/* Without the flush, a call's primitives may wait to be drawn with a later call's. */
static inline void playhead_leave(Playhead *playhead, size_t call) {
    playhead->inside_begin &= playhead->scene->calls[call].id != CALL_END;
    if (!playhead->inside_begin) {
        glFlush();
    }
}

#endif
