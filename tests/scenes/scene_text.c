#include "tests/scenes/scene_text.h"

#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/writer.h"

static Scene *parse(const char *statements, Problem *problem) {
    char *text;
    const int size = asprintf(&text, "target(4, 4);\n%s", statements);
    assert_true(size > 0);
    Scene *scene = scene_parse(text, (size_t)size, scratch_path("a.scene").text, problem);
    free(text);
    return scene;
}

Scene *scene_of(const char *statements) {
    Problem problem;
    Scene *scene = parse(statements, &problem);
    if (!scene) {
        fail_msg("%s\nin: %s", problem.text, statements);
        abort();
    }
    return scene;
}

void assert_refused(const char *statements, const char *part) {
    Problem problem;
    if (parse(statements, &problem)) {
        fail_msg("accepted: %s", statements);
    }
    assert_contains(problem.text, part);
}

char *text_of(const Scene *scene) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    scene_write_statements(scene, "", stream);
    fclose(stream);
    return text;
}

void assert_scene_is(Scene *scene, const char *statements) {
    assert_non_null(scene);
    char *text = text_of(scene);
    assert_string_equal(text, statements);
    free(text);
    scene_destroy(scene);
}
