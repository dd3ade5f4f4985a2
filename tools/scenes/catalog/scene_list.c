#include "tools/scenes/catalog/scene_list.h"

#include <string.h>
#include <unistd.h>

#include "tools/scenes/catalog/source.h"
#include "tools/scenes/suite/suite.h"
#include "tools/scenes/text/mentions.h"
#include "tools/scenes/text/reader.h"

bool scene_list_add(SceneList *list, const char *name, const char *stem, Problem *problem) {
    return path_list_add(&list->names, name, problem) &&
           path_list_add(&list->stems, stem, problem) && scene_protect_files(name, problem);
}

bool scene_list_add_suite(SceneList *list, const char *family, Problem *problem) {
    bool fine = true;
    for (size_t i = 0; fine && i < suite_count(); i++) {
        const char *name = suite_name(i);
        if (!family || strcmp(path_folder(name).text, family) == 0) {
            fine = scene_list_add(list, name, name, problem);
        }
    }
    return fine;
}

bool scene_list_add_demos(SceneList *list, Problem *problem) {
    bool fine = true;
    for (int i = 0; fine && i < DEMO_COUNT; i++) {
        fine = scene_list_add(list, demos[i]->name, demos[i]->name, problem);
    }
    return fine;
}

static bool add_folder(SceneList *list, const char *folder, Problem *problem) {
    PathList files = {0};
    bool fine = path_list_add_folder(&files, folder, SCENE_EXTENSION, problem);
    for (size_t i = 0; fine && i < files.count; i++) {
        char *stem = files.paths[i];
        Path path;
        fine = path_join(&path, folder, stem, "", problem);
        stem[strlen(stem) - strlen(SCENE_EXTENSION)] = '\0';
        fine = fine && scene_list_add(list, path.text, stem, problem);
    }
    path_list_free(&files);
    return fine;
}

/* A folder with no scenes, such as the pictures of an earlier run, hides no built-in name. */
bool scene_list_add_operand(SceneList *list, const char *operand, Problem *problem) {
    const size_t before = list->names.count;
    const bool is_folder = path_is_folder(operand);
    if (is_folder && !add_folder(list, operand, problem)) {
        return false;
    }
    const bool is_file = !is_folder && access(operand, F_OK) == 0;
    if (!is_file && list->names.count == before && !scene_list_add_suite(list, operand, problem)) {
        return false;
    }
    if (list->names.count > before) {
        return true;
    }
    if (scene_is_built_in(operand)) {
        return scene_list_add(list, operand, operand, problem);
    }
    return is_folder ? FAIL(problem, "%s: the folder has no %s files", operand, SCENE_EXTENSION)
                     : scene_list_add(list, operand, path_stem(operand).text, problem);
}

bool scene_list_check_stems(const SceneList *list, Problem *problem) {
    PathList sorted = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < list->stems.count; i++) {
        fine = path_list_add(&sorted, list->stems.paths[i], problem);
    }
    path_list_sort(&sorted);
    for (size_t i = 1; fine && i < sorted.count; i++) {
        fine = strcmp(sorted.paths[i - 1], sorted.paths[i]) != 0 ||
               FAIL(problem, "two scenes would both be saved as %s", sorted.paths[i]);
    }
    path_list_free(&sorted);
    return fine;
}

void scene_list_free(SceneList *list) {
    path_list_free(&list->names);
    path_list_free(&list->stems);
}
