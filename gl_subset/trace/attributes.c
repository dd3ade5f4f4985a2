#include "gl_subset/trace/attributes.h"

static const AttributeCalls calls[] = {
    [ATTRIB_POSITION] = {CALL_VERTEX4F, CALL_VERTEX_POINTER, GL_VERTEX_ARRAY, 4},
    [ATTRIB_COLOR] = {CALL_COLOR4F, CALL_COLOR_POINTER, GL_COLOR_ARRAY, 4},
    [ATTRIB_NORMAL] = {CALL_NORMAL3F, CALL_NORMAL_POINTER, GL_NORMAL_ARRAY, 3},
    [ATTRIB_SECONDARY_COLOR] = {CALL_SECONDARY_COLOR3F, CALL_SECONDARY_COLOR_POINTER,
                                GL_SECONDARY_COLOR_ARRAY, 3},
    [ATTRIB_FOG_COORD] = {CALL_FOG_COORDF, CALL_FOG_COORD_POINTER, GL_FOG_COORD_ARRAY, 1},
    [ATTRIB_EDGE_FLAG] = {CALL_EDGE_FLAG, CALL_EDGE_FLAG_POINTER, GL_EDGE_FLAG_ARRAY, 1},
    [ATTRIB_POINT_SIZE] = {.size = 1},
    [ATTRIB_TEXCOORD0] = {CALL_TEX_COORD4F, CALL_TEX_COORD_POINTER, GL_TEXTURE_COORD_ARRAY, 4},
};

const AttributeCalls *attribute_calls(Attribute attribute) {
    return &calls[attribute < ATTRIB_TEXCOORD0 ? attribute : ATTRIB_TEXCOORD0];
}

void say_attribute(Trace *trace, Attribute attribute, Vec4 v) {
    const Argument arguments[] = {{.i = (int64_t)GL_TEXTURE0 + attribute - ATTRIB_TEXCOORD0},
                                  {.f = v[0]},
                                  {.f = v[1]},
                                  {.f = v[2]},
                                  {.f = v[3]}};
    if (attribute > ATTRIB_TEXCOORD0) {
        trace_say(trace, CALL_MULTI_TEX_COORD4F, arguments);
    } else if (attribute == ATTRIB_EDGE_FLAG) {
        SAY(trace, CALL_EDGE_FLAG, v[0] != 0);
    } else if (!(UNSAID_ATTRIBUTES >> attribute & 1)) {
        trace_say(trace, attribute_calls(attribute)->value, arguments + 1);
    }
}

void say_vertex(Trace *trace, AttributeSet set, const Vec4 *values) {
    for (int attribute = ARRAY_COUNT - 1; attribute >= ATTRIB_POSITION; attribute--) {
        if (set >> attribute & 1) {
            say_attribute(trace, (Attribute)attribute, values[attribute]);
        }
    }
}
