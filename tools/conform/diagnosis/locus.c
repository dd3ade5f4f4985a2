#include "tools/conform/diagnosis/locus.h"

#include <stdlib.h>
#include <string.h>

#include "base/growable.h"
#include "tools/scenes/mutation/apply.h"
#include "tools/scenes/mutation/listing.h"
#include "tools/scenes/mutation/operands.h"
#include "tools/scenes/mutation/wording.h"
#include "tools/scenes/scene/enum_names.h"

/* Dropping a setting, or replacing it with one sibling, may happen to change nothing. */
enum { TRIES_OF_A_SETTING = 3 };

typedef struct Locus {
    const Mutation *mutation; /* of the setting */
    int32_t count;            /* of the settings that the case might be blamed on */
    bool is_changed;          /* by the one in hand */
} Locus;

static bool settings_have(const SettingSet *set, Setting setting) {
    for (size_t i = 0; i < set->count; i++) {
        if (memcmp(&set->items[i], &setting, sizeof setting) == 0) {
            return true;
        }
    }
    return false;
}

static bool settings_add(SettingSet *set, Setting setting) {
    if (settings_have(set, setting)) {
        return true;
    }
    Setting *items = grow(set->items, &set->capacity, set->count + 1, sizeof setting);
    if (items) {
        set->items = items;
        items[set->count++] = setting;
    }
    return items;
}

static bool add_call(SettingSet *set, const Operands *operands) {
    bool fine = true;
    for (int32_t slot = operands->pname_slot + 1; fine && slot < operands->count; slot++) {
        const double value = operands->slots[slot].value;
        if (operand_may_be_enum(operands, slot) && value >= 0 && value <= UINT16_MAX &&
            (operands->slots[slot].parameter->type == VALUE_ENUM || enum_name((GLenum)value))) {
            fine = settings_add(set, (Setting){call_signatures[operands->id].implemented_as,
                                               operands->pname, slot, (GLenum)value});
        }
    }
    return fine;
}

bool settings_add_scene(SettingSet *set, const Scene *scene) {
    bool fine = true;
    for (size_t call = 0; fine && call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        if (!(call_signatures[id].flags & CALL_INSIDE_BEGIN) && id != CALL_DISABLE) {
            const Operands operands = operands_of(scene, call);
            fine = add_call(set, &operands);
        }
    }
    return fine;
}

static bool changes(const Mutation *mutation, Setting setting) {
    const Setting own = {mutation->call, mutation->pname, mutation->slot, mutation->first};
    return (mutation->kind == MUTATION_DROP || mutation->kind == MUTATION_REPLACE) &&
           mutation->variant == CALL_COUNT && mutation->unit == ANY_UNIT &&
           mutation->first == mutation->last && memcmp(&own, &setting, sizeof own) == 0;
}

static void note_changed_cases(Inquiry *inquiry, const Mutation *mutation, Locus *loci) {
    Problem refusal;
    Scene *changed = mutation_apply(inquiry->scene, mutation, &refusal);
    Picture trial = {0};
    if (changed && inquiry_draw(inquiry, changed, false, &trial)) {
        for (size_t i = 0; i < inquiry->pixel_count; i++) {
            loci[inquiry->case_of[i]].is_changed |=
                packed_pixels(&trial)[i] != packed_pixels(&inquiry->ours)[i];
        }
    }
    picture_free(&trial);
    scene_destroy(changed);
}

/* Returns whether the setting is cleared. */
static bool try_setting(Inquiry *inquiry, const MutationList *list, Setting setting, Locus *loci) {
    const Mutation *tried = NULL;
    for (size_t i = 0, tries = 0; i < list->count && tries < TRIES_OF_A_SETTING; i++) {
        if (changes(&list->items[i], setting)) {
            tried = &list->items[i];
            tries++;
            note_changed_cases(inquiry, tried, loci);
        }
    }
    bool is_cleared = false;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        is_cleared |= loci[i].is_changed && inquiry_passes(inquiry, i);
    }
    for (size_t i = 0; i < inquiry->case_count; i++) {
        if (loci[i].is_changed && !is_cleared) {
            loci[i] = (Locus){.mutation = tried, .count = loci[i].count + 1};
        }
        loci[i].is_changed = false;
    }
    return is_cleared;
}

static void say(Inquiry *inquiry, size_t index, const Mutation *mutation) {
    const Cause symptom = inquiry->causes[index];
    inquiry_say(inquiry, index, CAUSE_SYMPTOM, "%s where %s",
                symptom.kind == CAUSE_NONE ? "pixels are wrong" : symptom.text,
                mutation_condition(mutation).text);
}

bool locus_tell(Inquiry *inquiry, SettingSet *cleared, int64_t limit) {
    SettingSet made = {0};
    MutationList list = {0};
    Locus *loci = calloc(inquiry->case_count, sizeof *loci);
    bool fine = ((loci && settings_add_scene(&made, inquiry->scene)) ||
                 fail_out_of_memory(inquiry->problem)) &&
                mutations_list(inquiry->scene, &list, inquiry->problem);
    for (size_t i = 0; fine && i < made.count && inquiry->work <= limit; i++) {
        if (!settings_have(cleared, made.items[i]) &&
            try_setting(inquiry, &list, made.items[i], loci)) {
            fine = settings_add(cleared, made.items[i]) || fail_out_of_memory(inquiry->problem);
        }
    }
    for (size_t i = 0; fine && i < inquiry->case_count && inquiry->work <= limit; i++) {
        if (inquiry->cases[i].wrong > 0 && inquiry->causes[i].kind != CAUSE_EXPLANATION &&
            loci[i].count == 1) {
            say(inquiry, i, loci[i].mutation);
        }
    }
    free(loci);
    free(list.items);
    free(made.items);
    return fine;
}
