/* Selection and feedback (sections 5.2 and 5.3), which take primitives in place of drawing them. */
#ifndef GL_SUBSET_STATE_RENDER_MODE_H
#define GL_SUBSET_STATE_RENDER_MODE_H

#include <stdbool.h>
#include <stdint.h>

#include "gl_subset/api/opengl.h"

enum { MAX_NAME_STACK_DEPTH = 64 };

/* In both, `used` counts on past `size` when the buffer overflows. */
typedef struct Feedback {
    GLfloat *buffer;
    GLsizei size;
    GLenum type;
    int64_t used;
    bool has_buffer;
} Feedback;

typedef struct SelectionState {
    GLuint *buffer;
    GLsizei size;
    int64_t used;
    bool has_buffer, hit;
    int32_t hit_records;
    float min_z, max_z;
    int32_t depth;
    GLuint names[MAX_NAME_STACK_DEPTH];
} SelectionState;

typedef struct RenderMode {
    GLenum mode;
    Feedback feedback;
    SelectionState selection;
} RenderMode;

#endif
