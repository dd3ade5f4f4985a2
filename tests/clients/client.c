/* `ROUTE [FRAMES [STATUS]]` prints a line with GL_RENDERER, then the first frame's RGBA bytes.
 * Each later frame is a clear whose red is the frame's number. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/clients/quad.h"
#include "tests/clients/route.h"

static void print_first_frame(void) {
    static GLubyte pixels[QUAD_BYTES];
    draw_quads();
    glReadPixels(0, 0, QUAD_SIZE, QUAD_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    printf("%s\n", glGetString(GL_RENDERER));
    fwrite(pixels, sizeof pixels, 1, stdout);
    route_present();
}

int main(int argc, char **argv) {
    const long frames = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    if (!route_open(QUAD_SIZE, QUAD_SIZE)) {
        fprintf(stderr, "%s: no context\n", argv[0]);
        return 1;
    }
    print_first_frame();
    for (long frame = 2; frame <= frames; frame++) {
        glClearColor((GLfloat)frame / 255, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        route_present();
    }
    route_close();
    return argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
}
