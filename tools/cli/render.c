#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/parallel.h"
#include "oracle/imitator/imitator.h"
#include "tools/cli/commands.h"
#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/picture/png_file.h"
#include "tools/conform/probe/profile_file.h"
#include "tools/scenes/catalog/scene_list.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/player/scene_errors.h"

enum { OUTPUT, DEMOS, SUITE, FRAME, KEYS, PROFILE };

typedef struct Delivery {
    bool failed;
    char *message; /* for stderr, or NULL */
} Delivery;

typedef struct Rendering {
    SceneList scenes;
    const char *output; /* a folder, a PNG file or "-" */
    Delivery *deliveries;
    int64_t frame;
    const char *keys;
    const Profile *profile;
    RasterOptions options;
    size_t failures;
} Rendering;

static bool goes_to_stdout(const Rendering *rendering) {
    return strcmp(rendering->output, "-") == 0;
}

static bool goes_to_folder(const Rendering *rendering) {
    return !goes_to_stdout(rendering) && !path_has_extension(rendering->output, ".png");
}

static bool locate_picture(const Rendering *rendering, size_t item, Path *path, Problem *problem) {
    const char *stem = rendering->scenes.stems.items[item];
    return goes_to_folder(rendering) ? path_join(path, rendering->output, stem, ".png", problem)
                                     : path_format(path, problem, "%s", rendering->output);
}

/* Such a name would otherwise become a folder. */
static bool asks_for_another_format(const char *output) {
    static const char *const extensions[] = {".bmp", ".gif", ".jpeg", ".jpg", ".ppm",
                                             ".tga", ".tif", ".tiff", ".webp"};
    bool found = false;
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++) {
        found |= path_has_extension(output, extensions[i]);
    }
    return found;
}

static bool check_output(const Rendering *rendering, Problem *problem) {
    if (asks_for_another_format(rendering->output)) {
        return FAIL(problem, "%s: only PNG files can be written", rendering->output);
    }
    if (goes_to_folder(rendering)) {
        return scene_list_check_stems(&rendering->scenes, problem);
    }
    return rendering->scenes.names.count == 1 ||
           FAIL(problem, "%s: several pictures need a folder, not a file", rendering->output);
}

static bool list_scenes(SceneList *scenes, const Invocation *invocation, Problem *problem) {
    bool fine = (!invocation->values[DEMOS] || scene_list_add_demos(scenes, problem)) &&
                (!invocation->values[SUITE] || scene_list_add_pictures(scenes, problem));
    for (char **operand = invocation->operands; fine && *operand; operand++) {
        fine = scene_list_add_operand(scenes, *operand, problem);
    }
    return fine && (scenes->names.count > 0 ||
                    FAIL(problem, "name a scene, a folder or a demo, or give --demos"));
}

static bool save(const Rendering *rendering, size_t item, const Picture *picture,
                 Problem *problem) {
    if (goes_to_stdout(rendering)) {
        return png_encode(stdout, picture, PNG_FAST, problem);
    }
    Path path;
    return locate_picture(rendering, item, &path, problem) &&
           png_save(path.text, picture, PNG_FAST, problem);
}

/* The picture of a scene that no longer draws would pass for this run's. A file of that name that
 * came from elsewhere could not be made again. */
static void remove_old_picture(const Rendering *rendering, size_t item) {
    Path path;
    Problem problem;
    if (!goes_to_stdout(rendering) && locate_picture(rendering, item, &path, &problem)) {
        output_remove(path.text, &fast_picture_file, &problem);
    }
}

/* On success the problem holds a warning, or nothing. */
static bool render(const Rendering *rendering, size_t item, const Scene *scene, Problem *problem) {
    const char *input = rendering->scenes.names.items[item];
    Backend *backend = rendering->profile ? imitator_create(rendering->profile)
                                          : raster_create(rendering->options);
    SceneErrors errors = {0};
    const PlayObserver observer = scene_errors_observer(&errors);
    Picture picture;
    if (!own_driver_draw(scene, backend, &observer, &picture, problem)) {
        problem_locate(problem, "%s", input);
        remove_old_picture(rendering, item);
        return false;
    }
    const ErrorWarning warning = scene_errors_describe(scene, errors);
    *problem->text = '\0';
    if (warning.line) {
        problem_set(problem, "%s:%d: warning: %s", input, warning.line, warning.text);
    }
    const bool saved = save(rendering, item, &picture, problem);
    picture_free(&picture);
    return saved;
}

static void work(void *user, size_t item) {
    const Rendering *rendering = user;
    const char *input = rendering->scenes.names.items[item];
    const Demo *demo = scene_names_demo(input);
    Problem problem;
    Scene *scene = demo
                       ? scene_from_demo(demo, (int32_t)rendering->frame, rendering->keys, &problem)
                       : scene_open(input, &problem);
    if (!scene) {
        remove_old_picture(rendering, item);
    }
    const bool fine = scene && render(rendering, item, scene, &problem);
    rendering->deliveries[item] = (Delivery){!fine, *problem.text ? strdup(problem.text) : NULL};
    scene_destroy(scene);
}

static bool deliver(void *user, size_t item) {
    Rendering *rendering = user;
    const Delivery delivery = rendering->deliveries[item];
    if (delivery.message) {
        fprintf(stderr, "%s\n", delivery.message);
    }
    Path path;
    Problem problem;
    if (!delivery.failed && !goes_to_stdout(rendering) &&
        locate_picture(rendering, item, &path, &problem)) {
        puts(path.text);
    }
    rendering->failures += delivery.failed;
    free(delivery.message);
    return true;
}

/* Encoding a PNG takes longer than drawing it, so threads go to whole scenes first. */
static bool render_all(Rendering *rendering, Problem *problem) {
    if (!own_driver_options(&rendering->options, problem)) {
        return false;
    }
    const size_t count = rendering->scenes.names.count;
    const int32_t threads = rendering->options.threads;
    const int32_t at_once = count < (size_t)threads ? (int32_t)count : threads;
    rendering->deliveries = count ? calloc(count, sizeof *rendering->deliveries) : NULL;
    if (!rendering->deliveries) {
        return fail_out_of_memory(problem);
    }
    rendering->options.threads = threads / at_once;
    return parallel_run(&(ParallelJob){count, work, deliver, rendering}, at_once);
}

static int run_render(const Invocation *invocation) {
    const char *const *values = invocation->values;
    Profile profile;
    Rendering rendering = {
        .output = values[OUTPUT] ? values[OUTPUT] : ".",
        .keys = values[KEYS] ? values[KEYS] : "",
        .profile = values[PROFILE] ? &profile : NULL,
    };
    Problem problem;
    const bool ran = option_integer(invocation, FRAME, 0, INT32_MAX, &rendering.frame, &problem) &&
                     (!values[PROFILE] || profile_read(values[PROFILE], &profile, &problem)) &&
                     list_scenes(&rendering.scenes, invocation, &problem) &&
                     check_output(&rendering, &problem) && render_all(&rendering, &problem);
    scene_list_free(&rendering.scenes);
    free(rendering.deliveries);
    if (!ran) {
        return command_could_not_run(&problem);
    }
    return rendering.failures ? STATUS_COULD_NOT_RUN : STATUS_FINE;
}

const Command render_command = {
    .name = "render",
    .operands = "[SCENE | FOLDER | DEMO]...",
    .summary = "Draw scenes and demos to PNG files.",
    .description = "A folder stands for the .scene files in and below it. The demos are sprites,\n"
                   "text, texenv, masking and blending. A scene with a mistake gets no picture,\n"
                   "and the others are still drawn.\n",
    .example = "spangl render sprites --frame 100 --keys 23 -o sprites.png",
    .options =
        {
            [OUTPUT] = {"output", "PATH", "a folder (default .), a .png file, or - for stdout",
                        'o'},
            [DEMOS] = {"demos", NULL, "draw all five demos"},
            [SUITE] = {"suite", NULL, "draw the built-in suite"},
            [FRAME] = {"frame", "N", "the demos' frame (default 0)"},
            [KEYS] = {"keys", "KEYS", "keys to press in the demos first; the arrows are < > ^ v"},
            [PROFILE] = {"profile", "FILE", "draw as the driver that `spangl probe` measured"},
        },
    .max_operands = ANY_NUMBER,
    .run = run_render,
};
