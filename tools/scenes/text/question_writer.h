/* Writes the statements of quizzes. */
#ifndef TOOLS_SCENES_TEXT_QUESTION_WRITER_H
#define TOOLS_SCENES_TEXT_QUESTION_WRITER_H

#include <stdio.h>

#include "tools/scenes/scene/questions.h"

/* Goes on from the first `written` questions, up to this call, which may be call_count. */
void write_questions_before(const Scene *scene, size_t call, size_t *written, FILE *stream);

/* Without its pointers, and with no semicolon. */
void scene_write_asked_call(const SceneQuestion *question, FILE *stream);

/* For a value of its answer. NULL unless that may well be an enum. */
const char *question_enum_name(const SceneQuestion *question, double value);

#endif
