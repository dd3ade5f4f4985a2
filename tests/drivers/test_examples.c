/* The example adapter, and the suite exported to the example board, on Mesa. */
#include "tests/support/check.h"
#include "tests/support/command.h"

#define CC "cc -std=c99 -pedantic -Wall -Wextra -Werror -I\"$TOP/gl_subset/include\" "
#define BUILD_BOARD                                                                                \
    CC "-Iexported \"$TOP/examples/board.c\" exported/*.c -o board "                               \
       "\"$SPANGL_BUILD/tests/drivers/mesa.so\" -lpng "
#define RUN_BOARD "rm -rf pictures && mkdir pictures && (cd pictures && ../board)"

static void the_example_adapter_builds_with_one_command_and_passes(void **state) {
    (void)state;
    EXPECT(0,
           "cc -shared -fPIC -Wall -Wextra -Werror -I\"$TOP/gl_subset/include\" "
           "\"$TOP/examples/adapter.c\" -o adapter.so -lEGL && "
           "spangl conform --driver adapter.so env test/depth-functions",
           "Mesa", "depth-bits=24");
}

static void scenes_exported_for_desktop_gl_pass(void **state) {
    (void)state;
    EXPECT(0, "spangl export --api 1.5 --filter 'calls,unpack,light,multitexture,demo/masking'",
           "spangl check PICTURES --filter calls,unpack,light,multitexture,demo/masking --api 1.5");
    EXPECT(0, BUILD_BOARD "-lOpenGL && " RUN_BOARD, "");
    EXPECT(0,
           "spangl check pictures --api 1.5 --filter calls,unpack,light,multitexture,demo/masking",
           "passed");
}

#define ES_DEVICE " --api es1 --color-bits 565 --depth-bits 16 --stencil-bits 0"
#define ES_BOARD "export API=es1 BITS='5 6 5 0 16 0' && "

/* Mesa's ES does not clamp colours, and dims some spotlights. Plain pictures name no driver for
 * which those are excused. */
static void the_suite_exported_for_es_on_565_shows_two_bugs(void **state) {
    (void)state;
    EXPECT(0, "spangl export" ES_DEVICE, "spangl check PICTURES" ES_DEVICE);
    EXPECT(0, ES_BOARD BUILD_BOARD "-lGLESv1_CM && " RUN_BOARD, "");
    EXPECT(1, "spangl check pictures" ES_DEVICE, "color-bits=565", "failed   shade/tints",
           "settings/lights/spot-without_shininess", "commands/array-formats/color_array-4-byte",
           "commands/extremes/color-beyond_its_range", " passed; failed: 4; unsupported: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_adapter_builds_with_one_command_and_passes),
        cmocka_unit_test(scenes_exported_for_desktop_gl_pass),
        cmocka_unit_test(the_suite_exported_for_es_on_565_shows_two_bugs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
