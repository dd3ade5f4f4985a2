#include "tools/scenes/random/random_scene.h"

#include "tools/scenes/random/wide_pass.h"

enum { MIN_SIZE = 16, MAX_SIZE = 48, MAX_PASSES = 3 };

static void roll_clear(Dice *dice) {
    GLfloat color[4];
    roll_color(dice, color);
    glClearColor(color[0], color[1], color[2], color[3]);
    glClearDepth(random_one_in(&dice->values, 3) ? random_float(&dice->values, 0.3f, 1) : 1);
    glClearStencil(random_int(&dice->values, 0, 3));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void roll_pass(Dice *dice) {
    Pass pass = {0};
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    roll_textures(dice, &pass);
    roll_vertex_state(dice, &pass);
    roll_fragment_state(dice);
    roll_primitives(dice, &pass);
    glPopAttrib();
}

typedef struct RandomPlan {
    Dice dice;
    RandomForm form;
} RandomPlan;

static void draw(const void *user) {
    const RandomPlan *plan = user;
    Dice dice = plan->dice;
    roll_clear(&dice);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int32_t passes = random_int(&dice.modes, 1, MAX_PASSES); passes > 0; passes--) {
        roll_pass(&dice);
    }
    if (plan->form == RANDOM_WHOLE) {
        roll_wide_pass(&dice);
    }
}

/* Nearby seeds and numbers give unrelated streams. */
static Random stream(uint64_t seed, uint64_t number) {
    Random mixer = {seed};
    mixer.state ^= (uint64_t)random_bits(&mixer) << 32;
    mixer.state += number;
    const uint64_t high = random_bits(&mixer);
    return (Random){high << 32 | random_bits(&mixer)};
}

Scene *scene_random_in_form(uint64_t seed, int64_t index, RandomForm form, Problem *problem) {
    Dice dice = {
        .modes = stream(seed, 2 * (uint64_t)(index / RANDOM_SCENES_PER_RUN)),
        .values = stream(seed, 2 * (uint64_t)index + 1),
    };
    dice.width = random_int(&dice.values, MIN_SIZE, MAX_SIZE);
    dice.height = random_int(&dice.values, MIN_SIZE, MAX_SIZE);
    return scene_record((SceneTarget){.width = dice.width, .height = dice.height}, draw,
                        &(RandomPlan){dice, form}, problem);
}

Scene *scene_random(uint64_t seed, int64_t index, Problem *problem) {
    return scene_random_in_form(seed, index, RANDOM_WHOLE, problem);
}
