#include "tools/scenes/text/mentions.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/file/input.h"
#include "tools/common/file/replacement.h"
#include "tools/scenes/scene/scene.h"

/* Every quote is tried as an opening one, so that a stray quote in a comment hides nothing. */
bool scene_protect_files(const char *name, Problem *problem) {
    size_t size;
    Problem ignored;
    /* A pipe is left for the reader, which gets only one look at it. */
    char *text =
        path_is_regular(name) ? read_whole_file(name, SCENE_MAX_FILE_MIB, &size, &ignored) : NULL;
    bool fine = protect_input(name, problem);
    const Path folder = path_folder(name);
    for (char *rest = text ? strchr(text, '"') : NULL; fine && rest;) {
        const char *quoted = strsep(&rest, "\"");
        Path path;
        fine = !path_join(&path, folder.text, quoted, "", &ignored) ||
               protect_input(path.text, problem);
    }
    free(text);
    return fine;
}
