/* What the suite's scenes are written with. A scene is a grid of square cells, one case in each.
 *
 * Inside a cell, x and y are pixels from its lower left corner and z is the window depth. Cell
 * sizes are powers of two, so that the projection adds no error. Every number comes from integer
 * or IEEE arithmetic, so a scene is the same on every machine. */
#ifndef TOOLS_SCENES_SUITE_GRID_H
#define TOOLS_SCENES_SUITE_GRID_H

#include <stddef.h>
#include <stdint.h>

#include "tools/common/basics/random.h"
#include "tools/scenes/recorder/record.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct Grid {
    int cell, columns; /* a cell's size in pixels, and the cells in a row */
    int x, y;          /* the corner of the current cell */
    int used;          /* cells so far */
    GLenum variant;    /* what tells this scene from the others that its function draws */
    Random random;
} Grid;

typedef struct GridScene {
    const char *name; /* FAMILY/SCENE; NULL ends a table */
    void (*draw)(Grid *grid);
    GLenum variant;
    int cell, columns, rows;
} GridScene;

/* Clears the target and sets the projection before the scene's own calls. NULL with the problem. */
Scene *grid_record(const GridScene *scene, Problem *problem);

/* Moves the viewport to the next cell, left to right and then upwards, and names the case there.
 * Users keep these names in baselines, so they must not change. */
__attribute__((format(printf, 2, 3))) void next_cell(Grid *grid, const char *format, ...);

/* The same for a cell that needs no name, such as a scene's only one. */
void unnamed_cell(Grid *grid);

/* A part of a case's name. It lasts until the end of the statement that asks for it. */
typedef struct NamePart {
    char text[48];
} NamePart;

/* GL_SRC_ALPHA gives "src_alpha", and 0 and 1 give "zero" and "one". */
NamePart enum_part(GLenum value);

/* The same for a primitive's mode. */
NamePart mode_part(GLenum mode);

/* 0.25 gives "0.25", and -1 gives "minus1". */
NamePart number_part(double value);

#define ENUM(value) enum_part((GLenum)(value)).text
#define MODE(mode) mode_part(mode).text
#define NUMBER(value) number_part(value).text

/* Enables the scissor test on a rectangle of the current cell. */
void scissor_cell(const Grid *grid, int x, int y, int width, int height);

/* Looks down -z from the origin, with near 1 and far 16. */
void perspective_projection(void);

void fill_cell(const Grid *grid);
void depth_rect(int x0, int y0, int x1, int y1, float z);

/* Covers the cell, with texture coordinates from (s0, t0) to (s1, t1), or from 0 to 1. */
void map_cell(const Grid *grid, float s0, float t0, float s1, float t1);
void texture_cell(const Grid *grid);

/* A whole number from 0 to count - 1. */
int random_index(Grid *grid, int count);

/* Any byte, with 0 and 255 more likely than the rest. */
GLubyte random_byte(Grid *grid);

/* Sets an 8-bit current colour. */
void random_color(Grid *grid);

/* An 8-bit colour, in the form that glTexEnvfv and its like take. */
void random_floats(Grid *grid, GLfloat color[4]);

enum { FULL_CONTRAST = 256, LOW_CONTRAST = 40, MAX_NOISE_TEXELS = 32 * 32 };

/* RGBA texels whose components each span at most `contrast` values. Low contrast keeps the allowed
 * range of a filtered texel narrow. */
void random_texels(Grid *grid, GLubyte *rgba, int count, int contrast);

/* Uploads random texels as one level of the bound 2D texture. */
void random_level(Grid *grid, int level, GLint format, int width, int height, int contrast);

/* Binds and enables a texture, which then replaces the fragment with its nearest texel. */
void use_texture(GLenum target, GLuint name);

/* The same for a 2D texture of random texels, one for each pixel of a cell. */
void use_noise(Grid *grid, GLuint name, GLint format);

/* The same for the 256 x 1 texture whose texel i is (i, 255 - i, i, i). */
void use_ramp(GLuint name);

void set_filter(GLenum target, GLenum filter);
void set_wrap(GLenum target, GLenum s, GLenum t);
void set_env_mode(GLenum mode);

/* Each file's scenes. */
extern const GridScene blend_scenes[], environment_scenes[], combine_scenes[], filter_scenes[],
    texture_scenes[], unpack_scenes[], fragment_test_scenes[], stencil_scenes[], edge_scenes[],
    transform_scenes[], vertex_call_scenes[], lighting_scenes[], fog_scenes[], point_line_scenes[];

#endif
