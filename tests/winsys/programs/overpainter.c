/* Draws four frames through OSMesa, over what it has written in the buffer itself. */
#include <osmesa/GL/osmesa.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 32, FRAMES = 4, PATCH_BYTES = 500 };

int main(void) {
    static GLubyte buffer[SIDE * SIDE * 4];
    OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, NULL);
    if (!OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, SIDE, SIDE)) {
        return EXIT_FAILURE;
    }
    for (size_t frame = 0; frame < FRAMES; frame++) {
        memset(buffer + frame * PATCH_BYTES, 200, PATCH_BYTES);
        glRotatef(20, 0, 0, 1);
        if (frame % 2) {
            glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, SIDE, SIDE, 0);
        }
        glRectf(0, 0, 0.8f, 0.8f);
        glFinish();
    }
    OSMesaDestroyContext(context);
    return EXIT_SUCCESS;
}
