#include <string.h>
#include <unistd.h>

#include "tools/common/file/replacement.h"
#include "tools/conform/campaign/campaign.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/older_folder.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/gauges/gauges.h"
#include "tools/scenes/text/reader.h"

enum { SUBPIXELS = CAMPAIGN_OPTION_COUNT, IGNORE_ALPHA, FLIP, DEVICE };

/* A folder may have a built-in scene's name, so the second operand decides. */
static bool names_one_picture(const Invocation *invocation) {
    if (invocation->operand_count != 2) {
        return false;
    }
    const char *second = invocation->operands[1];
    return !path_is_folder(invocation->operands[0]) || path_has_extension(second, ".png") ||
           (access(second, F_OK) == 0 && !path_is_folder(second) &&
            !path_has_extension(second, SCENE_EXTENSION));
}

static bool narrows_selection(const Invocation *invocation) {
    return invocation->values[OPTION_FILTER] || invocation->values[OPTION_SHARD];
}

static bool plan_picture(CampaignPlan *plan, const Invocation *invocation, Problem *problem) {
    const char *const *values = invocation->values;
    char *const operands[] = {invocation->operands[0], NULL};
    const bool has_options =
        narrows_selection(invocation) || values[OPTION_RANDOM] || values[OPTION_SEED];
    plan->picture = invocation->operands[1];
    return protect_input(plan->picture, problem) &&
           (has_options ? selection_read_cases(&plan->selection, invocation, operands, problem)
                        : selection_read_one(&plan->selection, *operands, problem)) &&
           (plan->selection.scenes.names.count == 1 ||
            FAIL(problem, "%s can be the picture of one scene only", plan->picture));
}

/* So that no picture goes unjudged without a word. The name loses its extension. */
static bool take_picture(SceneSelection *selection, const StringSet *chosen, char *name,
                         Problem *problem) {
    *strrchr(name, '.') = '\0';
    if (string_set_has(chosen, name) || gauge_find(name) < GAUGE_COUNT) {
        return true;
    }
    if (scene_is_built_in(name)) {
        return selection_read_one(selection, name, problem);
    }
    printf("%s.png is not judged: no built-in scene has that name\n", name);
    return true;
}

static bool take_other_pictures(SceneSelection *selection, const char *folder, Problem *problem) {
    StringList files = {0};
    StringSet chosen = {0};
    bool fine = path_find_files(folder, ".png", &files, problem) &&
                (files.count > 0 || FAIL(problem, "%s: the folder has no .png files", folder));
    for (size_t i = 0; fine && i < selection->scenes.stems.count; i++) {
        fine = string_set_add(&chosen, selection->scenes.stems.items[i], problem);
    }
    for (size_t i = 0; fine && i < files.count; i++) {
        fine = take_picture(selection, &chosen, files.items[i], problem);
    }
    string_set_free(&chosen);
    string_list_free(&files);
    return fine;
}

static bool plan_folder(CampaignPlan *plan, const Invocation *invocation, Problem *problem) {
    const char *folder = invocation->operands[0];
    if (!path_is_folder(folder)) {
        return FAIL(problem,
                    "%s is not a folder; give a folder of pictures, or a scene and its picture",
                    folder);
    }
    if (!selection_read_cases(&plan->selection, invocation, invocation->operands + 1, problem)) {
        return false;
    }
    if (invocation->operand_count == 1) {
        older_folder_narrow(folder, &plan->selection);
    }
    return scene_list_check_stems(&plan->selection.scenes, problem) &&
           (!plan->selection.is_whole_suite ||
            take_other_pictures(&plan->selection, folder, problem));
}

static bool describe_device(SourceOptions *source, const Invocation *invocation, Problem *problem) {
    if (!device_options_read(source, invocation, DEVICE, problem)) {
        return false;
    }
    int64_t subpixel_bits = source->subpixel_bits;
    const bool fine = option_integer(invocation, SUBPIXELS, 4, 32, &subpixel_bits, problem);
    source->subpixel_bits = (int32_t)subpixel_bits;
    source->is_flipped = invocation->values[FLIP] != NULL;
    source->hides_alpha = invocation->values[IGNORE_ALPHA] != NULL;
    source->folder = names_one_picture(invocation) ? NULL : invocation->operands[0];
    return fine;
}

static int run_check(const Invocation *invocation) {
    Problem problem;
    CampaignPlan plan = {.title = "spangl check"};
    const bool fine =
        (names_one_picture(invocation) ? plan_picture : plan_folder)(&plan, invocation, &problem) &&
        describe_device(&plan.source, invocation, &problem);
    const int status = campaign_run(&plan, invocation, fine ? NULL : &problem);
    selection_free(&plan.selection);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "SCENE IMAGE.png | FOLDER [SCENE]...",
    .summary = "Judge pictures that were taken elsewhere.",
    .description =
        "For a device with no link to this machine, such as an FPGA or an emulator. A\n"
        "FOLDER has a picture for each scene, such as blend/add.png, and the scenes are\n"
        "chosen as for conform. Every legal choice that is not known is allowed.\n",
    .example = "spangl check blend/add board.png --subpixel-bits 8",
    .options =
        {
            CAMPAIGN_OPTIONS,
            [SUBPIXELS] = {"subpixel-bits", "N", "the device's GL_SUBPIXEL_BITS (default 4)", 0},
            [IGNORE_ALPHA] = {"ignore-alpha", NULL, "for pictures that have lost their alpha", 0},
            [FLIP] = {"flip", NULL, "for pictures whose bottom row comes first", 0},
            DEVICE_OPTIONS(DEVICE),
        },
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run_check,
};
