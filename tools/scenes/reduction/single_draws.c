/* Takes each glMultiDrawArrays apart. */
#include <string.h>

#include "tools/scenes/mutation/rewriter.h"
#include "tools/scenes/reduction/reductions.h"

static void say_ranges(Rewriter *rewriter, const SceneArgument *arguments) {
    for (size_t i = 0; i < (size_t)arguments[3].value.i; i++) {
        GLint first;
        GLsizei count;
        memcpy(&first, scene_bytes(arguments[1]) + i * sizeof first, sizeof first);
        memcpy(&count, scene_bytes(arguments[2]) + i * sizeof count, sizeof count);
        REWRITER_CALL(rewriter, CALL_DRAW_ARRAYS, (double)arguments->value.i, first, count);
    }
}

Scene *scene_with_single_draws(const Scene *scene, Problem *problem) {
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    for (size_t call = 0; call < scene->call_count; call++) {
        if (scene->calls[call].id == CALL_MULTI_DRAW_ARRAYS) {
            rewriter.line = scene->calls[call].line;
            say_ranges(&rewriter, scene_arguments(scene, call));
        } else {
            rewriter_keep(&rewriter, call);
        }
    }
    return rewriter_finish(&rewriter);
}
