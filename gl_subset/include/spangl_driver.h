/* What an adapter exports, so that `spangl conform --driver FILE.so` can test a GL implementation.
 *
 *     cc -shared -fPIC adapter.c -o adapter.so -lyour_gl
 *     spangl conform --driver adapter.so
 *
 * An adapter links nothing of spangl's. It runs in a process of its own, and is called from one
 * thread. */
#ifndef SPANGL_DRIVER_H
#define SPANGL_DRIVER_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Makes a fresh context current on a fresh target, in place of the last ones. It is called before
 * each scene. The target may hold anything. Returns false for a size that it cannot make. */
bool spangl_driver_open(int width, int height);

/* The GL call with this name, such as "glBlendFunc", or NULL if there is none. No particular call
 * is required. It is asked only while a context is current. */
void *spangl_driver_function(const char *name);

/* Optional, in place of glReadPixels. Stores the whole target as the bytes R, G, B and A, with the
 * bottom row first and nothing between rows. */
void spangl_driver_read(uint8_t *rgba);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
