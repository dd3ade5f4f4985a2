#include "tools/golden/helper/read_back.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <spangl.h>
#include <string.h>

/* Only libspangl has it. With the other drivers, `spangl run` tells of dropped calls. */
#pragma weak spangl_dropped_call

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

/* The transfer modes that act on colours, with the values under which they change nothing. */
typedef struct Transfer {
    GLenum mode;
    GLfloat value;
} Transfer;

enum { TRANSFER_COUNT = 9 };
static const Transfer NEUTRAL[TRANSFER_COUNT] = {
    {GL_RED_SCALE, 1},   {GL_GREEN_SCALE, 1}, {GL_BLUE_SCALE, 1},
    {GL_ALPHA_SCALE, 1}, {GL_RED_BIAS, 0},    {GL_GREEN_BIAS, 0},
    {GL_BLUE_BIAS, 0},   {GL_ALPHA_BIAS, 0},  {GL_MAP_COLOR, 0},
};

static void exchange_transfers(Transfer transfers[], int count) {
    for (int i = 0; i < count; i++) {
        const GLfloat wanted = transfers[i].value;
        glGetFloatv(transfers[i].mode, &transfers[i].value);
        glPixelTransferf(transfers[i].mode, wanted);
    }
}

/* spangl leaves memory as it was for a pixel that is outside the buffer, and when a read fails.
 * Asking glGetError would take the program's errors. */
static bool is_readable(GLint x, GLint y) {
    uint32_t over_zeros = 0, over_ones = UINT32_MAX;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &over_zeros);
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &over_ones);
    return over_zeros == over_ones;
}

/* GL has no query for the size of a buffer. The step is (1, 0) or (0, 1). */
static int32_t measure(GLint step_x, GLint step_y) {
    int32_t length = 0;
    for (int32_t more = PICTURE_MAX_SIZE; more > 0; more /= 2) {
        const int32_t last = length + more - 1;
        length += is_readable(last * step_x, last * step_y) ? more : 0;
    }
    return length;
}

static bool read_whole_buffer(Picture *picture, Problem *problem) {
    if (!is_readable(0, 0)) {
        return FAIL(problem, "there is no read buffer, or its framebuffer is incomplete");
    }
    const int32_t width = measure(1, 0);
    const int32_t height = measure(0, 1);
    if (width != picture->width || height != picture->height) {
        return FAIL(problem, "the read buffer is %dx%d, not %dx%d", width, height, picture->width,
                    picture->height);
    }
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    picture_flip(picture);
    return true;
}

/* An open list would record the changes of mode, and keeps what was drawn meanwhile. */
static bool check_context(bool *is_es, Problem *problem) {
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    if (!renderer) {
        return FAIL(problem, "no GL context is current, or it is inside glBegin");
    }
    if (strncmp(renderer, "spangl", strlen("spangl")) != 0) {
        return FAIL(problem, "%s drew this, not spangl; start the program with 'spangl run'",
                    renderer);
    }
    const char *dropped = spangl_dropped_call ? spangl_dropped_call() : NULL;
    if (dropped) {
        return FAIL(problem, "the program called %s, which spangl does not have", dropped);
    }
    *is_es = strstr((const char *)glGetString(GL_VERSION), "OpenGL ES");
    GLint open_list = 0;
    if (!*is_es) {
        glGetIntegerv(GL_LIST_INDEX, &open_list);
    }
    return !open_list || FAIL(problem, "a display list is open; call glEndList first");
}

bool read_back(int32_t width, int32_t height, Picture *picture, Problem *problem) {
    bool is_es;
    if (!check_context(&is_es, problem) || !picture_create(picture, width, height, problem)) {
        return false;
    }
    const int mode_count = is_es ? ES_MODE_COUNT : MODE_COUNT;
    const int transfer_count = is_es ? 0 : TRANSFER_COUNT;
    GLint modes[MODE_COUNT] = {1};
    Transfer transfers[TRANSFER_COUNT];
    memcpy(transfers, NEUTRAL, sizeof transfers);

    exchange_modes(modes, mode_count);
    exchange_transfers(transfers, transfer_count);
    const bool fine = read_whole_buffer(picture, problem);
    exchange_transfers(transfers, transfer_count);
    exchange_modes(modes, mode_count);
    if (!fine) {
        picture_free(picture);
    }
    return fine;
}
