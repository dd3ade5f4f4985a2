#include "oracle/model/model.h"

#include <stdlib.h>

#include "oracle/model/fragment.h"
#include "oracle/model/per_fragment.h"

static void draw_primitive(const DrawState *state, const Geometry *geometry, Primitive primitive) {
    const Vec4 *vertices[3];
    model_find_vertices(state, geometry, primitive, vertices);
    const Outline outline = model_snap(vertices, (Shape)primitive.shape);
    const Box box = box_intersect(model_bounding_box(&outline), state->bounds);
    if (model_is_culled(&outline, state->cull) || box_is_empty(box)) {
        return;
    }
    ModelPlanes planes;
    model_set_up_planes(&planes, state, &outline, vertices);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            Fragment fragment;
            if (model_covers(&outline, x, y) && model_shade(state, &planes, x, y, &fragment)) {
                model_store_fragment(state, &fragment);
            }
        }
    }
}

static bool draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    (void)backend;
    for (int32_t i = 0; i < geometry->primitive_count; i++) {
        draw_primitive(state, geometry, geometry->primitives[i]);
    }
    return true;
}

static void fill(Attachment attachment, Box box, uint32_t value, uint32_t mask) {
    if (!attachment.image) {
        return;
    }
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            model_write_pixel(attachment, x, y, value, mask);
        }
    }
}

/* Section 4.2.3. */
static void clear_buffers(Backend *backend, const Clear *clear) {
    (void)backend;
    for (int i = 0; i < MAX_COLOR_BUFFERS; i++) {
        fill(clear->target.color[i], clear->bounds, clear->color, clear->color_mask);
    }
    if (clear->depth_mask) {
        fill(clear->target.depth, clear->bounds, clear->depth << DEPTH_SHIFT, DEPTH_BITS_MASK);
    }
    fill(clear->target.stencil, clear->bounds, clear->stencil, clear->stencil_mask);
}

static void finish(Backend *backend) {
    (void)backend;
}

static void destroy(Backend *backend) {
    free(backend);
}

Backend *model_create(void) {
    Backend *backend = malloc(sizeof *backend);
    if (!backend) {
        return NULL;
    }
    *backend =
        (Backend){.draw = draw, .clear = clear_buffers, .finish = finish, .destroy = destroy};
    return backend;
}
