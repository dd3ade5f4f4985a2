#include "tools/conform/verdict/explain.h"
#include "tools/common/basics/integer.h"
#include "tools/conform/commands/commands.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/player/scene_errors.h"

static int run_explain(const Invocation *invocation) {
    Problem problem;
    Scene *scene = scene_open(invocation->operands[0], &problem);
    if (scene) {
        scene_errors_warn(invocation->operands[0], scene);
    }
    int64_t x, y;
    const bool explained =
        scene &&
        parse_integer(invocation->operands[1], "X", 0, scene->target.width - 1, &x, &problem) &&
        parse_integer(invocation->operands[2], "Y", 0, scene->target.height - 1, &y, &problem) &&
        scene_explain(scene, (int32_t)x, (int32_t)y, stdout, &problem);
    scene_destroy(scene);
    return explained ? STATUS_FINE : command_could_not_run(&problem);
}

const Command explain_command = {
    .name = "explain",
    .operands = "SCENE X Y",
    .summary = "List each fragment at a pixel, and the values that a driver may produce.",
    .description =
        "X and Y are window coordinates: Y counts from the bottom row. Colours are red,\n"
        "green, blue and alpha, from 0 to 255.\n",
    .example = "spangl explain sprites 400 300",
    .min_operands = 3,
    .max_operands = 3,
    .run = run_explain,
};
