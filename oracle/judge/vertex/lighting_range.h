/* The colours that lighting may give a vertex (section 2.14.1). */
#ifndef ORACLE_JUDGE_VERTEX_LIGHTING_RANGE_H
#define ORACLE_JUDGE_VERTEX_LIGHTING_RANGE_H

#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/vertex/transformation.h"

/* What a light is to every vertex. */
typedef struct Lamp {
    const RawLight *light;
    InexactVector place; /* a point, or the unit vector to a light at infinity */
    InexactVector spot_axis;
    Inexact cutoff; /* its cosine */
} Lamp;

Lamp lamp_of(const RawLight *light);

/* One face of a vertex, in eye coordinates. */
typedef struct LitSurface {
    InexactVector point, normal;
    Vec4 material[MATERIAL_TERMS];
    bool local_viewer;
    const Leeway *leeway;
} LitSurface;

/* Whether a highlight would have any colour. */
bool lamp_shines(const Lamp *lamp, const LitSurface *surface);

/* The factors in one light's part of the sum. */
typedef struct LightFactors {
    Inexact attenuation, spot;
    Inexact diffuse;  /* n . VP, or 0 */
    Inexact specular; /* f (n . h)^s, or 0 unless the lamp shines */
} LightFactors;

LightFactors light_factors(const Lamp *lamp, const LitSurface *surface);

/* What that light adds to a channel through MATERIAL_AMBIENT, _DIFFUSE or _SPECULAR. */
Inexact light_term(const Lamp *lamp, const LitSurface *surface, const LightFactors *factors,
                   MaterialTerm term, int channel);

/* The primary and the secondary colour, not yet clamped. There is a lamp for each light. */
void lit_colors(const RawLighting *lighting, const Lamp *lamps, const LitSurface *surface,
                InexactVector colors[2]);

#endif
