#include "tools/conform/verdict/answer_deviation.h"

#include <fnmatch.h>
#include <stdio.h>

/* A driver that does not name itself may be Mesa, and has promised nothing. */
#define MESA "@(*Mesa*|*llvmpipe*|*softpipe*| )"
#define MESA_ES "@(OpenGL ES*@(Mesa|llvmpipe|softpipe)*| )"

/* Each is recognised by what the driver did. The last two fields are patterns, of which
 * the first is for its version and then its renderer. */
static const struct {
    const char *name, *driver, *account;
} known[] = {
    {"truncated-integers", MESA,
     "glGet@(Light|TexGen)iv(*) gave @(2|3|4|12)?( at *), not @(3|4|5|13), after *"},
    {"normalized-matrices", MESA, "glGetIntegerv(GL_*_MATRIX) gave @(2147483647|-2147483648)*"},
    {"scaled-enums", MESA_ES,
     "glGetFixedv(*) gave @(65536, not 1|[1-9][0-9][0-9][0-9][0-9][0-9][0-9]*, not GL_)*"},
    {"stale-components", MESA,
     "glGetFloatv(GL_CURRENT_COLOR) gave 0.5 at [[]3], not 1, after glColor3f(0.0f, 1.0f, 0.0f)"},
    {"unrestored-state", MESA,
     "glIsEnabled(GL_@(COLOR_SUM|LIGHT[0-7])) gave 0, not 1, after glPopAttrib()"},
    {"unrestored-state", MESA, "glGetIntegerv(GL_FOG_COORDINATE_SOURCE) * after glPopAttrib()"},
    {"unrestored-state", MESA, "glGet*GL_GENERATE_MIPMAP?(_HINT)) gave * after glPopAttrib()"},
    {"unrestored-state", MESA, "glGetMaterialfv(*, after glPopAttrib()"},
    {"listed-index-bits", MESA,
     "glGetFloatv(GL_INDEX_CLEAR_VALUE) gave 1077936128, *glCallList(1)"},
    {"garbled-index-maps", MESA,
     "glGetPixelMapuiv(GL_PIXEL_MAP_@(I_TO_I|S_TO_S)) gave @(4294967291|1084227584), not 5, *"},
    {"wrapping-integers", MESA,
     "gl@(ReadPixels|GetTexImage)(*, GL_?(UNSIGNED_)INT) gave "
     "@(0|-2147483648)[ ,]*"},
    {"missing-rgb2", MESA, "glGet*Parameteriv(*, after gl*GL_RGB2_EXT, *"},
    {"unchecked-vector-names", MESA,
     "glGetError() gave GL_NO_ERROR, * after glLightf(GL_LIGHT0, GL_POSITION, *"},
    {"kept-negative-stride", MESA, "glGetIntegerv(GL_*_ARRAY_STRIDE) gave -4, *"},
    {"bad-format-as-stencil", MESA,
     "glGetError() gave GL_INVALID_OPERATION, * after glReadPixels(*, 2989, GL_UNSIGNED_BYTE)"},
    {"bad-type-as-value", MESA_ES,
     "glGetError() gave GL_INVALID_VALUE, * after glTexImage2D(*, GL_RGB, 2989)"},
};
enum { KNOWN_COUNT = sizeof known / sizeof *known };
_Static_assert(KNOWN_COUNT <= 64, "every row has a bit");

AnswerDeviationSet answer_deviations_of_driver(const char *renderer, const char *version) {
    char driver[1024];
    snprintf(driver, sizeof driver, "%s %s", version, renderer);
    AnswerDeviationSet set = 0;
    for (size_t i = 0; i < KNOWN_COUNT; i++) {
        set |= (AnswerDeviationSet)(fnmatch(known[i].driver, driver, FNM_EXTMATCH) == 0) << i;
    }
    return set;
}

const char *answer_deviation_find(AnswerDeviationSet set, const char *account) {
    for (size_t i = 0; i < KNOWN_COUNT; i++) {
        if ((set >> i & 1) && fnmatch(known[i].account, account, FNM_EXTMATCH) == 0) {
            return known[i].name;
        }
    }
    return NULL;
}
