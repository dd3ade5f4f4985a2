#include <stdio.h>

#include "tools/cli/commands.h"
#include "tools/scenes/player/own.h"

static int run_info(const Invocation *invocation) {
    (void)invocation;
    RasterOptions options;
    Problem problem;
    if (!own_driver_options(&options, &problem)) {
        return command_could_not_run(&problem);
    }
    printf("version: %s\ninstruction set: %s\navailable:", SPANGL_VERSION, isa_name(options.isa));
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (isa_available(isa)) {
            printf(" %s", isa_name(isa));
        }
    }
    printf("\nthreads: %d\n", options.threads);
    return STATUS_FINE;
}

const Command info_command = {
    .name = "info",
    .summary = "Print the version, the instruction set and the number of threads.",
    .description = "SPANGL_ISA and SPANGL_THREADS choose others. The pixels stay the same.\n",
    .example = "SPANGL_ISA=portable spangl info",
    .run = run_info,
};
