#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/context.h"
#include "oracle/model.h"
#include "raster/raster.h"
#include "tools/commands/commands.h"
#include "tools/driver/own.h"
#include "tools/file/path.h"
#include "tools/file/png_file.h"
#include "tools/oracle/profile_file.h"
#include "tools/parallel.h"
#include "tools/scene/enum_names.h"
#include "tools/scene/reader.h"
#include "tools/scene/source.h"

enum { OUTPUT, DEMOS, FRAME, KEYS, PROFILE };

typedef struct Outcome {
    bool failed;
    char *message; /* for stderr, or NULL */
} Outcome;

typedef struct Rendering {
    PathList inputs, outputs;
    Outcome *outcomes;
    int64_t frame;
    const char *keys;
    const Profile *profile;
    RasterOptions options;
    size_t failures;
} Rendering;

static bool add_picture(Rendering *rendering, const char *input, const char *folder,
                        const char *subfolder, Problem *problem) {
    const bool nested = strcmp(subfolder, ".") != 0;
    Path output;
    return path_format(&output, problem, "%s/%s%s%s.png", folder, nested ? subfolder : "",
                       nested ? "/" : "", path_stem(input).text) &&
           path_list_add(&rendering->inputs, input, problem) &&
           path_list_add(&rendering->outputs, output.text, problem);
}

static bool add_folder(Rendering *rendering, const char *input, const char *folder,
                       Problem *problem) {
    PathList found = {0};
    bool fine = path_list_add_folder(&found, input, SCENE_EXTENSION, problem) &&
                (found.count > 0 ||
                 FAIL(problem, "%s: the folder has no %s files", input, SCENE_EXTENSION));
    for (size_t i = 0; fine && i < found.count; i++) {
        Path path;
        fine = path_format(&path, problem, "%s/%s", input, found.paths[i]) &&
               add_picture(rendering, path.text, folder, path_folder(found.paths[i]).text, problem);
    }
    path_list_free(&found);
    return fine;
}

static bool check_outputs_differ(const PathList *outputs, Problem *problem) {
    PathList sorted = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < outputs->count; i++) {
        fine = path_list_add(&sorted, outputs->paths[i], problem);
    }
    path_list_sort(&sorted);
    for (size_t i = 1; fine && i < sorted.count; i++) {
        fine = strcmp(sorted.paths[i - 1], sorted.paths[i]) != 0 ||
               FAIL(problem, "two scenes would both be written to %s", sorted.paths[i]);
    }
    path_list_free(&sorted);
    return fine;
}

static bool use_output_file(PathList *outputs, const char *file, Problem *problem) {
    if (outputs->count > 1) {
        return FAIL(problem, "%s: several pictures need a folder, not a file", file);
    }
    path_list_free(outputs);
    return path_list_add(outputs, file, problem);
}

static bool list_pictures(Rendering *rendering, const Invocation *invocation, Problem *problem) {
    const char *output = invocation->values[OUTPUT] ? invocation->values[OUTPUT] : ".";
    bool fine = *output || FAIL(problem, "--output is empty");
    for (int i = 0; fine && invocation->values[DEMOS] && i < DEMO_COUNT; i++) {
        fine = add_picture(rendering, demos[i]->name, output, ".", problem);
    }
    for (char **input = invocation->operands; fine && *input; input++) {
        fine = path_is_folder(*input) ? add_folder(rendering, *input, output, problem)
                                      : add_picture(rendering, *input, output, ".", problem);
    }
    if (fine && rendering->inputs.count == 0) {
        return FAIL(problem, "name a scene, a folder or a demo, or give --demos");
    }
    return fine && (path_has_extension(output, ".png")
                        ? use_output_file(&rendering->outputs, output, problem)
                        : check_outputs_differ(&rendering->outputs, problem));
}

typedef struct ErrorWatch {
    size_t count, first_call;
    GLenum first_error;
} ErrorWatch;

static void watch_errors(void *user, size_t call) {
    ErrorWatch *watch = user;
    if (current_context->error != GL_NO_ERROR && watch->count++ == 0) {
        *watch = (ErrorWatch){1, call, current_context->error};
    }
}

/* A GL error stops nothing, but in a file it is usually why the picture looks wrong. */
static void warn(const char *input, const Scene *scene, const ErrorWatch *watch, Problem *problem) {
    const int32_t line = watch->count ? scene->calls[watch->first_call].line : 0;
    *problem->text = '\0';
    if (line) {
        problem_set(problem,
                    "%s:%d: warning: %s raised %s (GL errors: %zu; SPANGL_DEBUG=1 says why)", input,
                    line, scene_call_name(scene, watch->first_call), enum_name(watch->first_error),
                    watch->count);
    }
}

/* On success the problem holds a warning, or nothing. */
static bool render(const Rendering *rendering, size_t item, const Scene *scene, Problem *problem) {
    const char *input = rendering->inputs.paths[item];
    Backend *backend =
        rendering->profile ? model_create(rendering->profile) : raster_create(rendering->options);
    ErrorWatch watch = {0};
    Picture picture;
    if (!own_driver_draw(scene, backend, &(PlayObserver){.after = watch_errors, .user = &watch},
                         &picture, problem)) {
        problem_locate(problem, "%s", input);
        return false;
    }
    warn(input, scene, &watch, problem);
    const bool saved = png_save(rendering->outputs.paths[item], &picture, PNG_FAST, problem);
    picture_free(&picture);
    return saved;
}

static void work(void *user, size_t item) {
    const Rendering *rendering = user;
    const char *input = rendering->inputs.paths[item];
    const Demo *demo = scene_names_demo(input);
    Problem problem;
    Scene *scene = demo
                       ? scene_from_demo(demo, (int32_t)rendering->frame, rendering->keys, &problem)
                       : scene_open(input, &problem);
    const bool fine = scene && render(rendering, item, scene, &problem);
    rendering->outcomes[item] = (Outcome){!fine, *problem.text ? strdup(problem.text) : NULL};
    scene_destroy(scene);
}

static bool deliver(void *user, size_t item) {
    Rendering *rendering = user;
    const Outcome outcome = rendering->outcomes[item];
    if (outcome.message) {
        fprintf(stderr, "%s\n", outcome.message);
    }
    if (!outcome.failed) {
        printf("%s\n", rendering->outputs.paths[item]);
    }
    rendering->failures += outcome.failed;
    free(outcome.message);
    return true;
}

/* Encoding a PNG takes longer than drawing it, so threads go to whole scenes first. */
static bool render_all(Rendering *rendering, Problem *problem) {
    const char *mistake = raster_options_from_environment(&rendering->options);
    if (mistake) {
        return FAIL(problem, "%s", mistake);
    }
    const size_t count = rendering->inputs.count;
    const int32_t threads = rendering->options.threads;
    const int32_t at_once = count < (size_t)threads ? (int32_t)count : threads;
    rendering->outcomes = count ? calloc(count, sizeof *rendering->outcomes) : NULL;
    if (!rendering->outcomes) {
        return fail_out_of_memory(problem);
    }
    rendering->options.threads = threads / at_once;
    return parallel_run(&(ParallelJob){count, work, deliver, rendering}, at_once);
}

static int run_render(const Invocation *invocation) {
    const char *const *values = invocation->values;
    Profile profile;
    Rendering rendering = {
        .keys = values[KEYS] ? values[KEYS] : "",
        .profile = values[PROFILE] ? &profile : NULL,
    };
    Problem problem;
    const bool ran = option_integer(invocation, FRAME, 0, INT32_MAX, &rendering.frame, &problem) &&
                     (!values[PROFILE] || profile_read(values[PROFILE], &profile, &problem)) &&
                     list_pictures(&rendering, invocation, &problem) &&
                     render_all(&rendering, &problem);
    path_list_free(&rendering.inputs);
    path_list_free(&rendering.outputs);
    free(rendering.outcomes);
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
                   "text, texenv, masking and blending. A scene with a mistake writes nothing,\n"
                   "and the others are still drawn.\n",
    .example = "spangl render sprites --frame 100 --keys 23 -o sprites.png",
    .options =
        {
            [OUTPUT] = {"output", "PATH", "a folder, or one .png file (default: .)", 'o'},
            [DEMOS] = {"demos", NULL, "draw all five demos"},
            [FRAME] = {"frame", "N", "the demos' frame (default: 0)"},
            [KEYS] = {"keys", "KEYS", "keys to press in the demos first; the arrows are < > ^ v"},
            [PROFILE] = {"profile", "FILE", "draw as the driver that `spangl probe` measured"},
        },
    .max_operands = ANY_NUMBER,
    .run = run_render,
};
