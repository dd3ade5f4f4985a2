#include "gl_subset/commands/texture/units.h"

#include <stdlib.h>

#include "backend/scalar.h"
#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/commands/texture/environment.h"
#include "gl_subset/context/image_lock.h"

static void destroy_view(Object *object) {
    TextureView *view = (TextureView *)object;
    for (int32_t face = 0; face < view->faces; face++) {
        for (int32_t level = 0; level < view->sampler.level_count; level++) {
            image_release(view->images[level_index(face, level)]);
        }
    }
    free(view);
}

static void describe_border(const float color[4], Sampler *sampler) {
    if (sampler->holds_depth) {
        sampler->border = depth_to_fixed(color[0]) << DEPTH_SHIFT;
        sampler->unrounded_border[0] = color[0];
        return;
    }
    const float channels[] = {color[0], color[1], color[2], color[3], [CHANNEL_ONE] = 1.0f};
    const Swizzle swizzle = swizzle_to_store(sampler->format);
    for (int32_t i = 0; i < 4; i++) {
        sampler->unrounded_border[i] = channels[swizzle.channels[i]];
        sampler->border |= (uint32_t)color_to_byte(sampler->unrounded_border[i]) << 8 * i;
    }
}

static Sampler describe_sampler(const Texture *texture, int32_t level_count) {
    static const BaseFormat depth_modes[] = {BASE_LUMINANCE, BASE_INTENSITY, BASE_ALPHA};
    const TextureParameters *parameters = &texture->parameters;
    const InternalFormat *format = texture->levels[parameters->base_level].format;
    const bool holds_depth = format->content != CONTENT_COLOR;
    Sampler sampler = {
        .kind = texture->kind,
        .format = holds_depth ? depth_modes[parameters->depth_mode] : format->base,
        .resolution = internal_format_resolution(format),
        .level_count = level_count,
        .mag_filter = (Filter)parameters->mag_filter,
        .min_filter = (Filter)(parameters->min_filter % FILTERS),
        .mipmap = (Mipmap)(parameters->min_filter / FILTERS),
        .wrap = {(Wrap)parameters->wrap[0], (Wrap)parameters->wrap[1], (Wrap)parameters->wrap[2]},
        .lod_bias = parameters->lod_bias,
        .min_lod = parameters->min_lod,
        .max_lod = parameters->max_lod,
        .holds_depth = holds_depth,
        .compares = holds_depth && parameters->compares,
        .compare_func = (Compare)parameters->compare_func,
    };
    describe_border(parameters->border_color, &sampler);
    return sampler;
}

static TextureView *create_view(const Texture *texture) {
    const int32_t faces = texture_faces(texture);
    TextureView *view = calloc(1, sizeof *view + (size_t)faces * sizeof(Image *[IMAGE_MAX_LEVELS]));
    if (!view) {
        return NULL;
    }
    object_init(&view->object, 0, destroy_view);
    const int32_t level_count = texture_complete_levels(texture);
    if (level_count == 0) {
        return view;
    }
    view->faces = faces;
    view->sampler = describe_sampler(texture, level_count);
    view->sampler.images = view->images;
    for (int32_t face = 0; face < faces; face++) {
        for (int32_t i = level_index(face, 0); i < level_index(face, level_count); i++) {
            const ImageLevel *level = &texture->levels[i + texture->parameters.base_level];
            view->images[i] = image_retain(level->image);
            view->attached |= level->attached;
        }
    }
    return view;
}

static bool is_written(const Target *target, const Image *image) {
    return image && (image == target->color[0].image || image == target->depth.image ||
                     image == target->stencil.image);
}

static bool reads_target(const TextureView *view, const Target *target) {
    for (int32_t i = 0; view->attached && i < level_index(view->faces, 0); i++) {
        if (is_written(target, view->images[i])) {
            return true;
        }
    }
    return false;
}

/* GL leaves a feedback loop's result undefined. Copies make it the same on every machine. */
static TextureView *create_snapshot(Context *context, const Texture *texture,
                                    const Target *target) {
    TextureView *view = create_view(texture);
    for (int32_t i = 0; view && i < level_index(view->faces, 0); i++) {
        Image *image = view->images[i];
        if (is_written(target, image)) {
            backend_claim(context->backend, image, ACCESS_READ);
            view->images[i] = allocate_copy(context, image);
            image_release(image);
            if (!view->images[i]) {
                object_release(view);
                return NULL;
            }
            if (context->backend->watcher) {
                context->backend->watcher->loop(context->backend->watcher, view->images[i]);
            }
        }
    }
    context->textures.reads_snapshot = true;
    return view;
}

/* False when memory runs out. */
static bool refresh_view(Context *context, TextureImageUnit *unit, Texture *texture,
                         const Target *target) {
    if (!texture->view) {
        texture->view = create_view(texture);
    }
    if (!texture->view) {
        return false;
    }
    if (reads_target(texture->view, target)) {
        object_release(unit->view);
        unit->view = create_snapshot(context, texture, target);
    } else if (unit->view != texture->view) {
        object_release(unit->view);
        unit->view = object_retain(texture->view);
    }
    return unit->view;
}

static void describe_sampling(const TextureImageUnit *unit, Sampler *sampler) {
    *sampler = unit->view->sampler;
    sampler->lod_bias = clamp_float(sampler->lod_bias + unit->environment.lod_bias,
                                    -MAX_TEXTURE_LOD_BIAS, MAX_TEXTURE_LOD_BIAS);
}

/* Of a unit's enabled kinds, the last takes precedence. A unit whose texture is not complete does
 * not apply. */
static bool find_samplers(Context *context, DrawState *state, int32_t *gl_units) {
    HOLD_IMAGE_LOCK(context);
    for (int32_t i = 0; i < MAX_TEXTURE_UNITS; i++) {
        const uint32_t kinds = context->enables.units[i] & UNIT_TEXTURE_MASK;
        TextureImageUnit *unit = &context->textures.units[i];
        if (!kinds) {
            continue;
        }
        if (!refresh_view(context, unit, unit->bound[31 - __builtin_clz(kinds)], &state->target)) {
            context_out_of_memory(context);
            return false;
        }
        if (unit->view->sampler.level_count > 0) {
            describe_sampling(unit, &state->units[state->unit_count].sampler);
            gl_units[state->unit_count++] = i;
        }
    }
    return true;
}

bool texture_prepare_units(Context *context, DrawState *state,
                           int32_t gl_units[MAX_TEXTURE_UNITS]) {
    state->unit_count = 0;
    context->textures.reads_snapshot = false;
    if (!find_samplers(context, state, gl_units)) {
        state->unit_count = 0;
        return false;
    }
    int32_t places[MAX_TEXTURE_UNITS] = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (int32_t i = 0; i < state->unit_count; i++) {
        places[gl_units[i]] = i;
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        environment_describe(&context->textures.units[gl_units[i]].environment, gl_units[i], places,
                             &state->units[i].env);
    }
    return true;
}
