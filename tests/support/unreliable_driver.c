#include "tests/support/unreliable_driver.h"

#include <stdlib.h>

#include "tests/support/command.h"
#include "tests/support/scratch.h"

void use_unreliable_driver(void) {
    const CommandResult library = run_shell("printf %%s \"$SPANGL_BUILD/libEGL_spangl.so.0\"");
    setenv("RELIABLE_VENDOR", library.output, 1);
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", scratch_path("vendor.json").text, 1);
    const CommandResult result =
        run_shell("sh \"$TOP/packaging/vendor_file.sh\" "
                  "\"$SPANGL_BUILD/tests/support/unreliable.so\" >vendor.json");
    assert_status(&result, 0);
}
