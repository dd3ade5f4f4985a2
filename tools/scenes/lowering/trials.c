#include "tools/scenes/lowering/trials.h"

#include <string.h>

#include "tools/scenes/lowering/lower.h"
#include "tools/scenes/lowering/trial_scenes.h"

/* TRIAL_BROKE is our own failure, and comes with the problem. */
typedef enum { TRIAL_BROKE, TRIAL_UNSUPPORTED, TRIAL_FAILED, TRIAL_PASSED } TrialOutcome;

typedef struct Bench {
    Abilities *abilities;
    TrialDrawer *draw;
    void *user;
    Problem *problem;
} Bench;

/* Draws the scene as a driver with these abilities is told it, if that leaves it unsupported or not
 * as asked. TRIAL_PASSED says only that there is a picture. */
static TrialOutcome draw_lowered(const Bench *bench, const Scene *scene, const Abilities *abilities,
                                 bool as_unsupported, Picture *picture) {
    Lowering lowering;
    if (!scene_lower(scene, abilities, &lowering, bench->problem)) {
        return TRIAL_BROKE;
    }
    TrialOutcome outcome = TRIAL_UNSUPPORTED;
    if (is_lack(&lowering.lacks[CASE_REMAINDER]) == as_unsupported) {
        outcome = bench->draw(bench->user, lowering.told, picture) ? TRIAL_PASSED : TRIAL_FAILED;
    }
    lowering_free(&lowering);
    return outcome;
}

/* Whether the driver's picture is another when the feature's calls are withheld. */
static TrialOutcome look_for_any_effect(const Bench *bench, const Scene *scene,
                                        const Abilities *hoped, Feature feature,
                                        const Picture *with) {
    Abilities lacking = *hoped;
    lacking.has_feature[feature] = feature == FEATURE_NONE;
    Picture without = {0};
    const TrialOutcome outcome = draw_lowered(bench, scene, &lacking, true, &without);
    const bool differs = outcome == TRIAL_PASSED &&
                         picture_bytes(&without) == picture_bytes(with) &&
                         memcmp(without.pixels, with->pixels, picture_bytes(with)) != 0;
    picture_free(&without);
    if (outcome == TRIAL_BROKE) {
        return outcome;
    }
    return differs ? TRIAL_PASSED : TRIAL_FAILED;
}

static TrialOutcome run_trial(const Bench *bench, const Abilities *hoped, const Trial *trial) {
    Scene *scene = trial_record(trial, bench->problem);
    Picture picture = {0};
    TrialOutcome outcome = scene ? draw_lowered(bench, scene, hoped, false, &picture) : TRIAL_BROKE;
    if (outcome == TRIAL_PASSED && !trial_has_passed(trial, &picture)) {
        outcome = trial->sign == SHOWS_NOTHING_BUT_GREEN
                      ? TRIAL_FAILED
                      : look_for_any_effect(bench, scene, hoped, trial->feature, &picture);
    }
    picture_free(&picture);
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
    TrialOutcome outcome = run_trial(bench, abilities, &control_trial);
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
        const TrialOutcome outcome = run_trial(bench, &hoped, trial);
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
    TrialOutcome outcome =
        bench->abilities->has_feature[trial->feature] ? TRIAL_PASSED : TRIAL_UNSUPPORTED;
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

/* A depth test or texturing that is wholly broken looks just like none, and must not pass
 * unnoticed. */
static void claim_what_calls_imply(Abilities *abilities) {
    const bool *is_unseen = abilities->is_feature_open;
    abilities->claims_feature[FEATURE_DEPTH_BUFFER] |=
        is_unseen[FEATURE_DEPTH_BUFFER] && abilities->has_call[CALL_DEPTH_FUNC];
    abilities->claims_feature[FEATURE_RGBA_TEXTURES] |=
        is_unseen[FEATURE_RGBA_TEXTURES] && !abilities->has_feature[FEATURE_RGB_TEXTURES] &&
        !abilities->has_feature[FEATURE_NUMBERED_FORMATS] && abilities->has_call[CALL_TEX_IMAGE_2D];
}

/* From OpenGL 4.2 on a signed byte c means c / 127. A driver that may and does take it so has no
 * call that means what a scene's does. */
static bool settle_signed_bytes(const Bench *bench) {
    static const CallId calls[] = {CALL_COLOR3B, CALL_COLOR3BV, CALL_COLOR4B, CALL_COLOR4BV};
    Abilities *abilities = bench->abilities;
    const GlVersion version = abilities->version;
    if (!abilities->has_call[CALL_COLOR3B] ||
        (version.api != GL_API_UNKNOWN && version.number < 42)) {
        return true;
    }
    Scene *scene = trial_record(&signed_byte_trial, bench->problem);
    Picture picture = {0};
    const TrialOutcome outcome =
        scene ? draw_lowered(bench, scene, abilities, false, &picture) : TRIAL_BROKE;
    const bool differs = outcome == TRIAL_PASSED && trial_shows_bytes_over_127(&picture);
    for (size_t i = 0; differs && i < sizeof calls / sizeof *calls; i++) {
        abilities->has_call[calls[i]] = abilities->claims_call[calls[i]] = false;
    }
    picture_free(&picture);
    scene_destroy(scene);
    return outcome != TRIAL_BROKE;
}

bool abilities_measure(Abilities *abilities, TrialDrawer *draw, void *user, Problem *problem) {
    const Bench bench = {abilities, draw, user, problem};
    bool fine = settle_api(&bench) && settle_features(&bench) && settle_signed_bytes(&bench);
    for (size_t i = 0; fine && i < limit_trial_count; i++) {
        fine = settle_limit(&bench, &limit_trials[i]);
    }
    claim_what_calls_imply(abilities);
    memset(abilities->is_feature_open, false, sizeof abilities->is_feature_open);
    memset(abilities->is_limit_open, false, sizeof abilities->is_limit_open);
    return fine;
}
