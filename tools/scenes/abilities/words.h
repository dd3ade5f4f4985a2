/* Lists of names, as drivers and users write them. */
#ifndef TOOLS_SCENES_ABILITIES_WORDS_H
#define TOOLS_SCENES_ABILITIES_WORDS_H

#include <string.h>

/* Moves to the next word and gives its length, which is 0 at the end. */
static inline size_t next_word(const char **text) {
    static const char separators[] = " \t\r\n,+";
    *text += strspn(*text, separators);
    return strcspn(*text, separators);
}

#endif
