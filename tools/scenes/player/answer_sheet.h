/* Gathers a driver's answers while it plays a scene, and notes them on its picture. */
#ifndef TOOLS_SCENES_PLAYER_ANSWER_SHEET_H
#define TOOLS_SCENES_PLAYER_ANSWER_SHEET_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/player/asking.h"

/* It must stay where it is while it is open. */
typedef struct AnswerSheet {
    FILE *stream; /* for PlayObserver.answers; NULL for a scene with no questions */
    char *text;
    size_t size;
} AnswerSheet;

/* Close it even after a failure. */
bool answer_sheet_open(AnswerSheet *sheet, const Scene *scene, Problem *problem);

/* `picture` may be NULL. A failure frees it. */
bool answer_sheet_close(AnswerSheet *sheet, Picture *picture, Problem *problem);

#endif
