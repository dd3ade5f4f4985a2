#include "tools/common/basics/problem.h"

#include <stdarg.h>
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

void print_about(FILE *stream, const char *name, const char *text) {
    const size_t length = strlen(name);
    if (strncmp(text, name, length) != 0 || text[length] != ':') {
        fprintf(stream, "%s: ", name);
    }
    fprintf(stream, "%s\n", text);
}
