#include "tests/coverage/unseen.h"

#include <fnmatch.h>

#define ARRAYS "GL_@(VERTEX|NORMAL|COLOR|INDEX|TEXTURE_COORD|EDGE_FLAG)_ARRAY"

const UnseenGroup unseen_groups[] = {
    {"compressed images of 1 or 3 dimensions", "*glCompressedTex?(Sub)Image[13]D*"},
    {"arrays switched by glEnable",
     "@(" ARRAYS " *|no pop restored " ARRAYS "|every pop restored " ARRAYS "|a display list kept " ARRAYS " *|gl@(En|Dis)able @(with|were ignored for) " ARRAYS ")"},
    {"calls that no scene holds",
     "@(gl@(Map|Unmap|FlushMapped)Buffer*|glMultiDrawElements*|glPointSizePointerOES*|"
     "glBind@(Frame|Render)buffer?([ ']*))"},
    {"hints", "@(gl?(Unl|L)ockArraysEXT*|*PointerEXT's count*|glFinish *|glFlush *|glPrioritizeTextures *)"},
};
const size_t unseen_group_count = sizeof unseen_groups / sizeof *unseen_groups;
_Static_assert(sizeof unseen_groups / sizeof *unseen_groups <= MAX_UNSEEN_GROUPS, "each is counted");

const UnseenGroup *unseen_group_of(const char *words) {
    for (const UnseenGroup *group = unseen_groups; group < unseen_groups + unseen_group_count; group++) {
        if (fnmatch(group->pattern, words, FNM_EXTMATCH) == 0) {
            return group;
        }
    }
    return NULL;
}
