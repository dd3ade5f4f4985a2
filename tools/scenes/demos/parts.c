#include "tools/scenes/demos/parts.h"

#include "backend/scalar.h"

static uint8_t clamp_byte(int value) {
    return (uint8_t)clamp_int(value, 0, UINT8_MAX);
}

Texel texel(int r, int g, int b, int a) {
    return (Texel){clamp_byte(r), clamp_byte(g), clamp_byte(b), clamp_byte(a)};
}

void paint_texture(GLuint name, GLint internal_format, int size, Texel (*paint)(int x, int y)) {
    Texel texels[LARGEST_PAINTING * LARGEST_PAINTING];
    for (int i = 0; i < size * size; i++) {
        texels[i] = paint(i % size, i / size);
    }
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

int distance_from_middle(int x, int y, int size) {
    const int dx = (2 * x + 1 - size) * 256 / size;
    const int dy = (2 * y + 1 - size) * 256 / size;
    return (int)__builtin_sqrtf((float)(dx * dx + dy * dy));
}

int bounce(int64_t distance, int range) {
    const int phase = (int)(distance % (2 * (int64_t)range));
    return phase < range ? phase : 2 * range - phase;
}

void draw_square(int x, int y, int width, int height, float repeats) {
    glBegin(GL_QUADS);
    glTexCoord2f(0, 0);
    glVertex3i(x, y, 0);
    glTexCoord2f(repeats, 0);
    glVertex3i(x + width, y, 0);
    glTexCoord2f(repeats, repeats);
    glVertex3i(x + width, y + height, 0);
    glTexCoord2f(0, repeats);
    glVertex3i(x, y + height, 0);
    glEnd();
}

int count_presses(const char *pressed, char key) {
    int count = 0;
    for (; *pressed; pressed++) {
        count += *pressed == key;
    }
    return count;
}
