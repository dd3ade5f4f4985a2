#include "gl_subset/commands/vertex/current.h"

#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

static bool have_column(Mesh *mesh, Attribute attribute) {
    if (!mesh->columns[attribute]) {
        mesh->columns[attribute] = calloc(COLUMN_ROWS, sizeof(Vec4));
    }
    return mesh->columns[attribute];
}

void vary_attribute(Context *context, Attribute attribute, Vec4 value) {
    Mesh *mesh = &context->current.mesh;
    const Vec4 shared = context->current.values[attribute];
    context->current.values[attribute] = value;
    if (!have_column(mesh, attribute)) {
        context_out_of_memory(context);
        return;
    }
    Vec4 *column = mesh->columns[attribute];
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        column[i] = shared;
    }
    column[LOOP_START] = shared;
    mesh->attributes |= 1U << attribute;
}

void gl_multi_tex_coord4f(Context *context, GLenum unit, GLfloat s, GLfloat t, GLfloat r,
                          GLfloat q) {
    if (unit - GL_TEXTURE0 >= MAX_TEXTURE_UNITS) {
        context_bad_enum(context, "texture unit", unit);
        return;
    }
    set_attribute(context, ATTRIB_TEXCOORD0 + (unit - GL_TEXTURE0), (Vec4){s, t, r, q});
}

void gl_secondary_color3f(Context *context, GLfloat red, GLfloat green, GLfloat blue) {
    set_attribute(context, ATTRIB_SECONDARY_COLOR, (Vec4){red, green, blue, 0});
}

void gl_fog_coordf(Context *context, GLfloat coordinate) {
    set_attribute(context, ATTRIB_FOG_COORD, (Vec4){coordinate, 0, 0, 1});
}

void gl_indexf(Context *context, GLfloat index) {
    context->current.values[ATTRIB_INDEX][0] = index;
}

void gl_edge_flag(Context *context, GLboolean flag) {
    set_attribute(context, ATTRIB_EDGE_FLAG, (Vec4){flag ? 1.0f : 0.0f, 0, 0, 1});
}

static bool init(Context *context) {
    Vec4 *values = context->current.values;
    for (Attribute attribute = 0; attribute < ARRAY_COUNT; attribute++) {
        values[attribute] = (Vec4){0, 0, 0, 1};
    }
    values[ATTRIB_COLOR] = (Vec4){1, 1, 1, 1};
    values[ATTRIB_NORMAL][2] = 1;
    values[ATTRIB_EDGE_FLAG][0] = 1;
    values[ATTRIB_INDEX][0] = 1;
    return have_column(&context->current.mesh, ATTRIB_POSITION);
}

static void release(Context *context) {
    free(context->current.welding);
    for (Attribute attribute = 0; attribute < ATTRIB_COUNT; attribute++) {
        free(context->current.mesh.columns[attribute]);
    }
}

static void get_texcoord(Context *context, GLenum name, double *values) {
    (void)name;
    for (int i = 0; i < 4; i++) {
        values[i] = context->current.values[ATTRIB_TEXCOORD0 + context->active_texture][i];
    }
}

/* An array may have given it any byte. */
static void get_edge_flag(Context *context, GLenum name, double *values) {
    (void)name;
    values[0] = context->current.values[ATTRIB_EDGE_FLAG][0] != 0;
}

#define VALUE(attribute) QUERY_FIELD(current.values[attribute])

static const Query queries[] = {
    {GL_CURRENT_COLOR, QUERY_COLOR, 4, VALUE(ATTRIB_COLOR)},
    {GL_CURRENT_NORMAL, QUERY_COLOR, 3, VALUE(ATTRIB_NORMAL)},
    {GL_CURRENT_TEXTURE_COORDS, QUERY_FLOAT, 4, .get = get_texcoord},
    {GL_CURRENT_SECONDARY_COLOR, QUERY_COLOR, 4, API_DESKTOP, VALUE(ATTRIB_SECONDARY_COLOR)},
    {GL_CURRENT_FOG_COORD, QUERY_FLOAT, 1, API_DESKTOP, VALUE(ATTRIB_FOG_COORD)},
    {GL_CURRENT_INDEX, QUERY_FLOAT, 1, API_DESKTOP, VALUE(ATTRIB_INDEX)},
    {GL_EDGE_FLAG, QUERY_FLOAT, 1, API_DESKTOP, .get = get_edge_flag},
    {0},
};

static const AttribGroup groups[] = {
    {GL_CURRENT_BIT, .offset = offsetof(Context, current.values),
     .size = sizeof(Vec4[ARRAY_COUNT])},
    {0},
};

const Topic current_topic = {
    .init = init, .release = release, .queries = queries, .groups = groups};
