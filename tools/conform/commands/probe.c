#include <string.h>

#include "tools/common/file/output.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/probe/probe.h"
#include "tools/conform/probe/profile_file.h"
#include "tools/scenes/player/system.h"

enum { OPTION_OUTPUT };

static bool draw_on_system(void *driver, const Scene *scene, Picture *picture, Problem *problem) {
    return system_driver_draw(driver, scene, picture, problem);
}

/* A driver's own words, kept to one line. */
static void print_driver(FILE *stream, const char *lead, const DriverDescription *driver) {
    fprintf(stream, "%s%.*s, OpenGL %.*s\n", lead, (int)strcspn(driver->renderer, "\r\n"),
            driver->renderer, (int)strcspn(driver->version, "\r\n"), driver->version);
}

static void describe(const ProbeResult *result) {
    for (int i = 0; i < TRAIT_COUNT; i++) {
        printf("  %s", profile_sentence(&result->profile, (Trait)i));
        if (result->differing[i] > 0) {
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
    if (path && !output_check(path, &profile_file, &problem)) {
        return command_could_not_run(&problem);
    }
    SystemDriver *driver = system_driver_open(&problem);
    ProbeResult result;
    bool fine = driver && probe_driver((ProbedDriver){draw_on_system, driver}, &result, &problem);
    if (fine) {
        print_driver(stdout, "", system_driver_description(driver));
        describe(&result);
        fine = !path || save(path, system_driver_description(driver), &result.profile, &problem);
    }
    system_driver_close(driver);
    return fine ? STATUS_FINE : command_could_not_run(&problem);
}

const Command probe_command = {
    .name = "probe",
    .summary = "Measure the arithmetic of the system's GL driver, and write its profile.",
    .description =
        "With --profile, `render` then draws as that driver would, and `conform` demands\n"
        "those very bytes.\n",
    .example = "spangl probe -o driver.profile",
    .options = {[OPTION_OUTPUT] = {"output", "FILE", "write the profile to FILE", 'o'}},
    .run = run_probe,
};
