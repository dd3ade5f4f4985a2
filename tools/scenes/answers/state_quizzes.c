#include <stdio.h>

#include "tools/scenes/answers/access.h"
#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/scene/enum_names.h"

enum { NEIGHBOURS = 3, FIRST_TEXTURE = 21, SECOND_TEXTURE, LIST = 1 };

static const char *call_name(CallId id) {
    return call_signatures[id].name;
}

/* An enum's second `other` is no value of its own, but nothing reads past `count`. */
static HeldValues exactly(const double *values) {
    return (HeldValues){{values[0], values[1], values[2], values[3]}};
}

static void expect_and_restore(const StateVariable *variable) {
    variable_expect(variable, variable->other);
    variable_set(variable, variable->initial);
}

void quiz_initial_value(const StateVariable *variable) {
    const CallForms getters = variable_getters(variable);
    for (int i = 0; !variable->starts_freely && i < getters.count; i++) {
        variable_open_quiz(variable, ANY_API, call_name(getters.ids[i]));
        variable_expect_from(variable, getters.ids[i], exactly(variable->initial));
    }
}

void quiz_getters(const StateVariable *variable) {
    const CallForms getters = variable_getters(variable);
    for (int i = 0; i < getters.count; i++) {
        variable_open_quiz(variable, ANY_API, call_name(getters.ids[i]));
        variable_set(variable, variable->other);
        variable_expect_from(variable, getters.ids[i], exactly(variable->other));
        variable_set(variable, variable->initial);
    }
}

static void quiz_setter(const StateVariable *variable, CallId setter) {
    HeldValues held;
    variable_open_quiz(variable, ANY_API, call_name(setter));
    if (variable->groups == GL_CURRENT_BIT) {
        glFlush(); /* or Mesa's stale-components, which has its own quiz, would show in most */
    }
    variable_set(variable,
                 variable->other); /* so that a shorter variant has something to replace */
    phrase_call(variable_setting(variable, setter, variable->initial, &held));
    variable_expect_from(variable, variable_getter(variable), held);
    phrase_call(variable_setting(variable, setter, variable->other, &held));
    variable_expect_from(variable, variable_getter(variable), held);
    variable_set(variable, variable->initial);
}

void quiz_setters(const StateVariable *variable) {
    const CallForms setters = variable_setters(variable);
    for (int i = 0; i < setters.count; i++) {
        quiz_setter(variable, setters.ids[i]);
    }
    if (variable->holds != HOLDS_ENUM || variable->count != 1) {
        return;
    }
    for (GLenum value = (GLenum)variable->other[0] + 1; value <= variable->other[1]; value++) {
        variable_open_quiz(variable, ANY_API, enum_name(value));
        variable_set(variable, (double[4]){value});
        variable_expect(variable, (double[4]){value});
        variable_set(variable, variable->initial);
    }
}

static bool is_of_unit(const StateVariable *variable) {
    const Home home = variable->home;
    return home == HOME_UNIT || home == HOME_CLIENT_UNIT || home == HOME_ENVIRONMENT ||
           home == HOME_GENERATOR;
}

static void select_unit(const StateVariable *variable, GLenum unit) {
    (variable->home == HOME_CLIENT_UNIT ? glClientActiveTexture : glActiveTexture)(unit);
}

static void set_on_second_unit(const StateVariable *variable, const double *values) {
    select_unit(variable, GL_TEXTURE1);
    variable_set(variable, values);
    select_unit(variable, GL_TEXTURE0);
}

static void expect_on_second_unit(const StateVariable *variable) {
    variable_expect(variable, variable->initial);
    select_unit(variable, GL_TEXTURE1);
    expect_and_restore(variable);
    select_unit(variable, GL_TEXTURE0);
}

static void quiz_object(const StateVariable *variable) {
    variable_open_quiz(variable, ANY_API, "object");
    glBindTexture(variable->target, FIRST_TEXTURE);
    variable_set(variable, variable->other);
    glBindTexture(variable->target, SECOND_TEXTURE);
    variable_expect(variable, variable->initial);
    glBindTexture(variable->target, FIRST_TEXTURE);
    variable_expect(variable, variable->other);
    glDeleteTextures(1, &(GLuint){FIRST_TEXTURE});
    glBindTexture(variable->target, FIRST_TEXTURE);
    variable_expect(variable, variable->initial);
    glBindTexture(variable->target, 0);
}

static void quiz_sibling(const StateVariable *variable) {
    StateVariable own = *variable, sibling = *variable;
    own.setter.numbers[0] = OWN_TARGET;
    sibling.target = variable->sibling;
    variable_open_quiz(variable, ANY_API, enum_name(variable->sibling));
    variable_set(&own, own.other);
    variable_expect(&sibling, own.initial);
    expect_and_restore(&own);
}

/* Those near it in the table are the likeliest to be taken for it. */
static void quiz_neighbours(const StateVariable *variable) {
    const int index = (int)(variable - state_variables);
    variable_open_quiz(variable, ANY_API, "alone");
    variable_set(variable, variable->other);
    for (int i = index - NEIGHBOURS; i <= index + NEIGHBOURS; i++) {
        const StateVariable *near =
            i >= 0 && i < state_variable_count ? &state_variables[i] : variable;
        if (near != variable && !near->starts_freely && !near->is_entangled &&
            (near->in_es || !variable->in_es)) {
            variable_expect(near, near->initial);
        }
    }
    expect_and_restore(variable);
}

static void quiz_object_of_unit(const StateVariable *variable) {
    variable_open_quiz(variable, ANY_API, "object_of_unit");
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(variable->target, FIRST_TEXTURE);
    variable_set(variable, variable->other);
    variable_expect(variable, variable->other);
    glActiveTexture(GL_TEXTURE0);
    variable_expect(variable, variable->initial);
    glDeleteTextures(1, &(GLuint){FIRST_TEXTURE});
}

void quiz_selectors(const StateVariable *variable) {
    if (is_of_unit(variable)) {
        variable_open_quiz(variable, ANY_API, "unit");
        set_on_second_unit(variable, variable->other);
        expect_on_second_unit(variable);
    }
    if (variable->home == HOME_TEXTURE) {
        quiz_object(variable);
        quiz_object_of_unit(variable);
    }
    if (variable->sibling) {
        quiz_sibling(variable);
    }
    if (!variable->is_entangled) {
        quiz_neighbours(variable);
    }
}

static void push(uint64_t groups) {
    glPushAttrib((GLbitfield)groups);
    glPushClientAttrib((GLbitfield)(groups >> CLIENT_GROUP_SHIFT));
}

static void pop(void) {
    glPopClientAttrib();
    glPopAttrib();
}

static void quiz_saving(const StateVariable *variable, uint64_t group, const char *topic) {
    variable_open_quiz(variable, DESKTOP_ONLY, topic);
    variable_set(variable, variable->other);
    push(group);
    variable_expect(variable, variable->other);
    variable_set(variable, variable->initial);
    pop();
    expect_and_restore(variable);
    if (is_of_unit(variable)) {
        set_on_second_unit(variable, variable->other);
        push(group);
        set_on_second_unit(variable, variable->initial);
        pop();
        expect_on_second_unit(variable);
    }
}

void quiz_groups(const StateVariable *variable) {
    if (variable->is_es_form) {
        return;
    }
    quiz_saving(variable, variable->groups & ~(uint64_t)GL_ENABLE_BIT, "own_group");
    if (variable->groups & GL_ENABLE_BIT) {
        quiz_saving(variable, GL_ENABLE_BIT, "enable_group");
    }
    variable_open_quiz(variable, DESKTOP_ONLY, "other_groups");
    variable_set(variable, variable->initial);
    push(~variable->groups);
    variable_set(variable, variable->other);
    pop();
    expect_and_restore(variable);
}

/* Client state is set at once, and no list holds it (section 5.4). */
static void quiz_list(const StateVariable *variable, GLenum mode) {
    const bool is_compiled = !variable_is_client_state(variable);
    variable_open_quiz(variable, DESKTOP_ONLY, enum_name(mode));
    variable_set(variable, variable->initial);
    glNewList(LIST, mode);
    variable_set(variable, variable->other);
    glEndList();
    variable_expect(variable,
                    is_compiled && mode == GL_COMPILE ? variable->initial : variable->other);
    variable_set(variable, variable->initial);
    glCallList(LIST);
    variable_expect(variable, is_compiled ? variable->other : variable->initial);
    variable_set(variable, variable->initial);
}

static void quiz_empty_list(const StateVariable *variable) {
    variable_open_quiz(variable, DESKTOP_ONLY, "not_frozen");
    variable_set(variable, variable->initial);
    glNewList(LIST, GL_COMPILE);
    glEndList();
    variable_set(variable, variable->other);
    glCallList(LIST);
    expect_and_restore(variable);
}

void quiz_lists(const StateVariable *variable) {
    if (!variable->is_es_form) {
        quiz_list(variable, GL_COMPILE);
        quiz_list(variable, GL_COMPILE_AND_EXECUTE);
        quiz_empty_list(variable);
    }
}

/* No array may be enabled at a misuse. */
static const double *value_to_keep(const StateVariable *variable) {
    const bool is_array = variable->holds == HOLDS_SWITCH && variable_is_client_state(variable);
    return is_array ? variable->initial : variable->other;
}

/* GL_NO_ERROR stands for making the call between glBegin and glEnd. */
static void quiz_refusal(const StateVariable *variable, const char *topic, Phrase misuse,
                         GLenum error) {
    variable_open_quiz(variable, ANY_API, topic);
    variable_set(variable, value_to_keep(variable));
    expect_error(GL_NO_ERROR);
    if (error == GL_NO_ERROR) {
        misuse_in_primitive(misuse);
    } else {
        phrase_misuse(misuse);
        expect_error(error);
    }
    variable_expect(variable, value_to_keep(variable));
    variable_set(variable, variable->initial);
}

void quiz_refused_changes(const StateVariable *variable) {
    const CallId setter = variable->setter.id;
    const Phrase undoing = variable_setting(variable, setter, variable->initial, NULL);
    if (!variable_is_client_state(variable) &&
        !(call_signatures[setter].flags & CALL_INSIDE_BEGIN)) {
        quiz_refusal(variable, "in_primitive", undoing, GL_NO_ERROR);
    }
    if (variable->holds == HOLDS_ENUM) {
        quiz_refusal(variable, "bad_enum",
                     variable_setting(variable, setter, (double[4]){BAD_ENUM}, NULL),
                     GL_INVALID_ENUM);
    }
    for (int i = 0; i < 2 && variable->bad[i] != 0; i++) {
        char topic[32];
        snprintf(topic, sizeof topic, "bad_value%+g", variable->bad[i]);
        quiz_refusal(variable, topic,
                     variable_setting(variable, setter, (double[4]){variable->bad[i]}, NULL),
                     GL_INVALID_VALUE);
    }
}
