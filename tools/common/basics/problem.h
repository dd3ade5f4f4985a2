/* Why something could not be done, in words for the user. */
#ifndef TOOLS_COMMON_BASICS_PROBLEM_H
#define TOOLS_COMMON_BASICS_PROBLEM_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct Problem {
    char text[PATH_MAX + 512]; /* one line, with no full stop or newline */
} Problem;

__attribute__((format(printf, 2, 3))) void problem_set(Problem *problem, const char *format, ...);

/* Puts the place in front of the cause: "a.scene:3:1" and "why" make "a.scene:3:1: why". */
__attribute__((format(printf, 2, 3))) void problem_locate(Problem *problem, const char *format,
                                                          ...);

/* Prints the line "name: text", without the name when the text already starts with it. */
void print_about(FILE *stream, const char *name, const char *text);

/* For `return FAIL(problem, ...)`. A macro, so that analysers see that the value is false. */
#define FAIL(...) (problem_set(__VA_ARGS__), false)

static inline bool fail_out_of_memory(Problem *problem) {
    return FAIL(problem, "out of memory");
}

#endif
