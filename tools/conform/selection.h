/* The scenes that `conform` and `capture` work on, and the options that choose them. */
#ifndef TOOLS_CONFORM_SELECTION_H
#define TOOLS_CONFORM_SELECTION_H

#include "tools/command.h"
#include "tools/file/path.h"
#include "tools/scene/scene.h"

/* A command's options start with these. */
enum { OPTION_FILTER, OPTION_SHARD, OPTION_RANDOM, OPTION_SEED, SELECTION_OPTION_COUNT };

#define SELECTION_OPTIONS                                                                          \
    [OPTION_FILTER] = {"filter", "LIST", "keep names or families that match: blend,env/*,!*/add",  \
                       'f'},                                                                       \
    [OPTION_SHARD] = {"shard", "I/N", "keep the Ith of N equal shares", 0},                        \
    [OPTION_RANDOM] = {"random", "N", "add N generated scenes", 0},                                \
    [OPTION_SEED] = {"seed", "S", "for the generated scenes (default 1)", 0}

typedef struct Selection {
    PathList names; /* each opens its scene */
    PathList stems; /* for files that are made from each: relative, and with no extension */
} Selection;

/* Takes the operands, which are scenes or folders of them, or the suite when there are none. Free
 * the selection even after a failure. It is empty only as one shard of several. */
bool selection_read(Selection *selection, const Invocation *invocation, Problem *problem);

/* Fails if two scenes would be saved under one name. */
bool selection_check_stems(const Selection *selection, Problem *problem);

void selection_free(Selection *selection);

#endif
