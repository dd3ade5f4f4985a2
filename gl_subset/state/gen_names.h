/* What glGenTextures, glGenBuffers and their kin have in common. */
#ifndef GL_SUBSET_STATE_GEN_NAMES_H
#define GL_SUBSET_STATE_GEN_NAMES_H

#include "gl_subset/api/calls.h"
#include "gl_subset/state/names.h"

/* Reserves `count` names and stores them, or records the error. */
void gen_names(Context *context, NameTable *table, GLsizei count, GLuint *names);

/* Frees the names, or records the error. unbind() sees each object before the table releases it. */
void delete_names(Context *context, NameTable *table, GLsizei count, const GLuint *names,
                  void (*unbind)(Context *context, Object *object));

#endif
