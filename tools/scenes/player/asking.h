/* Puts a scene's questions to a driver, and writes its answers as one line of text: the numbers of
 * each question, and then a semicolon. */
#ifndef TOOLS_SCENES_PLAYER_ASKING_H
#define TOOLS_SCENES_PLAYER_ASKING_H

#include <stdio.h>

#include "tools/scenes/scene/questions.h"

/* The key of the picture's note that holds the line. */
#define ANSWERS_NOTE "answers"

/* In place of a number: the driver did not write it. In place of all: it does not know the query.
 */
enum { ANSWER_UNTOUCHED = '?', ANSWER_UNKNOWN = '~', ANSWER_END = ';' };

/* Set the first group of fields and leave the rest zero. */
typedef struct Asker {
    const Scene *scene;
    const GlFunction *functions;
    FILE *answers;     /* or NULL */
    bool may_not_know; /* the driver has promised nothing, so silence is no wrong answer */
    uint8_t *room;     /* of QUESTION_ROOM bytes */

    size_t asked;
    GLuint generated;       /* see GENERATED_NAME */
    const uint8_t *records; /* the last selection or feedback buffer */
    ValueType record_type;
} Asker;

/* Asks all that are left before this call, which may be the scene's call_count. */
void asker_catch_up(Asker *asker, size_t call);

/* Tell it of each call that is made. */
void asker_follow(Asker *asker, CallId id, const Argument *arguments);

#endif
