#include "tools/scenes/lowering/trial_scenes.h"

#include <string.h>

#include "tools/scenes/recorder/record.h"

enum { SIDE = 16, MARGIN = 4, LARGEST_TEXTURE = 4096 };

/* Little-endian, so that the bytes are R, G, B, A. */
static const GLuint BLACK = 0xff000000, RED = 0xff0000ff, GREEN = 0xff00ff00, CYAN = 0xffffff00,
                    YELLOW = 0xff00ffff, WHITE = 0xffffffff, DIM_GREEN = 0xff008000,
                    LIME = 0xff00ff90;
static const GLfloat green_floats[] = {0, 1, 0, 1};

static void set_color(GLuint color) {
    glColor3ub((GLubyte)color, (GLubyte)(color >> 8), (GLubyte)(color >> 16));
}

/* One triangle covers the middle, and s runs from `s` by `reach` across the target. */
static void cover(GLfloat z, GLfloat s, GLfloat reach) {
    static const GLfloat corners[3][2] = {{-1, -1}, {3, -1}, {-1, 3}};
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) {
        glTexCoord2f(s + reach * (corners[i][0] + 1) / 2, 0.125f);
        glVertex3f(corners[i][0], corners[i][1], z);
    }
    glEnd();
}

static void fill(GLuint color) {
    set_color(color);
    cover(0, 0.125f, 0);
}

static void primitive(GLenum mode) {
    static const GLfloat ring[][2] = {{-1, -1}, {0, -1}, {0, 1}, {-1, 1},
                                      {0, -1},  {1, -1}, {1, 1}, {0, 1}};
    static const GLfloat zigzag[][2] = {{-1, 1}, {-1, -1}, {0, 1}, {0, -1}, {1, 1}, {1, -1}};
    static const GLfloat outline[][2] = {{-1, -1}, {0, -1}, {1, -1}, {1, 1}, {0, 1}, {-1, 1}};
    const bool is_round = mode == GL_POLYGON || mode == GL_TRIANGLE_FAN;
    set_color(GREEN);
    glBegin(mode);
    for (int i = 0; i < (mode == GL_QUADS ? 8 : 6); i++) {
        glVertex2fv(mode == GL_QUADS ? ring[i] : is_round ? outline[i] : zigzag[i]);
    }
    glEnd();
}

static void wide_arrays(GLenum index_type) {
    static const GLint positions[][2] = {{-1, -1}, {3, -1}, {-1, 3}};
    static const GLdouble colors[][3] = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}};
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(2, GL_INT, 0, positions);
    glColorPointer(3, GL_DOUBLE, 0, colors);
    if (index_type) {
        glDrawElements(GL_TRIANGLES, 3, index_type, (const GLuint[]){0, 1, 2});
    } else {
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

static void set_filters(GLenum target, GLenum minifying, GLenum magnifying) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, (GLint)minifying);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, (GLint)magnifying);
}

static void set_row(GLint level, GLsizei width, const GLuint *texels) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA, width, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void bind_texture(GLenum target, GLuint name) {
    glEnable(target);
    glBindTexture(target, name);
}

/* If a later image is refused, this one stays. */
static void use_texel(GLuint name, GLuint color) {
    bind_texture(GL_TEXTURE_2D, name);
    set_row(0, 1, &color);
    set_filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
}

static void set_texel(GLenum internal, GLenum format, GLenum type, const void *pixel) {
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)internal, 1, 1, 0, format, type, pixel);
}

/* A texel of zeros hides red, if only through its alpha. */
static void base_format(GLenum format) {
    bind_texture(GL_TEXTURE_2D, 1);
    set_texel(format, format, GL_UNSIGNED_BYTE, &(GLuint){0});
    if (format == GL_ALPHA) {
        fill(GREEN);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }
    fill(RED);
}

/* Luminance and intensity come from red. */
static void internal_format(GLenum format) {
    const bool is_grey = format == GL_LUMINANCE || format == GL_INTENSITY;
    use_texel(1, BLACK);
    set_texel(format, GL_RGBA, GL_UNSIGNED_BYTE, is_grey ? &RED : &GREEN);
    fill(is_grey ? GREEN : WHITE);
}

/* OpenGL 1.0 has no other way to name a format. */
static void numbered_rgb(GLenum count) {
    bind_texture(GL_TEXTURE_2D, 1);
    set_texel(count, GL_RGB, GL_UNSIGNED_BYTE, &GREEN);
    fill(WHITE);
}

static void pixel_format(GLenum format) {
    use_texel(1, BLACK);
    set_texel(GL_RGBA, format, GL_UNSIGNED_BYTE, format == GL_BGRA ? &CYAN : &RED);
    fill(format == GL_BGRA ? CYAN : WHITE);
}

static void pixel_type(GLenum type) {
    static const GLushort wide[] = {0, UINT16_MAX, 0, UINT16_MAX};
    const GLuint packed = type == GL_UNSIGNED_INT_8_8_8_8 ? 0x00ff00ff : 0x0f0f;
    use_texel(1, BLACK);
    set_texel(GL_RGBA, GL_RGBA, type, type == GL_UNSIGNED_SHORT ? (const void *)wide : &packed);
    fill(WHITE);
}

static void storage_mode(GLenum mode) {
    use_texel(1, BLACK);
    glPixelStorei(mode, 1);
    if (mode == GL_UNPACK_SWAP_BYTES) {
        set_texel(GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, &(GLushort){0x000f});
    } else {
        set_row(0, 1, (const GLuint[]){RED, GREEN});
    }
    fill(WHITE);
}

static void pixel_buffer(GLenum target) {
    use_texel(1, BLACK);
    glBindBuffer(target, 1);
    glBufferData(target, sizeof GREEN, &GREEN, GL_STATIC_DRAW);
    set_row(0, 1, NULL);
    fill(WHITE);
}

/* The depth is 1 and the red is full, so the four bytes make a white texel. */
static void read_back(GLenum format) {
    GLubyte texel[4] = {0};
    glReadPixels(0, 0, 4, 1, format, GL_UNSIGNED_BYTE, texel);
    bind_texture(GL_TEXTURE_2D, 1);
    set_texel(GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    fill(GREEN);
}

static void sample_at(GLfloat s, GLfloat reach) {
    set_color(WHITE);
    cover(0, s, reach);
}

static void odd_texture(GLenum width) {
    use_texel(1, BLACK);
    set_row(0, (GLsizei)width, (const GLuint[]){RED, GREEN, RED});
    sample_at(0.6f, 0);
}

static void wide_texture(GLenum width) {
    GLuint texels[LARGEST_TEXTURE];
    for (GLenum i = 0; i < width; i++) {
        texels[i] = i < width / 2 ? RED : GREEN;
    }
    use_texel(1, BLACK);
    set_row(0, (GLsizei)width, texels);
    sample_at(0.75f, 0);
}

static void other_target(GLenum target) {
    const bool is_cube = target == GL_TEXTURE_CUBE_MAP;
    bind_texture(target, 1);
    for (GLenum face = 0; face < (is_cube ? 6U : 1U); face++) {
        glTexImage2D(is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, 0, GL_RGBA, 1, 1, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, &GREEN);
    }
    set_filters(target, GL_NEAREST, GL_NEAREST);
    fill(WHITE);
}

static void set_wrap(GLenum mode) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)mode);
}

static void wrap(GLenum mode) {
    use_texel(1, BLACK);
    set_row(0, 2, (const GLuint[]){RED, mode == GL_CLAMP_TO_BORDER ? RED : GREEN});
    set_wrap(mode);
    sample_at(mode == GL_MIRRORED_REPEAT ? -0.75f : 1.25f, 0);
}

static void border_color(GLenum mode) {
    use_texel(1, DIM_GREEN);
    set_filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    set_wrap(mode);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, green_floats);
    sample_at(2, 0);
}

/* Only a mixture of the border and the image is green, so to drop or ignore the border fails. */
static void border_texels(GLenum border) {
    const GLuint texels[] = {RED, RED, RED, RED, DIM_GREEN, LIME, RED, RED, RED};
    use_texel(1, BLACK);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 3, 3, (GLint)border, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    set_filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    set_wrap(GL_CLAMP);
    sample_at(1, 0);
}

/* Makes the control choose the green level, where the other would otherwise be used. */
static void level_control(GLenum name) {
    const bool minifies = name == GL_TEXTURE_MAX_LEVEL || name == GL_GENERATE_MIPMAP;
    const GLuint first = minifies ? GREEN : RED;
    use_texel(1, BLACK);
    set_row(1, 1, minifies ? &RED : &GREEN);
    set_filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    if (name == GL_TEXTURE_FILTER_CONTROL) {
        glTexEnvi(name, GL_TEXTURE_LOD_BIAS, 2);
    } else {
        glTexParameteri(GL_TEXTURE_2D, name, name == GL_TEXTURE_MAX_LEVEL ? 0 : 1);
    }
    set_row(0, 2, (const GLuint[]){first, first});
    sample_at(0, minifies ? 2 * SIDE : SIDE / 2);
}

static void set_env(GLenum name, GLenum value) {
    glTexEnvi(GL_TEXTURE_ENV, name, (GLint)value);
}

static void environment(GLenum mode) {
    use_texel(1, DIM_GREEN);
    set_env(GL_TEXTURE_ENV_MODE, mode);
    if (mode == GL_COMBINE) {
        set_env(GL_COMBINE_RGB, GL_ADD);
    }
    fill(DIM_GREEN);
}

static void combiner(GLenum setting) {
    use_texel(1, setting == GL_DOT3_RGB ? WHITE : GREEN);
    set_env(GL_TEXTURE_ENV_MODE, GL_COMBINE);
    set_env(GL_COMBINE_RGB, GL_REPLACE);
    set_env(GL_SRC0_RGB, GL_PRIMARY_COLOR);
    if (setting == GL_DOT3_RGB) {
        set_env(GL_SRC1_RGB, GL_TEXTURE);
    }
    set_env(setting == GL_DOT3_RGB ? GL_COMBINE_RGB : GL_SRC0_RGB, setting);
    fill(RED);
}

/* A second unit need only have an enable of its own, so that one with a bug is judged. */
static void second_unit(void) {
    use_texel(1, GREEN);
    glActiveTexture(GL_TEXTURE1);
    glDisable(GL_TEXTURE_2D);
    fill(WHITE);
}

/* Some drivers select more units than they apply. */
static void last_unit(GLenum count) {
    if (count == 2) {
        second_unit();
        return;
    }
    glActiveTexture(GL_TEXTURE0 + count - 1);
    use_texel(2, YELLOW);
    glActiveTexture(GL_TEXTURE0);
    use_texel(1, CYAN);
    fill(WHITE);
}

static void last_clip_plane(GLenum count) {
    fill(GREEN);
    glClipPlane(GL_CLIP_PLANE0 + count - 1, (const GLdouble[]){1, 0, 0, -8});
    glEnable(GL_CLIP_PLANE0 + count - 1);
    fill(RED);
}

static void rescaled_normal(GLenum capability) {
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_DIFFUSE, green_floats);
    glScalef(1, 1, 8);
    glEnable(capability);
    fill(WHITE);
}

static void material_face(GLenum face) {
    glEnable(GL_LIGHTING);
    glMaterialfv(face, GL_EMISSION, green_floats);
    glMaterialfv(GL_BACK, GL_EMISSION, (const GLfloat[]){1, 0, 0, 1});
    fill(WHITE);
}

static void use_green_highlight(void) {
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_DIFFUSE, (const GLfloat[]){0, 0, 0, 1});
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, green_floats);
}

/* The light and the eye are both far to the left, and so the normal points there too. */
static void local_viewer(GLenum name) {
    use_green_highlight();
    glLightfv(GL_LIGHT0, GL_POSITION, (const GLfloat[]){-1, 0, 0, 0});
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 16);
    glLightModeli(name, GL_TRUE);
    glTranslatef(64, 0, 0);
    glMatrixMode(GL_PROJECTION);
    glTranslatef(-64, 0, 0);
    glNormal3f(-1, 0, 0);
    fill(WHITE);
}

static void separate_specular(GLenum control) {
    use_green_highlight();
    use_texel(1, BLACK);
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, (GLint)control);
    fill(WHITE);
}

static void depth_test(GLenum function) {
    fill(GREEN);
    glEnable(GL_DEPTH_TEST);
    if (function != GL_LESS) {
        glDepthFunc(function);
    }
    cover(-0.5f, 0, 0);
    fill(RED);
}

static void stencil_test(GLenum operation) {
    fill(operation == GL_KEEP ? GREEN : RED);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 1);
    if (operation != GL_KEEP) {
        glStencilOp(operation, GL_KEEP, GL_KEEP);
    }
    fill(RED);
    if (operation != GL_KEEP) {
        fill(GREEN);
    }
}

static void stored_stencil(GLenum format) {
    glClearStencil(UINT8_MAX);
    glClear(GL_STENCIL_BUFFER_BIT);
    read_back(format);
}

static void blend_factor(GLenum factor) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ZERO);
    glBlendFunc(factor, GL_ZERO);
    if (factor == GL_CONSTANT_COLOR) {
        glBlendColor(0, 1, 0, 1);
    }
    fill(GREEN | 0x800080);
}

static void blend_equation(GLenum equation) {
    fill(equation == GL_MIN ? CYAN : RED);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glBlendEquation(equation);
    fill(YELLOW);
}

static void signed_color(GLenum blue) {
    glColor3b(0, 127, (GLbyte)blue);
    cover(0, 0, 0);
}

const Trial signed_byte_trial = {signed_color, 32};

/* Table 2.9's (2c + 1) / 255 would give 1, 255 and 65. */
bool trial_shows_bytes_over_127(const Picture *picture) {
    return picture->width == SIDE && picture->height == SIDE &&
           memcmp(picture_pixel(picture, MARGIN, MARGIN), (const uint8_t[]){0, 255, 64}, 3) == 0;
}

const Trial control_trial = {primitive, GL_TRIANGLES, FEATURE_NONE, SHOWS_ANY_BUT_RED};

const Trial feature_trials[] = {
    {primitive, GL_LINE_LOOP, FEATURE_LINE_LOOPS, SHOWS_ANY_BUT_RED},
    {primitive, GL_LINE_STRIP, FEATURE_LINE_STRIPS, SHOWS_ANY_BUT_RED},
    {primitive, GL_TRIANGLE_STRIP, FEATURE_TRIANGLE_STRIPS, SHOWS_ANY_BUT_RED},
    {primitive, GL_TRIANGLE_FAN, FEATURE_TRIANGLE_FANS, SHOWS_ANY_BUT_RED},
    {primitive, GL_QUADS, FEATURE_QUADS},
    {primitive, GL_QUAD_STRIP, FEATURE_QUAD_STRIPS},
    {primitive, GL_POLYGON, FEATURE_POLYGONS},
    {wide_arrays, 0, FEATURE_ARRAY_TYPES},
    {wide_arrays, GL_UNSIGNED_INT, FEATURE_INT_INDICES},

    {base_format, GL_RGBA, FEATURE_RGBA_TEXTURES, SHOWS_ANY_BUT_RED},
    {base_format, GL_RGB, FEATURE_RGB_TEXTURES, SHOWS_ANY_BUT_RED},
    {base_format, GL_LUMINANCE, FEATURE_LUMINANCE_TEXTURES, SHOWS_ANY_BUT_RED},
    {base_format, GL_ALPHA, FEATURE_ALPHA_TEXTURES, SHOWS_ANY_BUT_RED},
    {internal_format, GL_RGBA8, FEATURE_SIZED_FORMATS},
    {internal_format, 4, FEATURE_NUMBERED_FORMATS},
    {numbered_rgb, 3, FEATURE_NUMBERED_FORMATS, .also = FEATURE_RGB_TEXTURES},
    {internal_format, GL_LUMINANCE, FEATURE_FORMAT_CONVERSION},
    {internal_format, GL_INTENSITY, FEATURE_INTENSITY},
    {pixel_format, GL_BGRA, FEATURE_BGRA},
    {pixel_format, GL_GREEN, FEATURE_CHANNEL_FORMATS},
    {pixel_type, GL_UNSIGNED_SHORT, FEATURE_WIDE_PIXELS},
    {pixel_type, GL_UNSIGNED_SHORT_4_4_4_4, FEATURE_SHORT_PIXELS},
    {pixel_type, GL_UNSIGNED_INT_8_8_8_8, FEATURE_PACKED_PIXELS},
    {storage_mode, GL_UNPACK_SKIP_PIXELS, FEATURE_UNPACK_WINDOW},
    {storage_mode, GL_UNPACK_SWAP_BYTES, FEATURE_SWAP_BYTES},
    {pixel_buffer, GL_PIXEL_UNPACK_BUFFER, FEATURE_PIXEL_BUFFERS, SHOWS_NOTHING_BUT_GREEN},
    {read_back, GL_RED, FEATURE_READ_FORMATS, .also = FEATURE_CHANNEL_FORMATS},

    {odd_texture, 3, FEATURE_NPOT},
    {other_target, GL_TEXTURE_RECTANGLE, FEATURE_TEXTURE_RECTANGLE},
    {other_target, GL_TEXTURE_CUBE_MAP, FEATURE_CUBE_MAPS},
    {wrap, GL_CLAMP, FEATURE_CLAMP},
    {wrap, GL_CLAMP_TO_EDGE, FEATURE_CLAMP_TO_EDGE},
    {wrap, GL_CLAMP_TO_BORDER, FEATURE_CLAMP_TO_BORDER, SHOWS_ANY_BUT_RED},
    {wrap, GL_MIRRORED_REPEAT, FEATURE_MIRRORED_REPEAT},
    {border_color, GL_CLAMP_TO_BORDER, FEATURE_BORDER_COLOR},
    {border_color, GL_CLAMP, FEATURE_BORDER_COLOR},
    {border_texels, 1, FEATURE_BORDER_TEXELS, SHOWS_NOTHING_BUT_GREEN},
    {level_control, GL_TEXTURE_MIN_LOD, FEATURE_LOD_CONTROL},
    {level_control, GL_TEXTURE_MAX_LEVEL, FEATURE_MAX_LEVEL},
    {level_control, GL_TEXTURE_LOD_BIAS, FEATURE_TEXTURE_LOD_BIAS},
    {level_control, GL_TEXTURE_FILTER_CONTROL, FEATURE_UNIT_LOD_BIAS},
    {level_control, GL_GENERATE_MIPMAP, FEATURE_GENERATE_MIPMAP},
    {environment, GL_ADD, FEATURE_ENV_ADD},
    {environment, GL_COMBINE, FEATURE_COMBINE},
    {combiner, GL_DOT3_RGB, FEATURE_DOT3, SHOWS_ANY_BUT_RED},
    {combiner, GL_TEXTURE0, FEATURE_CROSSBAR},

    {rescaled_normal, GL_RESCALE_NORMAL, FEATURE_RESCALE_NORMAL},
    {material_face, GL_FRONT, FEATURE_MATERIAL_FACES},
    {local_viewer, GL_LIGHT_MODEL_LOCAL_VIEWER, FEATURE_LOCAL_VIEWER},
    {separate_specular, GL_SEPARATE_SPECULAR_COLOR, FEATURE_SEPARATE_SPECULAR},

    {depth_test, GL_LESS, FEATURE_DEPTH_BUFFER, SHOWS_ANY_BUT_RED},
    {depth_test, GL_NEVER, FEATURE_DEPTH_BUFFER, SHOWS_ANY_BUT_RED},
    {depth_test, GL_GREATER, FEATURE_DEPTH_BUFFER, SHOWS_ANY_BUT_RED},
    {read_back, GL_DEPTH_COMPONENT, FEATURE_DEPTH_BUFFER, .also = FEATURE_READ_FORMATS},
    {stencil_test, GL_KEEP, FEATURE_STENCIL_BUFFER, SHOWS_ANY_BUT_RED},
    {stored_stencil, GL_STENCIL_INDEX, FEATURE_STENCIL_BUFFER, .also = FEATURE_READ_FORMATS},
    {stencil_test, GL_DECR_WRAP, FEATURE_STENCIL_WRAP},
    {blend_factor, GL_SRC_COLOR, FEATURE_BLEND_SQUARE},
    {blend_factor, GL_CONSTANT_COLOR, FEATURE_BLEND_CONSTANT},
    {blend_equation, GL_FUNC_SUBTRACT, FEATURE_BLEND_SUBTRACT},
    {blend_equation, GL_MIN, FEATURE_BLEND_MINMAX},
};
const size_t feature_trial_count = sizeof feature_trials / sizeof *feature_trials;

const LimitTrial limit_trials[] = {
    {LIMIT_TEXTURE_UNITS, last_unit, 8, .feature = FEATURE_MULTITEXTURE},
    {LIMIT_TEXTURE_SIZE, wide_texture, LARGEST_TEXTURE, true},
    {LIMIT_CLIP_PLANES, last_clip_plane, 8},
};
const size_t limit_trial_count = sizeof limit_trials / sizeof *limit_trials;

/* A driver with no glClearColor still gets its red, from a fill. */
static void draw_trial(const void *user) {
    const Trial *trial = user;
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    fill(RED);
    trial->draw(trial->variant);
}

Scene *trial_record(const Trial *trial, Problem *problem) {
    return scene_record((SceneTarget){SIDE, SIDE}, draw_trial, trial, problem);
}

static bool is_mostly(const uint8_t *pixel, int channel) {
    enum { LOW = 96, HIGH = 160 };
    return pixel[channel] > HIGH && pixel[(channel + 1) % 3] < LOW &&
           pixel[(channel + 2) % 3] < LOW;
}

/* A few pixels may be amiss, as along a shared edge. */
bool trial_has_passed(const Trial *trial, const Picture *picture) {
    if (picture->width != SIDE || picture->height != SIDE) {
        return false;
    }
    int32_t count = 0, greens = 0, reds = 0;
    for (int32_t y = MARGIN; y < SIDE - MARGIN; y++) {
        for (int32_t x = MARGIN; x < SIDE - MARGIN; x++, count++) {
            reds += is_mostly(picture_pixel(picture, x, y), 0);
            greens += is_mostly(picture_pixel(picture, x, y), 1);
        }
    }
    return trial->sign == SHOWS_ANY_BUT_RED ? reds < count : greens >= count - count / 8;
}
