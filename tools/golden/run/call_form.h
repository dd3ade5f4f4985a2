/* A driver hears all the type variants of a call as one. This gives a logged call its own again. */
#ifndef TOOLS_GOLDEN_RUN_CALL_FORM_H
#define TOOLS_GOLDEN_RUN_CALL_FORM_H

#include "gl_subset/trace/log.h"
#include "tools/scenes/mutation/operands.h"

typedef struct LoggedCall {
    LogEntry entry;
    Argument values[CALL_MAX_PARAMETERS];
    uint64_t sizes[CALL_MAX_PARAMETERS]; /* of what each points to, or LOG_NO_DATA */
} LoggedCall;

/* A set of ways to leave out a last value, as glVertex3f does. */
typedef uint32_t ShortForms;

/* Those that the call's values do not allow. */
ShortForms call_unfit_forms(const LoggedCall *call);

/* Makes it the variant that the program called, or else the one that people write, which is none of
 * those that are barred. Its pointers may then lead into `arrays`. */
void call_restore_form(LoggedCall *call, ShortForms barred, OperandArrays *arrays);

#endif
