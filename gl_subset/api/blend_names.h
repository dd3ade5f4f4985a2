/* GL's name for each blend factor and equation of the back end. */
#ifndef GL_SUBSET_API_BLEND_NAMES_H
#define GL_SUBSET_API_BLEND_NAMES_H

#include <GL/gl.h>
#include <stdbool.h>

#include "backend/blend_state.h"
#include "gl_subset/api/opengl.h"

extern const GLenum factor_names[FACTOR_SRC_ALPHA_SATURATE + 1];
extern const GLenum equation_names[EQUATION_MAX + 1];

/* Returns last + 1 for a name that is not in the list. */
static inline unsigned name_index(const GLenum *names, unsigned last, GLenum name) {
    unsigned index = 0;
    while (index <= last && names[index] != name) {
        index++;
    }
    return index;
}

/* False when a name is not one that its place allows. */
bool blend_rule_from_names(GLenum source, GLenum destination, GLenum equation, BlendRule *rule);

#endif
