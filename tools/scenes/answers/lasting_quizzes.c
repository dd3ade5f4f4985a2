/* A variable outlives the calls that do not set it. Drivers carry many of those out by draws and
 * allocations of their own, which may spoil it. */
#include "tools/scenes/answers/access.h"
#include "tools/scenes/answers/quiz_makers.h"

enum { OBJECT = 41 };

/* Enough for a few pixels under any variable's storage mode. */
static GLubyte pixels[4096];

static void change_images(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 2, 2, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 2, 2);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 8, 8, 0);
}

static void clear_and_read(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void draw_arrays(void) {
    static const GLfloat corners[] = {0, 0, 0.25f, 0, 0, 0.25f};
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisableClientState(GL_VERTEX_ARRAY);
}

static void move_rectangles(void) {
    glBitmap(2, 2, 0, 0, 0, 0, pixels);
    glDrawPixels(2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glCopyPixels(0, 0, 2, 2, GL_COLOR);
}

static void draw_without_arrays(void) {
    glRectf(0, 0, 0.25f, 0.25f);
    glEvalMesh1(GL_POINT, 0, 1);
    glNewList(OBJECT, GL_COMPILE);
    glEndList();
    glCallList(OBJECT);
}

static void visit_objects(void) {
    glBindTexture(GL_TEXTURE_2D, OBJECT);
    glBindTexture(GL_TEXTURE_2D, 0);
    glDeleteTextures(1, &(GLuint){OBJECT});
    glBindBuffer(GL_ARRAY_BUFFER, OBJECT);
    glBufferData(GL_ARRAY_BUFFER, 4, pixels, GL_STATIC_DRAW);
    glDeleteBuffers(1, &(GLuint){OBJECT});
}

static void visit_framebuffer(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGenerateMipmap(GL_TEXTURE_2D);
    glBindFramebufferEXT(GL_FRAMEBUFFER, OBJECT);
    glBindFramebufferEXT(GL_FRAMEBUFFER, 0);
}

void quiz_lasting(const StateVariable *variable) {
    const CallId setter = variable->setter.id;
    const struct {
        const char *name;
        void (*work)(void);
        bool is_left_out;
    } works[] = {
        {"images", change_images},
        {"clear_and_read", clear_and_read},
        {"arrays", draw_arrays, variable_is_client_state(variable)},
        {"rectangles", move_rectangles,
         variable->name == GL_MAP_COLOR}, /* spoils Mesa 26.2's heap */
        {"draws", draw_without_arrays},
        {"objects", visit_objects, setter == CALL_BIND_TEXTURE || setter == CALL_BIND_BUFFER},
        {"framebuffer", visit_framebuffer},
    };
    for (int i = 0; i < LENGTH_OF(works); i++) {
        if (!works[i].is_left_out) {
            variable_open_quiz(variable, ANY_API, works[i].name);
            variable_set(variable, variable->other);
            works[i].work();
            variable_expect(variable, variable->other);
            variable_set(variable, variable->initial);
        }
    }
}
