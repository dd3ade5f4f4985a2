#include "tools/scene/mentions.h"

#include <stdlib.h>
#include <string.h>

#include "tools/file/input.h"
#include "tools/file/replacement.h"
#include "tools/scene/scene.h"

/* A pipe is left for the reader, which gets only one look at it. */
static char *read_text(const char *name, size_t *size) {
    Problem problem;
    return path_is_regular(name) ? read_whole_file(name, SCENE_MAX_FILE_MIB, size, &problem) : NULL;
}

/* Every quote is tried as an opening one, so that a stray quote in a comment hides nothing. */
bool scene_protect_files(const char *name, Problem *problem) {
    size_t size;
    char *text = read_text(name, &size);
    bool fine = protect_input(name, problem);
    const Path folder = path_folder(name);
    for (char *rest = text ? strchr(text, '"') : NULL; fine && rest;) {
        const char *quoted = strsep(&rest, "\"");
        Path path;
        fine = !path_join(&path, folder.text, quoted, "", problem) ||
               protect_input(path.text, problem);
    }
    free(text);
    return fine;
}

bool scene_never_mentions(const char *name, const char *words) {
    size_t size;
    char *text = read_text(name, &size);
    const bool never = text && strlen(text) == size && !strstr(text, words);
    free(text);
    return never;
}
