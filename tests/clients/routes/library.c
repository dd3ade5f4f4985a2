#include <spangl.h>

#include "tests/clients/route.h"

bool route_open(int width, int height) {
    SpanglContext *context = spangl_create_context(width, height, SPANGL_DEPTH, NULL);
    return context && spangl_make_current(context);
}

void route_present(void) {
    spangl_pixels(spangl_current_context());
}

void route_close(void) {
    spangl_destroy_context(spangl_current_context());
}
