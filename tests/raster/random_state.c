#include "tests/raster/random_state.h"

#include <stdlib.h>

#include "backend/primitive.h"
#include "backend/scalar.h"

static uint32_t random_texel(Random *random, BaseFormat format) {
    const uint32_t bits = random_bits(random);
    const uint32_t luminance = (bits & 0xff) * 0x010101;
    const uint32_t alpha = bits & 0xff000000;
    const uint32_t texels[] = {
        [BASE_ALPHA] = alpha,
        [BASE_LUMINANCE] = luminance | 0xff000000,
        [BASE_LUMINANCE_ALPHA] = luminance | alpha,
        [BASE_INTENSITY] = luminance | luminance << 8,
        [BASE_RGB] = bits | 0xff000000,
        [BASE_RGBA] = bits,
    };
    return texels[format];
}

void random_texels(Image *image, Random *random, BaseFormat format) {
    for (int32_t z = 0; z < image->shape.depth; z++) {
        for (int32_t y = 0; y < image->shape.height; y++) {
            for (int32_t x = 0; x < image->shape.width; x++) {
                const bool zero = format == BASE_RGBA && random_one_in(random, 8);
                image_row(image, y, z)[x] = zero ? 0 : random_texel(random, format);
            }
        }
    }
}

static Image *random_image(Random *random, ImageShape shape, BaseFormat format) {
    Image *image = image_create(shape);
    if (!image) {
        abort();
    }
    random_texels(image, random, format);
    return image;
}

static int32_t random_size(Random *random, int32_t max_shift) {
    return random_one_in(random, 2) ? 1 << random_int(random, 0, max_shift)
                                    : random_int(random, 1, 1 << max_shift);
}

static void create_levels(RandomTexture *texture, Random *random, int32_t dimensions) {
    const bool cube = texture->kind == TEXTURE_CUBE;
    const int32_t border = texture->kind != TEXTURE_RECTANGLE && random_one_in(random, 8);
    int32_t size[3] = {1, 1, 1};
    for (int32_t axis = 0; axis < dimensions; axis++) {
        size[axis] =
            cube && axis > 0 ? size[0] : random_size(random, dimensions == 3 || cube ? 3 : 6);
    }
    for (int32_t level = 0; level == 0 || (size[0] | size[1] | size[2]) >> level; level++) {
        const ImageShape shape = {
            max_int(size[0] >> level, 1) + 2 * border,
            max_int(size[1] >> level, 1) + (dimensions > 1 ? 2 * border : 0),
            max_int(size[2] >> level, 1) + (dimensions > 2 ? 2 * border : 0),
            dimensions,
            border,
        };
        for (int32_t face = 0; face < (cube ? CUBE_FACES : 1); face++) {
            texture->images[face * IMAGE_MAX_LEVELS + level] =
                random_image(random, shape, texture->holds_depth ? BASE_RGBA : texture->format);
        }
        texture->level_count = level + 1;
    }
}

static void create_texture(RandomTexture *texture, Random *random) {
    static const BaseFormat depth_modes[] = {BASE_ALPHA, BASE_LUMINANCE, BASE_INTENSITY};
    texture->kind = random_one_in(random, 2) ? TEXTURE_2D : random_below(random, TEXTURE_CUBE + 1);
    texture->holds_depth = texture->kind <= TEXTURE_RECTANGLE && random_one_in(random, 10);
    texture->format = texture->holds_depth       ? depth_modes[random_below(random, 3)]
                      : random_one_in(random, 3) ? BASE_RGBA
                                                 : random_below(random, BASE_RGBA + 1);
    create_levels(texture, random,
                  texture->kind == TEXTURE_1D   ? 1
                  : texture->kind == TEXTURE_3D ? 3
                                                : 2);
}

static Attachment random_attachment(const Materials *materials, Random *random) {
    const bool sliced = random_one_in(random, 40);
    const ImageShape shape = {materials->width, materials->height, sliced ? 2 : 1, sliced ? 3 : 2,
                              0};
    Image *image = random_image(random, shape, BASE_RGBA);
    return (Attachment){image, random_int(random, 0, shape.depth - 1)};
}

void materials_create(Materials *materials, Random *random) {
    /* A few targets are wider than a strip, or large enough for several threads. */
    const bool wide = random_one_in(random, 200);
    const int32_t limit = random_one_in(random, 30) ? 300 : 72;
    *materials =
        (Materials){.width = wide ? random_int(random, 2000, 4200) : random_int(random, 1, limit)};
    materials->height = random_int(random, 1, wide ? 20 : limit);
    Target *target = &materials->target;
    target->color[0] = random_attachment(materials, random);
    if (random_one_in(random, 12)) {
        target->color[1] = random_attachment(materials, random);
    }
    target->depth = random_attachment(materials, random);
    target->stencil = target->depth;
    if (random_one_in(random, 8)) {
        target->stencil = random_attachment(materials, random);
    } else {
        image_retain(target->stencil.image);
    }
    for (int32_t i = 0; i < RANDOM_TEXTURES; i++) {
        create_texture(&materials->textures[i], random);
    }
    materials->pixels = random_image(random, (ImageShape){19, 11, 1, 2, 0}, BASE_RGBA);
    for (int32_t i = 0; i < STIPPLE_SIZE; i++) {
        materials->stipple[i] = random_bits(random);
    }
}

void materials_release(Materials *materials) {
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS; i++) {
        image_release(materials->target.color[i].image);
    }
    image_release(materials->target.depth.image);
    image_release(materials->target.stencil.image);
    image_release(materials->pixels);
    for (int32_t i = 0; i < RANDOM_TEXTURES; i++) {
        for (int32_t j = 0; j < CUBE_FACES * IMAGE_MAX_LEVELS; j++) {
            image_release(materials->textures[i].images[j]);
        }
    }
}

float random_component(Random *random) {
    switch (random_below(random, 4)) {
    case 0:
        return (float)random_below(random, 3) / 2.0f;
    case 1:
        return random_float(random, 0.0f, 1.0f);
    default:
        return (float)random_below(random, 256) / 255.0f;
    }
}

static void random_color(float *color, int32_t count, Random *random) {
    for (int32_t i = 0; i < count; i++) {
        color[i] = random_component(random);
    }
}

uint32_t random_mask(Random *random) {
    return random_one_in(random, 2) ? RGB_BYTES : (random_bits(random) & 0x01010101) * 0xff;
}

Box random_bounds(const Materials *materials, Random *random) {
    Box box = {0, 0, materials->width, materials->height};
    if (random_one_in(random, 4)) {
        box.x0 = random_int(random, 0, box.x1 / 2);
        box.y0 = random_int(random, 0, box.y1 / 2);
        box.x1 = random_int(random, box.x0, box.x1);
        box.y1 = random_int(random, box.y0, box.y1);
    }
    return box;
}

static void random_sampler(Sampler *sampler, const RandomTexture *texture, Random *random) {
    *sampler = (Sampler){.kind = texture->kind,
                         .format = texture->format,
                         .images = texture->images,
                         .level_count = 1,
                         .min_lod = -1000.0f,
                         .max_lod = 1000.0f,
                         .holds_depth = texture->holds_depth};
    sampler->mag_filter = random_below(random, 2);
    sampler->min_filter = random_one_in(random, 2) ? sampler->mag_filter : random_below(random, 2);
    sampler->mipmap = texture->kind == TEXTURE_RECTANGLE || random_one_in(random, 3)
                          ? MIPMAP_NONE
                          : random_below(random, 3);
    if (sampler->mipmap != MIPMAP_NONE) {
        sampler->level_count = random_one_in(random, 4)
                                   ? random_int(random, 1, texture->level_count)
                                   : texture->level_count;
    }
    for (int32_t axis = 0; axis < 3; axis++) {
        sampler->wrap[axis] = random_below(random, WRAP_MIRRORED_REPEAT + 1);
    }
    sampler->border = random_texel(random, texture->holds_depth ? BASE_RGBA : texture->format);
    if (random_one_in(random, 5)) {
        sampler->lod_bias = (float)random_int(random, -6, 6) / 2.0f;
        sampler->has_unit_scale = random_one_in(random, 4);
        sampler->min_lod = random_float(random, -2.0f, 2.0f);
        sampler->max_lod = random_float(random, 0.0f, 5.0f);
    }
    sampler->compares = texture->holds_depth && random_one_in(random, 2);
    sampler->compare_func = random_below(random, 8);
}

static void random_combiner(Combiner *combiner, Random *random, int32_t units, bool alpha) {
    combiner->function = random_below(random, alpha ? COMBINE_DOT3_RGB : COMBINE_DOT3_RGBA + 1);
    combiner->scale = (float)(1 << random_below(random, 3));
    for (int32_t i = 0; i < 3; i++) {
        combiner->arguments[i].source = random_below(random, SOURCE_TEXTURE0 + (uint32_t)units);
        combiner->arguments[i].alpha = alpha || random_one_in(random, 3);
        combiner->arguments[i].one_minus = random_one_in(random, 2);
    }
}

/* Units that share a texture share its sampler, as they do in GL. */
static void random_units(DrawState *state, const Materials *materials, Random *random, bool rare) {
    state->unit_count = rare && random_one_in(random, 2) ? random_int(random, 2, MAX_TEXTURE_UNITS)
                                                         : !random_one_in(random, 4);
    const int32_t first = random_int(random, 0, RANDOM_TEXTURES - 1);
    for (int32_t i = 0; i < state->unit_count; i++) {
        TextureUnit *unit = &state->units[i];
        unit->slot = state->slot_count++;
        if (i < RANDOM_TEXTURES) {
            random_sampler(&unit->sampler, &materials->textures[(first + i) % RANDOM_TEXTURES],
                           random);
        } else {
            unit->sampler = state->units[i - RANDOM_TEXTURES].sampler;
        }
        unit->env.mode =
            random_one_in(random, 3) ? ENV_MODULATE : random_below(random, ENV_COMBINE);
        if (rare && random_one_in(random, 2)) {
            unit->env.mode = ENV_COMBINE;
        }
        random_color(unit->env.color, 4, random);
        random_combiner(&unit->env.rgb, random, state->unit_count, false);
        random_combiner(&unit->env.alpha, random, state->unit_count, true);
    }
}

static BlendRule random_rule(Random *random) {
    BlendRule rule = {.source = random_below(random, FACTOR_SRC_ALPHA_SATURATE + 1)};
    rule.destination = random_below(random, FACTOR_SRC_ALPHA_SATURATE);
    rule.equation =
        random_one_in(random, 2) ? EQUATION_ADD : random_below(random, EQUATION_MAX + 1);
    return rule;
}

static void random_blend(Blend *blend, Random *random) {
    static const BlendRule common[] = {
        {FACTOR_ONE, FACTOR_ZERO, EQUATION_ADD},
        {FACTOR_SRC_ALPHA, FACTOR_ONE_MINUS_SRC_ALPHA, EQUATION_ADD},
        {FACTOR_SRC_ALPHA, FACTOR_ONE, EQUATION_ADD},
    };
    blend->rgb = random_one_in(random, 2) ? common[random_below(random, 3)] : random_rule(random);
    blend->alpha = random_one_in(random, 6) ? random_rule(random) : blend->rgb;
    random_color(blend->constant, 4, random);
}

static void random_stencil(StencilTest *stencil, Random *random) {
    stencil->enabled = true;
    stencil->func = random_below(random, 8);
    stencil->reference = (uint8_t)random_bits(random);
    stencil->value_mask = (uint8_t)random_bits(random);
    stencil->write_mask = random_one_in(random, 2) ? STENCIL_MAX : (uint8_t)random_bits(random);
    stencil->fail = random_below(random, 8);
    stencil->depth_fail = random_below(random, 8);
    stencil->depth_pass = random_below(random, 8);
}

static void random_rare_stages(DrawState *state, Materials *materials, Random *random) {
    state->secondary_slot = state->slot_count++;
    state->color_sum = random_one_in(random, 4);
    state->fog.mode = random_one_in(random, 2) ? FOG_OFF : random_below(random, FOG_EXP2 + 1);
    state->fog.is_signed = random_one_in(random, 2);
    state->fog.start = random_component(random);
    state->fog.end = random_component(random);
    state->fog.density = random_float(random, 0.0f, 4.0f);
    random_color(state->fog.color, 3, random);
    if (random_one_in(random, 4)) {
        state->auxiliary = (Auxiliary){random_below(random, AUXILIARY_COPY + 1), state->slot_count,
                                       materials->pixels};
        state->slot_count++;
    }
    if (random_one_in(random, 3)) {
        random_stencil(&state->stencil, random);
    }
    state->stipple = random_one_in(random, 6) ? materials->stipple : NULL;
    state->samples_passed = random_one_in(random, 4) ? &materials->samples_passed : NULL;
    if (random_one_in(random, 10)) {
        state->target.color[0] = state->target.color[1] = (Attachment){0};
    }
}

void random_state(DrawState *state, Materials *materials, Random *random) {
    const bool rare = random_one_in(random, 2);
    *state = (DrawState){.version = state->version,
                         .target = materials->target,
                         .slot_count = SLOT_COLOR + 1,
                         .alpha.func = COMPARE_ALWAYS,
                         .depth.func = COMPARE_ALWAYS,
                         .blend = BLEND_OFF,
                         .logic_op = LOGIC_COPY,
                         .color_mask = UINT32_MAX};
    state->bounds = random_bounds(materials, random);
    state->cull = random_one_in(random, 4) ? random_below(random, 3) : CULL_NONE;
    if (rare) {
        random_rare_stages(state, materials, random);
    }
    random_units(state, materials, random, rare);
    if (random_one_in(random, 4)) {
        state->alpha.func = random_below(random, 8);
        state->alpha.reference = color_to_byte(random_component(random));
    }
    if (random_one_in(random, 3)) {
        state->depth.func = random_below(random, 8);
        state->depth.write = !random_one_in(random, 3);
    }
    if (random_one_in(random, 12)) {
        state->logic_op = (LogicOp)random_below(random, 16);
    } else {
        random_blend(&state->blend, random);
    }
    if (random_one_in(random, 5)) {
        state->color_mask = random_mask(random);
    }
}
