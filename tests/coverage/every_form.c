#include "tests/coverage/every_form.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/api/parameter.h"
#include "gl_subset/context/context.h"
#include "tests/coverage/default_run.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/scene/enum_names.h"

typedef struct FormSearch {
    const CallUsages *seen;
    CallUsages every;
} FormSearch;

/* A query's answers are the quizzes' affair: there is nothing in it for a mutation to change. */
static bool only_answers(CallId id) {
    const char *name = call_signatures[id].name;
    static const char *const starts[] = {"glGet", "glIs", "glAre", "glCheck"};
    bool answers = strncmp(name, "glGen", 5) == 0 && id != CALL_GENERATE_MIPMAP;
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        answers |= strncmp(name, starts[i], strlen(starts[i])) == 0;
    }
    return answers;
}

static void widen(CallUsage *form, const CallOperands *example, int32_t slot) {
    const Choices siblings = siblings_find_all(example, slot);
    Choices *used = &form->used[slot];
    form->varies[slot] = true;
    if (example->slots[slot].parameter->type == VALUE_BITFIELD) {
        const GLbitfield buffers =
            GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
        *used = (Choices){{example->id == CALL_PUSH_ATTRIB
                               ? (GL_SCISSOR_BIT * 2 - 1) | GL_MULTISAMPLE_BIT
                           : example->id == CALL_PUSH_CLIENT_ATTRIB
                               ? GL_CLIENT_PIXEL_STORE_BIT | GL_CLIENT_VERTEX_ARRAY_BIT
                           : example->id == CALL_CLEAR ? buffers | GL_ACCUM_BUFFER_BIT
                                                       : buffers},
                          1};
    } else if (siblings.count > 0 && slot != example->pname_slot) {
        *used = siblings;
    }
}

/* The same arguments, as far as they go, for another type variant. */
static CallOperands in_variant(const CallOperands *example, CallId id) {
    CallOperands operands = operands_shape(id, example->pname);
    for (int32_t slot = 0, from = 0; slot < operands.count && from < example->count; slot++) {
        const bool is_count = operands.count > example->count && slot == example->count &&
                              strcmp(operands.slots[slot].parameter->name, "count") == 0;
        const double value = is_count ? 0 : example->slots[from++].value;
        const bool is_enum =
            operand_may_be_enum(example, slot) && siblings_find(example, slot).count;
        operands.slots[slot].value =
            is_enum || is_count ? value
                                : value / operand_one(example, slot) * operand_one(&operands, slot);
    }
    return operands;
}

static bool takes_all_values(CallId id, GLenum pname) {
    const Signature *signature = &call_signatures[id];
    return !pname || parameter_count(pname) == 1 ||
           signature->parameters[signature->parameter_count - 1].data != DATA_NONE;
}

static bool is_valid(const CallUsage *form) {
    CallOperands operands = form->example;
    return operands.pname_slot < 0 || operands_are_accepted(&operands, 0, operands.slots[0].value);
}

static void add_variants(FormSearch *search, const CallOperands *example) {
    const CallId family = call_signatures[example->id].implemented_as;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        if (call_signatures[id].implemented_as != family || !takes_all_values(id, example->pname) ||
            call_usages_find(&search->every, id, example->pname)) {
            continue;
        }
        const CallUsage *seen = call_usages_find(search->seen, id, example->pname);
        const bool is_own = seen && is_valid(seen);
        CallOperands operands = is_own ? seen->example : in_variant(example, id);
        if (id == CALL_DRAW_BUFFER || id == CALL_READ_BUFFER) {
            operands.slots[0].value = GL_FRONT; /* its siblings are the buffers that there are */
        }
        CallUsage *form = call_usages_add(&search->every, &operands);
        Problem problem;
        if (!form) {
            insist(fail_out_of_memory(&problem), &problem);
            return;
        }
        for (int32_t slot = 0; slot < operands.count; slot++) {
            widen(form, &operands, slot);
        }
        for (GLenum i = 0;
             (id == CALL_DRAW_BUFFER || id == CALL_READ_BUFFER) && i < MAX_COLOR_ATTACHMENTS; i++) {
            choices_add(&form->used[0], GL_COLOR_ATTACHMENT0 + i);
        }
    }
}

/* Gives the call a value that its pname takes, if it has any. */
static bool find_value(CallOperands *operands) {
    const int32_t slot = operands->pname_slot + 1;
    bool is_taken =
        operands_are_accepted(operands, slot, 1) || operands_are_accepted(operands, slot, 0);
    for (size_t i = 0; !is_taken && i < enums_by_value_count; i++) {
        is_taken = operands_are_accepted(operands, slot, enums_by_value[i].value);
    }
    return is_taken;
}

static void add_other_pnames(FormSearch *search, const CallOperands *example) {
    const CallId family = call_signatures[example->id].implemented_as;
    for (size_t i = 0; i < enums_by_value_count; i++) {
        const GLenum pname = enums_by_value[i].value;
        CallOperands operands = operands_shape(family, pname);
        operands.slots[0].value = example->slots[0].value;
        operands.slots[operands.pname_slot].value = pname;
        if (!call_usages_find(&search->every, family, pname) && find_value(&operands)) {
            add_variants(search, &operands);
        }
    }
}

static void add_family(FormSearch *search, CallId family) {
    const CallOperands *example = NULL;
    for (const CallUsage *form = search->seen->items; form < call_usages_end(search->seen);
         form++) {
        if (call_usage_family(form) == family && is_valid(form)) {
            add_variants(search, &form->example);
            example = example ? example : &form->example;
        }
    }
    if (!example) {
        const CallOperands zeros = operands_shape(family, 0);
        add_variants(search, &zeros);
    } else if (example->pname_slot >= 0) {
        add_other_pnames(search, example);
    }
}

static bool add_families(void *user, Problem *problem) {
    (void)problem;
    current_context->debug = false;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        if (call_signatures[id].implemented_as == id && !only_answers(id)) {
            add_family(user, id);
        }
    }
    return true;
}

CallUsages every_form_find(const CallUsages *seen) {
    Problem problem;
    FormSearch search = {seen};
    insist(own_driver_run((SceneTarget){.width = 1, .height = 1}, own_driver_blind_backend(),
                          add_families, &search, NULL, &problem),
           &problem);
    return search.every;
}
