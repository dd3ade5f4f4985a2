/* The scenes that `conform` and `capture` work on, and the options that choose them. */
#ifndef TOOLS_CONFORM_RUN_SELECTION_H
#define TOOLS_CONFORM_RUN_SELECTION_H

#include "tools/common/basics/command.h"
#include "tools/scenes/catalog/scene_list.h"

/* A command's options start with these. */
enum { OPTION_FILTER, OPTION_SHARD, OPTION_RANDOM, OPTION_SEED, SELECTION_OPTION_COUNT };

#define SELECTION_OPTIONS                                                                          \
    [OPTION_FILTER] = {"filter", "LIST", "keep names or families that match: blend,env/*,!*/add",  \
                       'f'},                                                                       \
    [OPTION_SHARD] = {"shard", "I/N", "keep the Ith of N equal shares", 0},                        \
    [OPTION_RANDOM] = {"random", "N", "add N generated scenes", 0},                                \
    [OPTION_SEED] = {"seed", "S", "for the generated scenes (default 1)", 0}

/* Adds the operands' scenes to an empty list, or the suite when there are none. Fails rather
 * than leave it empty, and for a pattern that matches no scene. */
bool selection_read(SceneList *selection, const Invocation *invocation, Problem *problem);

#endif
