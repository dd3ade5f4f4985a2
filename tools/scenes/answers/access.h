/* Sets and asks for a variable in each type, with the conversions of table 2.9 and section 6.1.2.
 */
#ifndef TOOLS_SCENES_ANSWERS_ACCESS_H
#define TOOLS_SCENES_ANSWERS_ACCESS_H

#include "tools/scenes/answers/variables.h"

enum { MAX_FORMS = 40 };

typedef struct CallForms {
    CallId ids[MAX_FORMS];
    int count;
} CallForms;

/* Each variant that can set it, and each query that gives it. */
CallForms variable_setters(const StateVariable *variable);
CallForms variable_getters(const StateVariable *variable);

/* What a variable holds after a setter, give or take the slack. */
typedef struct HeldValues {
    double values[4], slack;
} HeldValues;

/* `held` may be NULL. */
Phrase variable_setting(const StateVariable *variable, CallId setter, const double *values,
                        HeldValues *held);
void variable_expect_from(const StateVariable *variable, CallId getter, HeldValues held);

/* With its own setter, and the query that suits its type. */
void variable_set(const StateVariable *variable, const double *values);
void variable_expect(const StateVariable *variable, const double *values);
CallId variable_getter(const StateVariable *variable);

/* Starts a quiz that is named after the variable and the topic. */
void variable_open_quiz(const StateVariable *variable, QuizApi api, const char *topic);

static inline bool variable_is_client_state(const StateVariable *variable) {
    return variable->groups >> CLIENT_GROUP_SHIFT;
}

#endif
