#include "tools/scenes/mutation/listing.h"

#include <stdlib.h>

#include "base/growable.h"
#include "gl_subset/context/context.h"
#include "tools/scenes/mutation/astray.h"
#include "tools/scenes/mutation/defaults.h"
#include "tools/scenes/mutation/siblings.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/scene/units.h"

/* Among more, two replacements say as much as one swap of the many. */
enum { FEW_SIBLINGS = 4 };

typedef struct Lister {
    const CallUsages *forms;
    MutationList *list;
    bool out_of_memory;
} Lister;

bool mutation_list_add(MutationList *list, Mutation mutation) {
    Mutation *items = grow(list->items, &list->capacity, list->count + 1, sizeof mutation);
    if (items) {
        list->items = items;
        items[list->count++] = mutation;
    }
    return items;
}

static void add(Lister *lister, MutationKind kind, Mutation mutation, GLenum to) {
    mutation.kind = kind;
    mutation.to = to;
    lister->out_of_memory |= !mutation_list_add(lister->list, mutation);
}

/* The values in the first slot of a call that has no pname. */
static Choices used_by(const Lister *lister, CallId id) {
    const CallUsage *form = call_usages_find(lister->forms, id, 0);
    return form ? form->used[0] : (Choices){0};
}

static bool enables(const Lister *lister, GLenum capability) {
    const Choices enabled = used_by(lister, CALL_ENABLE);
    return choices_have(&enabled, capability);
}

static void list_astray(Lister *lister, Mutation any) {
    for (any.kind = MUTATION_UNSAVED; mutation_is_astray(any.kind); any.kind++) {
        const CallId occasion = astray_occasion(&any);
        if (astray_applies(&any) &&
            (occasion == CALL_COUNT || call_usages_find(lister->forms, occasion, 0))) {
            add(lister, any.kind, any, 0);
        }
    }
}

/* Such as all the clip planes, and a capability of one texture unit. */
static void list_related_capabilities(Lister *lister, Mutation off, const Choices *all) {
    Mutation family = off;
    for (int32_t i = 0; i < all->count; i++) {
        if (all->values[i] != off.first && enums_are_kin(all->values[i], off.first)) {
            add(lister, MUTATION_REPLACE, off, all->values[i]);
        }
    }
    while (enums_are_kin(family.first - 1, off.first)) {
        family.first--;
    }
    while (enums_are_kin(family.last + 1, off.first)) {
        family.last++;
    }
    add(lister, MUTATION_DROP, family, 0);
    const Choices units = used_by(lister, CALL_ACTIVE_TEXTURE);
    for (int32_t i = 0; acts_on_unit(CALL_ENABLE, off.first, 0) && i < units.count; i++) {
        off.unit = (int32_t)(units.values[i] - GL_TEXTURE0) & (MAX_TEXTURE_UNITS - 1);
        add(lister, MUTATION_DROP, off, 0);
    }
}

static void list_capabilities(Lister *lister) {
    CallOperands enable = operands_shape(CALL_ENABLE, 0);
    enable.slots[0].value = GL_BLEND;
    const Choices all = siblings_find(&enable, 0);
    const Choices disabled = used_by(lister, CALL_DISABLE);
    for (int32_t i = 0; i < all.count; i++) {
        const Mutation off = mutation_at(mutation_of(MUTATION_DROP, CALL_ENABLE), 0, all.values[i]);
        /* A generated coordinate can choose the last level, and so fits other bugs by chance. */
        if (off.first < GL_TEXTURE_GEN_S || off.first > GL_TEXTURE_GEN_Q) {
            add(lister, MUTATION_ALWAYS_ON, off, 0);
        }
        if (enables(lister, off.first)) {
            add(lister, MUTATION_DROP, off, 0);
            list_related_capabilities(lister, off, &all);
            list_astray(lister, off);
        }
        if (choices_have(&disabled, off.first)) {
            add(lister, MUTATION_DROP,
                mutation_at(mutation_of(MUTATION_DROP, CALL_DISABLE), 0, off.first), 0);
        }
    }
}

/* How many slots of the scene's calls of this kind have the value. */
static int32_t places_with(const Lister *lister, CallId call, GLenum value) {
    int32_t places = 0;
    for (const CallUsage *form = lister->forms->items; form < call_usages_end(lister->forms);
         form++) {
        for (int32_t slot = form->example.pname_slot + 1;
             call_usage_family(form) == call && slot < form->example.count; slot++) {
            places += choices_have(&form->used[slot], value);
        }
    }
    return places;
}

/* A slot up to the pname chooses what is set, as the first does in glClipPlane. */
static bool is_selector(const CallOperands *operands, int32_t slot) {
    const bool leads_values = slot == 0 && operands->count > 1 &&
                              operands->slots[1].parameter->type != VALUE_ENUM &&
                              operands->slots[1].parameter->data != DATA_NONE;
    return slot <= operands->pname_slot || leads_values;
}

static void list_enum(Lister *lister, const CallUsage *form, Mutation from,
                      const Choices *siblings) {
    Mutation anywhere = mutation_at(from, ANY_SLOT, from.first);
    anywhere.pname = 0;
    const bool is_widespread =
        from.slot > form->example.pname_slot && places_with(lister, from.call, from.first) > 1;
    if (from.slot != form->example.pname_slot) {
        add(lister, MUTATION_DROP, from, 0);
    }
    for (int32_t i = 0; i < siblings->count; i++) {
        const GLenum sibling = siblings->values[i];
        if (sibling == from.first) {
            continue;
        }
        add(lister, MUTATION_REPLACE, from, sibling);
        if (siblings->count <= FEW_SIBLINGS && sibling > from.first &&
            choices_have(&form->used[from.slot], sibling)) {
            add(lister, MUTATION_SWAP, from, sibling);
        }
        if (is_widespread) {
            add(lister, MUTATION_REPLACE, anywhere, sibling);
        }
        if (is_selector(&form->example, from.slot)) {
            add(lister, MUTATION_FOLLOW, mutation_at(from, from.slot, sibling), from.first);
        }
    }
}

static void list_enums(Lister *lister, const CallUsage *form, Mutation any,
                       const Choices *siblings) {
    const Choices *used = &form->used[any.slot];
    any.pname = any.slot <= form->example.pname_slot ? 0 : any.pname;
    for (int32_t i = 0; i < used->count; i++) {
        list_enum(lister, form, mutation_at(any, any.slot, used->values[i]), siblings);
    }
    for (int32_t i = 0; used->count > 1 && i < siblings->count; i++) {
        add(lister, MUTATION_REPLACE, any, siblings->values[i]);
    }
}

/* Those that take the same sort of value: as many numbers, or a choice. */
static void list_pnames(Lister *lister, const CallUsage *form, Mutation any,
                        const Choices *siblings) {
    const int32_t slot = any.slot;
    Choices alike = {0};
    for (int32_t i = 0; i < siblings[slot].count; i++) {
        CallOperands other = form->example;
        other.slots[slot].value = other.pname = siblings[slot].values[i];
        if (operands_shape(other.id, other.pname).count == other.count &&
            (siblings_find(&other, slot + 1).count > 0) == (siblings[slot + 1].count > 0)) {
            choices_add(&alike, other.pname);
        }
    }
    Mutation from = mutation_at(any, slot, any.pname);
    from.pname = 0;
    list_enum(lister, form, from, &alike);
}

static void list_bits(Lister *lister, const Choices *used, Mutation any) {
    for (int32_t i = 0; i < used->count; i++) {
        for (GLenum rest = used->values[i] & GL_ALL_ATTRIB_BITS; rest; rest &= rest - 1) {
            add(lister, MUTATION_CLEAR_BIT, any, rest & -rest);
        }
    }
}

/* Any number but 0 is true. */
static bool takes_truth(GLenum pname) {
    return pname == GL_PACK_SWAP_BYTES || pname == GL_UNPACK_SWAP_BYTES ||
           pname == GL_PACK_LSB_FIRST || pname == GL_UNPACK_LSB_FIRST || pname == GL_MAP_COLOR ||
           pname == GL_MAP_STENCIL || pname == GL_LIGHT_MODEL_TWO_SIDE ||
           pname == GL_LIGHT_MODEL_LOCAL_VIEWER || pname == GL_GENERATE_MIPMAP;
}

static void list_number(Lister *lister, const CallUsage *form, Mutation any) {
    const CallOperand operand = form->example.slots[any.slot];
    const ValueType type = operand.parameter->type;
    const bool varies = form->varies[any.slot];
    if (varies || operand.value != operand_one(&form->example, any.slot)) {
        add(lister, MUTATION_FIX, any, 1);
    }
    if (varies || operand.value != 0) {
        add(lister, MUTATION_FIX, any, 0);
        if (type != VALUE_BOOLEAN && type != VALUE_UBYTE && type != VALUE_USHORT &&
            type != VALUE_UINT && !takes_truth(form->example.pname)) {
            add(lister, MUTATION_NEGATE, any, 0);
        }
    }
}

/* With each earlier slot that holds the same sort of thing. */
static void list_pairs(Lister *lister, const CallUsage *form, Mutation any,
                       const Choices *siblings) {
    const CallOperand *slots = form->example.slots;
    for (int32_t other = form->example.pname_slot + 1; other < any.slot; other++) {
        const bool are_enums = siblings[any.slot].count > 0;
        const bool are_alike =
            are_enums ? choices_have(&siblings[other], (GLenum)slots[any.slot].value)
                      : siblings[other].count == 0 &&
                            slots[other].parameter->type == slots[any.slot].parameter->type;
        if (!are_alike || (!form->varies[other] && !form->varies[any.slot] &&
                           slots[other].value == slots[any.slot].value)) {
            continue;
        }
        any.other = other;
        add(lister, MUTATION_EXCHANGE, any, 0);
        if (are_enums) {
            Mutation reverse = mutation_at(any, other, ANY_VALUE);
            reverse.other = any.slot;
            add(lister, MUTATION_COPY, any, 1);
            add(lister, MUTATION_COPY, reverse, 1);
        }
        if (are_enums && other == 0 && any.slot == 2 && form->example.count == 4) {
            add(lister, MUTATION_COPY, any, 2);
        }
    }
}

/* With another name a list might call itself, and twice over that would never end. */
static bool names_list(CallId call) {
    return call == CALL_NEW_LIST || call == CALL_CALL_LIST || call == CALL_LIST_BASE;
}

static void list_slots(Lister *lister, const CallUsage *form, Mutation any,
                       const Choices *siblings) {
    add(lister, MUTATION_DROP, any, 0);
    if (form->example.count == MATRIX_OPERANDS) {
        add(lister, MUTATION_TRANSPOSE, any, 0);
        return;
    }
    for (any.slot = 0; any.slot < form->example.count; any.slot++) {
        const ValueType type = form->example.slots[any.slot].parameter->type;
        if (siblings[any.slot].count > 0 && any.slot != form->example.pname_slot) {
            list_enums(lister, form, any, &siblings[any.slot]);
        } else if (any.slot == form->example.pname_slot && any.slot + 1 < form->example.count) {
            list_pnames(lister, form, any, siblings);
        } else if (type == VALUE_BITFIELD) {
            list_bits(lister, &form->used[any.slot], any);
        } else if (type != VALUE_ENUM && !names_list(any.call)) {
            list_number(lister, form, any);
        }
        list_pairs(lister, form, any, siblings);
    }
}

static bool has_other_variant(const Lister *lister, const CallUsage *form) {
    for (const CallUsage *other = lister->forms->items; other < call_usages_end(lister->forms);
         other++) {
        if (other != form && call_usage_family(other) == call_usage_family(form) &&
            other->example.pname == form->example.pname) {
            return true;
        }
    }
    return false;
}

static void list_window_box(Lister *lister, Mutation any) {
    any.slot = call_parameter_index(any.call, "y");
    any.other = call_parameter_index(any.call, "height");
    if (any.slot >= 0 && any.other >= 0) {
        add(lister, MUTATION_FROM_TOP, any, 0);
    }
}

static void list_form(Lister *lister, const CallUsage *form) {
    Mutation any = mutation_of(MUTATION_DROP, call_usage_family(form));
    add(lister, MUTATION_DROP, any, 0);
    any.pname = form->example.pname;
    Choices siblings[MAX_OPERANDS];
    for (int32_t slot = 0; slot < form->example.count; slot++) {
        siblings[slot] = siblings_find(&form->example, slot);
    }
    if (call_is_in_eye_coordinates(any.call, any.pname)) {
        add(lister, MUTATION_UNTRANSFORMED, any, 0);
    }
    for (int32_t i = 0; any.call == CALL_ENABLE_CLIENT_STATE && i < form->used[0].count; i++) {
        list_astray(lister, mutation_at(any, 0, form->used[0].values[i]));
    }
    if (any.call != CALL_ENABLE_CLIENT_STATE) {
        list_astray(lister, any);
    }
    list_window_box(lister, any);
    const bool has_own_slots = form->example.count > operands_shape(any.call, any.pname).count;
    if (!has_own_slots) {
        list_slots(lister, form, any, siblings);
    }
    if (has_own_slots || has_other_variant(lister, form)) {
        any.variant = form->example.id;
        list_slots(lister, form, any, siblings);
    }
}

static void list_default(Lister *lister, const Default *setting) {
    const CallOperands call = default_call(setting, setting->initial);
    const Choices siblings = siblings_find(&call, call.count - 1);
    Mutation mutation = mutation_of(MUTATION_DEFAULT, call_signatures[setting->id].implemented_as);
    mutation.pname = setting->pname;
    mutation.slot = call.count - 1;
    for (int32_t i = 0; i < siblings.count; i++) {
        if (siblings.values[i] != setting->initial) {
            add(lister, MUTATION_DEFAULT, mutation, siblings.values[i]);
        }
    }
}

static void list_skipped_steps(Lister *lister) {
    const Choices modes = used_by(lister, CALL_MATRIX_MODE);
    const struct {
        MutationKind kind;
        CallId call;
        bool applies;
    } steps[] = {
        {MUTATION_NO_TEXTURE_MATRIX, CALL_MATRIX_MODE, choices_have(&modes, GL_TEXTURE)},
        {MUTATION_RAW_NORMALS, CALL_NORMAL3F,
         enables(lister, GL_LIGHTING) || enables(lister, GL_TEXTURE_GEN_S)},
        {MUTATION_INCOMPLETE_SAMPLED, CALL_TEX_IMAGE_2D, enables(lister, GL_TEXTURE_2D)},
        {MUTATION_INCOMPLETE_BLACK, CALL_TEX_IMAGE_2D, enables(lister, GL_TEXTURE_2D)},
        {MUTATION_UNTESTED_DEPTH, CALL_ENABLE, enables(lister, GL_DEPTH_TEST)},
    };
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        if (steps[i].applies) {
            add(lister, steps[i].kind, mutation_of(steps[i].kind, steps[i].call), 0);
        }
    }
}

/* The calls that take a capability are listed together, and the others make no picture. */
static bool has_own_mutations(CallId call) {
    return call != CALL_ENABLE && call != CALL_DISABLE && call != CALL_END &&
           call != CALL_END_LIST && call != CALL_SELECT_BUFFER && call != CALL_FEEDBACK_BUFFER &&
           call != CALL_GET_TEX_IMAGE && call != CALL_RENDER_MODE;
}

static bool list_all(void *user, Problem *problem) {
    Lister *lister = user;
    current_context->debug = false;
    list_capabilities(lister);
    for (size_t i = 0; i < default_count; i++) {
        if (!defaults[i].capability || enables(lister, defaults[i].capability)) {
            list_default(lister, &defaults[i]);
        }
    }
    for (size_t i = 0; i < lister->forms->count; i++) {
        if (has_own_mutations(call_usage_family(&lister->forms->items[i]))) {
            list_form(lister, &lister->forms->items[i]);
        }
    }
    list_skipped_steps(lister);
    return !lister->out_of_memory || fail_out_of_memory(problem);
}

static int compare(const void *a, const void *b) {
    return mutation_compare(a, b);
}

void mutation_list_sort(MutationList *list) {
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, compare);
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept == 0 || mutation_compare(&list->items[kept - 1], &list->items[i]) != 0) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

bool mutations_list_for(const CallUsages *forms, MutationList *list, Problem *problem) {
    Lister lister = {forms, list};
    const bool fine = own_driver_run((SceneTarget){.width = 1, .height = 1},
                                     own_driver_blind_backend(), list_all, &lister, NULL, problem);
    if (fine) {
        mutation_list_sort(list);
    }
    return fine;
}

bool mutations_list(const Scene *scene, MutationList *list, Problem *problem) {
    CallUsages forms = {0};
    const bool fine =
        call_usages_note(&forms, scene, problem) && mutations_list_for(&forms, list, problem);
    free(forms.items);
    return fine;
}
