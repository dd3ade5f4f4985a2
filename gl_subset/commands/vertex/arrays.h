/* What other commands need of the vertex arrays (section 2.8). */
#ifndef GL_SUBSET_COMMANDS_VERTEX_ARRAYS_H
#define GL_SUBSET_COMMANDS_VERTEX_ARRAYS_H

#include "gl_subset/context/context.h"

/* GL_EXT_vertex_array's form of a pointer call is this, the usual form, and this again with 0. */
void arrays_give_count(GLsizei count);

/* Whether GL_EXT_vertex_array lets glEnable and glDisable take the name. */
bool arrays_is_capability(const Context *context, GLenum name);

/* For those two calls. Records an error for any other name. */
void arrays_set_enable(Context *context, GLenum name, bool enabled);

/* False when the name is not that of an array. */
bool arrays_find_enable(const Context *context, GLenum name, bool *enabled);

/* Readies the arrays' streams for reading elements up to `last`. False, with an error recorded,
 * when one has no data, or its buffer is mapped or too short. */
bool arrays_open(Context *context, AttributeSet set, uint32_t last);

/* For arrays that a draw has no use for. False, with an error recorded, if a buffer is mapped. */
bool arrays_check_unmapped(Context *context, AttributeSet set);

/* Reads an element of each enabled array, and returns their set, which is empty after an error. */
AttributeSet arrays_read_element(Context *context, GLint element, Vec4 values[ARRAY_COUNT]);

#endif
