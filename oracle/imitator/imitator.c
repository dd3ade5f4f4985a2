#include "oracle/imitator/imitator.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/imitator/driver_fragment.h"
#include "oracle/model/fragment.h"
#include "oracle/model/model.h"

typedef struct Imitator {
    Backend backend;
    Profile profile;
    Backend *model;
} Imitator;

/* The model's coverage gives the other tie rules in a mirror, where pixel x becomes -1 - x. */
typedef struct Mirror {
    bool x, y;
} Mirror;

static int32_t reflect(int32_t pixel, bool mirrored) {
    return mirrored ? -1 - pixel : pixel;
}

static Outline snap(const Profile *profile, const Vec4 *const vertices[3], Mirror mirror) {
    const float steps = (float)(SUBPIXELS >> profile->choice[TRAIT_SUBPIXEL_BITS]);
    Vec4 positions[3] = {{0}};
    for (int i = 0; i < 3; i++) {
        const Vec4 position = vertices[i][SLOT_POSITION];
        positions[i][0] = rintf(position[0] * steps) / (mirror.x ? -steps : steps);
        positions[i][1] = rintf(position[1] * steps) / (mirror.y ? -steps : steps);
    }
    return model_snap((const Vec4 *const[]){&positions[0], &positions[1], &positions[2]},
                      SHAPE_TRIANGLE);
}

static int32_t target_height(const Target *target) {
    const Image *image = target->color[0].image ? target->color[0].image : target->depth.image;
    return image ? image->shape.height : 0;
}

static void draw_triangle(const Profile *profile, const DrawState *state,
                          const Vec4 *const vertices[3]) {
    const Outline upright = snap(profile, vertices, (Mirror){false, false});
    if (model_is_culled(&upright, state->cull)) {
        return;
    }
    const int first = upright.area > 0 ? 0 : 1; /* makes the order counterclockwise */
    DriverPlanes planes = {.profile = profile, .height = target_height(&state->target)};
    driver_set_up_planes(&planes, state,
                         (const Vec4 *const[]){vertices[first], vertices[1 - first], vertices[2]});
    const Mirror mirror = {profile->choice[TRAIT_VERTICAL_TIES] == TIES_RIGHT,
                           profile->choice[TRAIT_HORIZONTAL_TIES] == TIES_TOP};
    const Outline outline = snap(profile, vertices, mirror);
    Box box = model_bounding_box(&upright);
    /* The other tie rules may reach one pixel further. */
    box = box_intersect((Box){box.x0, box.y0, box.x1 + 1, box.y1 + 1}, state->bounds);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (model_covers(&outline, reflect(x, mirror.x), reflect(y, mirror.y)) &&
                stipple_draws(state, x, y)) {
                driver_draw_fragment(state, &planes, x, y);
            }
        }
    }
}

static bool is_imitated(const DrawState *state) {
    bool imitated = state->auxiliary.kind == AUXILIARY_NONE;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const Sampler *sampler = &state->units[i].sampler;
        imitated &=
            sampler->kind != TEXTURE_CUBE && !sampler->holds_depth && !sampler->has_unit_scale;
    }
    return imitated;
}

static void hand_to_model(Backend *model, const DrawState *state, const Vec4 *const vertices[3]) {
    Vec4 slots[3 * MAX_SLOTS];
    for (ptrdiff_t i = 0; i < 3; i++) {
        memcpy(slots + i * state->slot_count, vertices[i],
               (size_t)state->slot_count * sizeof(Vec4));
    }
    model->draw(model, state, &(Geometry){slots, 3, &(Primitive){{0, 1, 2}, SHAPE_TRIANGLE}, 1});
}

/* The order of a triangle's vertices shows in the last bits of its planes. */
static bool draw_figure(Backend *backend, const DrawState *state, const Figure *polygon) {
    const Imitator *self = (Imitator *)backend;
    const Vec4 *const *v = polygon->vertices;
    const int32_t n = polygon->vertex_count;
    const bool from_first = self->profile.choice[TRAIT_QUAD_SPLIT] == SPLIT_FROM_FIRST && n == 4 &&
                            polygon->provoking == 3;
    for (int32_t i = 1; i < n - 1; i++) {
        const int32_t hub = polygon->provoking;
        const Vec4 *const hub_first[3] = {v[0], v[i], v[i + 1]};
        const Vec4 *const hub_last[3] = {v[(hub + i) % n], v[(hub + i + 1) % n], v[hub]};
        if (is_imitated(state)) {
            draw_triangle(&self->profile, state, from_first ? hub_first : hub_last);
        } else {
            hand_to_model(self->model, state, hub_last);
        }
    }
    return true;
}

static bool draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    Backend *model = ((Imitator *)backend)->model;
    return model->draw(model, state, geometry);
}

static void clear_buffers(Backend *backend, const Clear *clear) {
    Backend *model = ((Imitator *)backend)->model;
    model->clear(model, clear);
}

static void finish(Backend *backend) {
    (void)backend;
}

static void destroy(Backend *backend) {
    Backend *model = ((Imitator *)backend)->model;
    model->destroy(model);
    free(backend);
}

Backend *imitator_create(const Profile *profile) {
    Backend *model = model_create();
    if (!model || !profile || memcmp(profile, &(Profile){{0}}, sizeof *profile) == 0) {
        return model;
    }
    Imitator *self = malloc(sizeof *self);
    if (!self) {
        model->destroy(model);
        return NULL;
    }
    const Backend backend = {
        .draw = draw,
        .clear = clear_buffers,
        .finish = finish,
        .destroy = destroy,
        .draw_figure = draw_figure,
        .figure_kinds = 1 << FIGURE_POLYGON,
    };
    *self = (Imitator){backend, *profile, model};
    return &self->backend;
}
