/* `caller FUNCTION...` calls each with 0 for its argument, through EGL, and then ends a frame. */
#include <EGL/egl.h>
#include <GL/gl.h>

#include "tests/clients/route.h"

int main(int argc, char **argv) {
    if (!route_open(4, 4)) {
        return 1;
    }
    for (int i = 1; i < argc; i++) {
        ((void (*)(unsigned))eglGetProcAddress(argv[i]))(0);
    }
    glClear(GL_COLOR_BUFFER_BIT);
    route_present();
    route_close();
    return 0;
}
