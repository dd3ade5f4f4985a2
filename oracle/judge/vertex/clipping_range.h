/* Clips lines and polygons whose vertices are inexact (section 2.12).
 *
 * A vertex that may lie on either side of a boundary is kept. Each vertex on a boundary then gains
 * the error by which a driver's cut may miss ours. */
#ifndef ORACLE_JUDGE_VERTEX_CLIPPING_RANGE_H
#define ORACLE_JUDGE_VERTEX_CLIPPING_RANGE_H

#include "oracle/judge/vertex/vertex_range.h"

/* Sides come in fours: left, right, bottom and top. */
typedef enum {
    BOUNDARY_NEAR,
    BOUNDARY_FAR,
    BOUNDARY_SIDE,
    BOUNDARY_GUARD = BOUNDARY_SIDE + 4,   /* well outside the viewport, where no cut shows */
    BOUNDARY_WANTED = BOUNDARY_GUARD + 4, /* around the wanted pixels; it never cuts */
    BOUNDARY_USER = BOUNDARY_WANTED + 4,
    BOUNDARY_COUNT = BOUNDARY_USER + MAX_CLIP_PLANES,
} Boundary;

enum {
    DEPTH_BOUNDARIES = 3 << BOUNDARY_NEAR,
    SIDE_BOUNDARIES = 0xf << BOUNDARY_SIDE,
    GUARD_BOUNDARIES = 0xf << BOUNDARY_GUARD,
    WANTED_BOUNDARIES = 0xf << BOUNDARY_WANTED,
    USER_BOUNDARIES = 0xff << BOUNDARY_USER,
};

typedef struct ClipVolume {
    BoundarySet in_force;
    double reaches[BOUNDARY_USER]; /* in normalized device coordinates, outwards */
    InexactVector planes[MAX_CLIP_PLANES];
    Vec4 gains[MAX_CLIP_PLANES]; /* gains_in_clip_coordinates() */
} ClipVolume;

/* The window coordinates that matter lie in `wanted`. `lifted` is left out of force. */
void clip_volume_init(ClipVolume *volume, const VertexRules *rules, const Range wanted[2],
                      BoundarySet lifted);

/* Sets `beyond` and `near` for a vertex of the batch. One that is not finite is beyond them all. */
void vertex_locate(const ClipVolume *volume, VertexRules *rules, RangedVertex *vertex);

typedef struct RangedCorner {
    RangedVertex *vertex;
    bool starts_edge; /* a boundary edge (section 2.6.2) */
    bool starts_cut;  /* an edge that the view volume made */
} RangedCorner;

/* A line has two corners, and a polygon more. */
typedef struct RangedShape {
    RangedCorner *corners, *spare; /* each has room for `capacity` */
    int32_t count, capacity;
    RangedVertex *made; /* in the order of their making */
    int32_t made_count, made_capacity;
    bool shows_corners; /* so that it matters where along an edge a cut lies */
    bool optional;      /* it lies so nearly in a boundary that any part of it may be cut off */
    bool overflowed;    /* it is so far from convex that there was no room */
} RangedShape;

/* Returns false if nothing is left. The corners have been located. */
bool shape_clip(const ClipVolume *volume, VertexRules *rules, RangedShape *shape,
                BoundarySet boundaries);

#endif
