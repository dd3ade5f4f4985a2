/* The contenders that take a span. */
#include <dlfcn.h>
#include <err.h>
#include <spangl_blend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/api/blend_names.h"
#include "oracle/model/blending.h"
#include "tools/blend/contender.h"

static void run_memcpy(const Contender *self, uint32_t *destination, const uint32_t *source,
                       size_t count) {
    (void)self;
    memcpy(destination, source, count * sizeof *source);
}

void contender_memcpy(Contender *contender) {
    *contender = (Contender){"memcpy", .span = run_memcpy};
}

static void run_spangl(const Contender *self, uint32_t *destination, const uint32_t *source,
                       size_t count) {
    spangl_blend(self->state[0], destination, source, count);
}

void contender_spangl(Contender *contender, Task task, const char *instruction_set) {
    SpanglBlendState state =
        SPANGL_BLEND_STATE(factor_names[task.rule.source], factor_names[task.rule.destination],
                           equation_names[task.rule.equation]);
    memcpy(state.constant, &task.constant, sizeof state.constant);
    *contender = (Contender){.blends = true,
                             .task = task,
                             .span = run_spangl,
                             .state = {spangl_create_blender(&state, instruction_set)}};
    if (!contender->state[0]) {
        err(2, "%s", instruction_set);
    }
    snprintf(contender->name, sizeof contender->name, "spangl %s", instruction_set);
}

static void run_model(const Contender *self, uint32_t *destination, const uint32_t *source,
                      size_t count) {
    Blend blend = {.rgb = self->task.rule, .alpha = self->task.rule};
    for (int i = 0; i < 4; i++) {
        blend.constant[i] = (float)(self->task.constant >> 8 * i & 0xff) / 255.0f;
    }
    for (size_t i = 0; i < count; i++) {
        destination[i] = model_blend(&blend, color_from_pixel(source[i]), destination[i]);
    }
}

void contender_model(Contender *contender, Task task) {
    *contender = (Contender){"scalar model", .blends = true, .task = task, .span = run_model};
}

typedef void UserLoop(uint8_t *destination, const uint8_t *source, size_t count);

static void run_user(const Contender *self, uint32_t *destination, const uint32_t *source,
                     size_t count) {
    ((UserLoop *)self->state[0])((uint8_t *)destination, (const uint8_t *)source, count);
}

void contender_user(Contender *contender, Task task, const char *path) {
    /* dlopen() would look for a bare name among the system's libraries. */
    char *full = realpath(path, NULL);
    if (!full) {
        err(2, "%s", path);
    }
    void *library = dlopen(full, RTLD_NOW);
    free(full);
    void *loop = library ? dlsym(library, "blend") : NULL;
    if (!loop) {
        errx(2, "%s", dlerror());
    }
    *contender =
        (Contender){"your kernel", .blends = true, .task = task, .span = run_user, .state = {loop}};
}
