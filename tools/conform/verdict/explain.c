#include "tools/conform/verdict/explain.h"

#include <stdlib.h>

#include "oracle/narrator/narrator.h"
#include "tools/conform/verdict/playhead.h"
#include "tools/conform/verdict/removers.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/text/writer.h"

typedef struct Account {
    Playhead playhead;
    FILE *stream;
    const RemoverSet *removers; /* for each call */
} Account;

static void introduce(void *user) {
    const Account *account = user;
    const Scene *scene = account->playhead.scene;
    const size_t call = account->playhead.draw;
    if (scene->calls[call].line > 0) {
        fprintf(account->stream, "line %d: ", scene->calls[call].line);
    } else {
        fprintf(account->stream, "call %zu: ", call + 1);
    }
    scene_write_call(scene, call, account->stream);
    fputc('\n', account->stream);
}

static void before_call(void *user, size_t call) {
    Account *account = user;
    playhead_enter(&account->playhead, call);
    if (account->removers[call]) {
        introduce(account);
        fprintf(account->stream, "  %-18s ", "removed by");
        removers_print(account->removers[call], account->stream);
        fputc('\n', account->stream);
    }
}

static void after_call(void *user, size_t call) {
    playhead_leave(&((Account *)user)->playhead, call);
}

static bool narrate(const Scene *scene, int32_t x, int32_t y, FILE *stream, Picture *picture,
                    Problem *problem) {
    RemoverSet *removers = removers_find(scene, x, y, problem);
    Account account = {{.scene = scene}, stream, removers};
    const PlayObserver observer = {before_call, after_call, &account};
    const Narration narration = {x, y, stream, introduce, &account};
    const bool fine =
        removers && own_driver_draw(scene, narrator_create(narration), &observer, picture, problem);
    free(removers);
    return fine;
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
    const size_t owner = scene_case_at(scene, x, y);
    if (scene->case_count > 1) {
        fprintf(stream, "%-20s %s\n", "case", scene_case_name(scene, owner));
    }
    Picture picture;
    if (!narrate(scene, x, y, stream, &picture, problem)) {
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
