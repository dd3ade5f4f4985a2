/* Captures name a generated scene by its hash, so no form of one may change. */
#include "tests/support/check.h"
#include "tools/common/basics/hash.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/player/scene_errors.h"
#include "tools/scenes/random/random_scene.h"
#include "tools/scenes/scene/fingerprint.h"

enum { SEED = 5, SCENES = 200 };

static Scene *scene_at(int64_t run, RandomForm form) {
    Problem problem;
    Scene *scene = scene_random_in_form(SEED, run * RANDOM_SCENES_PER_RUN, form, &problem);
    if (!scene) {
        fail_msg("%s", problem.text);
    }
    return scene;
}

static uint64_t hash_of_form(RandomForm form) {
    uint64_t all = HASH_START;
    for (int64_t run = 0; run < SCENES; run++) {
        Scene *scene = scene_at(run, form);
        uint64_t hash = 0;
        assert_true(scene_fingerprint(scene, &hash));
        all = hash_bytes(all, &hash, sizeof hash);
        scene_destroy(scene);
    }
    return all;
}

/* The first is of the hashes in that release's own captures. */
static void each_form_keeps_its_hashes(void **state) {
    (void)state;
    assert_int_equal(hash_of_form(RANDOM_OF_0_1_0), 0x6982201ab6075fdbU);
    assert_int_equal(hash_of_form(RANDOM_WHOLE), 0xf22328ab1097639aU);
}

static void no_generated_call_raises_an_error(void **state) {
    (void)state;
    for (int64_t run = 0; run < SCENES; run++) {
        Scene *scene = scene_at(run, RANDOM_WHOLE);
        SceneErrors errors = {0};
        const PlayObserver observer = scene_errors_observer(&errors);
        assert_true(
            own_driver_draw(scene, own_driver_blind_backend(), &observer, NULL, &(Problem){0}));
        assert_int_equal(errors.count, 0);
        scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_keeps_its_hashes),
        cmocka_unit_test(no_generated_call_raises_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
