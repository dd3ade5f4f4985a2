/* Current values, by the kinds of array that shadow.h numbers. */
#ifndef TOOLS_SCENES_TRANSLATION_ATTRIBUTES_H
#define TOOLS_SCENES_TRANSLATION_ATTRIBUTES_H

#include "tools/scenes/translation/translator.h"

/* The kind and value that a call such as glColor or glVertex gives. False for any other call. */
bool attribute_of(const Meaning *meaning, int *kind, Vec4 *value);

/* As spangl's context has them. The position is not one. */
GatheredVertex attributes_current(const Translator *translator);

/* By the call that sets it. For the position, that makes a vertex. */
bool tell_attribute(Translator *translator, int kind, Vec4 value);

/* The same in a variant of this many components, if that holds the value. */
bool tell_attribute_in_size(Translator *translator, int kind, Vec4 value, int32_t size);

/* As tell_attribute(), or else leaves it owed, so that every draw gives it as an array. */
bool tell_or_owe_attribute(Translator *translator, int kind, Vec4 value);

/* Whether the driver has glBegin and all that goes with it. */
bool can_draw_immediately(const Translator *translator);

/* Whether it can draw from arrays, and from one of this kind. */
bool can_point_at(const Translator *translator, int kind);

/* Why the driver can be given this attribute in no way. It is always false. */
bool blame_attribute(Translator *translator, int kind);

/* Whether it has a call or an array for it. */
bool can_give_attribute(const Translator *translator, int kind);

typedef struct AttributeKind {
    CallId family;
    Attribute attribute;      /* in the context */
    GLenum capability;        /* of its array */
    int32_t least_size, size; /* of an array of floats, as ES allows it */
    bool is_normalized;
} AttributeKind;

/* All the texture units have one. */
const AttributeKind *attribute_kind(int kind);

static inline bool vectors_equal(Vec4 a, Vec4 b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
}

#endif
