/* The scenes and cases that `conform` and `capture` work on, and the options that choose them. */
#ifndef TOOLS_CONFORM_RUN_SELECTION_H
#define TOOLS_CONFORM_RUN_SELECTION_H

#include "tools/common/basics/command.h"
#include "tools/scenes/catalog/scene_list.h"

/* A command's options start with these. */
enum { OPTION_FILTER, OPTION_SHARD, OPTION_RANDOM, OPTION_SEED, SELECTION_OPTION_COUNT };

#define SELECTION_OPTIONS                                                                          \
    [OPTION_FILTER] = {"filter", "LIST", "keep what matches: env,blend/add/one-*,!*/*/*constant*", \
                       'f'},                                                                       \
    [OPTION_SHARD] = {"shard", "I/N", "keep the Ith of N equal shares", 0},                        \
    [OPTION_RANDOM] = {"random", "N", "add N generated scenes", 0},                                \
    [OPTION_SEED] = {"seed", "S", "for the generated scenes (default 1)", 0}

/* Adds the operands' scenes to an empty list, or the suite when there are none. Fails rather
 * than leave it empty, and for a pattern that matches no scene. */
bool selection_read(SceneList *scenes, const Invocation *invocation, Problem *problem);

/* Of one scene. All zeros is all of them. */
typedef struct ChosenCases {
    bool *is_chosen;
    size_t count;
} ChosenCases;

static inline bool case_is_chosen(ChosenCases chosen, size_t index) {
    return !chosen.is_chosen || (index < chosen.count && chosen.is_chosen[index]);
}

/* All zeros is empty. Free it even after a failure. */
typedef struct SceneSelection {
    SceneList scenes;
    ChosenCases *cases; /* for each of them */
    size_t capacity;
    bool is_whole_suite; /* all of it is here, with all its cases */
} SceneSelection;

/* The same, for a command that tells cases apart. `operands` stand in for the invocation's. */
bool selection_read_cases(SceneSelection *selection, const Invocation *invocation,
                          char *const *operands, Problem *problem);

/* The same for the name of one scene or case, which takes no options. */
bool selection_read_one(SceneSelection *selection, const char *name, Problem *problem);

void selection_free(SceneSelection *selection);

#endif
