/* The texels that a texture unit may give a fragment (sections 3.8.8 and 3.8.9). */
#ifndef ORACLE_JUDGE_SAMPLING_RANGE_H
#define ORACLE_JUDGE_SAMPLING_RANGE_H

#include "oracle/judge/sheet.h"

/* For a colour texture that is not a cube map. */
void sample_choices(const Sampler *sampler, const Sheet *sheet, const Plane strq[4], Point at,
                    const Leeway *leeway, Choices *texels);

#endif
