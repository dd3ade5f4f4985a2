#include "tools/conform/run/source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/common/picture/png_file.h"
#include "tools/conform/measure/measure.h"
#include "tools/conform/run/worker.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/lowering/trials.h"

struct Source {
    SourceOptions options;
    Worker worker; /* its facts serve for a described device too */
    Artist artist; /* as it is stated or measured */
    Artist last;   /* the same, unless the last sample was a capture */
    Sample ahead;  /* of the scene that the worker is drawing */
    const char *ahead_name;
};

static bool draw_trial(void *user, const Scene *told, Picture *picture) {
    Problem problem;
    const DrawStatus status = worker_draw(user, told, picture, &problem);
    if (status == DRAW_HUNG) { /* which explains the wait */
        fprintf(stderr, "warning: in a trial of what it has, %s\n", problem.text);
    }
    return status == DRAWN;
}

/* The options are first applied to a device that has everything, to see which queries are left. */
static bool start_driver(Source *source, Problem *problem) {
    const SourceOptions *options = &source->options;
    Worker *worker = &source->worker;
    if (!device_facts(options, &worker->facts, problem)) {
        return false;
    }
    const bool *has_call = worker->facts.abilities.has_call;
    worker->choice = options->choice;
    worker->timeout = options->timeout;
    worker->questioning =
        (Questioning){options->choice.config, .skips_strings = !has_call[CALL_GET_STRING],
                      .skips_numbers = !has_call[CALL_GET_INTEGERV]};
    if (!worker_start(worker, problem)) {
        return false;
    }
    /* A child that is started after a crash takes the worker's, which must not be half tried. */
    Abilities measured = worker->facts.abilities;
    const bool fine = abilities_measure(&measured, draw_trial, worker, problem);
    worker->facts.abilities = measured;
    return fine;
}

static bool open_folder(Source *source, Problem *problem) {
    const char *folder = source->options.folder;
    return (!folder || path_is_folder(folder) || FAIL(problem, "%s is not a folder", folder)) &&
           device_facts(&source->options, &source->worker.facts, problem);
}

Source *source_open(const SourceOptions *options, Problem *problem) {
    Source *source = calloc(1, sizeof *source);
    if (!source) {
        fail_out_of_memory(problem);
        return NULL;
    }
    source->options = *options;
    if (!(options->kind == SOURCE_LIVE ? start_driver : open_folder)(source, problem)) {
        source_close(source);
        return NULL;
    }
    const DriverDescription *description = &source->worker.facts.description;
    source->last = source->artist = (Artist){*description, habits_stated(description)};
    return source;
}

const Artist *source_artist(const Source *source) {
    return &source->last;
}

static DeviationSet excuses_of(const Artist *artist) {
    return deviations_of_driver(artist->description.renderer, artist->description.version);
}

void source_set_standard(const Source *source, Standard *standard) {
    standard->habits = source->last.habits;
    standard->excuses = excuses_of(&source->last);
    standard->answer_excuses = answer_deviations_of_driver(source->last.description.renderer,
                                                           source->last.description.version);
}

const Abilities *source_abilities(const Source *source) {
    return &source->worker.facts.abilities;
}

void source_print_driver(const Source *source, FILE *stream) {
    const DriverDescription *description = &source->artist.description;
    const DriverConfig config = config_of_driver(description);
    fprintf(stream, "driver: %s\n", driver_title(description).text);
    if (!source->options.choice.adapter && !configs_agree(config, usual_config)) {
        fprintf(stream, "config: %s\n", config_text(config).text);
    }
    fflush(stream);
}

static void start_drawing(Source *source, Sample *sample) {
    if (!sample_lower(sample, source_abilities(source))) {
        return;
    }
    if (sample_has_supported_case(sample)) {
        worker_submit(&source->worker, sample->lowering.told, &sample->problem);
    } else {
        sample_leave_blank(sample);
    }
}

static void finish_drawing(Source *source, Sample *sample) {
    if (source->worker.is_drawing) {
        sample->status = worker_collect(&source->worker, &sample->picture, &sample->problem);
    }
    if (sample->status == DRAW_LACKS_SIZE || sample->status == DRAW_LACKS_FORMATS) {
        sample_lack_target(sample, sample->status);
        sample_leave_blank(sample);
    }
}

static void drop_ahead(Source *source) {
    finish_drawing(source, &source->ahead);
    sample_free(&source->ahead);
    source->ahead_name = NULL;
}

static void draw_ahead(Source *source, const char *name) {
    drop_ahead(source);
    source->ahead_name = name;
    if (sample_open(&source->ahead, name)) {
        start_drawing(source, &source->ahead);
    }
}

/* `next` may be NULL, and must last until it is asked for. */
static void draw_named(Source *source, const char *name, const char *next, Sample *sample) {
    if (source->ahead_name != name) {
        draw_ahead(source, name);
    }
    finish_drawing(source, &source->ahead);
    *sample = source->ahead;
    source->ahead = (Sample){0};
    source->ahead_name = NULL;
    if (next) {
        draw_ahead(source, next);
    }
}

void source_draw(Source *source, const Scene *scene, const char *name, Sample *sample) {
    drop_ahead(source);
    *sample = sample_of(scene, name);
    start_drawing(source, sample);
    finish_drawing(source, sample);
}

/* The options of `check` count for more than a capture's notes. */
static void overrule_notes(const SourceOptions *options, DriverHabits *habits) {
    const int32_t depth_bits = options->choice.config.bits[BUFFER_DEPTH];
    if (depth_bits != BITS_UNKNOWN) {
        habits->value[HABIT_DEPTH_BITS] = depth_bits;
    }
    if (options->subpixel_bits != BITS_UNKNOWN) {
        habits->value[HABIT_SUBPIXEL_BITS] = options->subpixel_bits;
    }
    habits->hides_alpha |= options->hides_alpha;
}

/* A generated scene has grown since release 0.1.0, whose captures go by its shorter form. */
static void take_captured_form(const char *name, Sample *sample) {
    if (!sample->is_generated || capture_is_of(&sample->picture, sample->scene)) {
        return;
    }
    Scene *released = scene_open_as_released(name, &(Problem){0});
    if (released && capture_is_of(&sample->picture, released)) {
        scene_destroy(sample->owned);
        sample->scene = sample->owned = released;
    } else {
        scene_destroy(released);
    }
}

static bool load_capture(Source *source, const char *name, const char *path, Sample *sample) {
    take_captured_form(name, sample);
    if (!capture_read(sample, &source->last)) {
        problem_locate(&sample->problem, "%s", path);
        return false;
    }
    overrule_notes(&source->options, &source->last.habits);
    return true;
}

static bool load_picture(Source *source, const char *name, const char *path, Sample *sample) {
    if (!png_load(path, &sample->picture, &sample->problem)) {
        return false;
    }
    if (source->options.is_flipped) {
        picture_flip(&sample->picture);
    }
    if (source->options.kind == SOURCE_CAPTURES || picture_is_capture(&sample->picture)) {
        return load_capture(source, name, path, sample);
    }
    source->last = source->artist;
    return sample_lower(sample, source_abilities(source));
}

/* A device is not given a scene with no supported case, so that needs no picture. */
static bool excuses_absence(Source *source, Sample *sample) {
    return source->options.kind == SOURCE_PICTURES &&
           sample_lower(sample, source_abilities(source)) && !sample_has_supported_case(sample);
}

void source_load(Source *source, const char *name, const char *path, Sample *sample) {
    if (!sample_open(sample, name)) {
        return;
    }
    sample->lacks_file = access(path, F_OK) != 0;
    if (sample->lacks_file && excuses_absence(source, sample)) {
        sample_leave_blank(sample);
    } else if (load_picture(source, name, path, sample)) {
        sample->status = DRAWN;
    }
}

static void fetch(Source *source, const char *name, const char *stem, const char *next,
                  Sample *sample) {
    Path path;
    *sample = (Sample){.status = DRAW_REFUSED};
    if (source->options.kind == SOURCE_LIVE) {
        draw_named(source, name, next, sample);
    } else if (path_join(&path, source->options.folder, stem, ".png", &sample->problem)) {
        source_load(source, name, path.text, sample);
    }
}

void source_fetch(Source *source, const SceneList *list, size_t index, Sample *sample) {
    char *const *names = list->names.items;
    fetch(source, names[index], list->stems.items[index],
          index + 1 < list->names.count ? names[index + 1] : NULL, sample);
}

/* A folder need not have a gauge, but one that cannot be used leaves habits unknown. */
static bool is_readable(const char *name, const Sample *sample) {
    if (sample->status != DRAWN) {
        if (!sample->lacks_file) {
            fputs("warning: not measured: ", stderr);
            print_about(stderr, name, sample->problem.text);
        }
        return false;
    }
    const SceneTarget target = sample->scene->target;
    if (sample->picture.width != target.width || sample->picture.height != target.height) {
        fprintf(stderr, "warning: not measured: %s: its picture is not %d by %d pixels\n", name,
                target.width, target.height);
        return false;
    }
    return sample_has_supported_case(sample);
}

static bool read_gauge(void *user, Gauge gauge, Reading *reading) {
    Sample sample;
    const char *name = gauge_name(gauge);
    fetch(user, name, name, gauge + 1 < GAUGE_COUNT ? gauge_name(gauge + 1) : NULL, &sample);
    const bool fine = is_readable(name, &sample);
    if (fine) {
        for (size_t i = 0; i < sample.scene->case_count && i < MAX_GAUGE_CASES; i++) {
            reading->is_unsupported[i] = sample.scopes[i].lacks != NULL;
        }
        reading->picture = sample.picture;
        sample.picture = (Picture){0};
    }
    sample_free(&sample);
    return fine;
}

bool source_measure(Source *source, Problem *problem) {
    const SourceOptions *options = &source->options;
    if (options->kind == SOURCE_CAPTURES || (options->kind != SOURCE_LIVE && !options->folder)) {
        return true;
    }
    DriverHabits habits = source->artist.habits;
    const bool fine =
        measure_habits(read_gauge, source, excuses_of(&source->artist), &habits, problem);
    source->artist.habits = habits;
    source->last = source->artist;
    return fine;
}

void source_close(Source *source) {
    if (source) {
        worker_stop(&source->worker);
        sample_free(&source->ahead);
        free(source);
    }
}
