/* What glGenTextures, glGenBuffers and their kin have in common. */
#ifndef GL_SUBSET_CONTEXT_GEN_NAMES_H
#define GL_SUBSET_CONTEXT_GEN_NAMES_H

#include "gl_subset/context/context.h"

/* Reserves `count` names and stores them, or records the error. */
void gen_names(Context *context, NameTable *table, GLsizei count, GLuint *names);

/* Frees the names, or records the error. unbind() sees each object before the table releases it. */
void delete_names(Context *context, NameTable *table, GLsizei count, const GLuint *names,
                  void (*unbind)(Context *context, Object *object));

/* The named object with a new reference, made by create() if this is its first bind. NULL, with the
 * error recorded, when memory runs out. */
void *acquire_to_bind(Context *context, NameTable *table, GLuint name,
                      Object *(*create)(GLuint name));

/* Records GL_INVALID_OPERATION for a name, other than 0, that no glGen call gave. */
bool check_generated(Context *context, NameTable *table, GLuint name);

#endif
