#include "tools/common/picture/picture.h"

#include <stdlib.h>
#include <string.h>

bool picture_create(Picture *picture, int32_t width, int32_t height, Problem *problem) {
    *picture = (Picture){0};
    if (width < 1 || height < 1 || width > PICTURE_MAX_SIZE || height > PICTURE_MAX_SIZE) {
        return FAIL(problem, "the picture is %d by %d pixels, and each side must be 1 to %d", width,
                    height, PICTURE_MAX_SIZE);
    }
    *picture = (Picture){width, height, .pixels = calloc((size_t)width * (size_t)height, 4)};
    return picture->pixels || fail_out_of_memory(problem);
}

bool picture_from_image(Picture *picture, const Image *image, Problem *problem) {
    if (!picture_create(picture, image->shape.width, image->shape.height, problem)) {
        return false;
    }
    for (int32_t y = 0; y < picture->height; y++) {
        memcpy(picture_window_pixel(picture, 0, y), image_row(image, y, 0),
               (size_t)picture->width * 4);
    }
    return true;
}

bool picture_copy(Picture *copy, const Picture *picture, Problem *problem) {
    if (!picture_create(copy, picture->width, picture->height, problem)) {
        return false;
    }
    memcpy(copy->pixels, picture->pixels, picture_bytes(picture));
    return true;
}

void picture_free(Picture *picture) {
    for (int i = 0; i < picture->note_count; i++) {
        free(picture->notes[i].key);
        free(picture->notes[i].text);
    }
    free(picture->pixels);
    free(picture->low_bytes);
    *picture = (Picture){0};
}

void picture_flip(Picture *picture) {
    uint8_t spare[PICTURE_MAX_SIZE * 4];
    const size_t row_bytes = (size_t)picture->width * 4;
    for (int32_t row = 0; row < picture->height / 2; row++) {
        uint8_t *upper = picture_pixel(picture, 0, row);
        uint8_t *lower = picture_window_pixel(picture, 0, row);
        memcpy(spare, upper, row_bytes);
        memcpy(upper, lower, row_bytes);
        memcpy(lower, spare, row_bytes);
    }
}

bool picture_add_note(Picture *picture, const char *key, const char *text, Problem *problem) {
    if (picture->note_count == PICTURE_MAX_NOTES) {
        return FAIL(problem, "a picture holds at most %d notes", PICTURE_MAX_NOTES);
    }
    const Note note = {strdup(key), strdup(text)};
    if (!note.key || !note.text) {
        free(note.key);
        free(note.text);
        return fail_out_of_memory(problem);
    }
    picture->notes[picture->note_count++] = note;
    return true;
}

const char *picture_note(const Picture *picture, const char *key) {
    for (int i = 0; i < picture->note_count; i++) {
        if (strcmp(picture->notes[i].key, key) == 0) {
            return picture->notes[i].text;
        }
    }
    return NULL;
}
