#include "tools/scenes/translation/batch.h"

#include <string.h>

#include "tools/scenes/translation/arrays.h"
#include "tools/scenes/translation/attributes.h"

enum { MOST_SHORT_INDICES = UINT16_MAX + 1 };

Column column_of_vectors(const Vec4 *first, size_t stride) {
    Column column = {stream_describe(GL_FLOAT, 4, false, 0)};
    column.stream.data = (const uint8_t *)first;
    column.stream.stride = stride;
    return column;
}

Vec4 column_read(const Column *column, uint32_t element) {
    Vec4 value;
    column->stream.fetch(&column->stream, (Selection){&(uint32_t){0}, element, 1}, &value, 1);
    return value;
}

static bool has_values(const VertexBatch *batch, int kind) {
    return batch->columns[kind].stream.data;
}

static bool has_mode(const Translator *translator, GLenum mode) {
    return has_feature(translator, feature_of_enum(ROLE_PRIMITIVE, mode));
}

/* Cutting a polygon up shows wherever its edges or corners are drawn. */
static bool shows_seams(const Translator *translator, GLenum mode) {
    const GLenum *modes = translator->context->rasterization.polygon.modes;
    const bool may_change = is_in_list(translator) && has_feature(translator, FEATURE_POLYGON_MODE);
    return mode > GL_TRIANGLES && !has_mode(translator, mode) &&
           (may_change || modes[FACE_FRONT] != GL_FILL || modes[FACE_BACK] != GL_FILL);
}

bool batch_check_mode(Translator *translator, GLenum mode) {
    if (!can_draw_immediately(translator) && !can_point_at(translator, CLIENT_VERTEX)) {
        return blame_attribute(translator, CLIENT_VERTEX);
    }
    const bool restarts_stipple =
        mode < GL_TRIANGLES && is_enabled(translator->context, CAP_LINE_STIPPLE);
    const bool can_flag = can_draw_immediately(translator) &&
                          abilities_have_family(translator->abilities, CALL_EDGE_FLAG);
    return require_feature(translator, feature_of_enum(ROLE_PRIMITIVE, mode)) ||
           (has_mode(translator, grouping_simplest(mode)) && !restarts_stipple &&
            (can_flag || !shows_seams(translator, mode)));
}

/* `corners` is NULL for the elements in their own order. */
static uint32_t element_at(const GroupedVertex *corners, size_t i) {
    return corners ? corners[i].element : (uint32_t)i;
}

/* The fewest components that leave out only defaults. */
static int32_t size_needed(const Column *column, int kind, const GroupedVertex *corners,
                           size_t count) {
    int32_t size = attribute_kind(kind)->least_size;
    for (size_t i = 0; i < count; i++) {
        const Vec4 value = column_read(column, element_at(corners, i));
        for (int32_t c = size; c < attribute_kind(kind)->size; c++) {
            size = value[c] == (float)(c == 3) ? size : c + 1;
        }
    }
    return size;
}

static bool tell_edge(Translator *translator, const VertexBatch *batch, GroupedVertex corner) {
    Vec4 flag = {corner.edge == EDGE_BOUNDARY};
    if (corner.edge == EDGE_AS_FLAGGED) {
        flag = has_values(batch, CLIENT_EDGE_FLAG)
                   ? column_read(&batch->columns[CLIENT_EDGE_FLAG], corner.element)
                   : attributes_current(translator).values[CLIENT_EDGE_FLAG];
    }
    return tell_attribute(translator, CLIENT_EDGE_FLAG, flag);
}

/* The position comes last. A value that the vertex before had is not repeated. */
static bool tell_vertex(Translator *translator, const VertexBatch *batch, size_t i,
                        const int32_t *sizes, bool flags_edges) {
    bool fine = !flags_edges || tell_edge(translator, batch, batch->corners[i]);
    for (int kind = CLIENT_ARRAY_COUNT - 1; fine && kind >= CLIENT_VERTEX; kind--) {
        const Column *column = &batch->columns[kind];
        if (has_values(batch, kind) && !(flags_edges && kind == CLIENT_EDGE_FLAG)) {
            const Vec4 value = column_read(column, batch->corners[i].element);
            const bool is_repeated =
                kind != CLIENT_VERTEX && i > 0 &&
                vectors_equal(value, column_read(column, batch->corners[i - 1].element));
            fine = is_repeated || tell_attribute_in_size(translator, kind, value, sizes[kind]);
        }
    }
    return fine;
}

static bool tell_immediately(Translator *translator, const VertexBatch *batch, bool flags_edges) {
    int32_t sizes[CLIENT_ARRAY_COUNT] = {0};
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        if (has_values(batch, kind)) {
            sizes[kind] = size_needed(&batch->columns[kind], kind, batch->corners, batch->count);
        }
    }
    bool fine = TELL(translator, CALL_BEGIN, batch->mode);
    for (size_t i = 0; fine && i < batch->count; i++) {
        fine = tell_vertex(translator, batch, i, sizes, flags_edges);
    }
    return fine && TELL(translator, CALL_END, 0);
}

/* A new array of floats; of bytes for edge flags. */
static ShadowArray copy_column(Translator *translator, const Column *column, int kind,
                               const GroupedVertex *corners, size_t count) {
    const bool is_flag = kind == CLIENT_EDGE_FLAG;
    const int32_t size = size_needed(column, kind, corners, count);
    const size_t stride = is_flag ? 1 : (size_t)size * sizeof(GLfloat);
    SceneData *data = tell_data(translator, is_flag ? VALUE_UBYTE : VALUE_FLOAT, count * stride);
    for (size_t i = 0; data && i < count; i++) {
        const Vec4 value = column_read(column, element_at(corners, i));
        const uint8_t flag = value[0] != 0;
        memcpy(data->bytes + i * stride, is_flag ? (const void *)&flag : &value, stride);
    }
    return (ShadowArray){
        true, size, (int32_t)stride, is_flag ? GL_UNSIGNED_BYTE : GL_FLOAT, {.data = data}};
}

/* Copies every column in the order of `corners`. With NULL it copies only those that it must. */
static void point_at_columns(Translator *translator, const VertexBatch *batch,
                             const GroupedVertex *corners, size_t count) {
    ShadowArray arrays[CLIENT_ARRAY_COUNT] = {0};
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        const Column *column = &batch->columns[kind];
        if (column->array && !corners) {
            arrays[kind] = *column->array;
        } else if (has_values(batch, kind)) {
            arrays[kind] = copy_column(translator, column, kind, corners, count);
        }
    }
    tell_arrays(translator, arrays);
}

static void tell_indices(Translator *translator, GLenum mode, const GroupedVertex *corners,
                         size_t count) {
    SceneData *data = tell_data(translator, VALUE_USHORT, count * sizeof(GLushort));
    for (size_t i = 0; data && i < count; i++) {
        const GLushort index = (GLushort)element_at(corners, i);
        memcpy(data->bytes + i * sizeof index, &index, sizeof index);
    }
    tell_element_buffer(translator, NULL);
    tell_call(translator, &(Call){CALL_DRAW_ELEMENTS,
                                  {{.value.i = mode},
                                   {.value.i = (int64_t)count},
                                   {.value.i = GL_UNSIGNED_SHORT},
                                   {.data = data}}});
}

static size_t element_count(const VertexBatch *batch) {
    size_t end = 0;
    for (size_t i = 0; i < batch->count; i++) {
        end = batch->corners[i].element < end ? end : (size_t)batch->corners[i].element + 1;
    }
    return end;
}

/* The scene's own arrays are used where they can be, since their types are part of the test. */
static void draw_from_arrays(Translator *translator, const VertexBatch *batch) {
    const size_t elements = element_count(batch);
    if (batch->call) {
        point_at_columns(translator, batch, NULL, elements);
        tell_call(translator, batch->call);
    } else if (batch->is_from_arrays && has_call(translator, CALL_DRAW_ELEMENTS) &&
               elements <= MOST_SHORT_INDICES) {
        point_at_columns(translator, batch, NULL, elements);
        tell_indices(translator, batch->mode, batch->corners, batch->count);
    } else {
        point_at_columns(translator, batch, batch->corners, batch->count);
        if (!TELL(translator, CALL_DRAW_ARRAYS, batch->mode, 0, (double)batch->count)) {
            tell_indices(translator, batch->mode, NULL, batch->count);
        }
    }
    tell_selectors(translator);
}

static bool check_arrays(Translator *translator, const VertexBatch *batch) {
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        if (has_values(batch, kind) && !can_point_at(translator, kind)) {
            return blame_attribute(translator, kind);
        }
    }
    return batch->call || has_call(translator, CALL_DRAW_ARRAYS) ||
           batch->count <= MOST_SHORT_INDICES || blame_call(translator, CALL_DRAW_ARRAYS);
}

/* An array leaves its current value undefined (section 2.8), and glBegin leaves the last. */
static void tell_current(Translator *translator, const VertexBatch *batch,
                         const GatheredVertex *after, bool flags_edges) {
    const bool is_known = !batch->is_from_arrays || !is_in_list(translator);
    for (int kind = CLIENT_VERTEX + 1; kind < CLIENT_ARRAY_COUNT; kind++) {
        if ((has_values(batch, kind) && is_known) || (flags_edges && kind == CLIENT_EDGE_FLAG)) {
            tell_or_owe_attribute(translator, kind, after->values[kind]);
        }
    }
}

static bool tell_in_own_mode(Translator *translator, const VertexBatch *batch,
                             const GatheredVertex *after, bool flags_edges) {
    const bool has_begin = can_draw_immediately(translator);
    const bool by_arrays =
        !flags_edges && (batch->is_from_arrays || !has_begin) && check_arrays(translator, batch);
    if (!by_arrays && !has_begin) {
        return false;
    }
    if (batch->count > 0 && has_values(batch, CLIENT_VERTEX)) {
        if (!by_arrays && !tell_immediately(translator, batch, flags_edges)) {
            return false;
        }
        if (by_arrays && !translator->is_rehearsal) {
            draw_from_arrays(translator, batch);
        }
    }
    tell_current(translator, batch, after, flags_edges);
    return true;
}

bool tell_batch(Translator *translator, const VertexBatch *batch, const GatheredVertex *after) {
    const GatheredVertex current = attributes_current(translator);
    VertexBatch whole = *batch;
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        if (translator->owed >> kind & 1 && !has_values(batch, kind)) {
            whole.columns[kind] = column_of_vectors(&current.values[kind], 0);
        }
    }
    if (has_mode(translator, batch->mode)) {
        return tell_in_own_mode(translator, &whole, after, false);
    }
    size_t capacity = 0;
    GroupedVertex *corners =
        translator_grow(translator, NULL, &capacity, 3 * batch->count, sizeof *corners);
    if (!corners) {
        return true;
    }
    whole.mode = grouping_simplest(batch->mode);
    whole.count = grouping_simplify(batch->mode, batch->corners, batch->count, corners);
    whole.corners = corners;
    whole.call = NULL;
    const bool fine =
        tell_in_own_mode(translator, &whole, after, shows_seams(translator, batch->mode));
    free(corners);
    return fine;
}
