/* animator NAME draws four frames through EGL, each of which depends on what came before it. */
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <GL/glext.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 32, FRAMES = 4, POINT_SIZE_ARRAY = 0x8B9C, PALETTE4_RGB8 = 0x8B90 };

static EGLDisplay display;
static EGLConfig config;
static EGLSurface surface;
static EGLContext contexts[2]; /* they share */

static EGLSurface create_surface(void) {
    return eglCreatePbufferSurface(display, config,
                                   (EGLint[]){EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE, EGL_NONE});
}

static void fill_texture(GLenum target, int frame) {
    GLubyte texels[4 * 4 * 3];
    for (size_t i = 0; i < sizeof texels; i++) {
        texels[i] = (GLubyte)(i * 37 + (size_t)frame * 50);
    }
    glTexImage2D(target, 0, GL_RGB, 4, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, texels);
}

static void use_texture(GLuint name) {
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D);
}

static void triangle(int frame, float z) {
    const float shift = 0.2f * (float)frame;
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) {
        glTexCoord2f(i == 1, i == 2);
        glVertex3f(i == 1 ? 0.5f : shift - 1, i == 2 ? 0.9f : shift - 0.9f, z + 0.3f * (float)i);
    }
    glEnd();
}

/* Each frame pops what the one before pushed. */
static void stacks(int frame) {
    if (frame > 0) {
        glPopAttrib();
        glPopMatrix();
    }
    glClear(GL_COLOR_BUFFER_BIT);
    triangle(frame, 0);
    glRotatef(20, 1, 1, 0);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){1, 0, 1, 1});
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPushMatrix();
    glDisable(GL_LIGHTING);
    glScalef(0, 0, 0);
}

/* Nothing is cleared after the first frame. */
static void leftovers(int frame) {
    if (frame == 0) {
        glClearColor(0.2f, 0.1f, 0.3f, 0.6f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_GREATER, 2, ~0U);
        glStencilOp(GL_KEEP, GL_INCR, GL_INCR);
        glEnable(GL_BLEND);
        glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR);
    }
    glColor4f(0.3f * (float)frame, 0.5f, 0.7f, 0.4f);
    triangle(frame, frame % 2 ? -0.1f : 0);
    glBlendFunc(GL_DST_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static void buffers(int frame) {
    glClear(GL_COLOR_BUFFER_BIT);
    if (frame == 0) {
        glBindBuffer(GL_ARRAY_BUFFER, 1);
        glBufferData(GL_ARRAY_BUFFER, 24, (GLfloat[]){-1, -1, 1, -1, 0, 0}, GL_DYNAMIC_DRAW);
        glVertexPointer(2, GL_FLOAT, 0, NULL);
        glEnableClientState(GL_VERTEX_ARRAY);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, 3, (GLubyte[]){2, 1, 0}, GL_STATIC_DRAW);
    }
    for (int pass = 0; pass < 2; pass++) {
        GLfloat *mapped = glMapBuffer(GL_ARRAY_BUFFER, GL_READ_WRITE);
        mapped[4 + pass] += 0.2f;
        glUnmapBuffer(GL_ARRAY_BUFFER);
        glColor3f((float)pass, 1, 0);
        glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, NULL);
    }
}

/* Three vertices of many, twice, beside an array that is enabled and never read. */
static void sparse(int frame) {
    static GLfloat positions[60000][2] = {[7] = {-1, -1}, [30000] = {1, -1}};
    positions[59999][1] = 0.2f * (float)(frame + 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glVertexPointer(2, GL_FLOAT, 0, positions);
    glEnableClientState(GL_VERTEX_ARRAY);
    glNormalPointer(GL_FLOAT, 0, (void *)0x10000);
    glEnableClientState(GL_NORMAL_ARRAY);
    for (int pass = 0; pass < 2; pass++) {
        glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, (GLushort[]){59999, 7, 30000});
    }
}

/* A texture gathers the frames, behind a depth buffer that is never cleared again. */
static void offscreen(int frame) {
    glBindFramebufferEXT(GL_FRAMEBUFFER, 1);
    if (frame == 0) {
        use_texture(1);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glBindRenderbufferEXT(GL_RENDERBUFFER, 1);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, SIDE, SIDE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, 0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 1);
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
    }
    glDisable(GL_TEXTURE_2D);
    glColor3f(1, 0.3f * (float)frame, 0);
    triangle(frame, 0);
    glBindFramebufferEXT(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_TEXTURE_2D);
    triangle(0, 0);
}

/* List 3 and texture 2 are never used. */
static void lists(int frame) {
    if (frame == 0) {
        for (GLuint name = 1; name <= 3; name++) {
            use_texture(name);
            fill_texture(GL_TEXTURE_2D, (int)name);
            glNewList(name, GL_COMPILE);
            glBindTexture(GL_TEXTURE_2D, 1);
            glCallLists(name == 2, GL_UNSIGNED_BYTE, (GLubyte[]){1});
            triangle((int)name, 0);
            glEndList();
        }
        glBindTexture(GL_TEXTURE_2D, 0);
    }
    glClear(GL_COLOR_BUFFER_BIT);
    glRotatef(10, 0, 0, 1);
    glCallList(2);
}

static void *load_texture(void *frame) {
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, contexts[1]);
    use_texture(1);
    fill_texture(GL_TEXTURE_2D, *(const int *)frame);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    return NULL;
}

/* Another thread replaces a texture in the middle of the frame, and then another context draws. */
static void threads(int frame) {
    pthread_t thread;
    glClear(GL_COLOR_BUFFER_BIT);
    use_texture(1);
    triangle(0, 0);
    pthread_create(&thread, NULL, load_texture, &frame);
    pthread_join(thread, NULL);
    use_texture(1);
    triangle(2, 0);
    eglMakeCurrent(display, surface, surface, contexts[1]);
    glViewport(0, 0, SIDE / 2, SIDE / 2);
    triangle(frame, 0);
    eglMakeCurrent(display, surface, surface, contexts[0]);
}

/* What is drawn depends on a selection and on an occlusion query. */
static void queries(int frame) {
    GLuint hits[8], samples = 0;
    glClear(GL_COLOR_BUFFER_BIT);
    glSelectBuffer(8, hits);
    glRenderMode(GL_SELECT);
    glScalef(0.9f, 0.9f, 1);
    triangle(3, 0);
    const GLint count = glRenderMode(GL_RENDER);
    glBeginQuery(GL_SAMPLES_PASSED, 1);
    triangle(frame, 0);
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(1, GL_QUERY_RESULT, &samples);
    glColor3ub((GLubyte)samples, (GLubyte)(100 * count), 0);
    glRectf(0, 0, 1, 1);
}

/* Fixed point, a palette and an array of point sizes. */
static void embedded(int frame) {
    static const GLint positions[] = {-0x8000, -0x8000, 0x8000, -0x4000, 0, 0x8000};
    static const GLbyte coordinates[] = {0, 0, 1, 0, 0, 1};
    static const GLfloat sizes[] = {3, 5, 8};
    const GLubyte paletted[16 * 3 + 2] = {255, 0, 0, 0, 255, 0, 0, 0, 255, [48] = 0x01, 0x20};
    void (*point_sizes)(GLenum, GLsizei, const void *) =
        (void (*)(GLenum, GLsizei, const void *))eglGetProcAddress("glPointSizePointerOES");
    glClear(GL_COLOR_BUFFER_BIT);
    use_texture(1);
    if (frame % 2 == 0) {
        glCompressedTexImage2D(GL_TEXTURE_2D, 0, PALETTE4_RGB8, 2, 2, 0, sizeof paletted, paletted);
    }
    glVertexPointer(2, GL_FIXED, 0, positions);
    glTexCoordPointer(2, GL_BYTE, 0, coordinates);
    point_sizes(GL_FLOAT, 0, sizes);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glEnableClientState(POINT_SIZE_ARRAY);
    glRotatef(15, 0, 0, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDrawArrays(GL_POINTS, 0, 3);
}

/* A list pops what an earlier frame pushed, and draws with it. */
static void popping_list(int frame) {
    if (frame == 0) {
        glNewList(1, GL_COMPILE);
        glPopAttrib();
        triangle(0, 0);
        glEndList();
    } else {
        glCallList(1);
    }
    glColor3f(0.25f * (float)(frame + 1), 0, 0);
    glPushAttrib(GL_CURRENT_BIT);
    glColor3f(0, 0, 1);
    glRectf(0.5f, 0.5f, 1, 1);
}

/* One list starts a primitive and another ends it. A third binds the default texture. */
static void half_lists(int frame) {
    if (frame == 0) {
        use_texture(0);
        fill_texture(GL_TEXTURE_2D, 0);
        use_texture(1);
        glNewList(1, GL_COMPILE);
        glBegin(GL_TRIANGLES);
        glVertex2f(-1, -1);
        glEndList();
        glNewList(2, GL_COMPILE);
        glVertex2f(1, -1);
        glEnd();
        glEndList();
        glNewList(3, GL_COMPILE);
        glBindTexture(GL_TEXTURE_2D, 0);
        triangle(3, 0);
        glBindTexture(GL_TEXTURE_2D, 1);
        glEndList();
    }
    glClear(GL_COLOR_BUFFER_BIT);
    glCallList(1);
    glVertex2f(0, 0.2f * (float)frame);
    glCallList(2);
    glCallList(3);
}

/* A map is used while unit 1 is active, and a list reads buffers that the window lacks. */
static void corners(int frame) {
    if (frame == 0) {
        glMap1f(GL_MAP1_VERTEX_3, 0, 1, 3, 2, (GLfloat[]){-1, -1, 0, 1, 0.5f, 0});
        glEnable(GL_MAP1_VERTEX_3);
        glActiveTexture(GL_TEXTURE1);
        glEnable(GL_TEXTURE_2D);
        glNewList(1, GL_COMPILE);
        glAccum(GL_RETURN, 1);
        glCopyPixels(0, 0, SIDE / 2, SIDE / 2, GL_DEPTH);
        glEndList();
    }
    glClear(GL_COLOR_BUFFER_BIT);
    glEvalMesh1(GL_LINE, 0, 1);
    glCallList(1);
    glGetError();
}

/* The same records by each call that reads arrays, from memory and then from a buffer. */
static void array_calls(int frame) {
    struct {
        GLubyte color[4];
        GLfloat x, y;
    } records[8];
    for (int i = 0; i < 8; i++) {
        memcpy(records[i].color, (GLubyte[]){(GLubyte)(30 * i), 99, 255, 255}, 4);
        records[i].x = (float)((i * 5 + frame) % 7) / 3 - 1;
        records[i].y = (float)(i * i % 5) / 2 - 1;
    }
    glClear(GL_COLOR_BUFFER_BIT);
    for (GLuint buffer = 0; buffer < 2; buffer++) {
        glViewport(0, SIDE / 2 * (GLint)buffer, SIDE / 2, SIDE / 2);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        if (buffer) {
            glBufferData(GL_ARRAY_BUFFER, sizeof records, records, GL_STREAM_DRAW);
        }
        glInterleavedArrays(GL_C4UB_V2F, 0, buffer ? NULL : records);
        glMultiDrawArrays(GL_TRIANGLES, (GLint[]){5, 0, 1}, (GLsizei[]){3, 0, 3}, 3);
        glViewport(SIDE / 2, SIDE / 2 * (GLint)buffer, SIDE / 2, SIDE / 2);
        glBegin(GL_TRIANGLES);
        for (GLint i = 0; i < 3; i++) {
            glArrayElement(7 - 3 * i);
            records[7].y = 0;
        }
        glEnd();
    }
}

/* Both windows are drawn before either is swapped. */
static void windows(int frame) {
    static EGLSurface other;
    other = frame ? other : create_surface();
    for (int i = 0; i < 2; i++) {
        eglMakeCurrent(display, i ? other : surface, i ? other : surface, contexts[0]);
        glClear(GL_COLOR_BUFFER_BIT);
        triangle(frame + i, 0);
    }
    eglSwapBuffers(display, other);
    eglMakeCurrent(display, surface, surface, contexts[0]);
}

/* A texture is deleted while another context has it bound, and its name goes to another kind. */
static void unsayable(int frame) {
    glClear(GL_COLOR_BUFFER_BIT);
    if (frame == 0) {
        use_texture(1);
        fill_texture(GL_TEXTURE_2D, 0);
        eglMakeCurrent(display, surface, surface, contexts[1]);
        glDeleteTextures(1, (GLuint[]){1});
        eglMakeCurrent(display, surface, surface, contexts[0]);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_1D, 1);
    }
    triangle(frame, 0);
}

static const struct Animation {
    const char *name;
    void (*draw)(int frame);
    bool is_bare, is_es; /* a bare target has no alpha, depth or stencil */
} animations[] = {
    {"stacks", stacks},         {"leftovers", leftovers},
    {"bare", leftovers, true},  {"buffers", buffers},
    {"sparse", sparse},         {"offscreen", offscreen},
    {"lists", lists},           {"threads", threads},
    {"queries", queries},       {"es", embedded, false, true},
    {"unsayable", unsayable},   {"popping-list", popping_list},
    {"half-lists", half_lists}, {"array-calls", array_calls},
    {"windows", windows},       {"corners", corners, true},
};

static bool open_contexts(const struct Animation *animation) {
    const EGLint bits = animation->is_bare ? 0 : 8;
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                             EGL_ALPHA_SIZE,   bits,
                             EGL_DEPTH_SIZE,   bits,
                             EGL_STENCIL_SIZE, bits,
                             EGL_NONE};
    EGLint count = 0;
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(animation->is_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) ||
        !eglChooseConfig(display, wanted, &config, 1, &count) || count == 0) {
        return false;
    }
    surface = create_surface();
    contexts[0] = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
    contexts[1] = eglCreateContext(display, config, contexts[0], NULL);
    return eglMakeCurrent(display, surface, surface, contexts[0]);
}

static int animate(const struct Animation *animation) {
    if (!open_contexts(animation)) {
        return EXIT_FAILURE;
    }
    eglSwapBuffers(display, surface); /* from now on only swaps end frames */
    for (int frame = 0; frame < FRAMES; frame++) {
        animation->draw(frame);
        eglSwapBuffers(display, surface);
    }
    const bool is_clean = glGetError() == GL_NO_ERROR;
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
    return is_clean ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments) {
    for (size_t i = 0; count == 2 && i < sizeof animations / sizeof *animations; i++) {
        if (strcmp(arguments[1], animations[i].name) == 0) {
            return animate(&animations[i]);
        }
    }
    return EXIT_FAILURE;
}
