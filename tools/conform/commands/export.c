#include "tools/conform/export/export.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/commands/commands.h"
#include "tools/conform/run/selection.h"
#include "tools/conform/run/source_options.h"
#include "tools/scenes/gauges/gauges.h"

enum { DEVICE = SELECTION_OPTION_COUNT, OUTPUT = DEVICE + DEVICE_OPTION_COUNT };

static void write_shell_word(const char *word, FILE *stream) {
    const bool is_plain = *word && !strpbrk(word, " \t\n!\"#$&'()*;<>?[\\]^`{|}~");
    fputs(is_plain ? " " : " '", stream);
    for (; *word; word++) {
        fprintf(stream, *word == '\'' ? "'\\%c'" : "%c", *word);
    }
    fputs(is_plain ? "" : "'", stream);
}

/* `check` must be told of the same scenes and the same device. The caller frees it. */
static char *check_command_line(const Invocation *invocation) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream) {
        return NULL;
    }
    fputs("spangl check PICTURES", stream);
    for (char **operand = invocation->operands; *operand; operand++) {
        write_shell_word(*operand, stream);
    }
    for (int option = 0; option < OUTPUT; option++) {
        if (invocation->values[option]) {
            fprintf(stream, " --%s", invocation->command->options[option].name);
            write_shell_word(invocation->values[option], stream);
        }
    }
    fclose(stream);
    return text;
}

static bool add_gauges(SceneList *scenes, Problem *problem) {
    bool fine = true;
    for (Gauge gauge = 0; fine && gauge < GAUGE_COUNT; gauge++) {
        bool is_chosen = false;
        for (size_t i = 0; i < scenes->names.count; i++) {
            is_chosen |= strcmp(scenes->names.items[i], gauge_name(gauge)) == 0;
        }
        fine = is_chosen || scene_list_add(scenes, gauge_name(gauge), gauge_name(gauge), problem);
    }
    return fine;
}

static bool export_selection(const Invocation *invocation, const SceneList *scenes,
                             const Abilities *abilities, Problem *problem) {
    const char *folder = invocation->values[OUTPUT] ? invocation->values[OUTPUT] : "exported";
    char *check = check_command_line(invocation);
    size_t count;
    const bool fine = (check || fail_out_of_memory(problem)) &&
                      export_scenes((Export){folder, abilities, check}, scenes, &count, problem);
    if (fine) {
        printf("%zu scenes written to %s, with those that measure the device", count, folder);
        if (count < scenes->names.count) {
            printf("; it supports nothing of %zu more", scenes->names.count - count);
        }
        printf("\nBuild them with your spangl_scene(), as spangl_scenes.h says, and then run:\n"
               "  %s\n",
               check);
    }
    free(check);
    return fine;
}

static int run_export(const Invocation *invocation) {
    Problem problem;
    SceneList scenes = {0};
    SourceOptions options;
    DriverFacts device;
    const bool fine = device_options_read(&options, invocation, DEVICE, &problem) &&
                      device_facts(&options, &device, &problem) &&
                      selection_read(&scenes, invocation, &problem) &&
                      add_gauges(&scenes, &problem) && scene_list_check_stems(&scenes, &problem) &&
                      export_selection(invocation, &scenes, &device.abilities, &problem);
    scene_list_free(&scenes);
    return fine ? STATUS_FINE : command_could_not_run(&problem);
}

const Command export_command = {
    .name = "export",
    .operands = "[SCENE]...",
    .summary = "Write scenes as portable C, for a device with no link to this machine.",
    .description =
        "The files call GL and one function of yours, which makes a target and saves the\n"
        "picture. `check` judges the folder that comes back. Scenes are chosen as for\n"
        "conform, and the options say what the device has.\n",
    .example = "spangl export --api es1 --color-bits 565 --stencil-bits 0 -o exported",
    .options =
        {
            SELECTION_OPTIONS,
            DEVICE_OPTIONS(DEVICE),
            [OUTPUT] = {"output", "DIR", "where the files go (default exported)", 'o'},
        },
    .max_operands = ANY_NUMBER,
    .run = run_export,
};
