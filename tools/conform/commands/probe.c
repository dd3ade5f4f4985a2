#include "tools/conform/probe/probe.h"
#include "tools/common/file/output.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/probe/profile_file.h"
#include "tools/conform/run/source.h"

enum { OPTION_OUTPUT, DRIVER };

static bool lacks_something(const Sample *sample) {
    for (size_t i = 0; i < sample->scene->case_count; i++) {
        if (sample->scopes[i].lacks) {
            return true;
        }
    }
    return false;
}

static bool draw_on_source(void *source, const Scene *scene, Picture *picture, Problem *problem) {
    Sample sample;
    source_draw(source, scene, NULL, &sample);
    const bool fine = sample.status == DRAWN ? lacks_something(&sample) ||
                                                   picture_copy(picture, &sample.picture, problem)
                                             : FAIL(problem, "%s", sample.problem.text);
    sample_free(&sample);
    return fine;
}

static void print_driver(FILE *stream, const char *lead, const DriverDescription *driver) {
    fprintf(stream, "%s%s\n", lead, driver_title(driver).text);
}

static void describe(const ProbeResult *result) {
    for (int i = 0; i < TRAIT_COUNT; i++) {
        printf("  %s", profile_sentence(&result->profile, (Trait)i));
        if (result->pixels[i] == 0) {
            printf(" (Assumed: the driver lacks what would show it.)");
        } else if (result->differing[i] > 0) {
            printf(" (The nearest choice: %lld of %lld pixels differ.)",
                   (long long)result->differing[i], (long long)result->pixels[i]);
        }
        printf("\n");
    }
}

static bool save(const char *path, const DriverDescription *driver, const Profile *profile,
                 Problem *problem) {
    OutputFile file;
    if (!output_open(&file, path, &profile_file, problem)) {
        return false;
    }
    print_driver(file.stream, "# ", driver);
    profile_write(profile, file.stream);
    return output_commit(&file, problem);
}

static int run_probe(const Invocation *invocation) {
    Problem problem;
    const char *path = invocation->values[OPTION_OUTPUT];
    SourceOptions options;
    if (!driver_options_read(&options, invocation, DRIVER, NULL, &problem) ||
        (path && !output_check(path, &profile_file, &problem))) {
        return command_could_not_run(&problem);
    }
    Source *source = source_open(&options, &problem);
    ProbeResult result;
    bool fine = source && probe_driver((ProbedDriver){draw_on_source, source}, &result, &problem);
    if (fine) {
        const DriverDescription *driver = &source_artist(source)->description;
        print_driver(stdout, "", driver);
        describe(&result);
        fine = !path || save(path, driver, &result.profile, &problem);
    }
    source_close(source);
    return fine ? STATUS_FINE : command_could_not_run(&problem);
}

const Command probe_command = {
    .name = "probe",
    .summary = "Measure the arithmetic of a GL driver, and write its profile.",
    .description =
        "With --profile, `render` then draws as that driver would, and `conform` demands\n"
        "those very bytes.\n",
    .example = "spangl probe -o driver.profile",
    .options =
        {
            [OPTION_OUTPUT] = {"output", "FILE", "write the profile to FILE", 'o'},
            DRIVER_OPTIONS(DRIVER),
        },
    .run = run_probe,
};
