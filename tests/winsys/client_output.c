#include "tests/winsys/client_output.h"

#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/winsys/checks.h"
#include "tools/common/picture/png_file.h"

static void read_client(const char *variables, const char *program, uint8_t pixels[QUAD_BYTES]) {
    const CommandResult result = run_shell("%s spangl run -- %s >printed", variables, program);
    assert_status(&result, 0);
    FILE *printed = fopen(scratch_path("printed").text, "r");
    char renderer[256];
    assert_is_spangl(fgets(renderer, sizeof renderer, printed));
    assert_int_equal(fread(pixels, QUAD_BYTES, 1, printed), 1);
    fclose(printed);
    assert_quad_corners(pixels, QUAD_BYTES / QUAD_SIZE, 4);
}

void assert_client_draws(const char *variables, const char *program) {
    uint8_t direct[QUAD_BYTES], routed[QUAD_BYTES];
    read_client("", CLIENTS "library", direct);
    read_client(variables, program, routed);
    assert_memory_equal(routed, direct, QUAD_BYTES);
}

void assert_file_has_quads(const char *name) {
    Picture picture;
    assert_true(png_load(scratch_path(name).text, &picture, &(Problem){0}));
    assert_quad_corners(picture_window_pixel(&picture, 0, 0), -QUAD_BYTES / QUAD_SIZE, 4);
    picture_free(&picture);
}
