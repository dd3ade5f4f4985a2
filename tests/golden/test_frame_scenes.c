/* A trace that starts anywhere in a scene must draw the whole scene's picture. */
#include <stdlib.h>

#include "gl_subset/entry/divert.h"
#include "gl_subset/trace/tracer.h"
#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/common/picture/compare.h"
#include "tools/golden/run/log_scene.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/reduction/reductions.h"
#include "tools/scenes/suite/suite.h"

typedef struct Tracing {
    const Scene *scene;
    size_t start;
    CallLog log;
} Tracing;

static void before_call(void *user, size_t call) {
    if (call == ((const Tracing *)user)->start) {
        tracer_start(true);
        tracer_next_frame(NULL, true);
    }
}

static void after_call(void *user, size_t call) {
    Tracing *tracing = user;
    if (call + 1 == tracing->scene->call_count) {
        tracing->log = tracer_take_log(current_context->draw_surface);
        tracer_next_frame(NULL, false);
    }
}

static RasterOptions options(void) {
    RasterOptions one_thread;
    assert_true(own_driver_threadless_options(&one_thread, &(Problem){0}));
    return one_thread;
}

/* Returns 1, and says why, unless the scene draws the picture. It destroys the scene. */
static int count_mismatch(const char *name, const char *how, Scene *scene, const Problem *problem,
                          const Picture *expected) {
    Picture picture = {0};
    const bool is_drawn = scene && own_driver_draw_with(scene, options(), &picture, &(Problem){0});
    const bool is_same =
        is_drawn && compare_pictures(expected, &picture, (Tolerance){0}).pixels == 0;
    if (!is_same) {
        print_message("%s, %s: %s\n", name, how, scene ? "another picture" : problem->text);
    }
    picture_free(&picture);
    scene_destroy(scene);
    return !is_same;
}

static int count_bad_trace(const char *name, const Scene *scene, size_t start) {
    Tracing tracing = {scene, start};
    Problem problem;
    Picture picture;
    char how[64];
    assert_true(own_driver_draw(scene, raster_create(options()),
                                &(PlayObserver){before_call, after_call, &tracing}, &picture,
                                &problem));
    assert_non_null(tracing.log.bytes);
    snprintf(how, sizeof how, "traced from call %zu", start);
    const int count = count_mismatch(
        name, how, scene_from_log(tracing.log, scene->target, 0, &problem), &problem, &picture);
    free(tracing.log.bytes);
    picture_free(&picture);
    return count;
}

/* FRAME_SCENE_STARTS asks for more places in each scene. */
static void a_trace_from_any_call_draws_the_same_bytes(void **state) {
    (void)state;
    const char *asked = getenv("FRAME_SCENE_STARTS");
    const size_t starts = asked ? strtoul(asked, NULL, 10) : 1;
    int bad = 0;
    for (size_t i = 0; i < suite_count(); i++) {
        Scene *scene = suite_record(i, &(Problem){0});
        for (size_t k = 0; k < starts; k++) {
            bad += count_bad_trace(suite_name(i), scene, (i + k * 7919) * 7919 % scene->call_count);
        }
        bad += count_bad_trace(suite_name(i), scene, 0);
        scene_destroy(scene);
    }
    assert_int_equal(bad, 0);
}

static void reductions_that_keep_the_picture_do(void **state) {
    (void)state;
    static const struct {
        const char *name;
        Reduction *reduce;
    } reductions[] = {{"without unused calls", scene_without_unused},
                      {"unrolled", scene_unrolled},
                      {"with loaded matrices", scene_with_loaded_matrices},
                      {"with its own arrays", scene_with_own_arrays},
                      {"with single draws", scene_with_single_draws}};
    enum { COUNT = sizeof reductions / sizeof *reductions };
    int bad = 0, uses[COUNT] = {0};
    for (size_t i = 0; i < suite_count(); i += getenv("FRAME_SCENE_STARTS") ? 1 : 3) {
        Problem problem;
        Picture picture;
        Scene *scene = suite_record(i, &problem);
        assert_true(own_driver_draw_with(scene, options(), &picture, &problem));
        for (size_t k = 0; k < COUNT; k++) {
            Scene *reduced = reductions[k].reduce(scene, &problem);
            uses[k] += reduced != NULL;
            bad += reduced &&
                   count_mismatch(suite_name(i), reductions[k].name, reduced, &problem, &picture);
        }
        picture_free(&picture);
        scene_destroy(scene);
    }
    assert_int_equal(bad, 0);
    assert_true(uses[0] > 0 && uses[1] > 0 && uses[2] > 0);
}

static void an_accumulation_buffer_outlasts_its_frame(void **state) {
    (void)state;
    Scene *scene =
        scene_of("glColor3f(0.9f, 0.3f, 0.1f); glRectf(-1, -1, 0, 0); glAccum(GL_LOAD, 0.37f);"
                 "glColor3f(0.2f, 0.7f, 1); glRectf(-1, -1, 1, 0); glAccum(GL_ACCUM, -0.11f);"
                 "glClear(GL_COLOR_BUFFER_BIT); glAccum(GL_ADD, 0.2f); glAccum(GL_RETURN, 1.7f);");
    assert_int_equal(count_bad_trace("accumulation", scene, 6), 0);
    scene_destroy(scene);
}

enum { BUSY_FRAMES = 100, UPLOAD_SIDE = 512, UPLOAD_BYTES = UPLOAD_SIDE * UPLOAD_SIDE * 4 };

static bool upload_while_others_end_frames(void *log, Problem *problem) {
    static const GLubyte texels[UPLOAD_BYTES];
    (void)problem;
    tracer_start(true);
    for (int frame = 0; frame < BUSY_FRAMES; frame++) {
        tracer_next_frame(NULL, true);
        dispatch_divert(CALL_TEX_IMAGE_2D, "glTexImage2D",
                        (Argument[]){{GL_TEXTURE_2D},
                                     {0},
                                     {GL_RGBA},
                                     {UPLOAD_SIDE},
                                     {UPLOAD_SIDE},
                                     {0},
                                     {GL_RGBA},
                                     {GL_UNSIGNED_BYTE},
                                     {.p = texels}});
    }
    *(CallLog *)log = tracer_take_log(current_context->draw_surface);
    tracer_next_frame(NULL, false);
    return true;
}

static void a_surface_that_ends_no_frame_does_not_gather_calls_for_ever(void **state) {
    (void)state;
    CallLog log = {0};
    assert_true(own_driver_run((SceneTarget){1, 1}, raster_create(options()),
                               upload_while_others_end_frames, &log, NULL, &(Problem){0}));
    assert_in_range(log.size, UPLOAD_BYTES, BUSY_FRAMES / 4 * UPLOAD_BYTES);
    free(log.bytes);
}

static void a_damaged_log_is_refused(void **state) {
    (void)state;
    uint64_t words[] = {CALL_LOAD_MATRIXF, 1, 64, 0};
    Problem problem;
    assert_null(scene_from_log((CallLog){(uint8_t *)words, sizeof words}, (SceneTarget){1, 1}, 0,
                               &problem));
    assert_contains(problem.text, "damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_from_any_call_draws_the_same_bytes),
        cmocka_unit_test(reductions_that_keep_the_picture_do),
        cmocka_unit_test(an_accumulation_buffer_outlasts_its_frame),
        cmocka_unit_test(a_surface_that_ends_no_frame_does_not_gather_calls_for_ever),
        cmocka_unit_test(a_damaged_log_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
