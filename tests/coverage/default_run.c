#include "tests/coverage/default_run.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/verdict/answer_verdicts.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/answers/quizzes.h"
#include "tools/scenes/mutation/apply.h"
#include "tools/scenes/mutation/matching.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/suite/suite.h"

void insist(bool fine, const Problem *problem) {
    if (!fine) {
        fprintf(stderr, "%s\n", problem->text);
        exit(2);
    }
}

static bool draw(const Scene *scene, Picture *picture, Problem *problem) {
    RasterOptions options;
    return own_driver_threadless_options(&options, problem) &&
           own_driver_draw_with(scene, options, picture, problem);
}

/* A driver that mistakes a type or a size reads past the data. Here it finds zeros there. */
static bool pad_data(Scene *scene, Problem *problem) {
    enum { TIMES = 8, MORE = 256, MOST = 1 << 16 };
    bool fine = true;
    for (size_t i = 0; fine && i < scene->data_count; i++) {
        SceneData *data = scene->data[i];
        fine = data->type == VALUE_POINTER || data->size > MOST ||
               scene_resize_data(scene, data, data->size * TIMES + MORE, problem);
    }
    return fine;
}

static size_t cost_of(const RunScene *one) {
    const Scene *scene = one->scene;
    return scene->call_count + scene->question_count + picture_bytes(&one->picture) / 64;
}

static int compare_costs(const void *a, const void *b) {
    return (cost_of(a) > cost_of(b)) - (cost_of(a) < cost_of(b));
}

/* Otherwise it would seem to catch every mutation that touches it. test_captures.c has the pixels.
 */
static bool passes_unchanged(const RunScene *one) {
    return answers_are_allowed(one->scene, &one->picture);
}

DefaultRun default_run_open(void) {
    Problem problem;
    const size_t count = suite_count() + quiz_scene_count();
    DefaultRun run = {calloc(count, sizeof(RunScene)), count};
    insist(run.scenes || fail_out_of_memory(&problem), &problem);
    for (size_t i = 0; i < count; i++) {
        RunScene *one = &run.scenes[i];
        one->scene = i < suite_count() ? suite_record(i, &problem)
                                       : quiz_scene_record(i - suite_count(), &problem);
        insist(one->scene && pad_data(one->scene, &problem) &&
                   draw(one->scene, &one->picture, &problem) &&
                   call_usages_note(&one->forms, one->scene, &problem) &&
                   call_usages_note(&run.forms, one->scene, &problem),
               &problem);
        insist(passes_unchanged(one) || FAIL(&problem, "scene %zu fails with no mutation", i),
               &problem);
    }
    qsort(run.scenes, count, sizeof *run.scenes, compare_costs);
    return run;
}

void default_run_close(DefaultRun *run) {
    for (size_t i = 0; i < run->count; i++) {
        scene_destroy(run->scenes[i].scene);
        picture_free(&run->scenes[i].picture);
        free(run->scenes[i].forms.items);
    }
    free(run->scenes);
    free(run->forms.items);
}

static bool has_value(const CallUsage *form, const Mutation *mutation) {
    const bool is_exact = mutation->slot != ANY_SLOT && mutation->first == mutation->last &&
                          mutation->first != ANY_VALUE && mutation->kind != MUTATION_FOLLOW &&
                          mutation->kind != MUTATION_SWAP;
    return !is_exact || choices_have(&form->used[mutation->slot], mutation->first);
}

/* It only saves work: a scene without such a call would come out the same. */
static bool may_change(const RunScene *one, const Mutation *mutation) {
    bool may = mutation->kind == MUTATION_ALWAYS_ON || mutation->kind == MUTATION_DEFAULT ||
               mutation->kind > MUTATION_UNTRANSFORMED;
    for (const CallUsage *form = one->forms.items; form < call_usages_end(&one->forms); form++) {
        may |= mutation_matches_id(mutation, form->example.id) &&
               (!mutation->pname || mutation->pname == form->example.pname) &&
               has_value(form, mutation);
    }
    return may;
}

/* Marks the pixels that differ by at least this much, and says how far the furthest does. */
static int mark_changes(const Picture *right, const Picture *drawn, int least, bool *is_marked) {
    int most = 0;
    for (int32_t y = 0; y < right->height; y++) {
        const uint8_t *a = picture_window_pixel(right, 0, y),
                      *b = picture_window_pixel(drawn, 0, y);
        for (int32_t x = 0; x < right->width; x++, is_marked++) {
            *is_marked = false;
            for (int c = 0; c < 4; c++) {
                const int distance = abs(*a++ - *b++);
                *is_marked |= distance >= least;
                most = distance > most ? distance : most;
            }
        }
    }
    return most;
}

static bool has_wrong_pixel(const Scene *scene, const Picture *drawn, const bool *wanted) {
    Problem problem;
    Verdict verdict;
    const DriverHabits habits = own_habits();
    Judge *judge = judge_create(scene_drawing(scene), &habits, wanted);
    insist(judge ? judge_scene_picture(judge, drawn, (Plea){.fits = true}, &verdict, &problem)
                 : fail_out_of_memory(&problem),
           &problem);
    const bool is_wrong = verdict.counts[PIXEL_WRONG] > 0;
    verdict_free(&verdict);
    judge_destroy(judge);
    return is_wrong;
}

/* The judge is quickest on one pixel, so it sees the most changed one first. */
static bool fails_judge(const RunScene *one, const Picture *drawn) {
    const size_t count = picture_bytes(drawn) / 4;
    if (scene_is_all_quizzes(one->scene) ||
        memcmp(drawn->pixels, one->picture.pixels, picture_bytes(drawn)) == 0) {
        return false;
    }
    Problem problem;
    bool *wanted = malloc(count);
    insist(wanted || fail_out_of_memory(&problem), &problem);
    mark_changes(&one->picture, drawn, mark_changes(&one->picture, drawn, 1, wanted), wanted);
    bool *first = memchr(wanted, true, count);
    memset(first + 1, false, (size_t)(wanted + count - first - 1));
    const bool fails =
        has_wrong_pixel(one->scene, drawn, wanted) || has_wrong_pixel(one->scene, drawn, NULL);
    free(wanted);
    return fails;
}

static MutantFate try_scene(const RunScene *one, const Mutation *mutation) {
    Problem problem;
    Picture drawn;
    if (!may_change(one, mutation)) {
        return MUTANT_MISSED;
    }
    Scene *mutant = mutation_apply(one->scene, mutation, &problem);
    if (!mutant || !draw(mutant, &drawn, &problem)) {
        scene_destroy(mutant);
        return strstr(problem.text, "changes no call") ? MUTANT_MISSED : MUTANT_UNSAFE;
    }
    const bool is_caught =
        (one->scene->question_count && !answers_are_allowed(one->scene, &drawn)) ||
        fails_judge(one, &drawn);
    picture_free(&drawn);
    scene_destroy(mutant);
    return is_caught ? MUTANT_CAUGHT : MUTANT_MISSED;
}

MutantFate default_run_try(const DefaultRun *run, const Mutation *mutation, size_t *hint) {
    MutantFate best = try_scene(&run->scenes[*hint], mutation);
    for (size_t i = 0; best != MUTANT_CAUGHT && i < run->count; i++) {
        const MutantFate fate = i == *hint ? best : try_scene(&run->scenes[i], mutation);
        best = fate > best ? fate : best;
        *hint = fate == MUTANT_CAUGHT ? i : *hint;
    }
    return best;
}
