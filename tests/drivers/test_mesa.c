/* Mesa behind an adapter passes in each shape, and fails in each with a planted bug. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/command.h"

#define CONFORM "spangl conform --driver \"$SPANGL_BUILD/tests/drivers/mesa.so\""

#define BASIC_CALLS                                                                                \
    " glBegin glEnd glVertex3f glColor4f glTexCoord2f glViewport glClear glClearColor glEnable"    \
    " glDisable glBlendFunc glDepthFunc glMatrixMode glLoadIdentity glMultMatrixf glPushMatrix"    \
    " glPopMatrix glOrtho glFrustum glTranslatef glGenTextures glBindTexture glTexImage2D"         \
    " glTexParameteri glReadPixels "

/* What the suite uses and ES 1.1's difference specification leaves out, as lowering names it. */
static const char absent_from_es[] =
    " blend-constant blend-square clamp clamp-to-border border-color border-texels bgra"
    " intensity-textures single-channel-pixels packed-pixels wide-pixel-types format-conversion"
    " unpack-window swap-bytes lod-control texture-lod-bias 1d-textures 3d-textures"
    " rectangle-textures texgen fog-coordinates glFogCoordPointer secondary-color"
    " separate-specular local-viewer material-faces glColorMaterial polygon-mode polygon-stipple"
    " display-lists ";

typedef struct Shape {
    const char *name;
    const char *variables; /* for mesa.c */
    const char *sign;      /* in the output, which shows that the shape was taken */
    const char *may_lack;  /* the only features, between blanks; NULL for any */
} Shape;

static const Shape shapes[] = {
    {"desktop GL", "", "Compatibility Profile", ""},
    {"ES 1.1", "API=es1", "OpenGL ES-CM 1.1", absent_from_es},
    {"RGB565", "BITS='5 6 5 0 16 0'", "color-bits=565"},
    {"no alpha", "BITS='8 8 8 0 24 8'", "color-bits=8880", ""},
    {"25 calls and no queries", "CALLS='" BASIC_CALLS "'", "an unnamed driver"},
};

/* Each with a scene that passes without it, since the whole suite does. */
static const char *const bugs[][2] = {
    {"blend", "blend/add"},
    {"filter", "filter/repeat"},
    {"depth", "test/depth-functions"},
};

/* The summary has "FEATURE: COUNT" for each, on lines that start with blanks. */
static void assert_lacks_only(const char *output, const char *features) {
    const char *at = strstr(output, "unsupported cases, by");
    at = at ? strchr(at, '\n') : NULL;
    char feature[128], word[sizeof feature + 2];
    for (int used = 0; at && !(at[0] == '\n' && at[1] != ' '); at += used + (at[used] == ',')) {
        assert_int_equal(sscanf(at, " %127[^:]: %*d%n", feature, &used), 1);
        snprintf(word, sizeof word, " %s ", feature);
        assert_contains(features, word);
    }
    assert_true(!*features ? !strstr(output, "unsupported") : at != NULL);
}

static void passes_the_suite_and_fails_with_each_bug(void **state) {
    const Shape *shape = *state;
    const CommandResult right = run_shell(
        "%s " CONFORM " --filter '!query,!error,!settings,!commands,!variants'", shape->variables);
    assert_status(&right, 0);
    const CommandResult rest =
        run_shell("%s " CONFORM " query error settings commands variants", shape->variables);
    assert_status(&rest, 0);
    assert_contains(right.output, shape->sign);
    if (shape->may_lack) {
        assert_lacks_only(right.output, shape->may_lack);
    }
    for (size_t i = 0; i < COUNT_OF(bugs); i++) {
        char failure[64];
        snprintf(failure, sizeof failure, "failed   %s", bugs[i][1]);
        const CommandResult wrong =
            run_shell("%s BUG=%s " CONFORM " %s", shape->variables, bugs[i][0], bugs[i][1]);
        assert_status(&wrong, 1);
        assert_contains(wrong.output, failure);
    }
}

int main(void) {
    struct CMUnitTest tests[COUNT_OF(shapes)];
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        tests[i] = (struct CMUnitTest){shapes[i].name, passes_the_suite_and_fails_with_each_bug,
                                       .initial_state = (void *)&shapes[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
