#include "gl_subset/commands/draw/immediate.h"

#include <stdlib.h>

#include "backend/float_mode.h"
#include "backend/scalar.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/draw/draw.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/vertex/weld.h"

typedef struct Welding {
    WeldTable table;
    uint32_t indices[MAX_PORTION_ELEMENTS];
} Welding;

static void copy_row(Mesh *mesh, int32_t to, int32_t from) {
    for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
        mesh->columns[first_attribute(rest)][to] = mesh->columns[first_attribute(rest)][from];
    }
}

static void draw_gathered(Context *context) {
    Mesh *mesh = &context->current.mesh;
    draw_mesh(context, mesh);
    mesh->vertex_count = mesh->index_count = 0;
}

/* Draws a full portion, and keeps the vertices that later primitives share with it. */
static void draw_so_far(Context *context) {
    Mesh *mesh = &context->current.mesh;
    if (mesh->mode == GL_LINE_LOOP) {
        copy_row(mesh, LOOP_START, 0);
        mesh->mode = GL_LINE_STRIP;
        context->current.closes_loop = true;
    }
    mesh->is_unfinished = true;
    draw_gathered(context);
    mesh->is_resumed = true;
    mesh->vertex_count = mode_has_hub(mesh->mode);
    for (int32_t row = PORTION_VERTICES - mode_overlap(mesh->mode); row < PORTION_VERTICES; row++) {
        copy_row(mesh, mesh->vertex_count++, row);
    }
}

/* Each index may bring a vertex of its own. */
static int32_t index_room(const Mesh *mesh) {
    const int32_t room =
        min_int(PORTION_VERTICES - mesh->vertex_count, MAX_PORTION_ELEMENTS - mesh->index_count);
    return room - room % PORTION_GRAIN;
}

__attribute__((noinline)) static void append_past_limit(Context *context, Vec4 position) {
    CurrentState *current = &context->current;
    Mesh *mesh = &current->mesh;
    if (!(context->dispatch.gates & GATE_INSIDE_BEGIN)) {
        return;
    }
    if (!mesh->indices || index_room(mesh) == 0) {
        const FloatMode callers = float_mode_enter();
        draw_so_far(context);
        float_mode_leave(callers);
    }
    if (mesh->indices) {
        current->index_limit = mesh->index_count + index_room(mesh);
        weld_vertex(mesh, &current->welding->table, position, current->values);
    } else {
        mesh_append(mesh, position, current->values);
    }
}

void immediate_vertex(Context *context, Vec4 position) {
    CurrentState *current = &context->current;
    if (current->mesh.vertex_count < current->vertex_limit) {
        mesh_append(&current->mesh, position, current->values);
    } else if (current->mesh.index_count < current->index_limit) {
        weld_vertex(&current->mesh, &current->welding->table, position, current->values);
    } else {
        append_past_limit(context, position);
    }
}

/* Most contexts never weld. One that has no memory for it draws the same picture. */
static bool have_welding(CurrentState *current) {
    if (!current->welding) {
        current->welding = calloc(1, sizeof(Welding));
    }
    return current->welding;
}

void gl_begin(Context *context, GLenum mode) {
    if (!check_mode(context, mode) || !check_draw_framebuffer(context)) {
        return;
    }
    CurrentState *current = &context->current;
    /* Without lighting, a vertex is as quick to process again as to look up. */
    const bool welds =
        weld_suits(mode) && is_enabled(context, CAP_LIGHTING) && have_welding(current);
    context->dispatch.gates |= GATE_INSIDE_BEGIN;
    current->mesh.mode = mode;
    current->mesh.attributes = 1U << ATTRIB_POSITION;
    current->mesh.indices = welds ? current->welding->indices : NULL;
    current->mesh.vertex_count = current->mesh.index_count = 0;
    current->vertex_limit = welds ? 0 : PORTION_VERTICES;
    current->index_limit = welds ? PORTION_VERTICES : 0;
}

void gl_end(Context *context) {
    if (!(context->dispatch.gates & GATE_INSIDE_BEGIN)) {
        context_error(context, GL_INVALID_OPERATION, "there was no glBegin");
        return;
    }
    context->dispatch.gates &= ~(uint32_t)GATE_INSIDE_BEGIN;
    CurrentState *current = &context->current;
    if (current->closes_loop) {
        copy_row(&current->mesh, current->mesh.vertex_count++, LOOP_START);
    }
    current->mesh.is_unfinished = false;
    draw_gathered(context);
    current->mesh.is_resumed = current->closes_loop = false;
    current->vertex_limit = current->index_limit = 0;
}

void gl_rectf(Context *context, GLfloat x1, GLfloat y1, GLfloat x2, GLfloat y2) {
    gl_begin(context, GL_POLYGON);
    if (!(context->dispatch.gates & GATE_INSIDE_BEGIN)) {
        return;
    }
    gl_vertex4f(context, x1, y1, 0, 1);
    gl_vertex4f(context, x2, y1, 0, 1);
    gl_vertex4f(context, x2, y2, 0, 1);
    gl_vertex4f(context, x1, y2, 0, 1);
    gl_end(context);
}
