/* Raw data in a file beside a scene. */
#ifndef TOOLS_SCENES_TEXT_DATA_FILE_H
#define TOOLS_SCENES_TEXT_DATA_FILE_H

#include "tools/common/file/replacement.h"
#include "tools/scenes/text/parser.h"

#define DATA_FUNCTION "data"
#define DATA_EXTENSION ".data"

/* Those that spangl writes start with this and a zero, by which Git knows them for binary. A
 * scene may read any file in its folder. */
#define DATA_FILE_MARK "spangl scene data\n"
extern const FileKind data_file;

/* The path of the file that the string in hand names, which must be a regular one. */
bool parse_file_name(Parser *parser, Path *path);

/* What a scene may hold of an array's bytes, to know them again. */
uint32_t data_checksum(const SceneData *array);

/* data("FILE", OFFSET, CHECKSUM), which fills the array. */
bool parse_data(Parser *parser, SceneData *array);

/* "a/b.scene" gives "a/b.data". */
bool data_file_path(const char *scene_path, Path *path, Problem *problem);

#endif
