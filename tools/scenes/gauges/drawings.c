#include "tools/scenes/gauges/drawings.h"

#include "tools/scenes/recorder/record.h"
#include "tools/scenes/recorder/recorder.h"

void draw_tile(Tile tile) {
    static const bool corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 6; i++) {
        const bool right = corners[i][0], top = corners[i][1];
        if (tile.s0 != tile.s1) {
            glTexCoord2f(right ? tile.s1 : tile.s0, top ? tile.t1 : tile.t0);
        }
        glVertex3f(right ? tile.x1 : tile.x0, top ? tile.y1 : tile.y0, tile.z);
    }
    glEnd();
}

/* Its diagonal misses the centre of the pixel that counts. */
Tile patch_tile(int index) {
    const int x = index / PATCHES * PANEL + index % PATCHES_ACROSS * PATCH;
    const int y = index % PATCHES / PATCHES_ACROSS * PATCH;
    return (Tile){(float)x, (float)y + PATCH, (float)x + PATCH, (float)y, .z = 0.5f};
}

void name_panel(int panel, const char *name) {
    record_case(name, (Box){panel * PANEL, 0, (panel + 1) * PANEL, PANEL});
}

void set_random_color(Random *random) {
    const uint32_t bits = random_bits(random);
    glColor4ub((GLubyte)bits, (GLubyte)(bits >> 8), (GLubyte)(bits >> 16), (GLubyte)(bits >> 24));
}
