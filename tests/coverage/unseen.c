#include "tests/coverage/unseen.h"

#include <fnmatch.h>

#define ARRAYS "GL_@(VERTEX|NORMAL|COLOR|INDEX|TEXTURE_COORD|EDGE_FLAG)_ARRAY"

const UnseenGroup unseen_groups[] = {
    /* No case could show these. */
    {"compressed images of 1 or 3 dimensions",
     "@(*glCompressedTex?(Sub)Image[13]D*|gl?(Copy)TexImage[13]D*FXT1*)"},
    {"two ways to say one thing",
     "@(* were REPLACE_EXT, not REPLACE|* were REPLACE, not REPLACE_EXT|* REPLACE_EXT as REPLACE|"
     "*'s internalformat were *, not [1-4]|glCallLists's type were ?(UNSIGNED_)INT, not "
     "?(UNSIGNED_)INT|"
     "glFramebuffer*'s target were ?(DRAW_)FRAMEBUFFER, not ?(DRAW_)FRAMEBUFFER|"
     "DRAW_FRAMEBUFFER and FRAMEBUFFER were exchanged in glFramebuffer*)"},
    {"generic compressed formats", "*'s internalformat were *, not COMPRESSED_!(*FXT1*)"},
    {"hints", "@(*PointerEXT's count were *|glDrawRangeElements's start were always ?|"
              "gl@(Finish|Flush) were ignored)"},
    {"state that no draw reads",
     "@(glPixelStore?'s GL_@(PACK_*|*IMAGE*)|glIndex*|?(GL_)INDEX_ARRAY|*GL_COLOR_INDEXES|"
     "glReadBuffer) reached the draw before it"},
    {"numbers that only 0 can stand for",
     "@(glTexParameter@(i|iv)'s GL_TEXTURE_PRIORITY|glTexParameter@(x|xv)'s GL_TEXTURE_*_LEVEL|"
     "glCompressedTexImage2D's border|glRenderbufferStorageMultisample's samples) "
     "were @(negated|always 0)"},
    {"what EXT_vertex_array asks for",
     "@(no pop restored " ARRAYS "|" ARRAYS " @(also ran|ran at once)*)"},
    /* A case could, but scenes cannot say it. */
    {"the window's buffers", "gl@(Draw|Read)Buffer@('s * were @(ZERO, not "
                             "@(FRONT|BACK|LEFT)*|@(FRONT|BACK|LEFT)*, not ZERO)|"
                             " were ignored for @(ZERO|@(FRONT|BACK|LEFT)*))"},
    {"calls that no scene holds",
     "@(gl@(Map|FlushMapped)BufferRange*|glBind@(Frame|Render)buffer?([ ']*))"},
    {"vertices outside glBegin",
     "@(glArrayElement|glEvalCoord|glEvalPoint?) also ran while a display list is compiled"},
    {"mutants that scenes refuse", NULL},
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
