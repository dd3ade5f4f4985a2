#include <png.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tools/common/file/output.h"
#include "tools/common/picture/png_file.h"

/* A row of two pixels as a PNG file stores it, and as RGBA by the PNG specification. */
typedef struct Kind {
    int color_type, depth;
    bool keyed; /* has a tRNS chunk */
    uint8_t row[16], high[8], low[8];
} Kind;

static const Kind kinds[] = {
    {PNG_COLOR_TYPE_GRAY, 2, false, {0x70}, {85, 85, 85, 255, 255, 255, 255, 255}, {0}},
    {PNG_COLOR_TYPE_GRAY, 8, true, {7, 9}, {7, 7, 7, 0, 9, 9, 9, 255}, {0}},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, false, {1, 2, 3, 4}, {1, 1, 1, 2, 3, 3, 3, 4}, {0}},
    {PNG_COLOR_TYPE_PALETTE, 1, true, {0x80}, {40, 50, 60, 255, 10, 20, 30, 99}, {0}},
    {PNG_COLOR_TYPE_RGB, 8, false, {1, 2, 3, 4, 5, 6}, {1, 2, 3, 255, 4, 5, 6, 255}, {0}},
    {PNG_COLOR_TYPE_RGBA, 8, false, {1, 2, 3, 0, 5, 6, 7, 8}, {1, 2, 3, 0, 5, 6, 7, 8}, {0}},
    {PNG_COLOR_TYPE_GRAY,
     16,
     false,
     {1, 2, 3, 4},
     {1, 1, 1, 255, 3, 3, 3, 255},
     {2, 2, 2, 255, 4, 4, 4, 255}},
};

static Path write_kind(const Kind *kind, int interlace, png_uint_32 width) {
    const Path path = scratch_path("kind.png");
    FILE *stream = fopen(path.text, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, width, 1, kind->depth, kind->color_type, interlace, 0, 0);
    png_set_gAMA(png, info, 0.3);
    if (kind->color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{10, 20, 30}, {40, 50, 60}}, 2);
    }
    if (kind->keyed) {
        png_set_tRNS(png, info, (png_byte[]){99}, 1, &(png_color_16){.gray = 7});
    }
    png_bytep row = memcpy(calloc(width, 8), kind->row, sizeof kind->row);
    png_set_rows(png, info, &row);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
    fclose(stream);
    return path;
}

static void every_kind_of_png_gives_its_stored_values(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        const Kind *kind = &kinds[i / 2];
        Picture picture;
        Problem problem;
        assert_true(png_load(write_kind(kind, (int)i % 2, 2).text, &picture, &problem));
        assert_memory_equal(picture.pixels, kind->high, 8);
        assert_int_equal(picture.low_bytes != NULL, kind->depth == 16);
        if (picture.low_bytes) {
            assert_memory_equal(picture.low_bytes, kind->low, 8);
        }
        picture_free(&picture);
    }
}

static void assert_unreadable(const char *path, const char *cause) {
    Picture picture;
    Problem problem;
    assert_false(png_load(path, &picture, &problem));
    assert_contains(problem.text, path);
    assert_contains(problem.text, cause);
}

static void a_file_that_cannot_be_read_says_why(void **state) {
    (void)state;
    assert_unreadable(scratch_write("text.png", "no picture here").text, "not a PNG file");
    assert_unreadable(scratch_folder(), "Is a directory");
    assert_unreadable(write_kind(&kinds[0], 0, 16385).text, "each side must be 1 to 16384");
    const Path cut = write_kind(&kinds[5], 0, 2);
    assert_int_equal(truncate(cut.text, 60), 0);
    assert_unreadable(cut.text, "damaged PNG file");
}

static void a_saved_picture_keeps_its_pixels_and_notes(void **state) {
    (void)state;
    uint8_t pixels[] = {1, 2, 3, 0, 5, 6, 7, 8, 9, 10, 11, 12};
    const Picture saved = {1, 3, pixels, .notes = {{"Driver", "a <b>"}}, .note_count = 1};
    const Path path = scratch_path("new/folder/a.png");
    for (PngEffort effort = PNG_FAST; effort <= PNG_SMALL; effort++) {
        Picture loaded;
        Problem problem;
        assert_true(png_save(path.text, &saved, effort, &problem));
        assert_true(png_load(path.text, &loaded, &problem));
        assert_memory_equal(loaded.pixels, pixels, sizeof pixels);
        assert_string_equal(picture_note(&loaded, "Driver"), "a <b>");
        picture_free(&loaded);
    }
}

/* In a child process, which is killed half-way or may write only a few bytes. */
static int overwrite(const char *path, bool interrupted) {
    const pid_t child = fork();
    if (child == 0) {
        OutputFile file;
        Problem problem;
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, 8});
        if (output_open(&file, path, &(FileKind){"old", .mark = "old"}, &problem)) {
            fputs("far more than there is room for", file.stream);
            fflush(file.stream);
            _exit(interrupted ? raise(SIGKILL) : output_commit(&file, &problem) ? 1 : 0);
        }
        _exit(1);
    }
    int status;
    waitpid(child, &status, 0);
    return status;
}

static void a_full_disk_or_an_interrupt_leaves_the_old_file(void **state) {
    (void)state;
    const Path path = scratch_write("kept/golden", "old");
    assert_int_equal(overwrite(path.text, false), 0);
    assert_string_equal(run_shell("cat kept/golden; ls -A kept").output, "oldgolden\n");
    assert_true(WIFSIGNALED(overwrite(path.text, true)));
    assert_string_equal(run_shell("cat kept/golden").output, "old");
}

static void writing_keeps_a_link_and_the_file_mode(void **state) {
    (void)state;
    run_shell("echo old >real && chmod 640 real && ln -s real link");
    scratch_write("link", "new");
    assert_string_equal(run_shell("readlink link; cat real; stat -c %%a real").output,
                        "real\nnew640\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_its_stored_values),
        cmocka_unit_test(a_file_that_cannot_be_read_says_why),
        cmocka_unit_test(a_saved_picture_keeps_its_pixels_and_notes),
        cmocka_unit_test(a_full_disk_or_an_interrupt_leaves_the_old_file),
        cmocka_unit_test(writing_keeps_a_link_and_the_file_mode),
    };
    return cmocka_run_group_tests_name("files", tests, NULL, NULL);
}
