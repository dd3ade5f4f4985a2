#include <stdio.h>

#include "tools/common/report/results.h"
#include "tools/conform/campaign/campaign.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/older_folder.h"
#include "tools/scenes/catalog/source.h"

enum { LIST = CAMPAIGN_OPTION_COUNT, CAPTURES, DRIVER };

/* The remainder beside named cases is left out: it tests nothing of its own. */
static bool list_cases(const char *name, ChosenCases chosen, Problem *problem) {
    Scene *scene = scene_open(name, problem);
    if (!scene) {
        return false;
    }
    for (size_t i = scene->case_count > 1 ? CASE_REMAINDER + 1 : 0; i < scene->case_count; i++) {
        if (case_is_chosen(chosen, i)) {
            puts(full_name(name, scene_case_name(scene, i)).text);
        }
    }
    scene_destroy(scene);
    return true;
}

static bool list_selection(const SceneSelection *selection, bool lists_cases, Problem *problem) {
    const StringList *names = &selection->scenes.names;
    bool fine = true;
    for (size_t i = 0; fine && i < names->count; i++) {
        if (lists_cases) {
            fine = list_cases(names->items[i], selection->cases[i], problem);
        } else {
            puts(names->items[i]);
        }
    }
    return fine;
}

static int run_conform(const Invocation *invocation) {
    const char *const *values = invocation->values;
    Problem problem;
    CampaignPlan plan = {.title = "spangl conform"};
    bool fine = selection_read_cases(&plan.selection, invocation, invocation->operands, &problem);
    int status;
    if (values[LIST]) {
        fine = fine && list_selection(&plan.selection, values[OPTION_CASES] != NULL, &problem);
        status = fine ? STATUS_FINE : command_could_not_run(&problem);
    } else {
        fine = fine &&
               driver_options_read(&plan.source, invocation, DRIVER, values[CAPTURES], &problem);
        if (fine && values[CAPTURES] && invocation->operand_count == 0) {
            older_folder_narrow(values[CAPTURES], &plan.selection);
        }
        status = campaign_run(&plan, invocation, fine ? NULL : &problem);
    }
    selection_free(&plan.selection);
    return status;
}

const Command conform_command = {
    .name = "conform",
    .operands = "[SCENE]...",
    .summary = "Judge a GL driver, pixel by pixel.",
    .description =
        "A SCENE is a scene file, a folder of them, a name or a family from --list, or\n"
        "a case from --list --cases. With none, the built-in suite runs. A case whose\n"
        "feature the driver lacks is unsupported, and a crash or a hang fails one scene.\n"
        "Without --driver, EGL's own variables choose the driver.\n",
    .example = "GALLIUM_DRIVER=softpipe spangl conform --report report",
    .options =
        {
            CAMPAIGN_OPTIONS,
            [LIST] = {"list", NULL, "print the names of the scenes, or cases, and stop", 0},
            [CAPTURES] = {"captures", "DIR", "judge stored captures instead of a driver", 0},
            DRIVER_OPTIONS(DRIVER),
        },
    .max_operands = ANY_NUMBER,
    .run = run_conform,
};
