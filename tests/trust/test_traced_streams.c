/* Random programs, cut into frames at random calls. SPANGL_TRACED_STREAMS chooses a longer run, in
 * which about one program in a thousand meets a limit that run.md gives. */
#include <stdio.h>
#include <stdlib.h>

#include "gl_subset/entry/life_cycle.h"
#include "gl_subset/trace/tracer.h"
#include "tests/support/check.h"
#include "tests/trust/call_stream.h"
#include "tools/common/picture/compare.h"
#include "tools/golden/run/log_scene.h"
#include "tools/scenes/player/own.h"

enum { MOST_FRAMES = 32, CALLS_PER_FRAME = 60 };

typedef struct TracedFrame {
    CallLog log;
    Picture picture;
} TracedFrame;

static TracedFrame frames[MOST_FRAMES];
static int frame_count;
static Random chance;

static void end_frame(void) {
    Surface *surface = current_context->draw_surface;
    TracedFrame *frame = &frames[frame_count++];
    context_finish(current_context);
    assert_true(picture_from_image(&frame->picture, surface_frame(surface), &(Problem){0}));
    frame->log = tracer_take_log(surface);
    tracer_next_frame(surface, true);
}

static Argument trace_call(CallId call, const Argument *arguments) {
    static const Context *last;
    const uint32_t gates = current_context->dispatch.gates;
    if (current_context != last || !(gates & GATE_TRACED)) {
        last = current_context;
        tracer_adopt_context();
    }
    if (frame_count < MOST_FRAMES - 1 && random_one_in(&chance, CALLS_PER_FRAME) &&
        !(gates & GATE_INSIDE_BEGIN)) {
        end_frame();
    }
    return make_call(call, arguments);
}

/* Returns 1, and says why, unless the frame's scene draws its picture. It frees the frame. */
static int count_mismatch(TracedFrame *frame, long seed, RasterOptions options) {
    const SceneTarget target = {frame->picture.width, frame->picture.height};
    Problem problem = {"another picture"};
    if (!frame->log.bytes) {
        problem_set(&problem, "no log");
    }
    Picture picture = {0};
    Scene *scene = frame->log.bytes ? scene_from_log(frame->log, target, 0, &problem) : NULL;
    const bool is_same = scene && own_driver_draw_with(scene, options, &picture, &problem) &&
                         compare_pictures(&frame->picture, &picture, (Tolerance){0}).pixels == 0;
    if (!is_same) {
        print_message("seed %ld, frame %td: %s\n", seed, frame - frames, problem.text);
    }
    scene_destroy(scene);
    picture_free(&picture);
    picture_free(&frame->picture);
    free(frame->log.bytes);
    return !is_same;
}

static void each_frame_redraws_and_the_program_notices_nothing(void **state) {
    (void)state;
    const char *wanted = getenv("SPANGL_TRACED_STREAMS");
    const long count = wanted ? strtol(wanted, NULL, 10) : 80;
    int bad = 0;
    for (long seed = 0; seed < count; seed++) {
        const CallStream stream = stream_from_seed((uint64_t)seed);
        RasterOptions options = stream_raster_options(&stream);
        options.threads = 1;
        const uint64_t plain = stream_play(&stream, (StreamPlayer){&options});
        chance = (Random){(uint64_t)seed};
        frame_count = 0;
        tracer_start(true);
        tracer_next_frame(NULL, true);
        if (stream_play(&stream, (StreamPlayer){&options, trace_call, end_frame}) != plain) {
            print_message("seed %ld: tracing changed an answer or a pixel\n", seed);
            bad++;
        }
        tracer_next_frame(NULL, false);
        for (int i = 0; i < frame_count; i++) {
            bad += count_mismatch(&frames[i], seed, options);
        }
    }
    assert_int_equal(bad, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_redraws_and_the_program_notices_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
