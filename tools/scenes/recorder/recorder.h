/* Starts and ends a recording; see record.h. This header leaves the gl* names alone. */
#ifndef TOOLS_SCENES_RECORDER_RECORDER_H
#define TOOLS_SCENES_RECORDER_RECORDER_H

#include "tools/scenes/scene/questions.h"
#include "tools/scenes/scene/scene.h"

/* Returns what `draw` called, or NULL with the first call that a scene cannot hold. Threads may
 * record at once. The thread must have no current context. */
Scene *scene_record(SceneTarget target, void (*draw)(const void *user), const void *user,
                    Problem *problem);

/* While recording: scene_add_case() on the scene that is being made. */
void record_case(const char *name, Box box);

/* While recording: scene_add_quiz() and scene_add_question(). */
void record_quiz(const char *name, bool needs_desktop);
void record_question(const SceneQuestion *question);

/* While recording: sets its Scene.subject. */
void record_subject(GLenum subject);

/* For generated code, and for code that picks calls at run time. */
Argument record_call(CallId id, const Argument *arguments);

#endif
