/* Golden-image tests, for any test framework:
 *
 *     draw_scene();
 *     assert_true(spangl_golden_matches("goldens/scene.png", 640, 480));
 *
 * The framebuffer is read through GL, so the context may come from <spangl.h>, EGL, GLX or OSMesa.
 * The pkg-config name is spangl-golden. */
#ifndef SPANGL_GOLDEN_H
#define SPANGL_GOLDEN_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Whether the current context's read buffer equals a PNG file in every byte, alpha included. The
 * buffer must have this size, and spangl must be the driver. The pixel storage and transfer modes
 * do not matter, and the GL state is left as it was.
 *
 * On failure it says why on stderr, and writes NAME.actual.png and NAME.diff.png beside NAME.png.
 * A success removes those two. A missing golden is a failure.
 *
 * With SPANGL_UPDATE_GOLDENS=1 in the environment, a golden that is missing or different is
 * replaced, atomically, and the call succeeds. */
bool spangl_golden_matches(const char *path, int width, int height);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
