#include "tools/common/picture/png_file.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "tools/common/file/input.h"
#include "tools/common/file/output.h"
#include "tools/common/file/path.h"

enum { SIGNATURE_BYTES = 8, MAX_CHUNK_BYTES = 1 << 20, MAX_TEXT_CHUNKS = 64 };

typedef struct PngInput {
    FILE *stream;
    bool has_more_frames;
} PngInput;

static void on_error(png_structp png, png_const_charp message) {
    problem_set(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static bool is_in_chunk(png_const_structp png, const char *name) {
    return png_get_io_chunk_type(png) == png_get_uint_32((png_const_bytep)name);
}

static bool is_in_harmless_chunk(png_const_structp png) {
    static const char names[][5] = {"bKGD", "cHRM", "eXIf", "gAMA", "iCCP", "iTXt",
                                    "pHYs", "sBIT", "sRGB", "tIME", "zTXt"};
    bool found = false;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        found |= is_in_chunk(png, names[i]);
    }
    return found;
}

/* libpng would go on without a chunk that it finds wrong. One with a wrong checksum may have had
 * any name. Beside an alpha channel, tRNS holds no values. */
static void on_warning(png_structp png, png_const_charp message) {
    if (is_in_chunk(png, "IDAT") || (is_in_chunk(png, "tRNS") && !strstr(message, "with alpha")) ||
        (strstr(message, "CRC error") && !is_in_harmless_chunk(png))) {
        png_error(png, message);
    }
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
    PngInput *input = png_get_io_ptr(png);
    input->has_more_frames |= is_in_chunk(png, "fdAT");
    if (fread(bytes, 1, count, input->stream) != count) {
        png_error(png, "it ends early");
    }
}

/* Each row starts with its indices. libpng's own expansion would make a wrong one black. */
static void expand_palette(png_structp png, png_infop info, Picture *picture) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int color_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colors, &color_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int32_t row = 0; row < picture->height; row++) {
        for (int32_t x = picture->width - 1; x >= 0; x--) {
            const int index = picture_pixel(picture, 0, row)[x];
            if (index >= color_count) {
                png_error(png, "a pixel's index is past the end of the palette");
            }
            uint8_t *pixel = picture_pixel(picture, x, row);
            pixel[0] = colors[index].red;
            pixel[1] = colors[index].green;
            pixel[2] = colors[index].blue;
            pixel[3] = index < alpha_count ? alphas[index] : UINT8_MAX;
        }
    }
}

/* Rows are read at 16 bits into `pixels`, which then keeps the high bytes alone. */
static bool split_samples(Picture *picture, Problem *problem) {
    const size_t count = picture_bytes(picture);
    picture->low_bytes = malloc(count);
    if (!picture->low_bytes) {
        return fail_out_of_memory(problem);
    }
    for (size_t i = 0; i < count; i++) {
        picture->low_bytes[i] = picture->pixels[2 * i + 1];
        picture->pixels[i] = picture->pixels[2 * i];
    }
    return true;
}

static bool read_notes(png_structp png, png_infop info, Picture *picture, Problem *problem) {
    png_textp texts;
    const int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count && i < PICTURE_MAX_NOTES; i++) {
        if (!picture_add_note(picture, texts[i].key, texts[i].text, problem)) {
            return false;
        }
    }
    return true;
}

static bool read_picture(png_structp png, png_infop info, Picture *picture, Problem *problem) {
    png_read_info(png, info);
    if (!picture_create(picture, (int32_t)png_get_image_width(png, info),
                        (int32_t)png_get_image_height(png, info), problem)) {
        return false;
    }
    const bool deep = png_get_bit_depth(png, info) == 16;
    if (deep) {
        free(picture->pixels);
        picture->pixels = calloc(picture_bytes(picture), 2);
        if (!picture->pixels) {
            return fail_out_of_memory(problem);
        }
    }
    picture->lacks_alpha = !(png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) &&
                           !png_get_valid(png, info, PNG_INFO_tRNS);
    const bool has_palette = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (has_palette) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    }
    const int passes = png_set_interlace_handling(png);
    const size_t row_bytes = (size_t)picture->width * (deep ? 8 : 4);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t row = 0; row < (size_t)picture->height; row++) {
            png_read_row(png, picture->pixels + row * row_bytes, NULL);
        }
    }
    if (has_palette) {
        expand_palette(png, info, picture);
    }
    png_read_end(png, info);
    return (!deep || split_samples(picture, problem)) && read_notes(png, info, picture, problem);
}

static bool read_guarded(png_structp png, png_infop info, Picture *picture, Problem *problem) {
    if (setjmp(png_jmpbuf(png))) {
        problem_locate(problem, "damaged PNG file");
        return false;
    }
    return read_picture(png, info, picture, problem);
}

static bool read_signature(FILE *stream, Problem *problem) {
    char start[64] = "";
    const size_t size = fread(start, 1, SIGNATURE_BYTES, stream);
    if (png_sig_cmp((png_const_bytep)start, 0, SIGNATURE_BYTES) == 0) {
        return true;
    }
    if (size == 0) {
        return FAIL(problem, "%s", ferror(stream) ? strerror(errno) : "the file is empty");
    }
    if (size == SIGNATURE_BYTES && strstr(start, "PNG")) {
        return FAIL(problem, "damaged PNG file: it has been converted as if it were text");
    }
    start[size + fread(start + size, 1, sizeof start - size - 1, stream)] = '\0';
    return check_not_a_pointer(start, problem) && FAIL(problem, "not a PNG file");
}

static bool decode(PngInput *input, Picture *picture, Problem *problem) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, problem, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, input, read_bytes);
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* picture_create() has ours */
    png_set_chunk_malloc_max(png, MAX_CHUNK_BYTES);
    png_set_chunk_cache_max(png, MAX_TEXT_CHUNKS);
    const bool fine =
        info ? read_guarded(png, info, picture, problem) : fail_out_of_memory(problem);
    png_destroy_read_struct(&png, &info, NULL);
    return fine;
}

static bool load(const char *path, bool takes_animation, Picture *picture, Problem *problem) {
    *picture = (Picture){0};
    PngInput input = {.stream = fopen(path, "rbe")};
    if (!input.stream) {
        return FAIL(problem, "%s: %s", path, strerror(errno));
    }
    const bool fine = read_signature(input.stream, problem) && decode(&input, picture, problem) &&
                      (takes_animation || !input.has_more_frames ||
                       FAIL(problem, "an animated PNG file; save each frame as a file of its own"));
    fclose(input.stream);
    if (!fine) {
        picture_free(picture);
        problem_locate(problem, "%s", path);
    }
    return fine;
}

bool png_load(const char *path, Picture *picture, Problem *problem) {
    return load(path, false, picture, problem);
}

bool png_load_still(const char *path, Picture *picture, Problem *problem) {
    return load(path, true, picture, problem);
}

/* The name is enough for one that is damaged, or is only a pointer. */
static bool is_png_file(const OldFile *old) {
    return png_sig_cmp((png_const_bytep)old->head, 0, SIGNATURE_BYTES) == 0 ||
           path_has_extension(old->path, ".png");
}

static bool is_plain_picture(const OldFile *old) {
    return is_png_file(old) && !old_file_has(old, "tEXt" CAPTURE_NOTE);
}

/* Its note holds a file's name, so write_note() may have chosen either chunk. */
static bool is_map(const OldFile *old) {
    return old_file_has(old, "tEXt" MAP_NOTE) || old_file_has(old, "iTXt" MAP_NOTE);
}

/* 8-bit RGBA, with no chunk between the header and the pixels, at zlib's fastest level. */
static bool is_fast_picture(const OldFile *old) {
    enum { BIT_DEPTH = 24, SECOND_CHUNK = 37, ZLIB_FLAGS = 42, LEVEL_BITS = 0xc0 };
    return is_png_file(old) && old->head[BIT_DEPTH] == 8 &&
           old->head[BIT_DEPTH + 1] == PNG_COLOR_TYPE_RGBA &&
           memcmp(old->head + SECOND_CHUNK, "IDAT", 4) == 0 &&
           !(old->head[ZLIB_FLAGS] & LEVEL_BITS);
}

const FileKind fast_picture_file = {"a picture of spangl's", .recognises = is_fast_picture};
const FileKind picture_file = {"a plain picture", .recognises = is_plain_picture};
const FileKind any_png_file = {"a PNG file", .recognises = is_png_file};
const FileKind map_file = {"a difference image", .recognises = is_map};

static void write_bytes(png_structp png, png_bytep bytes, size_t count) {
    if (fwrite(bytes, 1, count, png_get_io_ptr(png)) != count) {
        png_error(png, strerror(errno));
    }
}

/* tEXt is Latin-1, so any other text goes in iTXt, which is UTF-8. */
static void write_note(png_structp png, png_infop info, const Note *note) {
    png_text text = {PNG_TEXT_COMPRESSION_NONE, note->key, .text = note->text};
    for (const char *byte = note->text; *byte; byte++) {
        text.compression = *byte & 0x80 ? PNG_ITXT_COMPRESSION_NONE : text.compression;
    }
    png_set_text(png, info, &text, 1);
}

static void write_picture(png_structp png, png_infop info, const Picture *picture,
                          PngEffort effort) {
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    for (int i = 0; i < picture->note_count; i++) {
        write_note(png, info, &picture->notes[i]);
    }
    if (effort == PNG_FAST) {
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
        png_set_compression_level(png, Z_BEST_SPEED);
        png_set_compression_strategy(png, Z_RLE);
    }
    png_write_info(png, info);
    for (int32_t row = 0; row < picture->height; row++) {
        png_write_row(png, picture_pixel(picture, 0, row));
    }
    png_write_end(png, NULL);
}

static bool write_guarded(png_structp png, png_infop info, const Picture *picture,
                          PngEffort effort) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_picture(png, info, picture, effort);
    return true;
}

bool png_encode(FILE *stream, const Picture *picture, PngEffort effort, Problem *problem) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, problem, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, stream, write_bytes, NULL);
    const bool fine =
        info ? write_guarded(png, info, picture, effort) : fail_out_of_memory(problem);
    png_destroy_write_struct(&png, &info);
    return fine;
}

bool png_save(const char *path, const Picture *picture, PngEffort effort, Problem *problem) {
    const FileKind *kind = picture_note(picture, CAPTURE_NOTE) ? &any_png_file
                           : picture_note(picture, MAP_NOTE)   ? &map_file
                                                               : &picture_file;
    OutputFile file;
    if (!output_open(&file, path, kind, problem)) {
        return false;
    }
    if (!png_encode(file.stream, picture, effort, problem)) {
        output_abandon(&file);
        problem_locate(problem, "%s: cannot write", path);
        return false;
    }
    return output_commit(&file, problem);
}
