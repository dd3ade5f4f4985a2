/* SPANGL_DEBUG=1, over the mistakes of random programs. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/gl/fixture.h"
#include "tests/trust/call_stream.h"
#include "tools/scenes/scene/enum_names.h"

static int messages, real_stderr;

static int capture_stderr(void **state) {
    (void)state;
    messages = memfd_create("messages", 0);
    real_stderr = dup(STDERR_FILENO);
    return messages < 0 || real_stderr < 0;
}

static const char *message_of(CallId call, const Argument *arguments, Argument *result) {
    static char text[256];
    lseek(messages, 0, SEEK_SET);
    dup2(messages, STDERR_FILENO);
    *result = make_call(call, arguments);
    dup2(real_stderr, STDERR_FILENO);
    const size_t written = (size_t)lseek(messages, 0, SEEK_CUR);
    const size_t size = written < sizeof text ? written : sizeof text - 1;
    assert_int_equal(pread(messages, text, size, 0), size);
    text[size] = '\0';
    return text;
}

static Argument check_message(CallId call, const Argument *arguments) {
    Argument result;
    const char *text = message_of(call, arguments, &result);
    const GLenum error = current_context->error;
    if (current_context->lists.open) {
        return result; /* an error is printed as it is compiled, and raised later */
    }
    if (error == GL_NO_ERROR) {
        assert_string_equal(text, "");
        return result;
    }
    char name[64], called[64], cause[64];
    assert_int_equal(sscanf(text, "spangl: %63s in %63[^:]: %63[^\n]", name, called, cause), 3);
    assert_string_equal(name, enum_name(error));
    const CallId named = call_find(called);
    assert_int_not_equal(named, CALL_COUNT);
    if (call != CALL_CALL_LIST && call != CALL_CALL_LISTS && named != call) {
        assert_string_equal(called, call_signatures[call_signatures[call].implemented_as].name);
    }
    return result;
}

static void each_error_is_printed_with_its_call_and_a_cause(void **state) {
    (void)state;
    setenv("SPANGL_DEBUG", "1", 1);
    for (uint64_t seed = 4000; seed < 4040; seed++) {
        const CallStream stream = stream_from_seed(seed);
        const RasterOptions options = stream_raster_options(&stream);
        stream_play(&stream, (StreamPlayer){&options, check_message});
    }
}

static void nothing_is_printed_unless_it_is_asked_for(void **state) {
    unsetenv("SPANGL_DEBUG");
    fixture_set_up(state);
    Argument result;
    assert_string_equal(message_of(CALL_ENABLE, &(Argument){.i = 0}, &result), "");
    assert_gl_error(GL_INVALID_ENUM);
    fixture_tear_down(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_error_is_printed_with_its_call_and_a_cause),
        cmocka_unit_test(nothing_is_printed_unless_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, capture_stderr, NULL);
}
