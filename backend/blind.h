/* A back end that draws nothing. */
#ifndef BACKEND_BLIND_H
#define BACKEND_BLIND_H

#include "backend/backend.h"

static inline bool ignore_draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    (void)backend, (void)state, (void)geometry;
    return true;
}

static inline void ignore_clear(Backend *backend, const Clear *clear) {
    (void)backend, (void)clear;
}

static inline void ignore_call(Backend *backend) {
    (void)backend;
}

#define BLIND_BACKEND                                                                              \
    { .draw = ignore_draw, .clear = ignore_clear, .finish = ignore_call, .destroy = ignore_call }

#endif
