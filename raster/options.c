#include "raster/options.h"

#include <sched.h>
#include <stdlib.h>

#include "backend/scalar.h"

static int32_t usable_cpus(void) {
    cpu_set_t cpus;
    /* The call fails only when the machine has more CPUs than the set has room for. */
    return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : RASTER_MAX_THREADS;
}

const char *raster_options_from_environment(RasterOptions *options) {
    const char *isa = getenv("SPANGL_ISA");
    if (!isa_from_name(isa && *isa ? isa : "auto", &options->isa)) {
        return "SPANGL_ISA must be auto, avx512, avx2, sse2, neon or portable";
    }
    if (!isa_available(options->isa)) {
        return "SPANGL_ISA names an instruction set that this CPU does not have";
    }
    const char *threads = getenv("SPANGL_THREADS");
    if (!threads || !*threads) {
        options->threads = min_int(usable_cpus(), RASTER_MAX_THREADS);
        return NULL;
    }
    char *end = NULL;
    const long count = strtol(threads, &end, 10);
    if (*end || count < 1 || count > RASTER_MAX_THREADS) {
        return "SPANGL_THREADS must be a number from 1 to 64";
    }
    options->threads = (int32_t)count;
    return NULL;
}
