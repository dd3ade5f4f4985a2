#include "tools/conform/probe/probe.h"

#include "oracle/imitator/imitator.h"
#include "tools/common/picture/compare.h"
#include "tools/conform/probe/probe_scenes.h"
#include "tools/scenes/player/own.h"

/* A trait's scene also shows other traits a little, so a second round corrects the first. */
enum { ROUNDS = 2 };

typedef struct Experiment {
    Scene *scene;
    Picture picture; /* the driver's */
} Experiment;

static bool count_differences(const Experiment *experiment, const Profile *profile, int64_t *count,
                              Problem *problem) {
    Picture ours;
    if (!own_driver_draw(experiment->scene, imitator_create(profile), NULL, &ours, problem)) {
        return false;
    }
    *count = compare_pictures(&ours, &experiment->picture, (Tolerance){0}).pixels;
    picture_free(&ours);
    return true;
}

/* Tries every pair of choices for two traits, which may be the same one. Earlier choices win a
 * draw, so a trait that makes no difference is as in spangl. */
static bool settle(const Experiment *experiment, Trait trait, Trait partner, ProbeResult *result,
                   Problem *problem) {
    const int choices = trait_choice_count(trait);
    const int pairs = choices * (partner == trait ? 1 : trait_choice_count(partner));
    Profile trial = result->profile;
    result->differing[trait] = INT64_MAX;
    for (int pair = 0; pair < pairs; pair++) {
        trial.choice[partner] = (uint8_t)(pair / choices);
        trial.choice[trait] = (uint8_t)(pair % choices);
        int64_t count;
        if (!count_differences(experiment, &trial, &count, problem)) {
            return false;
        }
        if (count < result->differing[trait]) {
            result->differing[trait] = count;
            result->profile = trial;
        }
    }
    result->pixels[trait] = (int64_t)experiment->picture.width * experiment->picture.height;
    return true;
}

/* Each pair shows in the same last bits, so neither can be measured alone. */
static Trait partner_of(Trait trait) {
    return trait == TRAIT_PLANE_ORIGIN   ? TRAIT_MULTIPLY_ADD
           : trait == TRAIT_BLEND_SOURCE ? TRAIT_BLEND_PRODUCTS
                                         : trait;
}

bool probe_driver(ProbedDriver driver, ProbeResult *result, Problem *problem) {
    Experiment experiments[TRAIT_COUNT] = {{0}};
    *result = (ProbeResult){0};
    bool fine = true;
    for (int i = 0; fine && i < TRAIT_COUNT; i++) {
        experiments[i].scene = probe_scene((Trait)i, problem);
        fine = experiments[i].scene &&
               driver.draw(driver.user, experiments[i].scene, &experiments[i].picture, problem);
    }
    for (int i = 0; fine && i < ROUNDS * TRAIT_COUNT; i++) {
        const Trait trait = (Trait)(i % TRAIT_COUNT);
        fine = !experiments[trait].picture.pixels ||
               settle(&experiments[trait], trait, partner_of(trait), result, problem);
    }
    for (int i = 0; i < TRAIT_COUNT; i++) {
        scene_destroy(experiments[i].scene);
        picture_free(&experiments[i].picture);
    }
    return fine;
}
