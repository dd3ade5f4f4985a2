/* File names. */
#ifndef TOOLS_COMMON_FILE_PATH_H
#define TOOLS_COMMON_FILE_PATH_H

#include "tools/common/basics/problem.h"
#include "tools/common/basics/string_list.h"

typedef struct Path {
    char text[PATH_MAX];
} Path;

/* Fails when the result would be too long. */
__attribute__((format(printf, 3, 4))) bool path_format(Path *path, Problem *problem,
                                                       const char *format, ...);

/* "a", "b" and ".png" give "a/b.png". The folder is left out when it is "." or the name is
 * absolute. */
bool path_join(Path *path, const char *folder, const char *name, const char *extension,
               Problem *problem);

/* "a/b.scene" gives "a", and "b.scene" gives ".". */
Path path_folder(const char *path);

/* "a/b.scene" gives "b". */
Path path_stem(const char *path);

/* The folder that holds this program. What it starts or loads lies there too, in a build and in an
 * installation. */
bool path_of_own_folder(Path *folder, Problem *problem);

bool path_is_folder(const char *path);
bool path_is_regular(const char *path);
bool paths_are_one_file(const char *a, const char *b);

/* In any case of letters. `extension` includes the dot. */
bool path_has_extension(const char *path, const char *extension);

/* Fills an empty list with the files of this extension at any depth in a folder, in strcmp()'s
 * order. Each is named from the folder: "sub/a.png". Names that start with a dot are left out. */
bool path_find_files(const char *folder, const char *extension, StringList *list, Problem *problem);

#endif
