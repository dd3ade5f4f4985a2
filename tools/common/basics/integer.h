/* Numbers that a user wrote. */
#ifndef TOOLS_COMMON_BASICS_INTEGER_H
#define TOOLS_COMMON_BASICS_INTEGER_H

#include <stdint.h>

#include "tools/common/basics/problem.h"

/* Reads a whole decimal number from `low` to `high`. `what` names it in the problem. */
bool parse_integer(const char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                   Problem *problem);

#endif
