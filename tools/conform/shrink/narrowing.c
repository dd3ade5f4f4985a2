#include "tools/conform/shrink/narrowing.h"

#include <stdlib.h>

#include "backend/scalar.h"
#include "tools/conform/culprit/footprint.h"
#include "tools/conform/run/case_name.h"
#include "tools/conform/shrink/shrinker.h"
#include "tools/scenes/reduction/oddities.h"
#include "tools/scenes/reduction/reductions.h"

enum {
    PLAIN_DISTANCE = 8, /* a failure that was this far from its range stays so */
    SMALL_SIDE = 64,    /* quick to judge, and with room for a picture to move in */
    PATTERN_SIDE = 32,  /* stipples and dithering repeat after this */
};

typedef struct Narrowing {
    Failure *failure;
    uint32_t oddities; /* that the scene has had from the start */
    Scene *scene;
    Sighting sighting;
    int32_t least_distance;
    Problem problem; /* a step that cannot be taken is only not taken */
} Narrowing;

static bool still_fails(Narrowing *narrowing, const Scene *scene) {
    const Failure *failure = narrowing->failure;
    if (scene_oddities(scene) & ~narrowing->oddities) {
        return false;
    }
    const Lookout lookout = {failure->source, failure->standard, NULL};
    const Sighting sighting = lookout_scan(&lookout, scene, narrowing->sighting);
    const bool fails = sighting.status == narrowing->sighting.status &&
                       sighting.distance >= narrowing->least_distance &&
                       failure_cause_fits(failure, scene);
    narrowing->sighting = fails ? sighting : narrowing->sighting;
    return fails;
}

/* With no cases, and only the arrays that it uses. */
static Scene *compact_copy(const Scene *scene, Problem *problem) {
    Cut *cut = cut_create(scene);
    Scene *copy = cut || fail_out_of_memory(problem) ? cut_apply(scene, cut, problem) : NULL;
    free(cut);
    return copy;
}

static bool is_smaller(const Scene *a, const Scene *b) {
    return a->call_count != b->call_count ? a->call_count < b->call_count
                                          : a->data_bytes < b->data_bytes;
}

/* Takes over the scene, which may be NULL. */
static bool adopt(Narrowing *narrowing, Scene *given, bool must_be_smaller) {
    Scene *trial = given ? compact_copy(given, &narrowing->problem) : NULL;
    scene_destroy(given);
    const bool is_better = trial && (!must_be_smaller || is_smaller(trial, narrowing->scene)) &&
                           still_fails(narrowing, trial);
    scene_destroy(is_better ? narrowing->scene : trial);
    narrowing->scene = is_better ? trial : narrowing->scene;
    return is_better;
}

/* Keeps the last draw and the clears, and with `keeps_history` those that reach the pixel. */
static bool drop_other_draws(Narrowing *narrowing, bool keeps_history) {
    const Scene *scene = narrowing->scene;
    const Sighting at = narrowing->sighting;
    Problem *problem = &narrowing->problem;
    DrawSpans draws;
    bool *is_kept =
        scene_find_draws(scene, &draws, problem) ? calloc(draws.count + 1, sizeof(bool)) : NULL;
    const bool fine =
        is_kept && (!keeps_history || footprints_at(scene, draws, at.x, at.y, is_kept, problem));
    for (size_t i = 0; fine && i < draws.count; i++) {
        is_kept[i] |= i + 1 == draws.count || scene->calls[draws.items[i].first].id == CALL_CLEAR;
    }
    Scene *trial = fine ? scene_keeping_draws(scene, draws, is_kept, problem) : NULL;
    free(is_kept);
    free(draws.items);
    return adopt(narrowing, trial, true);
}

static int32_t crop_start(int32_t pixel) {
    return max_int(pixel - PATTERN_SIDE / 2, 0) / PATTERN_SIDE * PATTERN_SIDE;
}

/* The whole view needs no viewport, and leaves later cuts more room, so it is tried first. */
static void shrink_target(Narrowing *narrowing) {
    const SceneTarget target = narrowing->scene->target;
    const int32_t x = crop_start(narrowing->sighting.x), y = crop_start(narrowing->sighting.y);
    const Box part = box_intersect((Box){x, y, x + SMALL_SIDE, y + SMALL_SIDE},
                                   (Box){0, 0, target.width, target.height});
    if (max_int(target.width, target.height) > SMALL_SIDE &&
        !adopt(narrowing, scene_scaled(narrowing->scene, SMALL_SIDE, &narrowing->problem), false)) {
        adopt(narrowing, scene_cropped(narrowing->scene, part, &narrowing->problem), false);
    }
}

static bool reduce(Narrowing *narrowing) {
    static Reduction *const reductions[] = {scene_without_unused, scene_with_loaded_matrices,
                                            scene_with_own_arrays, scene_without_mipmaps,
                                            scene_with_halved_textures};
    bool shrank = false;
    for (size_t i = 0; i < sizeof reductions / sizeof *reductions; i++) {
        while (adopt(narrowing, reductions[i](narrowing->scene, &narrowing->problem), true)) {
            shrank = true;
        }
    }
    return shrank;
}

/* A smaller target would leave less room. */
static bool passes_cut(void *user, const Scene *part, bool only_moves) {
    Narrowing *narrowing = user;
    const SceneTarget target = narrowing->scene->target;
    (void)only_moves;
    return part->target.width == target.width && part->target.height == target.height &&
           still_fails(narrowing, part);
}

static bool cut_down(Narrowing *narrowing, CutDepth depth) {
    const Scene *scene = narrowing->scene;
    Cut *cut = cut_create(scene);
    Scene *trial = cut && shrink_cut(scene, cut, depth, passes_cut, narrowing)
                       ? cut_apply(scene, cut, &narrowing->problem)
                       : NULL;
    free(cut);
    const bool shrank = trial && trial->call_count < scene->call_count;
    return adopt(narrowing, trial, false) && shrank;
}

/* Many causes fit a small scene, so one counts only if it explains the large one too. */
static bool take_failure(Narrowing *narrowing, const Scene *prefix, Problem *problem) {
    Failure *failure = narrowing->failure;
    const Cause known = failure->cause;
    Sample sample;
    source_draw(failure->source, narrowing->scene, NULL, &sample);
    const bool fine =
        failure_take(failure, &sample, WHOLE_SCENE, problem) &&
        (known.kind == CAUSE_EXPLANATION || failure_diagnose(failure, &sample, problem));
    sample_free(&sample);
    if (known.kind == CAUSE_EXPLANATION) {
        failure->cause = known;
    } else if (failure->cause.kind != CAUSE_EXPLANATION || !failure_cause_fits(failure, prefix)) {
        failure->cause = (Cause){0};
    }
    return fine;
}

/* These steps leave the wrong draw as it is. */
static void isolate(Narrowing *narrowing) {
    adopt(narrowing, scene_unrolled(narrowing->scene, &narrowing->problem), false);
    if (!drop_other_draws(narrowing, false)) {
        drop_other_draws(narrowing, true);
    }
    adopt(narrowing, scene_with_single_draws(narrowing->scene, &narrowing->problem), false);
    adopt(narrowing, scene_without_unused(narrowing->scene, &narrowing->problem), true);
    shrink_target(narrowing);
}

/* A few numbers read better than a long array, and are worth some calls of a short report. */
static void spell_out_vertices(Narrowing *narrowing) {
    Scene *trial = scene_with_own_arrays(narrowing->scene, &narrowing->problem);
    if (trial && trial->call_count <= SHORT_REPORT) {
        adopt(narrowing, trial, false);
    } else {
        scene_destroy(trial);
    }
}

static void simplify(Narrowing *narrowing) {
    reduce(narrowing);
    cut_down(narrowing, CUT_BY_HALVES);
    do {
        shrink_target(narrowing);
        reduce(narrowing);
    } while (cut_down(narrowing, CUT_FINELY) || reduce(narrowing));
    Cause *cause = &narrowing->failure->cause;
    if (narrowing->scene->call_count > SHORT_REPORT && cause->kind == CAUSE_EXPLANATION) {
        *cause = (Cause){0}; /* it may name a call that a reduction would replace */
        simplify(narrowing);
    }
}

Scene *narrow_down(Failure *failure, const Culprit *culprit, Problem *problem) {
    Narrowing narrowing = {failure, scene_oddities(culprit->prefix),
                           compact_copy(culprit->prefix, problem), culprit->sighting,
                           .least_distance = min_int(culprit->sighting.distance, PLAIN_DISTANCE)};
    if (!narrowing.scene) {
        return NULL;
    }
    failure->cause = (Cause){0};
    isolate(&narrowing);
    bool fine = take_failure(&narrowing, culprit->prefix, problem);
    if (fine) {
        simplify(&narrowing);
        spell_out_vertices(&narrowing);
        fine = take_failure(&narrowing, culprit->prefix, problem);
    }
    failure->least_distance = narrowing.least_distance == PLAIN_DISTANCE ? PLAIN_DISTANCE : 0;
    scene_destroy(fine ? NULL : narrowing.scene);
    return fine ? narrowing.scene : NULL;
}
