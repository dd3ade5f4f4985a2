/* Moves a scene's window coordinates into a smaller target. */
#include <math.h>

#include "backend/scalar.h"
#include "tools/scenes/mutation/rewriter.h"
#include "tools/scenes/reduction/reductions.h"

/* `from` is a part of the old target, and becomes all of the new one. */
typedef struct Reframing {
    Box from;
    int32_t width, height;
} Reframing;

static bool names_window_position(CallId id) {
    const CallId call = call_signatures[id].implemented_as;
    return call == CALL_VIEWPORT || call == CALL_SCISSOR || call == CALL_WINDOW_POS3F;
}

/* The operands are x and y, and for a box its size. */
static void move_operands(const Reframing *frame, CallOperands *operands) {
    const double scales[] = {(double)frame->width / (frame->from.x1 - frame->from.x0),
                             (double)frame->height / (frame->from.y1 - frame->from.y0)};
    const int32_t origin[] = {frame->from.x0, frame->from.y0};
    const bool is_box = operands->count == 4;
    for (int axis = 0; axis < 2; axis++) {
        const double moved = (operands->slots[axis].value - origin[axis]) * scales[axis];
        operands->slots[axis].value = is_box ? floor(moved) : moved;
        if (is_box) {
            operands->slots[axis + 2].value = round(operands->slots[axis + 2].value * scales[axis]);
        }
    }
}

static void add_first_viewport(Rewriter *rewriter, const Reframing *frame) {
    const SceneTarget old = rewriter->from->target;
    if (frame->from.x1 - frame->from.x0 < old.width ||
        frame->from.y1 - frame->from.y0 < old.height) {
        REWRITER_CALL(rewriter, CALL_VIEWPORT, -frame->from.x0, -frame->from.y0, old.width,
                      old.height);
    }
}

/* A framebuffer object keeps its size. */
static Scene *reframe(const Scene *scene, const Reframing *frame, Problem *problem) {
    const SceneTarget target = {frame->width, frame->height, scene->target.no_depth_stencil};
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    bool is_offscreen = false;
    rewriter.has_failed = rewriter.has_failed || !scene_set_target(rewriter.scene, target, problem);
    rewriter.is_changed =
        target.width < scene->target.width || target.height < scene->target.height;
    add_first_viewport(&rewriter, frame);
    for (size_t call = 0; call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        is_offscreen = id == CALL_BIND_FRAMEBUFFER_EXT
                           ? scene_arguments(scene, call)[1].value.i != 0
                           : is_offscreen;
        if (is_offscreen || !names_window_position(id) || !rewriter.is_changed) {
            rewriter_keep(&rewriter, call);
            continue;
        }
        CallOperands operands = operands_of(scene, call);
        move_operands(frame, &operands);
        rewriter_change(&rewriter, call, &operands);
    }
    if (rewriter.scene) {
        rewriter.scene->case_count = 1; /* their boxes have not moved */
    }
    return rewriter_finish(&rewriter);
}

Scene *scene_scaled(const Scene *scene, int32_t side, Problem *problem) {
    const SceneTarget old = scene->target;
    const Reframing frame = {
        {0, 0, old.width, old.height}, min_int(old.width, side), min_int(old.height, side)};
    return reframe(scene, &frame, problem);
}

Scene *scene_cropped(const Scene *scene, Box part, Problem *problem) {
    return reframe(scene, &(Reframing){part, part.x1 - part.x0, part.y1 - part.y0}, problem);
}
