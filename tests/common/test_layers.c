/* tests/layers.py, on a small tree of its own. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"

#define CHECK "python3 -B \"$TOP/tests/layers.py\" ."

static int write_tree(void **state) {
    (void)state;
    run_shell("rm -rf low top");
    scratch_write("docs/architecture.md", "# Architecture\n\n## Layers\n\n"
                                          "| `low/` | a | |\n"
                                          "| `top/left/` | b | `low/` |\n"
                                          "| `top/right/` | c | |\n"
                                          "| `top/` | d | `top/*` |\n");
    scratch_write("low/a.h", "#include <stdio.h>\n");
    scratch_write("top/left/b.h", "#include \"low/a.h\"\n");
    scratch_write("top/right/c.h", "");
    scratch_write("top/d.c", "#include \"low/a.h\"\n#include \"top/right/c.h\"\n");
    return 0;
}

static void a_folder_may_include_what_its_row_leads_to(void **state) {
    (void)state;
    EXPECT(0, CHECK, "");
}

static void an_include_upwards_or_sideways_fails_however_it_is_spelt(void **state) {
    (void)state;
    scratch_write("low/a.c", "\n#  include <top/right/c.h>\n#include <GL/gl.h>\n");
    scratch_write("top/right/c.c", "#include \"../left/b.h\"\n");
    EXPECT(1, CHECK, "low/a.c:2: low/ may not include top/right/c.h", "may not include GL/gl.h",
           "top/right/ may not include ../left/b.h");
}

static void a_folder_with_no_row_and_a_cycle_of_files_fail(void **state) {
    (void)state;
    scratch_write("top/new/e.h", "");
    scratch_write("low/a.c", "#include \"low/f.h\"\n");
    scratch_write("low/f.h", "#include \"low/a.h\"\n");
    EXPECT(1, CHECK, "top/new/ has no row", "these include each other: low/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_folder_may_include_what_its_row_leads_to, write_tree),
        cmocka_unit_test_setup(an_include_upwards_or_sideways_fails_however_it_is_spelt,
                               write_tree),
        cmocka_unit_test_setup(a_folder_with_no_row_and_a_cycle_of_files_fail, write_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
