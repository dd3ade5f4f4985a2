/* The values that go with a pname in glLight, glMaterial, glFog, glTexEnv and their like.
 * The state machine takes and gives them as floats; these convert the other forms. */
#ifndef GL_SUBSET_API_PARAMETER_H
#define GL_SUBSET_API_PARAMETER_H

#include <stdbool.h>

#include "gl_subset/api/opengl.h"

enum { PARAMETER_MAX_COUNT = 4 };

/* 1 for a pname that is not known. */
int parameter_count(GLenum pname);

void parameter_from_ints(GLenum pname, const GLint *given, GLfloat *values);
void parameter_from_floats(GLenum pname, const GLfloat *given, GLfloat *values);
void parameter_from_doubles(GLenum pname, const GLdouble *given, GLfloat *values);
void parameter_from_fixed(GLenum pname, const GLfixed *given, GLfloat *values);

/* A query that fails must leave the program's array alone. So mark the floats before the query,
 * and convert only those that it wrote. */
void answer_prepare(GLfloat *values, int capacity);
int answer_count(const GLfloat *values, int capacity);

/* These take PARAMETER_MAX_COUNT values that answer_prepare() marked. */
void parameter_to_ints(GLenum pname, const GLfloat *values, GLint *answer);
void parameter_to_doubles(GLenum pname, const GLfloat *values, GLdouble *answer);
void parameter_to_fixed(GLenum pname, const GLfloat *values, GLfixed *answer);

#endif
