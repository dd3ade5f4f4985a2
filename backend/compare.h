/* The comparison of the alpha, stencil, depth and shadow tests. */
#ifndef BACKEND_COMPARE_H
#define BACKEND_COMPARE_H

/* In GL's order, which is a set of the bits LESS, EQUAL and GREATER. */
typedef enum {
    COMPARE_NEVER,
    COMPARE_LESS,
    COMPARE_EQUAL,
    COMPARE_LEQUAL,
    COMPARE_GREATER,
    COMPARE_NOTEQUAL,
    COMPARE_GEQUAL,
    COMPARE_ALWAYS,
} Compare;

#endif
