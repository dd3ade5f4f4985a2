#include "tools/scenes/text/data_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/common/basics/hash.h"
#include "tools/common/file/input.h"
#include "tools/scenes/text/expression.h"

const FileKind data_file = {"a scene's data", .mark = DATA_FILE_MARK};

bool data_file_path(const char *scene_path, Path *path, Problem *problem) {
    return path_join(path, path_folder(scene_path).text, path_stem(scene_path).text, DATA_EXTENSION,
                     problem);
}

bool parse_file_name(Parser *parser, Path *path) {
    const Token *name = &parser->token;
    const int length = name->string_length < PATH_MAX ? (int)name->string_length : PATH_MAX;
    Path given;
    struct stat status; /* opening a pipe could wait for ever */
    return path_format(&given, parser->problem, "%.*s", length, name->string) &&
           path_join(path, path_folder(parser->path).text, given.text, "", parser->problem) &&
           (stat(path->text, &status) != 0 || S_ISREG(status.st_mode) ||
            FAIL(parser->problem, "%s: not a regular file", path->text));
}

uint32_t data_checksum(const SceneData *array) {
    const uint64_t hash = hash_bytes(HASH_START, array->bytes, array->size);
    return (uint32_t)(hash ^ hash >> 32);
}

/* A scene from elsewhere could otherwise put any file's bytes in a picture or a bug report. */
static bool check_within_folder(const char *path, const char *scene_path, Problem *problem) {
    Path file, folder;
    if (!realpath(path, file.text) || !realpath(path_folder(scene_path).text, folder.text)) {
        return FAIL(problem, "%s: %s", path, strerror(errno));
    }
    const size_t length = strcmp(folder.text, "/") == 0 ? 0 : strlen(folder.text);
    return (strncmp(file.text, folder.text, length) == 0 && file.text[length] == '/') ||
           FAIL(problem, "%s: a data file must lie in the scene's folder or below it", path);
}

/* A file that only stands in for the real one is short. */
static bool blame_short_file(FILE *stream, const char *path, int64_t offset, size_t size,
                             Problem *problem) {
    char head[128] = "";
    if (fseeko(stream, 0, SEEK_SET) == 0 && fgets(head, sizeof head, stream) &&
        !check_not_a_pointer(head, problem)) {
        problem_locate(problem, "%s", path);
        return false;
    }
    return FAIL(problem, "%s does not have %zu bytes from offset %" PRId64 "; is it cut short?",
                path, size, offset);
}

static bool read_array(const char *path, int64_t offset, SceneData *array, Problem *problem) {
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        return FAIL(problem, "%s: %s", path, strerror(errno));
    }
    const bool fine = (fseeko(stream, offset, SEEK_SET) == 0 &&
                       fread(array->bytes, 1, array->size, stream) == array->size) ||
                      blame_short_file(stream, path, offset, array->size, problem);
    fclose(stream);
    return fine && protect_input(path, problem);
}

/* An argument that may be left out, with those after it. */
static bool parse_optional(Parser *parser, ValueType type, SceneArgument *argument) {
    return parser_sees(parser, ')') ||
           (parse_as(parser, type, argument) && parser_end_item(parser, ')'));
}

static bool check_sum(const char *path, const SceneData *array, int64_t sum, Problem *problem) {
    return sum < 0 || sum == data_checksum(array) ||
           FAIL(problem, "%s has changed since the scene was saved, or is another scene's", path);
}

bool parse_data(Parser *parser, SceneData *array) {
    const Place place = parser->token.place;
    Problem *problem = parser->problem;
    SceneArgument offset = {0}, sum = {.value.i = -1};
    Path path;
    if (array->type == VALUE_POINTER) {
        return FAIL(problem, "pointers cannot come from a file");
    }
    if (!parser_advance(parser) || !parser_expect(parser, '(')) {
        return false;
    }
    if (parser->token.kind != TOKEN_STRING) {
        return parser_expected(parser, "the file's name, in double quotes");
    }
    return parse_file_name(parser, &path) && parser_advance(parser) &&
           parser_end_item(parser, ')') && parse_optional(parser, VALUE_INTPTR, &offset) &&
           parse_optional(parser, VALUE_UINT, &sum) && parser_expect(parser, ')') &&
           parser_blame(parser, place,
                        check_within_folder(path.text, parser->path, problem) &&
                            read_array(path.text, offset.value.i, array, problem) &&
                            check_sum(path.text, array, sum.value.i, problem));
}
