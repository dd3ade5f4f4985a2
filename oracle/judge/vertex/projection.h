/* Makes a figure of the stage's clipped shape. */
#ifndef ORACLE_JUDGE_VERTEX_PROJECTION_H
#define ORACLE_JUDGE_VERTEX_PROJECTION_H

#include "oracle/judge/ledger/outcome.h"
#include "oracle/judge/vertex/stage.h"

/* Makes the shape of the present primitive, with the edges that its flags leave it. */
void shape_of_primitive(VertexStage *stage);

/* With window coordinates alone (section 2.11.1), and only the conditions of `pattern`. */
Figure figure_of_shape(VertexStage *stage, FigureKind kind, const Figure *pattern);

/* Works out these data for every corner. */
void shape_complete(VertexStage *stage, DatumSet wanted);

/* Gives the figure the rest of its values, as stage->face has them. */
void figure_furnish(VertexStage *stage, Figure *figure);

/* The choices that are open to a driver for one primitive. */
typedef enum {
    CHOICE_SPLITS,
    CHOICE_DIAGONAL, /* among four ways */
    CHOICE_FACE,
    CHOICE_SIZE,
    CHOICE_EDGE_ORDER
} PrimitiveChoice;

/* The figure is then drawn only if the driver goes this way, or for want of room is optional. A way
 * is 0 or 1, or among four a set of bits. */
void figure_suppose(const VertexStage *stage, Figure *figure, PrimitiveChoice choice, uint32_t way);

#endif
