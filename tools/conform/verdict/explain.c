#include "tools/conform/verdict/explain.h"

#include "oracle/narrator/narrator.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/text/writer.h"

typedef struct Playhead {
    const Scene *scene;
    FILE *stream;
    size_t call;  /* the one that is being made */
    size_t begin; /* the latest glBegin */
    bool inside_begin;
} Playhead;

static void before_call(void *user, size_t call) {
    Playhead *playhead = user;
    playhead->call = call;
    if (playhead->scene->calls[call].id == CALL_BEGIN) {
        playhead->begin = call;
        playhead->inside_begin = true;
    }
}

/* Otherwise a call's primitives may wait to be drawn with a later call's. */
static void after_call(void *user, size_t call) {
    Playhead *playhead = user;
    playhead->inside_begin &= playhead->scene->calls[call].id != CALL_END;
    if (!playhead->inside_begin) {
        glFlush();
    }
}

static void introduce(void *user) {
    const Playhead *playhead = user;
    const Scene *scene = playhead->scene;
    const bool of_begin = playhead->inside_begin || scene->calls[playhead->call].id == CALL_END;
    const size_t call = of_begin ? playhead->begin : playhead->call;
    if (scene->calls[call].line > 0) {
        fprintf(playhead->stream, "line %d: ", scene->calls[call].line);
    } else {
        fprintf(playhead->stream, "call %zu: ", call + 1);
    }
    scene_write_call(scene, call, playhead->stream);
    fputc('\n', playhead->stream);
}

static void print_range(FILE *stream, const char *label, uint32_t low, uint32_t high) {
    fprintf(stream, "%-20s", label);
    for (int shift = 0; shift < 32; shift += 8) {
        const uint8_t least = (uint8_t)(low >> shift), greatest = (uint8_t)(high >> shift);
        fprintf(stream, " %d", least);
        if (greatest > least) {
            fprintf(stream, "..%d", greatest);
        }
    }
    fputc('\n', stream);
}

static bool print_allowed(const Scene *scene, const DriverHabits *habits, int32_t x, int32_t y,
                          FILE *stream) {
    AllowedValues allowed;
    if (!judge_one_pixel(scene_drawing(scene), habits, x, y, &allowed)) {
        return false;
    }
    if (allowed.unjudged) {
        fprintf(stream, "%-20s %s\n", "cannot be judged:", allowed.unjudged);
    }
    for (int32_t i = 0; i < allowed.count; i++) {
        print_range(stream, i == 0 ? "allowed" : "  or", allowed.ranges[i].low,
                    allowed.ranges[i].high);
    }
    return true;
}

bool scene_explain_under(const Scene *scene, const DriverHabits *habits, int32_t x, int32_t y,
                         FILE *stream, Problem *problem) {
    const SceneTarget target = scene->target;
    if (x < 0 || x >= target.width || y < 0 || y >= target.height) {
        return FAIL(problem, "pixel (%d, %d) is outside the %d x %d target", x, y, target.width,
                    target.height);
    }
    Playhead playhead = {scene, .stream = stream};
    const PlayObserver observer = {before_call, after_call, &playhead};
    Picture picture;
    if (!own_driver_draw(scene, narrator_create((Narration){x, y, stream, introduce, &playhead}),
                         &observer, &picture, problem)) {
        return false;
    }
    const uint8_t *p = picture_window_pixel(&picture, x, y);
    const uint32_t pixel = pack_rgba(p[0], p[1], p[2], p[3]);
    picture_free(&picture);
    print_range(stream, "result", pixel, pixel);
    return print_allowed(scene, habits, x, y, stream) || fail_out_of_memory(problem);
}

bool scene_explain(const Scene *scene, int32_t x, int32_t y, FILE *stream, Problem *problem) {
    const DriverHabits own = own_habits();
    return scene_explain_under(scene, &own, x, y, stream, problem);
}
