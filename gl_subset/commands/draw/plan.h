/* Works out from the GL state what happens to each vertex. */
#ifndef GL_SUBSET_COMMANDS_DRAW_PLAN_H
#define GL_SUBSET_COMMANDS_DRAW_PLAN_H

#include "gl_subset/context/context.h"

/* The slots that a plan must fill, beyond the position and the colour. */
typedef struct PlanRequest {
    int32_t unit_count;
    const int32_t *units;
    bool secondary; /* the secondary colour and the fog coordinate */
    bool eye;       /* keep eye coordinates, even with no clip plane */
} PlanRequest;

/* A whole plan takes all four, and the matrices come after the stages. */
void plan_stages(VertexPlan *plan, const Context *context, const PlanRequest *request);
void plan_matrices(VertexPlan *plan, const Context *context);
void plan_lights_and_planes(VertexPlan *plan, const Context *context);
void plan_viewport(VertexPlan *plan, const Context *context);

/* Whether vertices have a secondary colour for fragments to add (section 3.9). */
bool plan_sums_colors(const Context *context);

#endif
