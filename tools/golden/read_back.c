#include "tools/golden/read_back.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <string.h>

enum { MODE_COUNT = 5, ES_MODE_COUNT = 1 };
static const GLenum MODES[MODE_COUNT] = {
    GL_PACK_ALIGNMENT,   GL_PACK_ROW_LENGTH,           GL_PACK_SKIP_ROWS,
    GL_PACK_SKIP_PIXELS, GL_PIXEL_PACK_BUFFER_BINDING,
};

/* Exchanges the context's values with these. */
static void exchange_modes(GLint values[], int count) {
    for (int i = 0; i < count; i++) {
        const GLint wanted = values[i];
        glGetIntegerv(MODES[i], &values[i]);
        if (MODES[i] == GL_PIXEL_PACK_BUFFER_BINDING) {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, (GLuint)wanted);
        } else {
            glPixelStorei(MODES[i], wanted);
        }
    }
}

/* A read that fails leaves memory as it was. Asking glGetError would take the program's errors. */
static bool is_readable(GLint x, GLint y) {
    uint32_t over_zeros = 0, over_ones = UINT32_MAX;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &over_zeros);
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &over_ones);
    return over_zeros == over_ones;
}

bool read_back(int32_t width, int32_t height, Picture *picture, Problem *problem) {
    const char *version = (const char *)glGetString(GL_VERSION);
    if (!version) {
        return FAIL(problem, "no GL context is current, or it is inside glBegin");
    }
    if (!picture_create(picture, width, height, problem)) {
        return false;
    }
    const int count = strstr(version, "OpenGL ES") ? ES_MODE_COUNT : MODE_COUNT;
    GLint modes[MODE_COUNT] = {1};
    exchange_modes(modes, count);
    const bool readable = is_readable(width - 1, height - 1);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    exchange_modes(modes, count);
    if (!readable) {
        picture_free(picture);
        return FAIL(problem, "the read buffer is incomplete or smaller than %dx%d", width, height);
    }
    picture_flip(picture);
    return true;
}
