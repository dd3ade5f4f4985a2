/* spangl's blend loops on their own: spans of RGBA8 pixels, with no context.
 *
 *     SpanglBlendState over = SPANGL_BLEND_STATE(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD);
 *     SpanglBlender *blender = spangl_create_blender(&over, "auto");
 *     spangl_blend(blender, destination, source, width);
 *     spangl_destroy_blender(blender);
 *
 * Each byte of the result is GL's blend equation in exact arithmetic, rounded to nearest, on every
 * instruction set. Link with libspangl. */
#ifndef SPANGL_BLEND_H
#define SPANGL_BLEND_H

#include <GL/gl.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The arguments of glBlendFuncSeparate, glBlendEquationSeparate and glBlendColor. */
typedef struct SpanglBlendState {
    GLenum source_rgb, destination_rgb, source_alpha, destination_alpha;
    GLenum equation_rgb, equation_alpha;
    uint8_t constant[4];
} SpanglBlendState;

/* An initialiser with one rule for colour and alpha, and a constant of zeros. */
#define SPANGL_BLEND_STATE(source, destination, equation)                                          \
    {                                                                                              \
        source, destination, source, destination, equation, equation, {                            \
            0, 0, 0, 0                                                                             \
        }                                                                                          \
    }

typedef struct SpanglBlender SpanglBlender;

/* `instruction_set` is "auto" for the fastest, or a name from spangl_instruction_set(). On failure
 * it returns NULL and sets errno: EINVAL for a factor, an equation or a name that does not exist,
 * ENOTSUP for a set that this CPU lacks, or ENOMEM. */
SpanglBlender *spangl_create_blender(const SpanglBlendState *state, const char *instruction_set);

/* Accepts NULL. */
void spangl_destroy_blender(SpanglBlender *blender);

/* Blends `count` pixels into `destination`. A pixel is the bytes R, G, B, A, or any order that has
 * alpha last. The spans need no alignment, and are the same or do not overlap. No byte outside them
 * is read or written. Many threads may use one blender at once. */
void spangl_blend(const SpanglBlender *blender, void *destination, const void *source,
                  size_t count);

/* The sets that this CPU runs, from the fastest at index 0. NULL past the last. */
const char *spangl_instruction_set(size_t index);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
