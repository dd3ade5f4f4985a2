/* A golden-image test: draws a textured, blended square and compares it with badge.png. */
#include <spangl.h>
#include <spangl_golden.h>
#include <stdio.h>

enum { SIZE = 96 };

static void draw_badge(void) {
    static const GLubyte texels[2][2][4] = {
        {{255, 64, 0, 255}, {255, 255, 255, 64}},
        {{255, 255, 255, 64}, {0, 160, 255, 255}},
    };
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_BLEND);

    glClearColor(0.1f, 0.1f, 0.2f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glRotatef(30, 0, 0, 1);
    glBegin(GL_QUADS);
    static const GLfloat corners[4][2] = {
        {-0.7f, -0.7f}, {0.7f, -0.7f}, {0.7f, 0.7f}, {-0.7f, 0.7f}};
    for (int i = 0; i < 4; i++) {
        glTexCoord2fv(corners[i]);
        glVertex2fv(corners[i]);
    }
    glEnd();
}

int main(void) {
    SpanglContext *context = spangl_create_context(SIZE, SIZE, SPANGL_NO_ALPHA, NULL);
    if (!context || !spangl_make_current(context)) {
        fprintf(stderr, "no context: %s\n", spangl_error());
        return 2;
    }
    draw_badge();
    const bool passed = spangl_golden_matches("badge.png", SIZE, SIZE);
    spangl_destroy_context(context);
    puts(passed ? "badge: passed" : "badge: FAILED");
    return !passed;
}
