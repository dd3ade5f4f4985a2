/* Runs the files that `spangl export` wrote, and saves their pictures in the current folder. An
 * adapter stands in for a board's own way of making a context.
 *
 *     spangl export -o exported
 *     cc -Iexported board.c adapter.c exported/s*.c -o board -lEGL -lGL -lpng
 *     mkdir pictures && (cd pictures && ../board)
 *     spangl check pictures */
#include <png.h>
#include <spangl_driver.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "spangl_scenes.h"

static void make_folders(char *path) {
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

void spangl_scene(const char *name, int width, int height, void (*draw)(void)) {
    char path[1024];
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    void *pixels = malloc((size_t)width * (size_t)height * 4);
    snprintf(path, sizeof path, "%s.png", name);
    make_folders(path);
    if (pixels && spangl_driver_open(width, height)) {
        draw();
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        png_image_write_to_file(&image, path, 0, pixels, -4 * width, NULL); /* bottom row first */
    }
    free(pixels);
}

int main(void) {
    spangl_run_scenes();
    return 0;
}
