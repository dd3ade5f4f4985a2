#include "tools/scenes/lowering/trials.h"

#include <string.h>

#include "tools/scenes/lowering/lower.h"
#include "tools/scenes/lowering/trial_scenes.h"

typedef enum { TRIAL_BROKE, TRIAL_UNSUPPORTED, TRIAL_FAILED, TRIAL_PASSED } Outcome;

typedef struct Bench {
    Abilities *abilities;
    TrialDrawer *draw;
    void *user;
    Problem *problem;
} Bench;

/* TRIAL_BROKE is our own failure, and comes with the problem. */
static Outcome run_trial(const Bench *bench, const Abilities *hoped, const Trial *trial) {
    Scene *scene = trial_record(trial, bench->problem);
    Lowering lowering = {0};
    Outcome outcome = TRIAL_BROKE;
    if (scene && scene_lower(scene, hoped, &lowering, bench->problem)) {
        outcome = TRIAL_UNSUPPORTED;
    }
    if (outcome == TRIAL_UNSUPPORTED && !is_lack(&lowering.lacks[CASE_REMAINDER])) {
        Picture picture = {0};
        const bool is_drawn = bench->draw(bench->user, lowering.told, &picture);
        outcome = is_drawn && trial_has_passed(trial, &picture) ? TRIAL_PASSED : TRIAL_FAILED;
        picture_free(&picture);
    }
    lowering_free(&lowering);
    scene_destroy(scene);
    return outcome;
}

/* A loader that gives a function for every name gives glBegin in an ES context too. */
static bool settle_api(const Bench *bench) {
    Abilities *abilities = bench->abilities;
    if (abilities->version.api != GL_API_UNKNOWN || !abilities->has_call[CALL_BEGIN]) {
        return true;
    }
    Abilities as_es;
    Outcome outcome = run_trial(bench, abilities, &control_trial);
    if (outcome != TRIAL_FAILED || !abilities_from_description(&as_es, "es1.1", bench->problem)) {
        return outcome != TRIAL_BROKE;
    }
    Abilities fewer = *abilities;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        fewer.has_call[id] &= as_es.has_call[id];
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        fewer.has_feature[feature] &= abilities_have_calls_of(&fewer, feature);
        fewer.is_feature_open[feature] &= abilities_have_calls_of(&fewer, feature);
    }
    outcome = run_trial(bench, &fewer, &control_trial);
    *abilities = outcome == TRIAL_PASSED ? fewer : *abilities;
    return outcome != TRIAL_BROKE;
}

/* What nearly all drivers have stays as it was assumed, unless a trial can show otherwise. */
static bool settle_features(const Bench *bench) {
    Abilities *abilities = bench->abilities;
    bool is_tried[FEATURE_COUNT] = {0};
    for (const Trial *trial = feature_trials; trial < feature_trials + feature_trial_count;
         trial++) {
        const Feature feature = trial->feature;
        if (!abilities->is_feature_open[feature]) {
            continue;
        }
        Abilities hoped = *abilities;
        hoped.has_feature[feature] = hoped.has_feature[trial->also] = true;
        const Outcome outcome = run_trial(bench, &hoped, trial);
        if (outcome == TRIAL_BROKE) {
            return false;
        }
        const bool is_assumed = trial->sign == SHOWS_ANY_BUT_RED || is_tried[feature];
        if (outcome != TRIAL_UNSUPPORTED || !is_assumed) {
            abilities->has_feature[feature] = outcome == TRIAL_PASSED;
        }
        abilities->is_feature_open[feature] = outcome != TRIAL_PASSED;
        is_tried[feature] = true;
    }
    return true;
}

static bool settle_limit(const Bench *bench, const LimitTrial *trial) {
    int32_t *limit = &bench->abilities->limits[trial->limit];
    Outcome outcome = TRIAL_PASSED;
    while (bench->abilities->is_limit_open[trial->limit] && outcome == TRIAL_PASSED &&
           *limit < trial->most) {
        Abilities hoped = *bench->abilities;
        const int32_t amount = trial->doubles ? 2 * *limit : *limit + 1;
        hoped.limits[trial->limit] = amount;
        outcome = run_trial(bench, &hoped, &(Trial){trial->draw, (GLenum)amount});
        *limit = outcome == TRIAL_PASSED ? amount : *limit;
    }
    return outcome != TRIAL_BROKE;
}

bool abilities_measure(Abilities *abilities, TrialDrawer *draw, void *user, Problem *problem) {
    const Bench bench = {abilities, draw, user, problem};
    bool fine = settle_api(&bench) && settle_features(&bench);
    for (size_t i = 0; fine && i < limit_trial_count; i++) {
        fine = settle_limit(&bench, &limit_trials[i]);
    }
    memset(abilities->is_feature_open, false, sizeof abilities->is_feature_open);
    memset(abilities->is_limit_open, false, sizeof abilities->is_limit_open);
    return fine;
}
