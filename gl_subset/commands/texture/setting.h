/* The named values of glTexParameter and glTexEnv, described by tables. */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_SETTING_H
#define GL_SUBSET_COMMANDS_TEXTURE_SETTING_H

#include "gl_subset/context/context.h"

typedef enum {
    SETTING_CHOICE,   /* int32_t: an index into the row's choices */
    SETTING_FLAG,     /* int32_t: 0 or 1 */
    SETTING_LEVEL,    /* int32_t: not negative */
    SETTING_REAL,     /* float */
    SETTING_SCALE,    /* float: 1, 2 or 4 */
    SETTING_FRACTION, /* float: clamped to [0, 1] */
    SETTING_COLOR,    /* four of those */
} SettingKind;

typedef struct Setting {
    GLenum name; /* 0 ends a table */
    SettingKind kind;
    size_t offset;
    const GLenum *choices;
    int32_t choice_count;
    int32_t desktop_choices; /* how many of the last OpenGL ES lacks */
    Api only;
} Setting;

#define CHOICES(array) .choices = (array), .choice_count = sizeof(array) / sizeof *(array)

/* Each records any error, and then changes nothing. Writing is true when the value changed. */
bool setting_write(Context *context, const Setting *table, GLenum name, void *state,
                   const GLfloat *values);
void setting_read(Context *context, const Setting *table, GLenum name, const void *state,
                  GLfloat *values);

#endif
