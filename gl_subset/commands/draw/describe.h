/* Derives a Draw from the GL state. It stays as it is until the next of these calls. */
#ifndef GL_SUBSET_COMMANDS_DRAW_DESCRIBE_H
#define GL_SUBSET_COMMANDS_DRAW_DESCRIBE_H

#include "gl_subset/commands/framebuffer/selection.h"

/* What describe_state() does when something has changed. */
bool describe_changes(Context *context);
void describe_style(Context *context, Style style);

static inline bool shared_images_changed(const Context *context) {
    return atomic_load_explicit(&context->shared->image_changes, memory_order_acquire) !=
           context->described.image_changes;
}

/* The part that every style has in common. NULL, with an error recorded, when nothing can be drawn.
 */
static inline const Draw *describe_state(Context *context) {
    const bool is_stale = context->dirty || shared_images_changed(context);
    return !is_stale || describe_changes(context) ? &context->described.draw : NULL;
}

/* The whole, for primitives of a valid mode. */
static inline const Draw *describe_primitives(Context *context, GLenum mode) {
    const Style style = mode >= GL_TRIANGLES ? STYLE_POLYGONS
                        : mode == GL_POINTS  ? STYLE_POINTS
                                             : STYLE_LINES;
    const Draw *draw = describe_state(context);
    if (draw && context->described.style != style) {
        describe_style(context, style);
    }
    return draw;
}

/* The whole, for pixel rectangles that read this image. */
const Draw *describe_pixels(Context *context, AuxiliaryKind kind, Image *image);

/* For a DrawState that differs from all that the context's back end has seen. */
static inline uint64_t new_state_version(Context *context) {
    return ++context->described.last_version;
}

/* For a call that draws later or not at all. False, with an error recorded, when the framebuffer is
 * not complete. */
static inline bool check_draw_framebuffer(Context *context) {
    const bool is_stale = context->dirty & DIRTY_FRAMEBUFFER || shared_images_changed(context);
    return !is_stale || framebuffer_prepare(context);
}

#endif
