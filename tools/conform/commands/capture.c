#include <stdio.h>

#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/picture/png_file.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/progress.h"
#include "tools/conform/run/selection.h"
#include "tools/conform/run/source.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/player/scene_errors.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/writer.h"

enum { OUTPUT = SELECTION_OPTION_COUNT, SCENES, DRIVER };

typedef struct CaptureRun {
    SceneList selection;
    const char *folder;
    Source *source;
} CaptureRun;

/* An old capture of a scene that now fails would pass for this driver's. */
static void remove_old_capture(const char *path) {
    Problem problem;
    if (!file_is_of_kind(path, &picture_file)) {
        output_remove(path, &any_png_file, &problem);
    }
}

static bool save_capture(CaptureRun *run, size_t index, Problem *problem) {
    const char *stem = run->selection.stems.items[index];
    Path path;
    if (!path_join(&path, run->folder, stem, ".png", problem)) {
        return false;
    }
    Sample sample;
    source_fetch(run->source, &run->selection, index, &sample);
    if (sample.status == DRAWN) {
        progress_erase();
        scene_errors_warn(run->selection.names.items[index], sample.scene);
    } else {
        *problem = sample.problem;
        remove_old_capture(path.text);
    }
    const bool fine = sample.status == DRAWN &&
                      capture_label(&sample, stem, source_artist(run->source), problem) &&
                      png_save(path.text, &sample.picture, PNG_SMALL, problem);
    sample_free(&sample);
    return fine;
}

static bool save_scene(CaptureRun *run, size_t index, Problem *problem) {
    const char *stem = run->selection.stems.items[index];
    Scene *scene = scene_open(run->selection.names.items[index], problem);
    Path path;
    const bool fine = scene && path_join(&path, run->folder, stem, SCENE_EXTENSION, problem) &&
                      scene_save(scene, path.text, problem);
    scene_destroy(scene);
    return fine;
}

/* One scene's failure does not stop the others. */
static int save_all(CaptureRun *run,
                    bool (*save)(CaptureRun *run, size_t index, Problem *problem)) {
    const StringList *names = &run->selection.names;
    Progress progress = progress_start(names->count);
    size_t saved = 0;
    for (size_t i = 0; i < names->count; i++) {
        Problem problem;
        progress_begin_scene(&progress, i, names->items[i]);
        const bool fine = save(run, i, &problem);
        progress_end_scene(&progress);
        if (!fine) {
            print_about(stderr, names->items[i], problem.text);
        }
        saved += fine;
    }
    printf("%zu of %zu saved in %s\n", saved, names->count, run->folder);
    return saved == names->count ? STATUS_FINE : STATUS_COULD_NOT_RUN;
}

static bool open_driver(CaptureRun *run, const SourceOptions *options, Problem *problem) {
    run->source = source_open(options, problem);
    if (run->source) {
        source_print_driver(run->source, stdout);
    }
    return run->source && source_measure(run->source, problem);
}

static int run_capture(const Invocation *invocation) {
    CaptureRun run = {.folder =
                          invocation->values[OUTPUT] ? invocation->values[OUTPUT] : "captures"};
    Problem problem;
    SourceOptions options;
    const bool needs_driver = !invocation->values[SCENES];
    const bool is_ready = selection_read(&run.selection, invocation, &problem) &&
                          scene_list_check_stems(&run.selection, &problem) &&
                          driver_options_read(&options, invocation, DRIVER, NULL, &problem) &&
                          (!needs_driver || open_driver(&run, &options, &problem)) &&
                          make_folders(run.folder, &problem);
    const int status = is_ready ? save_all(&run, needs_driver ? save_capture : save_scene)
                                : command_could_not_run(&problem);
    source_close(run.source);
    scene_list_free(&run.selection);
    return status;
}

const Command capture_command = {
    .name = "capture",
    .operands = "[SCENE]...",
    .summary = "Save what a GL driver draws.",
    .description =
        "Each PNG file names the driver, the CPU and the buffer sizes, and holds a hash\n"
        "of its scene. Scenes are chosen as for conform, which can judge the captures\n"
        "later and on another machine.\n",
    .example = "spangl capture -o captures/my-driver",
    .options =
        {
            SELECTION_OPTIONS,
            [OUTPUT] = {"output", "DIR", "where the files go (default captures)", 'o'},
            [SCENES] = {"scenes", NULL, "save the scenes as text instead, with no driver", 0},
            DRIVER_OPTIONS(DRIVER),
        },
    .max_operands = ANY_NUMBER,
    .run = run_capture,
};
