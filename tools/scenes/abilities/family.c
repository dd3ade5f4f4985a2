#include "tools/scenes/abilities/family.h"

#include <stdio.h>
#include <string.h>

/* spangl implements both forms of these two. */
CallId family_of(CallId id) {
    if (id == CALL_PIXEL_STOREF) {
        return CALL_PIXEL_STOREI;
    }
    return id == CALL_PIXEL_TRANSFERF ? CALL_PIXEL_TRANSFERI : call_signatures[id].implemented_as;
}

CallId family_end(CallId family) {
    CallId end = family + 1;
    while (end < CALL_COUNT && family_of(end) == family) {
        end++;
    }
    return end;
}

FamilyName family_name(CallId family) {
    static const char *const suffixes[] = {"4f", "3f", "fv", "f", "i"};
    const char *full = call_signatures[family].name;
    const size_t length = strlen(full);
    size_t cut = 0;
    for (size_t i = 0; !cut && i < sizeof suffixes / sizeof *suffixes; i++) {
        const size_t size = strlen(suffixes[i]);
        cut = family_end(family) > family + 1 && !strcmp(full + length - size, suffixes[i]) ? size
                                                                                            : 0;
    }
    FamilyName name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)(length - cut), full);
    return name;
}
