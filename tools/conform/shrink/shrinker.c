#include "tools/conform/shrink/shrinker.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/reduction/oddities.h"

/* A triangle with a colour and a texture coordinate at each vertex. */
enum { LONGEST_SLIDING_RUN = 9 };

/* Up to a matrix, an array is one value and reads better whole. */
enum { LONGEST_WHOLE_ARRAY = 16 };

/* A multiple of the vertices in a line, a triangle and a quad. */
enum { WHOLE_PRIMITIVES = 12 };

typedef struct Shrinker {
    const Scene *whole;
    Cut *best, *trial;
    CutTest *test;
    void *user;
    CutDepth depth;
    /* What is left, in pieces that stay or go as one. Piece i is the calls from starts[i] up to
     * starts[i + 1]. */
    size_t *starts;
    size_t piece_count;
    bool keeps_state; /* a piece loses only its draws */
} Shrinker;

static bool only_moves(const Shrinker *shrinker) {
    const Scene *whole = shrinker->whole;
    for (size_t i = 0; i < whole->call_count + whole->data_count; i++) {
        const Trim best = shrinker->best->trims[i], trial = shrinker->trial->trims[i];
        if (best.front != trial.front || best.back != trial.back ||
            (best.is_dropped != trial.is_dropped && whole->calls[i].id != CALL_VIEWPORT)) {
            return false;
        }
    }
    return true;
}

/* Afterwards the trial and the best cut are the same again. */
static bool adopt_trial(Shrinker *shrinker) {
    Problem problem;
    Scene *part = cut_apply(shrinker->whole, shrinker->trial, &problem);
    const bool passes = part && shrinker->test(shrinker->user, part, only_moves(shrinker));
    scene_destroy(part);
    memcpy(passes ? shrinker->best : shrinker->trial, passes ? shrinker->trial : shrinker->best,
           cut_size(shrinker->whole));
    return passes;
}

typedef enum { PIECE_DRAW, PIECE_PRIMITIVE, PIECE_CALL } PieceSize;

static void list_pieces(Shrinker *shrinker, PieceSize size) {
    const Scene *whole = shrinker->whole;
    uint32_t step = 0, vertices = 0; /* the step is 0 outside glBegin and glEnd */
    bool starts_piece = true;
    shrinker->piece_count = 0;
    for (size_t call = 0; call < whole->call_count; call++) {
        const CallId id = call_signatures[whole->calls[call].id].implemented_as;
        if (shrinker->best->trims[call].is_dropped) {
            continue;
        }
        if (starts_piece || (size == PIECE_PRIMITIVE && id == CALL_END)) {
            shrinker->starts[shrinker->piece_count++] = call;
        }
        step = id == CALL_BEGIN ? primitive_step((GLenum)scene_arguments(whole, call)->value.i)
               : id == CALL_END ? 0
                                : step;
        vertices = id == CALL_BEGIN ? 0 : vertices + call_makes_vertex(id);
        starts_piece = step == 0 || size == PIECE_CALL ||
                       (size == PIECE_PRIMITIVE &&
                        (id == CALL_BEGIN || (call_makes_vertex(id) && vertices % step == 0)));
    }
    shrinker->starts[shrinker->piece_count] = whole->call_count;
}

/* From the trial. Returns whether any was still there. */
static bool drop_calls(Shrinker *shrinker, size_t first, size_t end) {
    bool is_inside = false, has_dropped = false;
    for (size_t call = first; call < end; call++) {
        const CallId id = shrinker->whole->calls[call].id;
        Trim *trim = &shrinker->trial->trims[call];
        if (!trim->is_dropped && (!shrinker->keeps_state || is_inside || call_starts_drawing(id))) {
            trim->is_dropped = has_dropped = true;
        }
        is_inside = id == CALL_BEGIN || (is_inside && id != CALL_END);
    }
    return has_dropped;
}

static bool try_without(Shrinker *shrinker, size_t first, size_t count) {
    size_t *starts = shrinker->starts;
    if (drop_calls(shrinker, starts[first], starts[first + count]) && !adopt_trial(shrinker)) {
        return false;
    }
    shrinker->piece_count -= count;
    memmove(starts + first, starts + first + count,
            (shrinker->piece_count + 1 - first) * sizeof *starts);
    return true;
}

/* From the end, since later calls depend on earlier ones. */
static bool drop_runs(Shrinker *shrinker, size_t length, size_t step) {
    bool shrank = false;
    for (size_t end = shrinker->piece_count; end >= length;) {
        const bool dropped = try_without(shrinker, end - length, length);
        end -= dropped ? length : step;
        shrank = shrank || dropped;
    }
    return shrank;
}

static bool drop_halves(Shrinker *shrinker, PieceSize size) {
    bool shrank = false;
    list_pieces(shrinker, size);
    for (size_t length = shrinker->piece_count; length > 1;) {
        length = (length + 1) / 2;
        shrank = drop_runs(shrinker, length, length) || shrank;
    }
    return shrank;
}

/* Some calls can go only together, and halving may never line up with them. */
static bool drop_sliding_runs(Shrinker *shrinker) {
    bool shrank = false;
    list_pieces(shrinker, PIECE_CALL);
    for (size_t length = 1; length <= LONGEST_SLIDING_RUN; length++) {
        shrank = drop_runs(shrinker, length, 1) || shrank;
    }
    return shrank;
}

/* `side` is the trial's width or height. */
static bool halve_side(Shrinker *shrinker, int32_t *side) {
    bool shrank = false;
    while (*side > 1) {
        *side = (*side + 1) / 2;
        if (!adopt_trial(shrinker)) {
            break;
        }
        shrank = true;
    }
    return shrank;
}

/* `end` is the front or the back of the trial's `trim`. */
static bool trim_end(Shrinker *shrinker, const Trim *trim, uint32_t *end, uint32_t length) {
    bool shrank = false;
    uint32_t step = WHOLE_PRIMITIVES;
    while (step <= length / 2) {
        step *= 2;
    }
    for (; step > 0; step = step > WHOLE_PRIMITIVES ? step / 2 : step - 1) {
        if (step <= length - trim->front - trim->back) {
            *end += step;
            shrank = adopt_trial(shrinker) || shrank;
        }
    }
    return shrank;
}

static bool trim_ends(Shrinker *shrinker, size_t index) {
    Trim *trim = &shrinker->trial->trims[index];
    const uint32_t length = cut_length(shrinker->whole, index);
    const bool shrank = trim_end(shrinker, trim, &trim->back, length);
    return trim_end(shrinker, trim, &trim->front, length) || shrank;
}

/* Each call that is left, and the long arrays that it points to. */
static bool trim_all(Shrinker *shrinker) {
    const Scene *whole = shrinker->whole;
    bool shrank = false;
    for (size_t call = whole->call_count; call-- > 0;) {
        if (shrinker->best->trims[call].is_dropped) {
            continue;
        }
        shrank = trim_ends(shrinker, call) || shrank;
        for (int i = 0; i < call_signatures[whole->calls[call].id].parameter_count; i++) {
            const SceneData *data = scene_arguments(whole, call)[i].data;
            if (data && shrinker->depth == CUT_WHOLLY &&
                cut_length(whole, whole->call_count + data->index) > LONGEST_WHOLE_ARRAY) {
                shrank = trim_ends(shrinker, whole->call_count + data->index) || shrank;
            }
        }
    }
    return shrank;
}

static bool shrink_once(Shrinker *shrinker) {
    bool shrank = halve_side(shrinker, &shrinker->trial->width);
    shrank = halve_side(shrinker, &shrinker->trial->height) || shrank;
    shrank = drop_halves(shrinker, PIECE_DRAW) || shrank;
    return shrank || drop_halves(shrinker, PIECE_PRIMITIVE) || drop_halves(shrinker, PIECE_CALL) ||
           (shrinker->depth != CUT_BY_HALVES && drop_sliding_runs(shrinker)) || trim_all(shrinker);
}

bool shrink_cut(const Scene *whole, Cut *cut, CutDepth depth, CutTest *test, void *user) {
    Shrinker shrinker = {whole,
                         cut,
                         cut_create(whole),
                         test,
                         user,
                         .depth = depth,
                         .starts = calloc(whole->call_count + 1, sizeof(size_t))};
    const bool fine = shrinker.trial && shrinker.starts;
    if (fine) {
        memcpy(shrinker.trial, cut, cut_size(whole));
        /* Draws go first, so that a clear, which is shorter, is what stays of a background. */
        shrinker.keeps_state = true;
        drop_halves(&shrinker, PIECE_DRAW);
        shrinker.keeps_state = false;
        while (shrink_once(&shrinker)) {
        }
    }
    free(shrinker.trial);
    free(shrinker.starts);
    return fine;
}
