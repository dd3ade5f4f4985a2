/* Where OpenGL ES 1.1 takes fewer arguments than OpenGL 1.5 does in the same call. */
#ifndef GL_SUBSET_ENTRY_ES_LIMITS_H
#define GL_SUBSET_ENTRY_ES_LIMITS_H

#include "gl_subset/context/context.h"

/* Generated: the values of the enums of ES 1.1 and its extensions, in ascending order. */
extern const GLenum es_enums[];
extern const size_t es_enum_count;

/* False, with the error recorded, when an ES context refuses the call. */
bool es_admit(Context *context, CallId call, const Argument *arguments);

/* Records the error for a call that ES lacks, in the current context. */
__attribute__((cold)) void es_refuse(CallId call);

#endif
