#include <math.h>
#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/answers/phrase.h"
#include "tools/scenes/random/wide_pass.h"
#include "tools/scenes/scene/element.h"

enum { MAX_STREAMS = 8, SLOT = 4 * sizeof(GLdouble) };

/* One way to give an attribute: by this call, or by an array of this size and type. */
typedef struct AttributeForm {
    CallId call;
    GLint size;
    GLenum type;
} AttributeForm;

typedef struct AttributeKind {
    size_t offset; /* in RolledVertex */
    bool is_normalized;
    GLenum array;
    CallId pointer;
    AttributeForm forms[4];
} AttributeKind;

/* Signed bytes are left out, since versions differ on them. */
static const AttributeKind POSITION = {offsetof(RolledVertex, position),
                                       false,
                                       GL_VERTEX_ARRAY,
                                       CALL_VERTEX_POINTER,
                                       {{CALL_VERTEX3F, 3, GL_FLOAT},
                                        {CALL_VERTEX3DV, 3, GL_DOUBLE},
                                        {CALL_VERTEX3S, 3, GL_SHORT},
                                        {CALL_VERTEX3IV, 3, GL_INT}}};
static const AttributeKind COLOR = {offsetof(RolledVertex, color),
                                    true,
                                    GL_COLOR_ARRAY,
                                    CALL_COLOR_POINTER,
                                    {{CALL_COLOR4FV, 4, GL_FLOAT},
                                     {CALL_COLOR4UB, 4, GL_UNSIGNED_BYTE},
                                     {CALL_COLOR3USV, 3, GL_UNSIGNED_SHORT},
                                     {CALL_COLOR3D, 3, GL_DOUBLE}}};
static const AttributeKind SECONDARY = {offsetof(RolledVertex, secondary),
                                        true,
                                        GL_SECONDARY_COLOR_ARRAY,
                                        CALL_SECONDARY_COLOR_POINTER,
                                        {{CALL_SECONDARY_COLOR3FV, 3, GL_FLOAT},
                                         {CALL_SECONDARY_COLOR3UB, 3, GL_UNSIGNED_BYTE},
                                         {CALL_SECONDARY_COLOR3UI, 3, GL_UNSIGNED_INT},
                                         {CALL_SECONDARY_COLOR3DV, 3, GL_DOUBLE}}};
static const AttributeKind NORMAL = {offsetof(RolledVertex, normal),
                                     true,
                                     GL_NORMAL_ARRAY,
                                     CALL_NORMAL_POINTER,
                                     {{CALL_NORMAL3FV, 3, GL_FLOAT},
                                      {CALL_NORMAL3D, 3, GL_DOUBLE},
                                      {CALL_NORMAL3SV, 3, GL_SHORT},
                                      {CALL_NORMAL3I, 3, GL_INT}}};
static const AttributeKind FOG = {offsetof(RolledVertex, fog),
                                  false,
                                  GL_FOG_COORD_ARRAY,
                                  CALL_FOG_COORD_POINTER,
                                  {{CALL_FOG_COORDF, 1, GL_FLOAT},
                                   {CALL_FOG_COORDFV, 1, GL_FLOAT},
                                   {CALL_FOG_COORDD, 1, GL_DOUBLE},
                                   {CALL_FOG_COORDDV, 1, GL_DOUBLE}}};
static const AttributeKind COORDINATES = {offsetof(RolledVertex, strq),
                                          false,
                                          GL_TEXTURE_COORD_ARRAY,
                                          CALL_TEX_COORD_POINTER,
                                          {{CALL_MULTI_TEX_COORD4FV, 4, GL_FLOAT},
                                           {CALL_MULTI_TEX_COORD3F, 3, GL_FLOAT},
                                           {CALL_MULTI_TEX_COORD3DV, 3, GL_DOUBLE},
                                           {CALL_MULTI_TEX_COORD2F, 2, GL_FLOAT}}};

typedef struct AttributeStream {
    const AttributeKind *kind;
    AttributeForm form;
    GLenum unit;      /* for texture coordinates, or else 0 */
    bool is_constant; /* the first vertex's value is current for all */
} AttributeStream;

typedef struct Delivery {
    Dice *dice;
    GLenum mode;
    const RolledVertex *vertices;
    int32_t count;
    AttributeStream streams[MAX_STREAMS]; /* the position is last */
    int32_t stream_count;
} Delivery;

static void add_stream(Delivery *delivery, const AttributeKind *kind, GLenum unit) {
    Random *modes = &delivery->dice->modes;
    const AttributeForm form = PICK(modes, kind->forms);
    delivery->streams[delivery->stream_count++] =
        (AttributeStream){kind, form, unit, kind != &POSITION && random_one_in(modes, 6)};
}

/* As the stream's type holds it. */
static double component(const AttributeStream *stream, const RolledVertex *vertex, int32_t index) {
    const GLenum type = stream->form.type;
    GLfloat value;
    memcpy(&value, (const char *)vertex + stream->kind->offset + (size_t)index * sizeof value,
           sizeof value);
    if (type == GL_FLOAT || type == GL_DOUBLE) {
        return value;
    }
    const int bits =
        8 * (int)value_size(value_type_of(type)) - (type == GL_SHORT || type == GL_INT);
    return round(value * (stream->kind->is_normalized ? ldexp(1, bits) - 1 : 1));
}

static void give_value(const AttributeStream *stream, const RolledVertex *vertex) {
    Phrase phrase = {stream->form.call, {stream->unit}};
    for (int32_t i = 0; i < stream->form.size; i++) {
        phrase.numbers[i + (stream->unit != 0)] = component(stream, vertex, i);
    }
    phrase_call(phrase);
}

static void draw_immediately(const Delivery *delivery, bool changes_material) {
    glBegin(delivery->mode);
    for (int32_t i = 0; i < delivery->count; i++) {
        if (changes_material) {
            glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, delivery->vertices[i].secondary);
        }
        for (int32_t k = 0; k < delivery->stream_count; k++) {
            if (!delivery->streams[k].is_constant) {
                give_value(&delivery->streams[k], &delivery->vertices[i]);
            }
        }
    }
    glEnd();
}

/* Interleaved, with a slot for each stream. The vertices go in backwards, after one of zeros. */
static void fill_block(const Delivery *delivery, uint8_t *block, size_t stride) {
    for (int32_t i = 0; i < delivery->count; i++) {
        for (int32_t k = 0; k < delivery->stream_count; k++) {
            const AttributeStream *stream = &delivery->streams[k];
            const ValueType type = value_type_of(stream->form.type);
            uint8_t *slot = block + (size_t)(delivery->count - i) * stride + (size_t)k * SLOT;
            for (int32_t c = 0; c < stream->form.size; c++) {
                element_store(
                    type, slot + (size_t)c * value_size(type),
                    element_of_number(type, component(stream, &delivery->vertices[i], c)));
            }
        }
    }
}

/* `start` is the block's address, or 0 for a buffer object. */
static void point_at(const Delivery *delivery, uintptr_t start, size_t stride) {
    for (int32_t k = 0; k < delivery->stream_count; k++) {
        const AttributeStream *stream = &delivery->streams[k];
        const Argument arguments[] = {{.i = stream->form.size},
                                      {.i = stream->form.type},
                                      {.i = (int64_t)stride},
                                      {.p = (const void *)(start + (size_t)k * SLOT)}};
        const CallId pointer = stream->kind->pointer;
        if (stream->unit) {
            glClientActiveTexture(stream->unit);
        }
        record_call(pointer, arguments + 4 - call_signatures[pointer].parameter_count);
        (stream->is_constant ? glDisableClientState : glEnableClientState)(stream->kind->array);
    }
}

static void upload(GLenum target, const void *bytes, size_t size) {
    const size_t half = size / 2;
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, (GLsizeiptr)size, NULL, GL_STATIC_DRAW);
    glBufferSubData(target, (GLintptr)half, (GLsizeiptr)(size - half), (const char *)bytes + half);
    glBufferSubData(target, 0, (GLsizeiptr)half, bytes);
}

static void draw_elements(const Delivery *delivery, bool is_buffered) {
    static const GLenum TYPES[] = {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT};
    Random *values = &delivery->dice->values;
    const GLenum type = PICK(values, TYPES);
    const size_t each = value_size(value_type_of(type));
    GLuint indices[MAX_DELIVERED] = {0};
    for (int32_t i = 0; i < delivery->count; i++) {
        element_store(value_type_of(type), (uint8_t *)indices + (size_t)i * each,
                      (Argument){.i = delivery->count - i});
    }
    if (is_buffered) {
        upload(GL_ELEMENT_ARRAY_BUFFER, indices, sizeof indices);
    }
    const void *pointer = is_buffered ? NULL : indices;
    if (random_one_in(values, 2)) {
        glDrawElements(delivery->mode, delivery->count, type, pointer);
    } else {
        glDrawRangeElements(delivery->mode, 1, (GLuint)delivery->count, delivery->count, type,
                            pointer);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
}

static void draw_array_elements(const Delivery *delivery) {
    glBegin(delivery->mode);
    for (GLint i = delivery->count; i > 0; i--) {
        glArrayElement(i);
    }
    glEnd();
}

typedef enum { WAY_IMMEDIATE, WAY_ARRAYS, WAY_ELEMENTS, WAY_ARRAY_ELEMENT } DeliveryWay;

static void draw_from_arrays(const Delivery *delivery, DeliveryWay way) {
    _Alignas(GLdouble) uint8_t block[(MAX_DELIVERED + 1) * MAX_STREAMS * SLOT] = {0};
    const size_t stride = (size_t)delivery->stream_count * SLOT;
    const bool is_buffered = random_one_in(&delivery->dice->values, 3);
    fill_block(delivery, block, stride);
    if (is_buffered) {
        upload(GL_ARRAY_BUFFER, block, (size_t)(delivery->count + 1) * stride);
    }
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    point_at(delivery, is_buffered ? 0 : (uintptr_t)block, stride);
    if (way == WAY_ARRAYS) {
        glDrawArrays(delivery->mode, 1, delivery->count);
    } else if (way == WAY_ELEMENTS) {
        draw_elements(delivery, is_buffered);
    } else {
        draw_array_elements(delivery);
    }
    glPopClientAttrib();
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

static void choose_streams(Delivery *delivery, const Pass *pass) {
    for (int32_t unit = 0; unit < pass->texture_units; unit++) {
        add_stream(delivery, &COORDINATES, GL_TEXTURE0 + (GLenum)unit);
    }
    if (pass->lit || pass->has_normals) {
        add_stream(delivery, &NORMAL, 0);
    }
    if (pass->color_sum) {
        add_stream(delivery, &SECONDARY, 0);
    }
    if (pass->fog_coordinates) {
        add_stream(delivery, &FOG, 0);
    }
    add_stream(delivery, &COLOR, 0);
    add_stream(delivery, &POSITION, 0);
}

static void give_constants(const Delivery *delivery, const RolledVertex *vertex) {
    for (int32_t k = 0; k < delivery->stream_count; k++) {
        if (delivery->streams[k].is_constant) {
            give_value(&delivery->streams[k], vertex);
        }
    }
}

/* A list is compiled under other current values than those that it runs under. */
void deliver_vertices(Dice *dice, const Pass *pass, GLenum mode, const RolledVertex *vertices,
                      int32_t count) {
    Delivery delivery = {dice, mode, vertices, count};
    choose_streams(&delivery, pass);
    const DeliveryWay way = random_below(&dice->modes, WAY_ARRAY_ELEMENT + 1);
    const GLuint list = random_one_in(&dice->modes, 4) ? glGenLists(1) : 0;
    glFlush(); /* or Mesa may keep a part of an earlier, longer variant */
    if (list) {
        give_constants(&delivery, &vertices[1]);
        glNewList(list, GL_COMPILE);
    } else {
        give_constants(&delivery, vertices);
    }
    if (way == WAY_IMMEDIATE) {
        draw_immediately(&delivery, pass->lit && random_one_in(&dice->modes, 3));
    } else {
        draw_from_arrays(&delivery, way);
    }
    if (list) {
        glEndList();
        give_constants(&delivery, vertices);
        glCallList(list);
    }
}
