#include "tools/scenes/catalog/scene_list.h"

#include <string.h>
#include <unistd.h>

#include "tools/common/file/path.h"
#include "tools/scenes/answers/quizzes.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/suite/suite.h"
#include "tools/scenes/text/mentions.h"
#include "tools/scenes/text/reader.h"

bool scene_list_add(SceneList *list, const char *name, const char *stem, Problem *problem) {
    return string_list_add(&list->names, name, problem) &&
           string_list_add(&list->stems, stem, problem) && scene_protect_files(name, problem);
}

static bool add_family(SceneList *list, size_t count, const char *(*name_of)(size_t index),
                       const char *family, Problem *problem) {
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        const char *name = name_of(i);
        if (!family || strcmp(path_folder(name).text, family) == 0) {
            fine = scene_list_add(list, name, name, problem);
        }
    }
    return fine;
}

bool scene_list_add_pictures(SceneList *list, Problem *problem) {
    return add_family(list, suite_count(), suite_name, NULL, problem);
}

bool scene_list_add_suite(SceneList *list, const char *family, Problem *problem) {
    return add_family(list, suite_count(), suite_name, family, problem) &&
           add_family(list, quiz_scene_count(), quiz_scene_name, family, problem);
}

bool scene_list_add_demos(SceneList *list, Problem *problem) {
    bool fine = true;
    for (int i = 0; fine && i < DEMO_COUNT; i++) {
        fine = scene_list_add(list, demos[i]->name, demos[i]->name, problem);
    }
    return fine;
}

static bool add_folder(SceneList *list, const char *folder, Problem *problem) {
    StringList files = {0};
    bool fine = path_find_files(folder, SCENE_EXTENSION, &files, problem);
    for (size_t i = 0; fine && i < files.count; i++) {
        char *stem = files.items[i];
        Path path;
        fine = path_join(&path, folder, stem, "", problem);
        stem[strlen(stem) - strlen(SCENE_EXTENSION)] = '\0';
        fine = fine && scene_list_add(list, path.text, stem, problem);
    }
    string_list_free(&files);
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
    StringSet seen = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < list->stems.count; i++) {
        const char *stem = list->stems.items[i];
        fine = string_set_has(&seen, stem)
                   ? FAIL(problem, "two scenes would both be saved as %s", stem)
                   : string_set_add(&seen, stem, problem);
    }
    string_set_free(&seen);
    return fine;
}

void scene_list_free(SceneList *list) {
    string_list_free(&list->names);
    string_list_free(&list->stems);
}
