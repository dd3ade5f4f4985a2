/* A seeded slice of what the fuzzer does. SPANGL_RANDOM_STREAMS chooses a longer run. */
#include <stdio.h>
#include <stdlib.h>

#include "gl_subset/context/context.h"
#include "tests/support/check.h"
#include "tests/trust/call_stream.h"

static void the_kernels_answer_random_programs_as_the_model_does(void **state) {
    (void)state;
    const char *wanted = getenv("SPANGL_RANDOM_STREAMS");
    const long count = wanted ? strtol(wanted, NULL, 10) : 100;
    for (long seed = 0; seed < count; seed++) {
        const CallStream stream = stream_from_seed((uint64_t)seed);
        const RasterOptions options = stream_raster_options(&stream);
        if (stream_play(&stream, (StreamPlayer){.raster = &options}) !=
            stream_play(&stream, (StreamPlayer){0})) {
            fail_msg("seed %ld on %s, %d threads", seed, isa_name(options.isa), options.threads);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernels_answer_random_programs_as_the_model_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
