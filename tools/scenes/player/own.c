#include "tools/scenes/player/own.h"

#include "backend/blind.h"
#include "gl_subset/entry/dispatch.h"
#include "gl_subset/entry/life_cycle.h"
#include "tools/scenes/player/answer_sheet.h"

static bool run_on(Isa isa, SceneTarget target, Backend *backend,
                   bool (*work)(void *user, Problem *problem), void *user, Picture *picture,
                   Problem *problem) {
    const bool deep = !target.no_depth_stencil;
    const SurfaceFormat format = {.alpha = true, .depth = deep, .stencil = deep, .accum = true};
    Context *context = context_create(backend, isa, API_DESKTOP, NULL);
    Surface *surface = context ? surface_create(format, target.width, target.height) : NULL;
    if (!surface) {
        context_destroy(context);
        return fail_out_of_memory(problem);
    }
    context->has_es_data = true;
    context_make_current(context, surface, surface);
    bool fine = work(user, problem);
    context_make_current(NULL, NULL, NULL);
    context_destroy(context);
    fine = fine && (!picture || picture_from_image(picture, surface->front, problem));
    surface_release(surface);
    return fine;
}

/* The commands report a mistake in the environment. No pixel depends on it. */
static Isa isa_from_environment(void) {
    RasterOptions options;
    return raster_options_from_environment(&options) ? ISA_PORTABLE : options.isa;
}

bool own_driver_run(SceneTarget target, Backend *backend,
                    bool (*work)(void *user, Problem *problem), void *user, Picture *picture,
                    Problem *problem) {
    return run_on(isa_from_environment(), target, backend, work, user, picture, problem);
}

typedef struct Playing {
    const Scene *scene;
    PlayObserver observer;
    bool out_of_memory;
    AnswerSheet sheet;
} Playing;

static void before_call(void *user, size_t call) {
    const Playing *playing = user;
    playing->observer.before(playing->observer.user, call);
}

/* Clearing each error keeps an earlier one from hiding a failed allocation. A quiz may ask for it.
 */
static void after_call(void *user, size_t call) {
    Playing *playing = user;
    playing->out_of_memory |= current_context->error == GL_OUT_OF_MEMORY;
    if (playing->observer.after) {
        playing->observer.after(playing->observer.user, call);
    }
    if (playing->scene->question_count == 0) {
        current_context->error = GL_NO_ERROR;
    }
}

static bool play(void *user, Problem *problem) {
    Playing *playing = user;
    const PlayObserver observer = {playing->observer.before ? before_call : NULL, after_call, user,
                                   .answers = playing->sheet.stream};
    if (!scene_play(playing->scene, dispatch_functions, &observer, problem)) {
        return false;
    }
    return (!playing->out_of_memory && current_context->error != GL_OUT_OF_MEMORY) ||
           fail_out_of_memory(problem);
}

static bool draw_on(Isa isa, Playing playing, Backend *backend, Picture *picture,
                    Problem *problem) {
    const bool is_open = answer_sheet_open(&playing.sheet, playing.scene, problem);
    const bool fine = run_on(isa, playing.scene->target, backend, play, &playing,
                             is_open ? picture : NULL, problem) &&
                      is_open;
    return answer_sheet_close(&playing.sheet, fine ? picture : NULL, problem) && fine;
}

bool own_driver_draw(const Scene *scene, Backend *backend, const PlayObserver *observer,
                     Picture *picture, Problem *problem) {
    const Playing playing = {scene, observer ? *observer : (PlayObserver){0}};
    return draw_on(isa_from_environment(), playing, backend, picture, problem);
}

bool own_driver_draw_with(const Scene *scene, RasterOptions options, Picture *picture,
                          Problem *problem) {
    return draw_on(options.isa, (Playing){scene}, raster_create(options), picture, problem);
}

Backend *own_driver_blind_backend(void) {
    static Backend blind = BLIND_BACKEND;
    return &blind;
}

bool own_driver_options(RasterOptions *options, Problem *problem) {
    const char *mistake = raster_options_from_environment(options);
    return !mistake || FAIL(problem, "%s", mistake);
}

bool own_driver_threadless_options(RasterOptions *options, Problem *problem) {
    const bool fine = own_driver_options(options, problem);
    options->threads = 1;
    return fine;
}

bool own_driver_render(const Scene *scene, Picture *picture, Problem *problem) {
    RasterOptions options;
    return own_driver_options(&options, problem) &&
           own_driver_draw_with(scene, options, picture, problem);
}
