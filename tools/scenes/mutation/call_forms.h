/* What calls are made, and with which enums. */
#ifndef TOOLS_SCENES_MUTATION_CALL_FORMS_H
#define TOOLS_SCENES_MUTATION_CALL_FORMS_H

#include "tools/scenes/mutation/siblings.h"

/* All the calls that have one id and one pname. */
typedef struct CallForm {
    CallOperands example;
    Choices used[MAX_OPERANDS]; /* the whole values in each slot */
    bool varies[MAX_OPERANDS];
} CallForm;

/* All zeros is empty. Free `items`. */
typedef struct CallForms {
    CallForm *items;
    size_t count, capacity;
} CallForms;

static inline CallId call_form_family(const CallForm *form) {
    return call_signatures[form->example.id].implemented_as;
}

static inline const CallForm *call_forms_end(const CallForms *forms) {
    return forms->count ? forms->items + forms->count : forms->items;
}

/* NULL when there is none. */
CallForm *call_forms_find(const CallForms *forms, CallId id, GLenum pname);

/* The form that the call joins, or NULL when memory runs out. It lasts until the next is added. */
CallForm *call_forms_add(CallForms *forms, const CallOperands *operands);

/* Adds all of a scene's calls. */
bool call_forms_note(CallForms *forms, const Scene *scene, Problem *problem);

#endif
