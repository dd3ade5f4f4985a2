#include "tools/scenes/translation/blocks.h"

#include "tools/scenes/translation/attributes.h"
#include "tools/scenes/translation/draws.h"
#include "tools/scenes/translation/spoilt_textures.h"

static bool blame_block(Translator *translator) {
    translator->lack = translator->block.lack;
    return false;
}

/* Why the block is not passed on. */
static bool blame_gathering(Translator *translator) {
    return require_feature(translator, feature_of_enum(ROLE_PRIMITIVE, translator->block.mode)) &&
           blame_call(translator, CALL_BEGIN);
}

bool tell_begin(Translator *translator, const Call *call) {
    BeginBlock *block = &translator->block;
    const GLenum mode = (GLenum)call->arguments[0].value.i;
    if (block->fate != BLOCK_NONE) {
        return block->fate != BLOCK_WITHHELD || blame_block(translator); /* it is an error */
    }
    if (!spoilt_textures_check(translator) || !batch_check_mode(translator, mode)) {
        *block = (BeginBlock){BLOCK_WITHHELD, translator->lack, .vertices = block->vertices,
                              .capacity = block->capacity};
        return false;
    }
    if (translator->is_rehearsal) {
        return true;
    }
    const bool passes = can_draw_immediately(translator) && tell_in_any_variant(translator, call);
    *block = (BeginBlock){passes ? BLOCK_PASSED : BLOCK_GATHERED,
                          .mode = mode,
                          .current = attributes_current(translator),
                          block->vertices,
                          0,
                          block->capacity};
    return true;
}

static void add_vertex(Translator *translator) {
    BeginBlock *block = &translator->block;
    GatheredVertex *vertices = translator_grow(translator, block->vertices, &block->capacity,
                                               block->count + 1, sizeof *vertices);
    if (vertices) {
        block->vertices = vertices;
        vertices[block->count++] = block->current;
    }
}

/* Whether the block can be drawn with this value among its vertices. */
static bool check_gathered(Translator *translator, int kind, Vec4 value) {
    const BeginBlock *block = &translator->block;
    const bool is_late = block->count > 0;
    if (is_late && is_in_list(translator) && !(block->given >> kind & 1)) {
        return blame_gathering(translator); /* the vertices before it take the list's caller's */
    }
    if (can_draw_immediately(translator)) {
        return tell_attribute(translator, kind, value);
    }
    const bool varies = is_late && !vectors_equal(value, block->current.values[kind]);
    return can_point_at(translator, kind) ||
           (varies ? blame_attribute(translator, kind) : tell_attribute(translator, kind, value));
}

static bool give_value(Translator *translator, int kind, Vec4 value) {
    BeginBlock *block = &translator->block;
    if (block->fate != BLOCK_GATHERED) {
        return tell_or_owe_attribute(translator, kind, value);
    }
    if (translator->is_rehearsal) {
        return check_gathered(translator, kind, value);
    }
    block->current.values[kind] = value;
    block->given |= 1U << kind;
    if (kind == CLIENT_VERTEX) {
        add_vertex(translator);
    }
    return true;
}

bool tell_vertex_value(Translator *translator, const Call *call) {
    const BlockFate fate = translator->block.fate;
    const bool is_vertex = call_signatures[call->id].implemented_as == CALL_VERTEX4F;
    if (is_vertex && fate == BLOCK_WITHHELD) {
        return blame_block(translator);
    }
    if (is_vertex && fate == BLOCK_NONE && !can_draw_immediately(translator)) {
        return blame_call(translator, CALL_BEGIN);
    }
    if (!needs_check_arguments(translator->abilities, call, &translator->lack)) {
        return false;
    }
    if (fate != BLOCK_GATHERED && has_call(translator, call->id)) {
        return tell_call(translator, call);
    }
    Meaning meaning;
    int kind;
    Vec4 value;
    return meaning_of(call, &meaning) && attribute_of(&meaning, &kind, &value)
               ? give_value(translator, kind, value)
               : blame_call(translator, call->id);
}

bool tell_array_element(Translator *translator, const Call *call) {
    const BlockFate fate = translator->block.fate;
    if (fate == BLOCK_WITHHELD) {
        return blame_block(translator);
    }
    if (fate != BLOCK_GATHERED && draw_passes_through(translator, call)) {
        return tell_call(translator, call);
    }
    Column columns[CLIENT_ARRAY_COUNT];
    bool fine = columns_of_arrays(translator, columns);
    const int last = fate == BLOCK_NONE ? CLIENT_VERTEX + 1 : CLIENT_VERTEX;
    for (int kind = CLIENT_ARRAY_COUNT - 1; fine && kind >= last; kind--) {
        fine = !columns[kind].stream.data ||
               give_value(translator, kind,
                          column_read(&columns[kind], (uint32_t)call->arguments[0].value.i));
    }
    return fine;
}

/* A gathered block is drawn after such a call, so only one that comes first stays in its place. */
bool tell_within_block(Translator *translator, const Call *call) {
    const BeginBlock *block = &translator->block;
    const bool is_material = call_signatures[call->id].implemented_as == CALL_MATERIALFV;
    if (block->fate == BLOCK_WITHHELD && !is_material) {
        return blame_block(translator);
    }
    if (block->fate == BLOCK_GATHERED && (!is_material || block->count > 0)) {
        return blame_gathering(translator);
    }
    return tell_in_any_variant(translator, call);
}

static bool is_constant(const BeginBlock *block, int kind) {
    size_t i = 1;
    while (i < block->count &&
           vectors_equal(block->vertices[i].values[kind], block->vertices[0].values[kind])) {
        i++;
    }
    return i >= block->count;
}

/* A value that the vertices share is given as the current one where it can be, as it was. */
static uint32_t tell_constants(Translator *translator) {
    const BeginBlock *block = &translator->block;
    uint32_t constants = 0;
    for (int kind = CLIENT_VERTEX + 1; block->count > 0 && kind < CLIENT_ARRAY_COUNT; kind++) {
        if ((block->given & ~translator->owed) >> kind & 1 && kind != CLIENT_EDGE_FLAG &&
            is_constant(block, kind) &&
            tell_attribute(translator, kind, block->vertices[0].values[kind])) {
            constants |= 1U << kind;
        }
    }
    return constants;
}

static bool draw_gathered(Translator *translator, GroupedVertex *corners) {
    const BeginBlock *block = &translator->block;
    const uint32_t constants = tell_constants(translator);
    const GatheredVertex *first = block->count > 0 ? block->vertices : &block->current;
    VertexBatch batch = {block->mode, .corners = corners, .count = block->count};
    for (size_t i = 0; i < block->count; i++) {
        corners[i] = (GroupedVertex){(uint32_t)i, EDGE_AS_FLAGGED};
    }
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        if ((block->given & ~constants) >> kind & 1 &&
            (can_draw_immediately(translator) || can_point_at(translator, kind))) {
            batch.columns[kind] = column_of_vectors(&first->values[kind], sizeof *first);
        }
    }
    bool fine = tell_batch(translator, &batch, &block->current);
    for (int kind = CLIENT_VERTEX + 1; fine && kind < CLIENT_ARRAY_COUNT; kind++) {
        const Vec4 last = block->current.values[kind];
        const bool is_told = batch.columns[kind].stream.data ||
                             (constants >> kind & 1 && vectors_equal(last, first->values[kind]));
        fine =
            !(block->given >> kind & 1) || is_told || tell_or_owe_attribute(translator, kind, last);
    }
    return fine;
}

bool tell_end(Translator *translator, const Call *call) {
    BeginBlock *block = &translator->block;
    const BlockFate fate = block->fate;
    if (fate == BLOCK_WITHHELD) {
        block->fate = BLOCK_NONE;
        return blame_block(translator);
    }
    if (fate == BLOCK_NONE && translator->is_rehearsal && !is_in_list(translator)) {
        return true; /* an error, like a glBegin that it may close, which is kept */
    }
    bool fine = true;
    if (fate != BLOCK_GATHERED) {
        fine = tell_in_any_variant(translator, call);
    } else if (!translator->is_rehearsal) {
        size_t capacity = 0;
        GroupedVertex *corners =
            translator_grow(translator, NULL, &capacity, block->count, sizeof *corners);
        fine = !corners || draw_gathered(translator, corners);
        free(corners);
    }
    block->fate = translator->is_rehearsal ? fate : BLOCK_NONE;
    return fine;
}

/* Section 2.10. */
bool tell_rectangle(Translator *translator, const Call *call) {
    static const GroupedVertex corners[] = {{0}, {1}, {2}, {3}};
    Meaning meaning;
    if (!translator->owed && tell_in_any_variant(translator, call)) {
        return true;
    }
    if (!meaning_of(call, &meaning)) {
        return blame_call(translator, call->id);
    }
    Vec4 positions[4];
    for (int i = 0; i < 4; i++) {
        positions[i] = (Vec4){(float)meaning.numbers[i == 1 || i == 2 ? 2 : 0],
                              (float)meaning.numbers[i < 2 ? 1 : 3], 0, 1};
    }
    const VertexBatch batch = {GL_POLYGON,
                               {[CLIENT_VERTEX] = column_of_vectors(positions, sizeof *positions)},
                               corners,
                               4};
    const GatheredVertex current = attributes_current(translator);
    return batch_check_mode(translator, batch.mode) && tell_batch(translator, &batch, &current);
}
