/* Texture environments (section 3.8.13). */
#ifndef GL_SUBSET_STATE_ENVIRONMENT_H
#define GL_SUBSET_STATE_ENVIRONMENT_H

#include <stdint.h>

/* Each integer is an index into a list of names in commands/texture/environment.c. */
typedef struct CombinerSettings {
    int32_t function, source[3], operand[3];
    float scale;
} CombinerSettings;

typedef struct Environment {
    int32_t mode;
    float color[4];
    float unclamped_color[4];
    CombinerSettings rgb, alpha;
    float lod_bias;
} Environment;

#endif
