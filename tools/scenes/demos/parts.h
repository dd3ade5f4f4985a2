/* What the demos share. Their textures and motions come from integer arithmetic, so their calls
 * are the same on every machine. */
#ifndef TOOLS_SCENES_DEMOS_PARTS_H
#define TOOLS_SCENES_DEMOS_PARTS_H

#include "gl_subset/api/opengl.h"
#include "tools/scenes/demos/demo.h"

#ifndef PLAIN_GL
#include "tools/scenes/recorder/record.h"
#endif

typedef struct Texel {
    uint8_t r, g, b, a;
} Texel;

/* Each component is clamped to a byte. */
Texel texel(int r, int g, int b, int a);

enum { LARGEST_PAINTING = 128 };

/* Binds the 2D texture `name`, fills it, and sets both filters to GL_LINEAR. */
void paint_texture(GLuint name, GLint internal_format, int size, Texel (*paint)(int x, int y));

/* From the middle of a square of `size` texels to texel (x, y), where the edge is at 256. */
int distance_from_middle(int x, int y, int size);

/* Runs from 0 up to `range` and back, over and over. */
int bounce(int64_t distance, int range);

/* A quad whose texture coordinates run from 0 to `repeats`. */
void draw_square(int x, int y, int width, int height, float repeats);

int count_presses(const char *pressed, char key);

static inline bool is_toggled(const char *pressed, char key) {
    return count_presses(pressed, key) % 2;
}

static inline void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

#endif
