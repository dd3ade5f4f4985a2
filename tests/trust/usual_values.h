/* The values that a GL call's parameters usually have, so that random calls are mostly valid. */
#ifndef TESTS_TRUST_USUAL_VALUES_H
#define TESTS_TRUST_USUAL_VALUES_H

#include "gl_subset/signature/signature.h"
#include "tools/common/basics/random.h"

/* Each is false when it has no advice, and any number of the right type will do. */
bool usual_argument(CallId call, int index, Random *random, int64_t *value);
bool usual_setting(GLenum pname, Random *random, int64_t *value);

#endif
