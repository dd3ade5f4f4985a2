/* Turns a list's runs of glBegin, vertices and glEnd into meshes, which draw far faster. */
#ifndef GL_SUBSET_COMMANDS_LIST_VERTEX_RUNS_H
#define GL_SUBSET_COMMANDS_LIST_VERTEX_RUNS_H

#include "gl_subset/object/display_list.h"

/* The list then draws the same and leaves the same state. When memory runs out this returns false,
 * and the list is fit only to be destroyed. */
bool list_gather_vertex_runs(DisplayList *list);

#endif
