/* Lists of names, as drivers and users write them. */
#ifndef TOOLS_SCENES_ABILITIES_WORDS_H
#define TOOLS_SCENES_ABILITIES_WORDS_H

#include <stdbool.h>
#include <string.h>

/* Longer than any name. A longer word is cut. */
typedef struct Word {
    char text[128];
} Word;

/* Takes the next word from a list, which may be NULL. False at the end. */
static inline bool take_word(const char **list, Word *word) {
    static const char separators[] = " \t\r\n,+";
    const char *start = *list ? *list + strspn(*list, separators) : "";
    const size_t length = strcspn(start, separators);
    const size_t kept = length < sizeof word->text ? length : sizeof word->text - 1;
    memcpy(word->text, start, kept);
    word->text[kept] = '\0';
    *list = start + length;
    return length > 0;
}

static inline bool has_word(const char *list, const char *wanted) {
    for (Word word; take_word(&list, &word);) {
        if (strcmp(word.text, wanted) == 0) {
            return true;
        }
    }
    return false;
}

#endif
