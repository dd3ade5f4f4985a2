/* Walks over every three of a polygon's corners. */
#ifndef ORACLE_JUDGE_FIGURE_TRIPLES_H
#define ORACLE_JUDGE_FIGURE_TRIPLES_H

#include <stdint.h>

typedef struct CornerTriple {
    int32_t at[3]; /* rising */
} CornerTriple;

#define FIRST_TRIPLE ((CornerTriple){{0, 1, 2}})

/* All of those of n corners come before at[2] reaches n. */
static inline CornerTriple next_triple(CornerTriple triple) {
    const int32_t *at = triple.at;
    if (at[0] + 1 < at[1]) {
        return (CornerTriple){{at[0] + 1, at[1], at[2]}};
    }
    return at[1] + 1 < at[2] ? (CornerTriple){{0, at[1] + 1, at[2]}}
                             : (CornerTriple){{0, 1, at[2] + 1}};
}

#endif
