#include "tools/scenes/text/reader.h"

#include <stdlib.h>

#include "tools/common/file/input.h"
#include "tools/common/file/replacement.h"
#include "tools/scenes/text/statement.h"

/* Clear of the small numbers that people pick by hand. The hashes in captures depend on it. */
enum { FIRST_GENERATED_NAME = 100001 };

Scene *scene_parse(const char *text, size_t size, const char *path, Problem *problem) {
    Parser parser = {
        .lexer = lexer_start(text, size),
        .problem = problem,
        .path = path,
        .blame = {1, 1},
        .scene = scene_create((SceneTarget){1, 1, false}, problem),
        .next_name = FIRST_GENERATED_NAME,
    };
    const bool fine = parser.scene && parse_scene(&parser);
    parser.open_blocks = -1;
    parser_drop_variables(&parser);
    if (!fine) {
        problem_locate(problem, "%s:%d:%d", path, parser.blame.line, parser.blame.column);
        scene_destroy(parser.scene);
        return NULL;
    }
    return parser.scene;
}

Scene *scene_read(const char *path, Problem *problem) {
    size_t size;
    char *text = read_whole_file(path, SCENE_MAX_FILE_MIB, &size, problem);
    Scene *scene =
        text && protect_input(path, problem) ? scene_parse(text, size, path, problem) : NULL;
    free(text);
    return scene;
}
