#include "tools/conform/run/older_folder.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/common/picture/png_file.h"
#include "tools/conform/run/capture.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/suite/suite.h"

static bool is_newer(const char *name) {
    return suite_find(name) >= suite_first_count() &&
           strncmp(name, RANDOM_SCENE_PREFIX, strlen(RANDOM_SCENE_PREFIX)) != 0;
}

static bool find_picture(const char *folder, const char *name, Path *path) {
    return path_join(path, folder, name, ".png", &(Problem){0}) && access(path->text, F_OK) == 0;
}

static bool is_later_capture(const char *path) {
    Picture picture = {0};
    const bool is_later =
        png_load(path, &picture, &(Problem){0}) && picture_note(&picture, SUITE_NOTE);
    picture_free(&picture);
    return is_later;
}

/* A plain picture does not say which release exported its scene, so the others' absence must. */
static bool is_older(const char *folder, const StringList *names) {
    Path path;
    bool has_first = false;
    for (size_t i = 0; i < names->count; i++) {
        if (!find_picture(folder, names->items[i], &path)) {
            continue;
        }
        if (is_newer(names->items[i]) || (!has_first && is_later_capture(path.text))) {
            return false;
        }
        has_first = true;
    }
    return has_first;
}

void older_folder_narrow(const char *folder, SceneSelection *selection) {
    StringList *names = &selection->scenes.names, *stems = &selection->scenes.stems;
    if (!is_older(folder, names)) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < names->count; i++) {
        if (is_newer(names->items[i])) {
            free(names->items[i]);
            free(stems->items[i]);
            free(selection->cases[i].is_chosen);
        } else {
            names->items[kept] = names->items[i];
            stems->items[kept] = stems->items[i];
            selection->cases[kept++] = selection->cases[i];
        }
    }
    if (kept < names->count) {
        printf("not judged: %zu newer scene%s, which this folder of an earlier spangl's lacks\n",
               names->count - kept, plural(names->count - kept));
    }
    names->count = stems->count = kept;
}
