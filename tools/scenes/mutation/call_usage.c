#include "tools/scenes/mutation/call_usage.h"

#include "base/growable.h"

CallUsage *call_usages_find(const CallUsages *forms, CallId id, GLenum pname) {
    for (size_t i = 0; i < forms->count; i++) {
        if (forms->items[i].example.id == id && forms->items[i].example.pname == pname) {
            return &forms->items[i];
        }
    }
    return NULL;
}

CallUsage *call_usages_add(CallUsages *forms, const CallOperands *operands) {
    CallUsage *form = call_usages_find(forms, operands->id, operands->pname);
    if (!form) {
        form = grow(forms->items, &forms->capacity, forms->count + 1, sizeof *form);
        if (!form) {
            return NULL;
        }
        forms->items = form;
        form += forms->count++;
        *form = (CallUsage){.example = *operands};
    }
    for (int32_t slot = 0; slot < operands->count; slot++) {
        const double value = operands->slots[slot].value;
        form->varies[slot] |= value != form->example.slots[slot].value;
        if (value >= 0 && value <= UINT32_MAX && value == (GLenum)value) {
            choices_add(&form->used[slot], (GLenum)value);
        }
    }
    return form;
}

bool call_usages_note(CallUsages *forms, const Scene *scene, Problem *problem) {
    bool fine = true;
    for (size_t call = 0; fine && call < scene->call_count; call++) {
        const CallOperands operands = operands_of(scene, call);
        fine = call_usages_add(forms, &operands) || fail_out_of_memory(problem);
    }
    return fine;
}
