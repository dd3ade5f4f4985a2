#include "tests/coverage/unseen.h"

#include <fnmatch.h>

#define ARRAYS "GL_@(VERTEX|NORMAL|COLOR|INDEX|TEXTURE_COORD|EDGE_FLAG)_ARRAY"

const UnseenGroup unseen_groups[] = {
    {"compressed images of 1 or 3 dimensions", "*glCompressedTex?(Sub)Image[13]D*"},
    {"arrays switched by glEnable",
     "@(" ARRAYS " *|no pop restored " ARRAYS "|every pop restored " ARRAYS
     "|a display list kept " ARRAYS " *|gl@(En|Dis)able @(with|were ignored for) " ARRAYS ")"},
    {"calls that no scene holds",
     "@(gl@(Map|Unmap|FlushMapped)Buffer*|glMultiDrawElements*|glPointSizePointerOES*|"
     "glBind@(Frame|Render)buffer?([ ']*))"},
    {"hints",
     "@(gl?(Unl|L)ockArraysEXT*|*PointerEXT's count*|glFinish *|glFlush *|glPrioritizeTextures *)"},
    {"state that no draw reads", "@(glPixelStore*|glIndex*|GL_INDEX_ARRAY|*GL_COLOR_INDEXES|gl@("
                                 "Read|Draw)Buffer|glBufferData) reached the draw before it"},
    {"numbers that only 0 can stand for",
     "@(glTexParameter@(i|iv|x|xv)'s "
     "GL_TEXTURE_@(PRIORITY|BASE_LEVEL|MAX_LEVEL)|glCompressedTexImage2D's border|"
     "glRenderbufferStorageMultisample's samples) were @(negated|always 0)"},
    {"two ways to say one thing",
     "@(* were REPLACE_EXT, not REPLACE|*'s type were UNSIGNED_BYTE, not UNSIGNED_INT_8_8_8_8_REV|"
     "glCallLists's type were ?(UNSIGNED_)INT, not ?(UNSIGNED_)INT|"
     "glCopyTexImage?D's internalformat were DEPTH_*, not DEPTH_*)"},
    {"vertices outside glBegin",
     "@(glArrayElement|glEvalCoord|glEvalPoint?) also ran while a display list is compiled"},
    {"reads past the data", NULL},
};
const size_t unseen_group_count = sizeof unseen_groups / sizeof *unseen_groups;
_Static_assert(sizeof unseen_groups / sizeof *unseen_groups <= MAX_UNSEEN_GROUPS,
               "each is counted");

const UnseenGroup *unseen_group_of(const char *words) {
    for (const UnseenGroup *group = unseen_groups; group < unseen_groups + unseen_group_count;
         group++) {
        if (group->pattern && fnmatch(group->pattern, words, FNM_EXTMATCH) == 0) {
            return group;
        }
    }
    return NULL;
}
