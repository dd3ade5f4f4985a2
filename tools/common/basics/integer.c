#include "tools/common/basics/integer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

bool parse_integer(const char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                   Problem *problem) {
    char *end;
    errno = 0;
    const long long parsed = strtoll(text, &end, 10);
    if (end == text || *end || errno || parsed < low || parsed > high) {
        return FAIL(problem, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                    what, low, high, text);
    }
    *value = parsed;
    return true;
}
