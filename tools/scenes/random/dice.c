#include "tools/scenes/random/dice.h"

#include "backend/scalar.h"

void roll_color(Dice *dice, GLfloat color[4]) {
    const bool in_bytes = !random_one_in(&dice->values, 4);
    for (int i = 0; i < 4; i++) {
        const int32_t byte = random_int(&dice->values, -20, 275);
        color[i] =
            in_bytes ? (float)clamp_int(byte, 0, 255) / 255 : random_float(&dice->values, 0, 1);
    }
}

void roll_vector(Dice *dice, GLfloat *vector, int count, float reach) {
    for (int i = 0; i < count; i++) {
        vector[i] = random_float(&dice->values, -reach, reach);
    }
}

bool maybe_enable(Dice *dice, GLenum capability, uint32_t one_in) {
    const bool enabled = random_one_in(&dice->modes, one_in);
    if (enabled) {
        glEnable(capability);
    }
    return enabled;
}

void roll_bytes(Dice *dice, GLubyte *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (GLubyte)random_below(&dice->values, 256);
    }
}
