/* spangl: fixed-function OpenGL on the CPU, with no window system.
 *
 *     SpanglContext *context = spangl_create_context(640, 480, SPANGL_DEPTH, NULL);
 *     spangl_make_current(context);
 *     glClear(GL_COLOR_BUFFER_BIT);
 *     SpanglPixels pixels = spangl_pixels(context);
 *     spangl_destroy_context(context);
 *
 * libspangl exports the gl* functions itself, so link it in place of libGL. Each thread has its own
 * current context, and GL calls do nothing in a thread that has none. Any thread may call these
 * functions. One that fails changes nothing, and spangl_error() then says why. */
#ifndef SPANGL_H
#define SPANGL_H

#ifndef GL_GLEXT_PROTOTYPES
#define GL_GLEXT_PROTOTYPES 1
#endif
#include <GL/gl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct SpanglContext SpanglContext;

/* With no flags, a context is OpenGL 1.5 and has one RGBA buffer of 8 bits a component. */
enum {
    SPANGL_DEPTH = 1 << 0,    /* add a 24-bit depth buffer */
    SPANGL_STENCIL = 1 << 1,  /* add an 8-bit stencil buffer */
    SPANGL_ACCUM = 1 << 2,    /* add an accumulation buffer */
    SPANGL_NO_ALPHA = 1 << 3, /* store no alpha: it reads as 255 */
    SPANGL_ES = 1 << 4        /* OpenGL ES 1.1 */
};

enum { SPANGL_MAX_SIZE = 16384 };

/* Width and height are 1 to SPANGL_MAX_SIZE. `share` is NULL, or a context whose textures, buffers
 * and display lists the new one shares. Returns NULL on failure. */
SpanglContext *spangl_create_context(int width, int height, unsigned flags, SpanglContext *share);

/* Accepts NULL. A context that is current in another thread lives until that thread lets it go. */
void spangl_destroy_context(SpanglContext *context);

/* NULL leaves the thread with no context, as does the thread's exit. Fails for a context that is
 * current in another thread. */
bool spangl_make_current(SpanglContext *context);
SpanglContext *spangl_current_context(void);

/* If the size differs, replaces the buffers with blank ones. The viewport stays as it is. Fails
 * for a context that is current in another thread. */
bool spangl_resize(SpanglContext *context, int width, int height);

/* The pixel (x, y) is the bytes R, G, B, A at rgba + y * stride + 4 * x. Row 0 is the bottom. */
typedef struct SpanglPixels {
    uint8_t *rgba;
    int width, height;
    size_t stride;
} SpanglPixels;

/* Completes the drawing and returns the colour buffer itself, to read or write until the context's
 * next GL call or resize. Fails, with `rgba` NULL, for a context that is current in another
 * thread. */
SpanglPixels spangl_pixels(SpanglContext *context);

/* A sentence about the calling thread's last failure; empty before the first. */
const char *spangl_error(void);

/* A gl* function by name. One that spangl lacks is NULL, or if it is as well known as
 * glCreateShader, a function that only raises GL_INVALID_OPERATION. */
typedef void (*SpanglFunction)(void);
SpanglFunction spangl_get_proc_address(const char *name);

/* The name of the latest such function that the current context was given, or NULL. */
const char *spangl_dropped_call(void);

/* Such as "1.2.3". */
const char *spangl_version(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
