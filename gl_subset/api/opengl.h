/* GL's types and enums, and a prototype for every entry point that spangl has. */
#ifndef GL_SUBSET_API_OPENGL_H
#define GL_SUBSET_API_OPENGL_H

#include <GL/gl.h>
#include <GL/glext.h>

typedef GLfixed GLclampx; /* from <GLES/gl.h>, which cannot be included beside these */

#include "gl_opengl.h"

#endif
