#include <osmesa/GL/osmesa.h>
#include <stdlib.h>

#include "tests/clients/route.h"

static void *pixels;

bool route_open(int width, int height) {
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 24, 0, 0, NULL);
    pixels = calloc((size_t)width * (size_t)height, 4);
    return context && OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, width, height);
}

void route_present(void) {
    glFinish();
}

void route_close(void) {
    free(pixels);
    OSMesaDestroyContext(OSMesaGetCurrentContext());
}
