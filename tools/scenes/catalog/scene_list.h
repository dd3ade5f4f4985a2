/* The scenes that a command's operands stand for. */
#ifndef TOOLS_SCENES_CATALOG_SCENE_LIST_H
#define TOOLS_SCENES_CATALOG_SCENE_LIST_H

#include "tools/common/basics/string_list.h"

/* All zeros is empty. Free it even after a failure. */
typedef struct SceneList {
    StringList names; /* for scene_open() */
    StringList stems; /* for files that are made from each: relative, and with no extension */
} SceneList;

/* The scene's files become protected inputs. */
bool scene_list_add(SceneList *list, const char *name, const char *stem, Problem *problem);

/* Adds a folder's scene files, a family of the suite such as "blend", or one scene, which is not
 * opened yet. */
bool scene_list_add_operand(SceneList *list, const char *operand, Problem *problem);

/* `family` is NULL for all of the suite. */
bool scene_list_add_suite(SceneList *list, const char *family, Problem *problem);

/* The whole suite but its quizzes. */
bool scene_list_add_pictures(SceneList *list, Problem *problem);

bool scene_list_add_demos(SceneList *list, Problem *problem);

/* Fails if two scenes would be saved under one name. */
bool scene_list_check_stems(const SceneList *list, Problem *problem);

void scene_list_free(SceneList *list);

#endif
