/* The scalar model: a back end that draws one fragment at a time, step by step as
 * docs/reference/arithmetic.md says. It queues nothing, so its images are always up to date. */
#ifndef ORACLE_MODEL_MODEL_H
#define ORACLE_MODEL_MODEL_H

#include "backend/backend.h"

/* Returns NULL when memory runs out. */
Backend *model_create(void);

#endif
