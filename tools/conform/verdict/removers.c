#include "tools/conform/verdict/removers.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/context/context.h"
#include "oracle/narrator/narrator.h"
#include "tools/conform/verdict/playhead.h"
#include "tools/scenes/player/own.h"

enum { REMOVER_SIDES, REMOVER_DEPTH };

static const struct {
    const char *name;
    GLenum capability;
} REMOVERS[] = {
    [REMOVER_SIDES] = {"a side of the view volume", 0},
    [REMOVER_DEPTH] = {"the near or the far plane", 0},
    {"GL_CLIP_PLANE0", GL_CLIP_PLANE0},
    {"GL_CLIP_PLANE1", GL_CLIP_PLANE1},
    {"GL_CLIP_PLANE2", GL_CLIP_PLANE2},
    {"GL_CLIP_PLANE3", GL_CLIP_PLANE3},
    {"GL_CLIP_PLANE4", GL_CLIP_PLANE4},
    {"GL_CLIP_PLANE5", GL_CLIP_PLANE5},
    {"GL_CLIP_PLANE0 + 6", GL_CLIP_PLANE0 + 6},
    {"GL_CLIP_PLANE0 + 7", GL_CLIP_PLANE0 + 7},
    {"culling", GL_CULL_FACE},
    {"the polygon stipple", GL_POLYGON_STIPPLE},
    {"the line stipple", GL_LINE_STIPPLE},
    {"the scissor test", GL_SCISSOR_TEST},
};
enum {
    REMOVER_COUNT = sizeof REMOVERS / sizeof *REMOVERS,
    ALL_REMOVERS = (1 << REMOVER_COUNT) - 1
};

/* One playing of the scene, in which each draw is spared some of the removers. */
typedef struct Replay {
    Playhead playhead;
    int32_t x, y;
    RemoverSet lifted;
    RemoverSet met; /* of those, the ones that some draw had on */
    bool is_lifting;
    Matrix projection; /* to go back to */
    bool *covers;      /* for each call */
} Replay;

static void load_projection(const Matrix *matrix) {
    const GLenum mode = current_context->transform.matrix_mode;
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf((const GLfloat *)matrix->columns);
    glMatrixMode(mode);
}

/* Moves the viewport by whole pixels until it holds the pixel, and the projection the other way. */
static void slide_viewport(const Replay *replay, Matrix *change) {
    GLint box[4];
    memcpy(box, current_context->transform.viewport.box, sizeof box);
    const int32_t pixel[2] = {replay->x, replay->y};
    for (int axis = 0; axis < 2; axis++) {
        const int64_t offset = (int64_t)pixel[axis] - box[axis];
        if (box[axis + 2] > 0 && (offset < 0 || offset >= box[axis + 2])) {
            change->columns[3][axis] = -2 * (float)offset / (float)box[axis + 2];
            box[axis] = pixel[axis];
        }
    }
    glViewport(box[0], box[1], box[2], box[3]);
}

static void lift(Replay *replay) {
    glPushAttrib(GL_ENABLE_BIT | GL_VIEWPORT_BIT);
    for (int i = 0; i < REMOVER_COUNT; i++) {
        const GLenum capability = REMOVERS[i].capability;
        if (replay->lifted >> i & 1 && capability && glIsEnabled(capability)) {
            replay->met |= 1u << i;
            glDisable(capability);
        }
    }
    Matrix change = MATRIX_IDENTITY;
    change.columns[2][2] = replay->lifted >> REMOVER_DEPTH & 1 ? 0 : 1;
    if (replay->lifted >> REMOVER_SIDES & 1) {
        slide_viewport(replay, &change);
    }
    replay->projection = current_context->transform.matrices[STACK_PROJECTION];
    change = matrix_multiply(&change, &replay->projection);
    load_projection(&change);
}

static void before_call(void *user, size_t call) {
    Replay *replay = user;
    playhead_enter(&replay->playhead, call);
    if (call_starts_drawing(replay->playhead.scene->calls[call].id) &&
        !(current_context->dispatch.gates & (GATE_COMPILING | GATE_INSIDE_BEGIN)) &&
        !replay->is_lifting && current_context->server_attribs.depth < MAX_ATTRIB_DEPTH) {
        replay->is_lifting = true;
        lift(replay);
    }
}

static void after_call(void *user, size_t call) {
    Replay *replay = user;
    playhead_leave(&replay->playhead, call);
    if (replay->is_lifting && !replay->playhead.inside_begin) {
        replay->is_lifting = false;
        load_projection(&replay->projection);
        glPopAttrib();
    }
}

static void note_fragment(void *user) {
    const Replay *replay = user;
    replay->covers[replay->playhead.draw] = true;
}

static bool play(Replay *replay, RemoverSet lifted, bool *covers, Problem *problem) {
    const Scene *scene = replay->playhead.scene;
    memset(covers, 0, scene->call_count * sizeof *covers);
    replay->lifted = lifted;
    replay->covers = covers;
    const Narration narration = {replay->x, replay->y, NULL, note_fragment, replay};
    return own_driver_draw(scene, narrator_create(narration),
                           &(PlayObserver){before_call, after_call, replay}, NULL, problem);
}

/* A draw that covers the pixel when all are lifted, and not when one is left, is removed by that
 * one. `missed` and `covers` have room for a flag for each call. */
static bool find(Replay *replay, bool *missed, bool *covers, RemoverSet *removers,
                 Problem *problem) {
    const size_t count = replay->playhead.scene->call_count;
    if (!play(replay, ALL_REMOVERS, missed, problem) || !play(replay, 0, covers, problem)) {
        return false;
    }
    bool is_any_missed = false;
    for (size_t call = 0; call < count; call++) {
        missed[call] &= !covers[call];
        is_any_missed |= missed[call];
    }
    for (int i = 0; is_any_missed && i < REMOVER_COUNT; i++) {
        if (REMOVERS[i].capability && !(replay->met >> i & 1)) {
            continue;
        }
        if (!play(replay, ALL_REMOVERS & ~(1u << i), covers, problem)) {
            return false;
        }
        for (size_t call = 0; call < count; call++) {
            removers[call] |= (RemoverSet)(missed[call] && !covers[call]) << i;
        }
    }
    return true;
}

RemoverSet *removers_find(const Scene *scene, int32_t x, int32_t y, Problem *problem) {
    const size_t count = scene->call_count + 1;
    RemoverSet *removers = calloc(count, sizeof *removers);
    bool *flags = calloc(count, 2 * sizeof *flags);
    Replay replay = {.playhead = {.scene = scene}, x, y};
    if (!((removers && flags) || fail_out_of_memory(problem)) ||
        !find(&replay, flags, flags + count, removers, problem)) {
        free(removers);
        removers = NULL;
    }
    free(flags);
    return removers;
}

void removers_print(RemoverSet removers, FILE *stream) {
    const char *separator = "";
    for (int i = 0; i < REMOVER_COUNT; i++) {
        if (removers >> i & 1) {
            fprintf(stream, "%s%s", separator, REMOVERS[i].name);
            separator = " and ";
        }
    }
}
