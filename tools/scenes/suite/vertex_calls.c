/* The ways of giving vertices: each type of call, arrays, buffer objects and display lists. */
#include "tools/scenes/suite/grid.h"

/* Each of these is the 8-bit colour (51, 153, 255), and the four-component ones have alpha 153. */
static const GLbyte signed_bytes[4] = {25, 76, 127, 76};
static const GLubyte bytes[4] = {51, 153, 255, 153};
static const GLshort signed_shorts[4] = {6553, 19660, 32767, 19660};
static const GLushort shorts[4] = {13107, 39321, 65535, 39321};
static const GLint signed_integers[4] = {429496729, 1288490188, 2147483647, 1288490188};
static const GLuint integers[4] = {858993459, 2576980377, 4294967295, 2576980377};
static const GLfloat floats[4] = {0.2f, 0.6f, 1, 0.6f};
static const GLdouble doubles[4] = {0.2, 0.6, 1, 0.6};

static void show_color(Grid *grid, const char *name) {
    next_cell(grid, "%s", name);
    glRecti(1, 1, 15, 15);
    glColor4ub(255, 0, 0, 0);
}

/* Draws a cell with each of the four forms of one type, which no function can abstract over. */
#define SHOW_COLOR_FORMS(type, c)                                                                  \
    (glColor3##type((c)[0], (c)[1], (c)[2]), show_color(grid, "color3" #type),                     \
     glColor3##type##v(c), show_color(grid, "color3" #type "v"),                                   \
     glColor4##type((c)[0], (c)[1], (c)[2], (c)[3]), show_color(grid, "color4" #type),             \
     glColor4##type##v(c), show_color(grid, "color4" #type "v"))

static void color_forms(Grid *grid) {
    SHOW_COLOR_FORMS(b, signed_bytes);
    SHOW_COLOR_FORMS(ub, bytes);
    SHOW_COLOR_FORMS(s, signed_shorts);
    SHOW_COLOR_FORMS(us, shorts);
    SHOW_COLOR_FORMS(i, signed_integers);
    SHOW_COLOR_FORMS(ui, integers);
    SHOW_COLOR_FORMS(f, floats);
    SHOW_COLOR_FORMS(d, doubles);
}

/* One textured quad, with a different size or form of call at each corner. */
#define SHOW_VERTEX_FORMS(type, Type)                                                              \
    (next_cell(grid, "type_" #type), glBegin(GL_QUADS), glTexCoord1##type(0),                      \
     glVertex2##type(0, 0), glTexCoord2##type##v((const Type[]){1, 0}), glVertex3##type(16, 0, 0), \
     glTexCoord3##type(1, 1, 5), glVertex4##type##v((const Type[]){16, 16, 0, 1}),                 \
     glTexCoord4##type(0, 1, 0, 1), glVertex2##type##v((const Type[]){0, 16}), glEnd())

static void vertex_forms(Grid *grid) {
    use_noise(grid, 1, GL_RGBA8);
    SHOW_VERTEX_FORMS(s, GLshort);
    SHOW_VERTEX_FORMS(i, GLint);
    SHOW_VERTEX_FORMS(f, GLfloat);
    SHOW_VERTEX_FORMS(d, GLdouble);
}

/* Two quads, side by side, in every type that an array of each kind takes exactly. */
typedef struct MixedVertex {
    GLdouble position_double[2];
    GLfloat position_float[3], coordinate_float[2], color_float[4];
    GLint position_int[2];
    GLshort position_short[4], coordinate_short[2];
    GLushort color_short[4];
    GLubyte color_byte[4];
    GLuint padding;
} MixedVertex;

enum { VERTICES = 8 };

static MixedVertex make_vertex(int i) {
    const GLshort s = i % 4 == 1 || i % 4 == 2;
    const GLshort t = i % 4 >= 2;
    const GLshort x = (GLshort)(8 * (i / 4 + s));
    const GLshort y = (GLshort)(16 * t);
    MixedVertex vertex = {
        .position_double = {x, y},
        .position_float = {x, y, 0.5f},
        .position_int = {x, y},
        .position_short = {(GLshort)(2 * x), (GLshort)(2 * y), 1, 2},
        .coordinate_float = {s, t},
        .coordinate_short = {s, t},
    };
    for (int c = 0; c < 4; c++) {
        const int source = (c + i / 4 * 2) % 4;
        vertex.color_float[c] = floats[source];
        vertex.color_short[c] = shorts[source];
        vertex.color_byte[c] = bytes[source];
    }
    return vertex;
}

typedef struct ArrayLayout {
    GLint size;
    GLenum type;
    size_t offset;
} ArrayLayout;

static const ArrayLayout positions[] = {
    {2, GL_DOUBLE, offsetof(MixedVertex, position_double)},
    {3, GL_FLOAT, offsetof(MixedVertex, position_float)},
    {2, GL_INT, offsetof(MixedVertex, position_int)},
    {4, GL_SHORT, offsetof(MixedVertex, position_short)},
};
static const ArrayLayout colors[] = {
    {4, GL_UNSIGNED_BYTE, offsetof(MixedVertex, color_byte)},
    {3, GL_UNSIGNED_BYTE, offsetof(MixedVertex, color_byte)},
    {4, GL_UNSIGNED_SHORT, offsetof(MixedVertex, color_short)},
    {4, GL_FLOAT, offsetof(MixedVertex, color_float)},
};
static const ArrayLayout coordinates[] = {
    {2, GL_FLOAT, offsetof(MixedVertex, coordinate_float)},
    {2, GL_SHORT, offsetof(MixedVertex, coordinate_short)},
};

typedef struct IndexLists {
    GLuint integers[4];
    GLushort shorts[6];
    GLubyte bytes[4];
} IndexLists;

static const IndexLists indices = {{4, 5, 6, 7}, {0, 1, 2, 4, 6, 7}, {3, 0, 2, 1}};

static void set_array(void (*pointer)(GLint, GLenum, GLsizei, const void *), ArrayLayout layout,
                      uintptr_t base) {
    pointer(layout.size, layout.type, sizeof(MixedVertex), (const void *)(base + layout.offset));
}

/* A base is the address of client memory, or 0 for the start of a buffer object. */
static void draw_arrays(Grid *grid, uintptr_t vertex_base, uintptr_t index_base) {
    /* The types of the positions and of the colours. */
    static const char *const layouts[COUNT(positions)] = {"2d_4ub", "3f_3ub", "2i_4us", "4s_4f"};
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    for (int row = 0; row < COUNT(positions); row++) {
        set_array(glVertexPointer, positions[row], vertex_base);
        set_array(glColorPointer, colors[row], vertex_base);
        set_array(glTexCoordPointer, coordinates[row % COUNT(coordinates)], vertex_base);
        next_cell(grid, "quads-%s", layouts[row]);
        glDrawArrays(GL_QUADS, 0, VERTICES);
        next_cell(grid, "fan-%s", layouts[row]);
        glDrawArrays(GL_TRIANGLE_FAN, 4, 4);
        next_cell(grid, "uint_indices-%s", layouts[row]);
        glDrawElements(GL_QUADS, 4, GL_UNSIGNED_INT,
                       (const void *)(index_base + offsetof(IndexLists, integers)));
        next_cell(grid, "ushort_indices-%s", layouts[row]);
        glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT,
                       (const void *)(index_base + offsetof(IndexLists, shorts)));
        next_cell(grid, "range-%s", layouts[row]);
        glDrawRangeElements(GL_TRIANGLE_STRIP, 0, 3, 4, GL_UNSIGNED_BYTE,
                            (const void *)(index_base + offsetof(IndexLists, bytes)));
    }
}

static void arrays(Grid *grid) {
    MixedVertex vertices[VERTICES];
    for (int i = 0; i < VERTICES; i++) {
        vertices[i] = make_vertex(i);
    }
    use_texture(GL_TEXTURE_2D, 1);
    random_level(grid, 0, GL_RGBA8, 4, 4, FULL_CONTRAST);
    set_env_mode(GL_MODULATE);
    if (grid->variant != GL_ARRAY_BUFFER) {
        draw_arrays(grid, (uintptr_t)vertices, (uintptr_t)&indices);
        return;
    }
    record_subject(GL_ARRAY_BUFFER);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, NULL, GL_DYNAMIC_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, sizeof vertices / 2, sizeof vertices / 2, &vertices[4]);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof vertices / 2, vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, &indices, GL_STATIC_DRAW);
    draw_arrays(grid, 0, 0);
}

/* A list sees the state of its call, leaves its own behind, and may call a later list. */
static void lists_and_attributes(Grid *grid) {
    glNewList(1, GL_COMPILE);
    glRecti(0, 0, 8, 8);
    glCallList(2);
    glEndList();
    next_cell(grid, "compile_and_execute");
    glNewList(2, GL_COMPILE_AND_EXECUTE);
    glColor3ubv(bytes);
    glRecti(8, 8, 16, 16);
    glEndList();
    next_cell(grid, "nested");
    random_color(grid);
    glCallList(1);
    glRecti(0, 8, 4, 16);

    glPushAttrib(GL_CURRENT_BIT | GL_COLOR_BUFFER_BIT);
    random_color(grid);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    show_color(grid, "pushed");
    glPopAttrib();
    show_color(grid, "popped");
}

const GridScene vertex_call_scenes[] = {
    {"calls/colors", color_forms, 0, 16, 8, 4},
    {"calls/vertices", vertex_forms, 0, 16, 4, 1},
    {"calls/client-arrays", arrays, 0, 16, 5, 4},
    {"calls/buffer-objects", arrays, GL_ARRAY_BUFFER, 16, 5, 4},
    {"calls/lists", lists_and_attributes, 0, 16, 4, 1},
    {0},
};
