/* Linked with one of tests/clients/routes/. Prints the milliseconds for a 1280x720 frame that is
 * only cleared, then for one with a full-screen blended quad, then GL_RENDERER. Each figure
 * includes presentation or read-back, and is the best of several batches. */
#include <stdio.h>

#include "base/clock.h"
#include "tests/clients/quad.h"
#include "tests/clients/route.h"

enum { WIDTH = 1280, HEIGHT = 720, BATCHES = 7, FRAMES = 10 };

static void clear(void) {
    glClear(GL_COLOR_BUFFER_BIT);
}

static double time_frames(void (*draw)(void)) {
    double best = 0;
    for (int batch = 0; batch < BATCHES; batch++) {
        const double start = seconds_now();
        for (int frame = 0; frame < FRAMES; frame++) {
            draw();
            route_present();
        }
        const double each = (seconds_now() - start) * 1e3 / FRAMES;
        best = batch == 0 || each < best ? each : best;
    }
    return best;
}

int main(void) {
    if (!route_open(WIDTH, HEIGHT)) {
        fprintf(stderr, "no context\n");
        return 2;
    }
    const double cleared = time_frames(clear);
    printf("%.3f %.3f %s\n", cleared, time_frames(draw_quads), glGetString(GL_RENDERER));
    route_close();
    return 0;
}
