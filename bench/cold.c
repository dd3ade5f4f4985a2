/* Times a new process from its start to its first pixels, on whichever EGL driver the environment
 * names. It starts itself again, and that child prints the seconds since it was spawned, the
 * seconds since its main(), and its peak memory in kilobytes. */
#include <GL/gl.h>
#include <err.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "bench/frames/pbuffer.h"

enum { SIDE = 256 };

static void draw_first_frame(void) {
    static const GLubyte texels[] = {255, 0, 0,   255, 0,   255, 0,   128,
                                     0,   0, 255, 64,  255, 255, 255, 192};
    static GLubyte pixels[SIDE][SIDE][4];
    pbuffer_open(SIDE, SIDE, false);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClear(GL_COLOR_BUFFER_BIT);
    glInterleavedArrays(
        GL_T2F_V3F, 0,
        (const GLfloat[][5]){{0, 0, -1, -1}, {1, 0, 1, -1}, {1, 1, 1, 1}, {0, 1, -1, 1}});
    glDrawArrays(GL_QUADS, 0, 4);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (pixels[SIDE / 4][SIDE / 4][0] < 240) {
        errx(2, "the red texel was not drawn");
    }
}

/* getrusage() would count the process that this one replaced. */
static long peak_kilobytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[256]; status && fgets(line, sizeof line, status);) {
        if (strncmp(line, "VmHWM:", 6) == 0) {
            fclose(status);
            return strtol(line + 6, NULL, 10);
        }
    }
    errx(2, "no peak memory in /proc/self/status");
}

int main(int argc, char **argv) {
    const double entered = seconds_now();
    if (argc > 1) {
        draw_first_frame();
        const double drawn = seconds_now();
        printf("%f %f %ld\n", drawn - strtod(argv[1], NULL), drawn - entered, peak_kilobytes());
        return 0;
    }
    char start[32];
    snprintf(start, sizeof start, "%.9f", seconds_now());
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, argv[0], NULL, NULL, (char *[]){argv[0], start, NULL}, environ) != 0 ||
        waitpid(child, &status, 0) != child) {
        errx(2, "cannot start %s", argv[0]);
    }
    return status == 0 ? 0 : 2;
}
