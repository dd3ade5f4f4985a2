#include "tools/scenes/suite/grid.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "backend/scalar.h"
#include "tools/common/basics/hash.h"
#include "tools/scenes/scene/enum_names.h"

static void flat_projection(const Grid *grid) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, grid->cell, 0, grid->cell, 0, -1);
    glMatrixMode(GL_MODELVIEW);
}

static void draw_grid(const void *user) {
    const GridScene *scene = user;
    Grid grid = {.cell = scene->cell, .columns = scene->columns, .variant = scene->variant};
    grid.random.state = hash_bytes(HASH_START, scene->name, strlen(scene->name));
    glDisable(GL_DITHER);
    glClearColor(0.2f, 0.2f, 0.4f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    flat_projection(&grid);
    scene->draw(&grid);
    assert(grid.used <= scene->columns * scene->rows);
}

Scene *grid_record(const GridScene *scene, Problem *problem) {
    const SceneTarget target = {.width = scene->columns * scene->cell,
                                .height = scene->rows * scene->cell};
    return scene_record(target, draw_grid, scene, problem);
}

void unnamed_cell(Grid *grid) {
    grid->x = grid->used % grid->columns * grid->cell;
    grid->y = grid->used / grid->columns * grid->cell;
    grid->used++;
    glViewport(grid->x, grid->y, grid->cell, grid->cell);
}

void next_cell(Grid *grid, const char *format, ...) {
    char name[CASE_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    unnamed_cell(grid);
    record_case(name, (Box){grid->x, grid->y, grid->x + grid->cell, grid->y + grid->cell});
}

static NamePart part_for(Parameter parameter, GLenum value) {
    NamePart part = {0};
    const char *name = enum_name_for(&parameter, value);
    assert(name);
    name += strlen("GL_");
    for (size_t i = 0; name[i] && i + 1 < sizeof part.text; i++) {
        part.text[i] = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
    }
    return part;
}

NamePart enum_part(GLenum value) {
    return part_for((Parameter){.name = "param", .type = VALUE_ENUM}, value);
}

NamePart mode_part(GLenum mode) {
    return part_for((Parameter){.name = "mode", .type = VALUE_ENUM}, mode);
}

/* From whole numbers, so that the locale's decimal sign cannot get in. */
NamePart number_part(double value) {
    NamePart part;
    const int thousandths = (int)((value < 0 ? -value : value) * 1000 + 0.5);
    int length = snprintf(part.text, sizeof part.text, "%s%d.%03d", value < 0 ? "minus" : "",
                          thousandths / 1000, thousandths % 1000);
    while (part.text[length - 1] == '0') {
        length--;
    }
    part.text[length - (part.text[length - 1] == '.')] = '\0';
    return part;
}

void scissor_cell(const Grid *grid, int x, int y, int width, int height) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(grid->x + x, grid->y + y, width, height);
}

void perspective_projection(void) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-1, 1, -1, 1, 1, 16);
    glMatrixMode(GL_MODELVIEW);
}

void fill_cell(const Grid *grid) {
    glRecti(0, 0, grid->cell, grid->cell);
}

void depth_rect(int x0, int y0, int x1, int y1, float z) {
    glBegin(GL_QUADS);
    glVertex3f((float)x0, (float)y0, z);
    glVertex3f((float)x1, (float)y0, z);
    glVertex3f((float)x1, (float)y1, z);
    glVertex3f((float)x0, (float)y1, z);
    glEnd();
}

void map_cell(const Grid *grid, float s0, float t0, float s1, float t1) {
    glBegin(GL_QUADS);
    glTexCoord2f(s0, t0);
    glVertex2i(0, 0);
    glTexCoord2f(s1, t0);
    glVertex2i(grid->cell, 0);
    glTexCoord2f(s1, t1);
    glVertex2i(grid->cell, grid->cell);
    glTexCoord2f(s0, t1);
    glVertex2i(0, grid->cell);
    glEnd();
}

void texture_cell(const Grid *grid) {
    map_cell(grid, 0, 0, 1, 1);
}

int random_index(Grid *grid, int count) {
    return random_int(&grid->random, 0, count - 1);
}

GLubyte random_byte(Grid *grid) {
    return (GLubyte)clamp_int(random_index(grid, 256 + 16) - 8, 0, 255);
}

void random_color(Grid *grid) {
    GLubyte color[4];
    random_texels(grid, color, 1, FULL_CONTRAST);
    glColor4ub(color[0], color[1], color[2], color[3]);
}

void random_floats(Grid *grid, GLfloat color[4]) {
    for (int c = 0; c < 4; c++) {
        color[c] = (float)random_byte(grid) / 255;
    }
}

void random_texels(Grid *grid, GLubyte *rgba, int count, int contrast) {
    for (int c = 0; c < 4; c++) {
        const int lowest = random_index(grid, 257 - contrast);
        for (int i = 0; i < count; i++) {
            rgba[4 * i + c] = (GLubyte)(lowest + random_byte(grid) * contrast / 256);
        }
    }
}

void random_level(Grid *grid, int level, GLint format, int width, int height, int contrast) {
    GLubyte rgba[MAX_NOISE_TEXELS * 4];
    assert(width * height <= MAX_NOISE_TEXELS);
    random_texels(grid, rgba, width * height, contrast);
    glTexImage2D(GL_TEXTURE_2D, level, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

void use_texture(GLenum target, GLuint name) {
    glEnable(target);
    glBindTexture(target, name);
    set_filter(target, GL_NEAREST);
    set_env_mode(GL_REPLACE);
}

void use_noise(Grid *grid, GLuint name, GLint format) {
    use_texture(GL_TEXTURE_2D, name);
    random_level(grid, 0, format, grid->cell, grid->cell, FULL_CONTRAST);
}

void use_ramp(GLuint name) {
    GLubyte rgba[256][4];
    for (int i = 0; i < 256; i++) {
        rgba[i][0] = rgba[i][2] = rgba[i][3] = (GLubyte)i;
        rgba[i][1] = (GLubyte)(255 - i);
    }
    use_texture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 256, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

void set_filter(GLenum target, GLenum filter) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, (GLint)filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, (GLint)filter);
}

void set_wrap(GLenum target, GLenum s, GLenum t) {
    glTexParameteri(target, GL_TEXTURE_WRAP_S, (GLint)s);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, (GLint)t);
}

void set_env_mode(GLenum mode) {
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, (GLint)mode);
}
