/* Each of these records the quizzes of one scene. */
#ifndef TOOLS_SCENES_ANSWERS_QUIZ_MAKERS_H
#define TOOLS_SCENES_ANSWERS_QUIZ_MAKERS_H

#include "tools/scenes/answers/variables.h"

/* state_quizzes.c, for one variable. All but the first leave it at its initial value. */
void quiz_initial_value(const StateVariable *variable);
void quiz_getters(const StateVariable *variable);
void quiz_setters(const StateVariable *variable);
void quiz_selectors(const StateVariable *variable);
void quiz_groups(const StateVariable *variable);
void quiz_lists(const StateVariable *variable);
void quiz_refused_changes(const StateVariable *variable);

/* derived_quizzes.c */
void quiz_limits(void);
void quiz_matrices(void);
void quiz_derived_state(void);

/* error_quizzes.c */
void quiz_bad_enums(void);
void quiz_bad_values(void);
void quiz_misplaced_calls(void);
void quiz_bad_operations(void);

/* form_quizzes.c */
void quiz_other_forms(void);
void quiz_buffer_targets(bool has_contents);
void quiz_mappings(void); /* after which a scene may move no pixels */

/* format_quizzes.c */
void quiz_internal_formats(void);

/* lasting_quizzes.c */
void quiz_lasting(const StateVariable *variable);

/* object_quizzes.c */
void quiz_names(void);
void quiz_object_contents(void);
void quiz_tables(void);
void quiz_render_modes(void);

/* pixel_quizzes.c */
void quiz_read_pixels(void);
void quiz_texture_images(void);

#endif
