/* PNG files that libpng would read with no more than a warning. They are built chunk by chunk. */
#include <png.h>
#include <zlib.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tools/common/picture/png_file.h"

typedef struct PngChunk {
    const char *name;
    uint8_t data[32];
    uint32_t size;
    bool has_bad_crc;
} PngChunk;

/* One pixel, with an 8-bit index into a palette of one colour. */
static const PngChunk header = {"IHDR", {0, 0, 0, 1, 0, 0, 0, 1, 8, PNG_COLOR_TYPE_PALETTE}, 13};
static const PngChunk palette = {"PLTE", {10, 20, 30}, 3};
static const PngChunk transparency = {"tRNS", {40}, 1};

static PngChunk pixel(uint8_t index) {
    PngChunk chunk = {.name = "IDAT"};
    uLongf size = sizeof chunk.data;
    assert_int_equal(compress(chunk.data, &size, (uint8_t[]){0, index}, 2), Z_OK);
    chunk.size = (uint32_t)size;
    return chunk;
}

static void write_chunk(FILE *stream, const PngChunk *chunk) {
    uint8_t bytes[12 + sizeof chunk->data];
    png_save_uint_32(bytes, chunk->size);
    memcpy(bytes + 4, chunk->name, 4);
    memcpy(bytes + 8, chunk->data, chunk->size);
    png_save_uint_32(bytes + 8 + chunk->size,
                     (uint32_t)crc32(0, bytes + 4, 4 + chunk->size) ^ chunk->has_bad_crc);
    fwrite(bytes, 1, 12 + chunk->size, stream);
}

#define WRITE(...) write_file((const PngChunk[]){header, palette, __VA_ARGS__, {"IEND"}, {0}})

static Path write_file(const PngChunk *chunks) {
    const Path path = scratch_path("a.png");
    FILE *stream = fopen(path.text, "wb");
    fputs("\x89PNG\r\n\x1a\n", stream);
    for (; chunks->name; chunks++) {
        write_chunk(stream, chunks);
    }
    fclose(stream);
    return path;
}

static void assert_refused(Path path, const char *cause) {
    Picture picture;
    Problem problem;
    assert_false(png_load(path.text, &picture, &problem));
    assert_contains(problem.text, cause);
}

static void assert_pixel(bool (*load)(const char *, Picture *, Problem *), Path path) {
    Picture picture;
    Problem problem;
    assert_true(load(path.text, &picture, &problem));
    assert_memory_equal(picture.pixels, ((uint8_t[]){10, 20, 30, 40}), 4);
    picture_free(&picture);
}

static void transparency_that_would_be_dropped_is_damage(void **state) {
    (void)state;
    assert_pixel(png_load, WRITE(transparency, pixel(0)));
    assert_refused(WRITE({"tRNS", {40}, 1, true}, pixel(0)), "damaged PNG file: tRNS: CRC error");
    assert_refused(WRITE({"tRNS", {40, 50}, 2}, pixel(0)), "damaged PNG file: tRNS");
    assert_refused(WRITE(pixel(0), transparency), "damaged PNG file: tRNS");
    assert_refused(WRITE({"tRNx", {40}, 1, true}, pixel(0)), "CRC error");
}

static void pixels_that_would_be_guessed_are_damage(void **state) {
    (void)state;
    assert_refused(WRITE(pixel(1)), "palette");
    PngChunk bad_checksum = pixel(0);
    bad_checksum.data[bad_checksum.size - 1] ^= 1;
    assert_refused(WRITE(bad_checksum), "damaged PNG file");
}

static void a_wrong_chunk_that_holds_no_values_changes_nothing(void **state) {
    (void)state;
    assert_pixel(png_load, WRITE({"gAMA", {0}, 4}, {"sRGB", {0}, 1, true}, transparency, pixel(0)));
}

static void an_animation_is_a_texture_but_is_never_compared(void **state) {
    (void)state;
    const Path path = WRITE({"acTL", {0, 0, 0, 2}, 8}, transparency, pixel(0), {"fdAT", {0}, 4});
    assert_pixel(png_load_still, path);
    EXPECT(2, "spangl diff a.png a.png", "a.png: an animated PNG file");
}

static void what_stands_in_for_a_file_is_named(void **state) {
    (void)state;
    static const char pointer[] = "version https://git-lfs.github.com/spec/v1\noid sha256:0\n";
    assert_refused(scratch_write("b.png", pointer), "Git LFS pointer");
    assert_refused(scratch_write("b.png", ""), "empty");
    assert_refused(scratch_write("b.png", "\x89PNG\n\x1a\n and the rest"), "as if it were text");
    scratch_write("b.scene", pointer);
    EXPECT(2, "spangl render b.scene", "b.scene: this is a Git LFS pointer");
    EXPECT(2, "spangl render text --profile b.scene", "b.scene: this is a Git LFS pointer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transparency_that_would_be_dropped_is_damage),
        cmocka_unit_test(pixels_that_would_be_guessed_are_damage),
        cmocka_unit_test(a_wrong_chunk_that_holds_no_values_changes_nothing),
        cmocka_unit_test(an_animation_is_a_texture_but_is_never_compared),
        cmocka_unit_test(what_stands_in_for_a_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
