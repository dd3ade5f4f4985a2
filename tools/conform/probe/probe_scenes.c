#include "tools/conform/probe/probe_scenes.h"

#include "tools/common/basics/random.h"
#include "tools/scenes/recorder/record.h"

enum { SIZE = 64, TEXTURE_SIZE = 16 };

static void upload_noise(Random *random, int32_t level, int32_t size) {
    GLubyte texels[SIZE * SIZE * 4];
    for (int32_t i = 0; i < size * size * 4; i++) {
        texels[i] = (GLubyte)random_bits(random);
    }
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void use_noise(Random *random, int32_t size, GLint mag_filter, GLint min_filter) {
    for (int32_t level = 0; size >> level > 0; level++) {
        upload_noise(random, level, size >> level);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, mag_filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, min_filter);
    glEnable(GL_TEXTURE_2D);
}

/* Rows y0 to y1 of the target, with texture coordinates from 0 at its corner to `reach`. */
static void map_rows(float y0, float y1, float reach) {
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        const float x = (corner + 1) & 2 ? SIZE : 0.0f, y = corner & 2 ? y1 : y0;
        glTexCoord2f(x / SIZE * reach, y / SIZE * reach);
        glVertex2f(x, y);
    }
    glEnd();
}

/* Each edge lies 1/256 pixel further past a pixel centre, or short of one, than the last. */
static void draw_edges_near_centres(Random *random) {
    (void)random;
    for (int row = 0; row < SIZE; row++) {
        const float offset = (float)(row - 32) / 256;
        glRectf(8.5f + offset, (float)row, 24.5f + offset, (float)row + 1);
    }
}

static void draw_edges_on_centres(Random *random) {
    (void)random;
    glRectf(8.5f, 8.5f, 40.5f, 40.5f);
}

static void draw_bent_quad(Random *random) {
    (void)random;
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        glColor3f((float)(corner & 1), 0, 0);
        glVertex2i((corner + 1) & 2 ? SIZE : 0, corner & 2 ? SIZE : 0);
    }
    glEnd();
}

/* So far from 0, the last bit of a coordinate is worth a texel. */
static void draw_distant_coordinates(Random *random) {
    use_noise(random, SIZE, GL_NEAREST, GL_NEAREST);
    glBegin(GL_TRIANGLES);
    for (int corner = 0; corner < 3; corner++) {
        const float s = random_float(random, -1e5f, 1e5f);
        glTexCoord2f(s, random_float(random, -1e5f, 1e5f));
        glVertex2i(corner == 0 ? 1 : corner == 1 ? 63 : 9, corner == 0 ? 2 : corner == 1 ? 11 : 63);
    }
    glEnd();
}

/* Weights of 1/4 and 3/4 make ties, and the others need more than 8 bits. */
static void draw_magnified(Random *random) {
    use_noise(random, TEXTURE_SIZE, GL_LINEAR, GL_LINEAR);
    map_rows(0, 32, 2);
    map_rows(32, SIZE, 1 + 37.0f / 512);
}

static void draw_mirrored(Random *random) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT);
    draw_magnified(random);
}

static void draw_past_a_border(Random *random) {
    const GLubyte texels[3][4] = {{200, 200, 200}, {200, 100, 200}, {200, 200, 200}};
    use_noise(random, 1, GL_NEAREST, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE8, 3, 3, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    map_rows(0, SIZE, 2);
}

/* Each pair of rows is minified a little more. */
static void draw_scales(float from, float step) {
    for (int y = 0; y < SIZE; y += 2) {
        map_rows((float)y, (float)y + 2, from + step * (float)y);
    }
}

static void draw_between_levels(Random *random) {
    use_noise(random, SIZE, GL_NEAREST, GL_NEAREST_MIPMAP_LINEAR);
    draw_scales(1 + 3.0f / 256, 3.0f / 64);
}

static void draw_barely_minified(Random *random) {
    use_noise(random, SIZE, GL_LINEAR, GL_NEAREST_MIPMAP_NEAREST);
    draw_scales(1 + 17.0f / 256, 1.0f / 256);
}

/* These components lie halfway between two bytes, so some results fall on a tie. */
static void draw_decals(Random *random) {
    use_noise(random, SIZE, GL_NEAREST, GL_NEAREST);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
    glColor3f(0.5f, 0.1f, 0.9f);
    map_rows(0, SIZE, 1);
}

/* Alpha goes from 99 to 101 in 255ths. */
static void draw_alpha_near_reference(Random *random) {
    (void)random;
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_GREATER, 100.0f / 255);
    for (int x = 0; x < SIZE; x++) {
        glColor4f(1, 1, 1, (99 + ((float)x + 0.5f) / 32) / 255);
        glRecti(x, 0, x + 1, SIZE);
    }
}

static void draw_layers(Random *random, GLint env_mode) {
    use_noise(random, SIZE, GL_NEAREST, GL_NEAREST);
    map_rows(0, SIZE, 1);
    upload_noise(random, 0, SIZE);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, env_mode);
    glColor4ub(201, 157, 233, 179);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    map_rows(0, SIZE, 1);
}

static void draw_tinted_layers(Random *random) {
    draw_layers(random, GL_MODULATE);
}

static void draw_plain_layers(Random *random) {
    draw_layers(random, GL_REPLACE);
}

static void (*const PAINTERS[TRAIT_COUNT])(Random *random) = {
    [TRAIT_SUBPIXEL_BITS] = draw_edges_near_centres,
    [TRAIT_VERTICAL_TIES] = draw_edges_on_centres,
    [TRAIT_HORIZONTAL_TIES] = draw_edges_on_centres,
    [TRAIT_QUAD_SPLIT] = draw_bent_quad,
    [TRAIT_PLANE_ORIGIN] = draw_distant_coordinates,
    [TRAIT_MULTIPLY_ADD] = draw_distant_coordinates,
    [TRAIT_LINEAR_FILTER] = draw_magnified,
    [TRAIT_FIXED_POINT_WRAPS] = draw_mirrored,
    [TRAIT_TEXTURE_BORDERS] = draw_past_a_border,
    [TRAIT_LEVEL_OF_DETAIL] = draw_between_levels,
    [TRAIT_MAGNIFICATION_LIMIT] = draw_barely_minified,
    [TRAIT_ENVIRONMENT_LERP] = draw_decals,
    [TRAIT_ALPHA_TEST] = draw_alpha_near_reference,
    [TRAIT_BLEND_SOURCE] = draw_tinted_layers,
    [TRAIT_BLEND_PRODUCTS] = draw_plain_layers,
};

static void draw(const void *trait) {
    Random random = {1};
    glClear(GL_COLOR_BUFFER_BIT);
    glOrtho(0, SIZE, 0, SIZE, -1, 1);
    PAINTERS[*(const Trait *)trait](&random);
}

Scene *probe_scene(Trait trait, Problem *problem) {
    return scene_record((SceneTarget){.width = SIZE, .height = SIZE}, draw, &trait, problem);
}
