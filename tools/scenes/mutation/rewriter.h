/* Builds a changed copy of a scene, call by call. After a failure it adds nothing more. */
#ifndef TOOLS_SCENES_MUTATION_REWRITER_H
#define TOOLS_SCENES_MUTATION_REWRITER_H

#include "tools/scenes/mutation/mutation.h"
#include "tools/scenes/mutation/operands.h"

typedef struct Rewriter {
    const Scene *from;
    const Mutation *mutation;
    Scene *scene;
    int32_t line; /* that new calls get */
    bool is_changed, has_failed;
    Problem *problem;
} Rewriter;

/* Starts with the scene's target, cases and arrays. */
Rewriter rewriter_start(const Scene *from, const Mutation *mutation, Problem *problem);

/* The new scene, or NULL with the problem. */
Scene *rewriter_finish(Rewriter *rewriter);

/* Adds a call of the old scene as it is. */
void rewriter_keep(Rewriter *rewriter, size_t call);

/* The same with other operands. */
void rewriter_change(Rewriter *rewriter, size_t call, const CallOperands *operands);

/* Adds a call that has no long data. */
void rewriter_insert(Rewriter *rewriter, const CallOperands *operands);

/* The same for a call whose arguments are all scalars. */
#define REWRITER_CALL(rewriter, id, ...)                                                           \
    rewriter_call(rewriter, id, (const double[CALL_MAX_PARAMETERS]){__VA_ARGS__})
void rewriter_call(Rewriter *rewriter, CallId id, const double *values);

/* Adds any call, or nothing for one whose sizes GL would refuse. Its pointers are into the new
 * scene's arrays. */
void rewriter_add(Rewriter *rewriter, CallId id, const SceneArgument *arguments);

/* A new array of the new scene, or NULL after a failure. */
SceneData *rewriter_array(Rewriter *rewriter, ValueType type, const void *bytes, size_t size);

/* Adds the questions that come before this call of the original. */
void rewriter_reach(Rewriter *rewriter, size_t call);

#endif
