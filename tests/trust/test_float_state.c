/* The caller's floating-point settings neither change an answer nor are changed. */
#include <fenv.h>

#include "backend/float_mode.h"
#include "tests/support/check.h"
#include "tests/trust/call_stream.h"

#if defined(__x86_64__)
enum { FLUSH_TO_ZERO = 1 << 15 | 1 << 6 }; /* MXCSR's FTZ and DAZ */
#elif defined(__aarch64__)
enum { FLUSH_TO_ZERO = 1 << 24 }; /* FPCR's FZ */
#else
enum { FLUSH_TO_ZERO = 0 };
#endif

enum { PROGRAMS = 100 };

static FloatMode callers_mode;

static Argument call_in_the_callers_mode(CallId call, const Argument *arguments) {
    float_mode_set(callers_mode);
    const Argument result = make_call(call, arguments);
    const FloatMode after = float_mode_get();
    float_mode_set(FLOAT_MODE_DEFAULT);
    if ((after ^ callers_mode) & FLOAT_MODE_SETTINGS) {
        fail_msg("%s changed the mode to %#x", call_signatures[call].name, after);
    }
    return result;
}

/* Checks the mode that the thread is in, with flush-to-zero added. */
static void check_programs(uint64_t first) {
    callers_mode = float_mode_get() | FLUSH_TO_ZERO;
    fesetenv(FE_DFL_ENV);
    for (uint64_t seed = first; seed < first + PROGRAMS; seed++) {
        const CallStream stream = stream_from_seed(seed);
        const RasterOptions options = stream_raster_options(&stream);
        if (stream_play(&stream, (StreamPlayer){&options, call_in_the_callers_mode}) !=
            stream_play(&stream, (StreamPlayer){&options})) {
            fail_msg("seed %d has other answers in mode %#x", (int)seed, callers_mode);
        }
    }
}

static void flush_to_zero_and_rounding_upward_change_no_answer(void **state) {
    (void)state;
    fesetround(FE_UPWARD);
    check_programs(2000);
}

static void no_call_traps_when_the_caller_has_unmasked_exceptions(void **state) {
    (void)state;
    fesetround(FE_TOWARDZERO);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    check_programs(3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flush_to_zero_and_rounding_upward_change_no_answer),
        cmocka_unit_test(no_call_traps_when_the_caller_has_unmasked_exceptions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
