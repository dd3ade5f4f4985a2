/* Logs the values of single vertices. */
#ifndef GL_SUBSET_TRACE_ATTRIBUTES_H
#define GL_SUBSET_TRACE_ATTRIBUTES_H

#include "gl_subset/trace/trace.h"

/* Neither has a use in a desktop context in RGBA mode. */
enum { UNSAID_ATTRIBUTES = 1 << ATTRIB_INDEX | 1 << ATTRIB_POINT_SIZE };

typedef struct AttributeCalls {
    CallId value, pointer;
    GLenum array;
    int32_t size;
} AttributeCalls;

const AttributeCalls *attribute_calls(Attribute attribute);

/* Sets a current value. The position makes a vertex. */
void say_attribute(Trace *trace, Attribute attribute, Vec4 value);

/* Each of the set, and the position last. */
void say_vertex(Trace *trace, AttributeSet set, const Vec4 *values);

#endif
