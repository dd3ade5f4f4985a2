#include "tests/scenes/ability_sets.h"

#include "gl_subset/entry/dispatch.h"
#include "gl_subset/entry/life_cycle.h"
#include "tests/support/check.h"
#include "tools/scenes/abilities/words.h"
#include "tools/scenes/lowering/trials.h"
#include "tools/scenes/player/own.h"

const char BASIC_CALLS[] =
    "glViewport glClearColor glClearDepth glClear glEnable glDisable glMatrixMode glLoadIdentity "
    "glLoadMatrixf glBegin glEnd glVertex4f glColor4f glTexCoord4f glBindTexture glTexImage2D "
    "glTexParameteri glTexEnvi glBlendFunc glDepthFunc glDepthMask glAlphaFunc glScissor "
    "glShadeModel glReadPixels";

const char ARRAY_CALLS[] =
    "glViewport glClearColor glClear glEnable glDisable glMatrixMode glLoadIdentity glMultMatrixf "
    "glVertexPointer glColorPointer glTexCoordPointer glNormalPointer glEnableClientState "
    "glDisableClientState glDrawArrays glBindTexture glTexImage2D glTexParameterf glTexEnvfv "
    "glBlendFunc glDepthFunc glShadeModel glLightfv glMaterialfv glPixelStorei glClearDepthf";

Abilities abilities_described(const char *description, const char *without) {
    Abilities abilities;
    Problem problem;
    if (!abilities_from_description(&abilities, description, &problem) ||
        !abilities_remove(&abilities, without, &problem)) {
        fail_msg("%s", problem.text);
    }
    return abilities;
}

static bool is_listed(void *user, const char *name) {
    return !user || has_word(user, name);
}

Abilities abilities_saying(const char *version, const char *extensions, const char *calls) {
    Abilities abilities;
    abilities_from_answers(&abilities,
                           &(DriverAnswers){version, extensions, is_listed, (void *)calls,
                                            .depth_bits = -1, .stencil_bits = -1});
    return abilities;
}

static void count_error(void *user, size_t call) {
    (void)call;
    *(size_t *)user += current_context->error != GL_NO_ERROR;
    current_context->error = GL_NO_ERROR;
}

size_t draw_on_spangl(const Scene *scene, bool is_es, Picture *picture) {
    RasterOptions options;
    Problem problem;
    assert_true(own_driver_options(&options, &problem));
    options.threads = 1;
    const SurfaceFormat format = {.alpha = true, .depth = true, .stencil = true, .accum = true};
    Context *context =
        context_create(raster_create(options), options.isa, is_es ? API_ES : API_DESKTOP, NULL);
    Surface *surface = surface_create(format, scene->target.width, scene->target.height);
    assert_true(context && surface);
    context->has_es_data = true;
    context_make_current(context, surface, surface);
    size_t errors = 0;
    assert_true(scene_play(scene, dispatch_functions, &(PlayObserver){NULL, count_error, &errors},
                           &problem));
    context_make_current(NULL, NULL, NULL);
    context_destroy(context);
    assert_true(picture_from_image(picture, surface->front, &problem));
    surface_release(surface);
    return errors;
}

static bool draw_trial(void *user, const Scene *told, Picture *picture) {
    draw_on_spangl(told, *(const bool *)user, picture);
    return true;
}

Abilities abilities_tried(const char *calls, bool is_es) {
    Abilities abilities = abilities_saying(NULL, NULL, calls);
    Problem problem;
    if (!abilities_measure(&abilities, draw_trial, &is_es, &problem)) {
        fail_msg("%s", problem.text);
    }
    return abilities;
}

Lowering lowered(const Scene *scene, const Abilities *abilities) {
    Lowering lowering;
    Problem problem;
    if (!scene_lower(scene, abilities, &lowering, &problem)) {
        fail_msg("%s", problem.text);
    }
    return lowering;
}
