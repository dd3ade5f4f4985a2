#include "gl_subset/vertex/immediate.h"

#include "gl_subset/growable.h"
#include "gl_subset/pipeline/draw.h"
#include "raster/float_mode.h"

enum { MAX_IMMEDIATE_VERTICES = 1 << 26 }; /* of one strip, fan, loop or polygon */

static bool grow_column(CurrentState *current, Attribute attribute, int32_t vertex_count) {
    Vec4 *column = grow(current->mesh.columns[attribute], &current->capacities[attribute],
                        (size_t)vertex_count + MESH_PADDING, sizeof *column);
    if (column) {
        current->mesh.columns[attribute] = column;
    }
    return column;
}

void immediate_vary(Context *context, Attribute attribute, Vec4 value) {
    CurrentState *current = &context->current;
    const Vec4 shared = current->values[attribute];
    current->values[attribute] = value;
    if (!grow_column(current, attribute, current->vertex_limit)) {
        context_out_of_memory(context);
        return;
    }
    Vec4 *column = current->mesh.columns[attribute];
    for (int32_t i = 0; i < current->mesh.vertex_count; i++) {
        column[i] = shared;
    }
    current->mesh.attributes |= 1U << attribute;
}

static bool double_columns(CurrentState *current) {
    if (current->vertex_limit >= MAX_IMMEDIATE_VERTICES) {
        return false;
    }
    for (AttributeSet rest = current->mesh.attributes; rest; rest &= rest - 1) {
        if (!grow_column(current, first_attribute(rest), 2 * current->vertex_limit)) {
            return false;
        }
    }
    current->vertex_limit *= 2;
    return true;
}

static inline void append_vertex(CurrentState *current, Vec4 position) {
    Mesh *mesh = &current->mesh;
    const int32_t row = mesh->vertex_count++;
    mesh->columns[ATTRIB_POSITION][row] = position;
    for (AttributeSet rest = mesh->attributes & ~(1U << ATTRIB_POSITION); rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        mesh->columns[attribute][row] = current->values[attribute];
    }
}

static void draw_and_empty(Context *context) {
    Mesh *mesh = &context->current.mesh;
    uint32_t indices[BATCH_VERTICES]; /* the most that separate primitives gather */
    if (weld_may_pay(mesh) && is_enabled(context, CAP_LIGHTING)) {
        weld_in_place(mesh, indices, context->current.weld_table);
    }
    mesh_draw(context, mesh);
    mesh->vertex_count = 0;
    mesh->indices = NULL;
}

/* Separate primitives are drawn a batch at a time, while their vertices are still in the cache. */
__attribute__((noinline)) static void append_past_limit(Context *context, Vec4 position) {
    CurrentState *current = &context->current;
    if (current->vertex_limit == 0) {
        return;
    }
    if (mode_is_separate(current->mesh.mode)) {
        const FloatMode callers = float_mode_enter();
        draw_and_empty(context);
        float_mode_leave(callers);
    } else if (!double_columns(current)) {
        context_out_of_memory(context);
        return;
    }
    append_vertex(current, position);
}

void immediate_vertex(Context *context, Vec4 position) {
    if (context->current.mesh.vertex_count < context->current.vertex_limit) {
        append_vertex(&context->current, position);
    } else {
        append_past_limit(context, position);
    }
}

void gl_begin(Context *context, GLenum mode) {
    if (check_mode(context, mode)) {
        context->dispatch.gates |= GATE_INSIDE_BEGIN;
        context->current.mesh.mode = mode;
        context->current.mesh.attributes = 1U << ATTRIB_POSITION;
        context->current.vertex_limit = BATCH_VERTICES;
    }
}

void gl_end(Context *context) {
    if (!(context->dispatch.gates & GATE_INSIDE_BEGIN)) {
        context_error(context, GL_INVALID_OPERATION, "there was no glBegin");
        return;
    }
    context->dispatch.gates &= ~(uint32_t)GATE_INSIDE_BEGIN;
    draw_and_empty(context);
    context->current.vertex_limit = 0;
}

void gl_rectf(Context *context, GLfloat x1, GLfloat y1, GLfloat x2, GLfloat y2) {
    gl_begin(context, GL_POLYGON);
    gl_vertex4f(context, x1, y1, 0, 1);
    gl_vertex4f(context, x2, y1, 0, 1);
    gl_vertex4f(context, x2, y2, 0, 1);
    gl_vertex4f(context, x1, y2, 0, 1);
    gl_end(context);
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
    set_attribute(context, ATTRIB_SECONDARY_COLOR, (Vec4){red, green, blue, 1});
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
    return grow_column(&context->current, ATTRIB_POSITION, BATCH_VERTICES);
}

static void release(Context *context) {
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

#define VALUE(attribute) QUERY_FIELD(current.values[attribute])

static const Query queries[] = {
    {GL_CURRENT_COLOR, QUERY_COLOR, 4, VALUE(ATTRIB_COLOR)},
    {GL_CURRENT_NORMAL, QUERY_COLOR, 3, VALUE(ATTRIB_NORMAL)},
    {GL_CURRENT_TEXTURE_COORDS, QUERY_FLOAT, 4, .get = get_texcoord},
    {GL_CURRENT_SECONDARY_COLOR, QUERY_COLOR, 4, API_DESKTOP, VALUE(ATTRIB_SECONDARY_COLOR)},
    {GL_CURRENT_FOG_COORD, QUERY_FLOAT, 1, API_DESKTOP, VALUE(ATTRIB_FOG_COORD)},
    {GL_CURRENT_INDEX, QUERY_FLOAT, 1, API_DESKTOP, VALUE(ATTRIB_INDEX)},
    {GL_EDGE_FLAG, QUERY_FLOAT, 1, API_DESKTOP, VALUE(ATTRIB_EDGE_FLAG)},
    {0},
};

static const AttribGroup groups[] = {
    {GL_CURRENT_BIT, .offset = offsetof(Context, current.values),
     .size = sizeof(Vec4[ARRAY_COUNT])},
    {0},
};

const Topic current_topic = {init, .release = release, .queries = queries, .groups = groups};
