#include "tools/conform/run/sample.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/catalog/source.h"

Sample sample_of(const Scene *scene, const char *name) {
    const bool is_generated = name && scene_is_built_in(name) &&
                              strncmp(name, RANDOM_SCENE_PREFIX, strlen(RANDOM_SCENE_PREFIX)) == 0;
    return (Sample){.status = DRAW_REFUSED, .scene = scene, .is_generated = is_generated};
}

bool sample_open(Sample *sample, const char *name) {
    *sample = sample_of(NULL, name);
    sample->scene = sample->owned = scene_open(name, &sample->problem);
    return sample->scene != NULL;
}

static bool draws_something(const Scene *scene) {
    for (size_t call = 0; call < scene->call_count; call++) {
        if (call_starts_drawing(scene->calls[call].id)) {
            return true;
        }
    }
    return false;
}

/* A withheld call may leave something undefined, such as a combiner that reads a unit which is off.
 */
static bool is_worth_judging(const Scene *meant) {
    Judge *judge = draws_something(meant)
                       ? judge_create(scene_drawing(meant), &(DriverHabits){0}, NULL)
                       : NULL;
    const bool is_worth_it = judge && judge_knows_all(judge);
    judge_destroy(judge);
    return is_worth_it;
}

static bool make_scopes(Sample *sample) {
    const bool is_judged_anyway = sample->is_generated && is_lack(sample->lowering.lacks) &&
                                  is_worth_judging(sample->lowering.meant);
    sample->scopes = calloc(sample->scene->case_count, sizeof *sample->scopes);
    for (size_t i = 0; sample->scopes && i < sample->scene->case_count; i++) {
        Lack *lack = &sample->lowering.lacks[i];
        if (is_judged_anyway) {
            *lack = (Lack){0};
        }
        sample->scopes[i].lacks = is_lack(lack) ? lack->feature : NULL;
    }
    return sample->scopes || fail_out_of_memory(&sample->problem);
}

bool sample_lower(Sample *sample, const Abilities *abilities) {
    return scene_lower(sample->scene, abilities, &sample->lowering, &sample->problem) &&
           make_scopes(sample);
}

bool sample_lower_again(Sample *sample, const char *withheld) {
    return scene_lower_again(sample->scene, withheld, &sample->lowering, &sample->problem) &&
           make_scopes(sample);
}

bool sample_leave_blank(Sample *sample) {
    const SceneTarget target = sample->scene->target;
    const bool fine =
        picture_create(&sample->picture, target.width, target.height, &sample->problem);
    sample->status = fine ? DRAWN : DRAW_REFUSED;
    return fine;
}

void sample_lack_target(Sample *sample, DrawStatus lack) {
    const bool is_size = lack == DRAW_LACKS_SIZE;
    sample->lacked = is_size ? TARGET_SIZE_FEATURE : FRAMEBUFFER_FORMATS_FEATURE;
    for (size_t i = 0; i < sample->scene->case_count; i++) {
        sample->lowering.lacks[i] =
            is_size ? (Lack){TARGET_SIZE_FEATURE} : (Lack){FRAMEBUFFER_FORMATS_FEATURE};
        sample->scopes[i].lacks = sample->lowering.lacks[i].feature;
    }
}

bool sample_has_supported_case(const Sample *sample) {
    for (size_t i = 0; i < sample->scene->case_count; i++) {
        if (!sample->scopes[i].lacks) {
            return true;
        }
    }
    return false;
}

void sample_free(Sample *sample) {
    picture_free(&sample->picture);
    free(sample->scopes);
    lowering_free(&sample->lowering);
    scene_destroy(sample->owned);
    *sample = (Sample){0};
}
