/* The lookup tables of pixel transfer (section 3.6.3). */
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/pixel/elements.h"

static PixelMap *find_map(Context *context, GLenum name) {
    if (name - GL_PIXEL_MAP_I_TO_I >= PIXEL_MAPS) {
        context_bad_enum(context, "pixel map", name);
        return NULL;
    }
    return &context->pixels.maps[name - GL_PIXEL_MAP_I_TO_I];
}

static bool holds_indices(GLenum name) {
    return name == GL_PIXEL_MAP_I_TO_I || name == GL_PIXEL_MAP_S_TO_S;
}

/* A table is a row of one-component pixels, to which no storage mode applies. */
static ClientPixels locate_table(Context *context, const BufferObject *buffer, GLenum name,
                                 GLenum type, int32_t size, const void *pointer) {
    ClientPixels table = {.width = size};
    pixel_layout_find(holds_indices(name) ? GL_COLOR_INDEX : GL_RED, type, &table.layout);
    if (buffer || pointer) {
        table.first = client_locate_elements(context, buffer, pointer, &table.layout,
                                             (size_t)size * (size_t)table.layout.size);
    }
    return table;
}

/* OpenGL 1.5 does not say that colours are clamped here; later versions do. */
static double map_entry(GLenum name, double value) {
    if (name == GL_PIXEL_MAP_S_TO_S) {
        return (double)round_double(clamp_double(value, INT32_MIN, UINT32_MAX));
    }
    return name == GL_PIXEL_MAP_I_TO_I ? value : clamp_double(value, 0, 1);
}

static void pixel_map(Context *context, GLenum name, GLsizei size, GLenum type,
                      const void *pointer) {
    PixelMap *map = find_map(context, name);
    if (!map) {
        return;
    }
    if (size < 1 || size > MAX_PIXEL_MAP_TABLE ||
        (name <= GL_PIXEL_MAP_I_TO_A && size & (size - 1))) {
        context_error(context, GL_INVALID_VALUE, "this map cannot have %d entries", size);
        return;
    }
    const ClientPixels table =
        locate_table(context, context->buffers.pixel_unpack, name, type, size, pointer);
    if (!table.first) {
        return;
    }
    PixelValues values[MAX_PIXEL_MAP_TABLE];
    elements_read(&table, values);
    map->size = size;
    for (int32_t i = 0; i < size; i++) {
        map->values[i] = map_entry(name, values[i][0]);
    }
}

static void get_pixel_map(Context *context, GLenum name, GLenum type, void *pointer) {
    const PixelMap *map = find_map(context, name);
    if (!map) {
        return;
    }
    const ClientPixels table =
        locate_table(context, context->buffers.pixel_pack, name, type, map->size, pointer);
    PixelValues values[MAX_PIXEL_MAP_TABLE];
    /* Section 6.1.2: a query gives the nearest value that its type has. */
    const double largest = type == GL_UNSIGNED_INT ? UINT32_MAX : UINT16_MAX;
    for (int32_t i = 0; i < map->size; i++) {
        values[i][0] = type == GL_FLOAT ? map->values[i] : clamp_double(map->values[i], 0, largest);
    }
    if (table.first) {
        elements_write(&table, values);
    }
}

void gl_pixel_mapfv(Context *context, GLenum map, GLsizei size, const GLfloat *values) {
    pixel_map(context, map, size, GL_FLOAT, values);
}

void gl_pixel_mapuiv(Context *context, GLenum map, GLsizei size, const GLuint *values) {
    pixel_map(context, map, size, GL_UNSIGNED_INT, values);
}

void gl_pixel_mapusv(Context *context, GLenum map, GLsizei size, const GLushort *values) {
    pixel_map(context, map, size, GL_UNSIGNED_SHORT, values);
}

void gl_get_pixel_mapfv(Context *context, GLenum map, GLfloat *values) {
    get_pixel_map(context, map, GL_FLOAT, values);
}

void gl_get_pixel_mapuiv(Context *context, GLenum map, GLuint *values) {
    get_pixel_map(context, map, GL_UNSIGNED_INT, values);
}

void gl_get_pixel_mapusv(Context *context, GLenum map, GLushort *values) {
    get_pixel_map(context, map, GL_UNSIGNED_SHORT, values);
}

static bool init(Context *context) {
    for (int32_t i = 0; i < PIXEL_MAPS; i++) {
        context->pixels.maps[i].size = 1;
    }
    return true;
}

#define SIZE_QUERY(name)                                                                           \
    {                                                                                              \
        name##_SIZE, QUERY_INT, 1, API_DESKTOP,                                                    \
            QUERY_FIELD(pixels.maps[(name)-GL_PIXEL_MAP_I_TO_I].size)                              \
    }

static const Query queries[] = {
    SIZE_QUERY(GL_PIXEL_MAP_I_TO_I),
    SIZE_QUERY(GL_PIXEL_MAP_S_TO_S),
    SIZE_QUERY(GL_PIXEL_MAP_I_TO_R),
    SIZE_QUERY(GL_PIXEL_MAP_I_TO_G),
    SIZE_QUERY(GL_PIXEL_MAP_I_TO_B),
    SIZE_QUERY(GL_PIXEL_MAP_I_TO_A),
    SIZE_QUERY(GL_PIXEL_MAP_R_TO_R),
    SIZE_QUERY(GL_PIXEL_MAP_G_TO_G),
    SIZE_QUERY(GL_PIXEL_MAP_B_TO_B),
    SIZE_QUERY(GL_PIXEL_MAP_A_TO_A),
    {GL_MAX_PIXEL_MAP_TABLE, QUERY_INT, 1, API_DESKTOP, .constant = MAX_PIXEL_MAP_TABLE},
    {0},
};

const Topic pixel_map_topic = {.init = init, .queries = queries};
