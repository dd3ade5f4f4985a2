#include "tests/oracle/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/imitator/imitator.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/text/reader.h"

static Scene *scene_of_parts(const char *first, const char *second) {
    char text[4096];
    const int size = snprintf(text, sizeof text,
                              "target(16, 16); glOrtho(0, 16, 0, 16, 0, -1);"
                              "glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);\n%s%s",
                              first, second);
    assert_in_range(size, 0, sizeof text - 1);
    Problem problem;
    Scene *scene = scene_parse(text, (size_t)size, "trial", &problem);
    if (!scene) {
        fail_msg("%s", problem.text);
    }
    return scene;
}

Scene *trial_scene(const char *calls) {
    return scene_of_parts(calls, "");
}

Picture trial_picture(const Scene *scene, const Profile *profile) {
    Picture picture;
    Problem problem;
    assert_true(own_driver_draw(scene, imitator_create(profile), NULL, &picture, &problem));
    return picture;
}

Verdict trial_plea(const Scene *scene, const Picture *picture, DriverHabits habits, Plea plea) {
    Judge *judge = judge_create(scene_drawing(scene), &habits, NULL);
    assert_non_null(judge);
    Verdict verdict;
    Problem problem;
    assert_true(judge_scene_picture(judge, picture, plea, &verdict, &problem));
    verdict_free(&verdict);
    judge_destroy(judge);
    return verdict;
}

Verdict trial_verdict(const Scene *scene, const Picture *picture, DriverHabits habits,
                      DeviationSet excuses) {
    return trial_plea(scene, picture, habits, (Plea){excuses});
}

int64_t wrong_pixels(const char *set_up, const char *asked, const char *drawn) {
    Scene *scene = scene_of_parts(set_up, asked);
    Scene *other = scene_of_parts(set_up, drawn);
    Picture picture = trial_picture(other, NULL);
    const Verdict verdict = trial_verdict(scene, &picture, own_habits(), 0);
    picture_free(&picture);
    scene_destroy(scene);
    scene_destroy(other);
    assert_int_equal(verdict.counts[PIXEL_UNJUDGED], 0);
    return verdict.counts[PIXEL_WRONG];
}

AllowedValues allowed_at(const char *calls, int32_t x, int32_t y) {
    Scene *scene = trial_scene(calls);
    const DriverHabits habits = own_habits();
    AllowedValues allowed;
    assert_true(judge_one_pixel(scene_drawing(scene), &habits, x, y, &allowed));
    scene_destroy(scene);
    return allowed;
}

void assert_allowed_red(const char *calls, int32_t x, int32_t y, const char *expected) {
    const AllowedValues allowed = allowed_at(calls, x, y);
    bool is_allowed[257] = {false};
    for (int32_t i = 0; i < allowed.count; i++) {
        for (int red = (uint8_t)allowed.ranges[i].low; red <= (uint8_t)allowed.ranges[i].high;
             red++) {
            is_allowed[red] = true;
        }
    }
    char text[1024] = "";
    for (int red = 0; red < 256; red++) {
        const bool continues = red > 0 && is_allowed[red - 1];
        const size_t used = strlen(text);
        if (is_allowed[red] && !(continues && is_allowed[red + 1])) {
            snprintf(text + used, sizeof text - used, "%s%d",
                     continues ? ".."
                     : used    ? " "
                               : "",
                     red);
        }
    }
    assert_string_equal(text, expected);
}
