/* Something that a driver lacks. */
#ifndef TOOLS_SCENES_ABILITIES_LACK_H
#define TOOLS_SCENES_ABILITIES_LACK_H

#include <stdbool.h>

enum { FEATURE_NAME_SIZE = 64 };

/* All zeros is nothing. */
typedef struct Lack {
    char feature[FEATURE_NAME_SIZE]; /* letters, digits, '-' and '_'; abilities_remove() takes it */
    bool is_claimed;                 /* the driver's version or extensions promise it */
} Lack;

static inline bool is_lack(const Lack *lack) {
    return lack->feature[0] != '\0';
}

#endif
