/* A picture as a PNG file holds it. */
#ifndef TOOLS_COMMON_PICTURE_PICTURE_H
#define TOOLS_COMMON_PICTURE_PICTURE_H

#include <stddef.h>
#include <stdint.h>

#include "backend/image.h"
#include "tools/common/basics/problem.h"

enum { PICTURE_MAX_SIZE = IMAGE_MAX_SIZE, PICTURE_MAX_NOTES = 32 };

/* The keys of the notes that mark a driver's capture and a difference image. */
#define CAPTURE_NOTE "spangl-capture"
#define MAP_NOTE "spangl-map"

/* A PNG text chunk. */
typedef struct Note {
    char *key, *text;
} Note;

/* All zeros is a picture with nothing to free. */
typedef struct Picture {
    int32_t width, height;
    uint8_t *pixels; /* R, G, B, A, in unpadded rows from the top */
    /* NULL unless the file had 16 bits a sample. `pixels` then has the high bytes. */
    uint8_t *low_bytes;
    Note notes[PICTURE_MAX_NOTES];
    int note_count;
    bool lacks_alpha; /* the file had none, so every alpha is 255 */
} Picture;

/* Each size is 1 to PICTURE_MAX_SIZE. The pixels start as zeros. */
bool picture_create(Picture *picture, int32_t width, int32_t height, Problem *problem);

/* From a colour buffer that no queued work will change. */
bool picture_from_image(Picture *picture, const Image *image, Problem *problem);

/* Of the 8-bit pixels alone. */
bool picture_copy(Picture *copy, const Picture *picture, Problem *problem);

/* Leaves all zeros. */
void picture_free(Picture *picture);

/* Turns the picture upside down, as what glReadPixels gives needs. */
void picture_flip(Picture *picture);

/* Copies both strings. */
bool picture_add_note(Picture *picture, const char *key, const char *text, Problem *problem);

/* NULL when there is none. */
const char *picture_note(const Picture *picture, const char *key);

static inline size_t picture_bytes(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height * 4;
}

/* `row` counts from the top. */
static inline uint8_t *picture_pixel(const Picture *picture, int32_t x, int32_t row) {
    return picture->pixels + ((size_t)row * (size_t)picture->width + (size_t)x) * 4;
}

/* In GL's window coordinates, where y counts from the bottom. */
static inline uint8_t *picture_window_pixel(const Picture *picture, int32_t x, int32_t y) {
    return picture_pixel(picture, x, picture->height - 1 - y);
}

#endif
