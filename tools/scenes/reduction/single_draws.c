/* Takes each glMultiDrawArrays apart. */
#include "tools/scenes/mutation/rewriter.h"
#include "tools/scenes/reduction/reductions.h"
#include "tools/scenes/scene/multi_draw.h"

static void say_ranges(Rewriter *rewriter, const SceneArgument *arguments) {
    for (size_t i = 0; i < (size_t)arguments[3].value.i; i++) {
        SceneArgument draw[CALL_MAX_PARAMETERS] = {0};
        rewriter_add(rewriter, scene_single_draw(CALL_MULTI_DRAW_ARRAYS, arguments, i, draw), draw);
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
