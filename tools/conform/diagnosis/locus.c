#include "tools/conform/diagnosis/locus.h"

#include <stdlib.h>
#include <string.h>

#include "base/growable.h"
#include "tools/scenes/mutation/listing.h"
#include "tools/scenes/mutation/operands.h"
#include "tools/scenes/mutation/wording.h"
#include "tools/scenes/scene/enum_names.h"

/* Dropping a setting, or replacing it with one sibling, may happen to change nothing. */
enum { TRIES_OF_A_SETTING = 3 };

typedef struct Survey {
    Inquiry *inquiry;
    SettingSet *cleared;
    MutationList mutations;
    bool *is_changed;      /* for each case, by the setting in hand */
    const Mutation *locus; /* of the latest setting that would do */
    int32_t locus_count;
} Survey;

static bool settings_have(const SettingSet *set, EnumArgument setting) {
    for (size_t i = 0; i < set->count; i++) {
        if (memcmp(&set->items[i], &setting, sizeof setting) == 0) {
            return true;
        }
    }
    return false;
}

static bool settings_add(SettingSet *set, EnumArgument setting) {
    if (settings_have(set, setting)) {
        return true;
    }
    EnumArgument *items = grow(set->items, &set->capacity, set->count + 1, sizeof setting);
    if (items) {
        set->items = items;
        items[set->count++] = setting;
    }
    return items;
}

static bool add_call(SettingSet *set, const CallOperands *operands) {
    bool fine = true;
    for (int32_t slot = operands->pname_slot + 1; fine && slot < operands->count; slot++) {
        const double value = operands->slots[slot].value;
        if (operand_may_be_enum(operands, slot) && value >= 0 && value <= UINT16_MAX &&
            (operands->slots[slot].parameter->type == VALUE_ENUM || enum_name((GLenum)value))) {
            fine = settings_add(set, (EnumArgument){call_signatures[operands->id].implemented_as,
                                                    operands->pname, slot, (GLenum)value});
        }
    }
    return fine;
}

bool settings_add_scene(SettingSet *set, const Scene *scene) {
    bool fine = true;
    for (size_t call = 0; fine && call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        if (!(call_signatures[id].flags & CALL_INSIDE_BEGIN) && !call_starts_drawing(id) &&
            id != CALL_DISABLE && id != CALL_MATRIX_MODE) {
            const CallOperands operands = operands_of(scene, call);
            fine = add_call(set, &operands);
        }
    }
    return fine;
}

static bool changes(const Mutation *mutation, EnumArgument setting) {
    const EnumArgument own = {mutation->call, mutation->pname, mutation->slot, mutation->first};
    return (mutation->kind == MUTATION_DROP || mutation->kind == MUTATION_REPLACE) &&
           mutation->variant == CALL_COUNT && mutation->unit == ANY_UNIT &&
           mutation->first == mutation->last && memcmp(&own, &setting, sizeof own) == 0;
}

static void note_changed_cases(Survey *survey, const Mutation *mutation) {
    Inquiry *inquiry = survey->inquiry;
    Picture trial = {0};
    if (inquiry_draw_mutant(inquiry, inquiry->scene, mutation, &trial)) {
        for (size_t i = 0; i < inquiry->pixel_count; i++) {
            survey->is_changed[inquiry->case_of[i]] |=
                packed_pixels(&trial)[i] != packed_pixels(&inquiry->ours)[i];
        }
    }
    picture_free(&trial);
}

/* Returns one of the setting's mutations, or NULL. */
static const Mutation *find_changed_cases(Survey *survey, EnumArgument setting) {
    const MutationList *list = &survey->mutations;
    const Mutation *tried = NULL;
    memset(survey->is_changed, 0, survey->inquiry->case_count * sizeof *survey->is_changed);
    for (size_t i = 0, tries = 0; i < list->count && tries < TRIES_OF_A_SETTING; i++) {
        if (changes(&list->items[i], setting)) {
            tried = &list->items[i];
            tries++;
            note_changed_cases(survey, tried);
        }
    }
    return tried;
}

static bool is_unexplained(const Inquiry *inquiry, size_t index) {
    return inquiry->cases[index].wrong > 0 && inquiry->causes[index].kind != CAUSE_EXPLANATION;
}

static bool try_setting(Survey *survey, EnumArgument setting) {
    const Inquiry *inquiry = survey->inquiry;
    const Mutation *mutation = find_changed_cases(survey, setting);
    int32_t passing = 0, failing = 0;
    bool is_common = mutation;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        passing += survey->is_changed[i] && inquiry_passes(inquiry, i);
        failing += survey->is_changed[i] && is_unexplained(inquiry, i);
        is_common &= survey->is_changed[i] || !is_unexplained(inquiry, i);
    }
    /* A few cases may pass by luck, as when an alpha is 0. */
    const bool is_cleared = 2 * passing > failing;
    if (is_common && !is_cleared) {
        survey->locus = mutation;
        survey->locus_count++;
    }
    return !is_cleared || settings_add(survey->cleared, setting) ||
           fail_out_of_memory(inquiry->problem);
}

/* A setting is to blame only by contrast with another value that does no harm. */
static bool has_cleared_sibling(const SettingSet *cleared, const Mutation *mutation) {
    bool has_one = false;
    for (const EnumArgument *other = cleared->items; other < cleared->items + cleared->count;
         other++) {
        has_one |= other->call == mutation->call && other->pname == mutation->pname &&
                   other->slot == mutation->slot;
    }
    return has_one;
}

/* Many scenes have a capability that no earlier one had, so there the contrast must be their own.
 */
static bool has_contrast(const Survey *survey) {
    const Inquiry *inquiry = survey->inquiry;
    bool has_passing_case = false;
    for (size_t i = CASE_REMAINDER + 1; i < inquiry->case_count; i++) {
        has_passing_case |= inquiry_passes(inquiry, i);
    }
    return (has_passing_case || survey->locus->call != CALL_ENABLE) &&
           has_cleared_sibling(survey->cleared, survey->locus);
}

static void say(Inquiry *inquiry, const Mutation *mutation) {
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const Cause symptom = inquiry->causes[i];
        if (is_unexplained(inquiry, i)) {
            inquiry_say(inquiry, i, CAUSE_SYMPTOM, "%s where %s",
                        symptom.kind == CAUSE_NONE ? "pixels are wrong" : symptom.text,
                        mutation_condition(mutation).text);
        }
    }
}

bool locus_tell(Inquiry *inquiry, SettingSet *cleared, int64_t limit) {
    SettingSet made = {0};
    Survey survey = {inquiry, cleared, .is_changed = calloc(inquiry->case_count, sizeof(bool))};
    bool fine = ((survey.is_changed && settings_add_scene(&made, inquiry->scene)) ||
                 fail_out_of_memory(inquiry->problem)) &&
                mutations_list(inquiry->scene, &survey.mutations, inquiry->problem);
    for (size_t i = 0; fine && i < made.count && survey.locus_count < 2 && inquiry->work <= limit;
         i++) {
        fine = settings_have(cleared, made.items[i]) || try_setting(&survey, made.items[i]);
    }
    if (fine && inquiry->work <= limit && survey.locus_count == 1 && cleared->count > 0 &&
        has_contrast(&survey)) {
        say(inquiry, survey.locus);
    }
    free(survey.is_changed);
    free(survey.mutations.items);
    free(made.items);
    return fine;
}
