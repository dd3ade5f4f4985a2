#include "tools/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problem_set(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
}

void problem_locate(Problem *problem, const char *format, ...) {
    char place[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    const Problem cause = *problem;
    problem_set(problem, "%s: %s", place, cause.text);
}
