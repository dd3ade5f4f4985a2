/* Turns any list of numbers into a GL program, and runs it in new contexts. The fuzzer chooses the
 * numbers, and the tests draw them from seeds. */
#ifndef TESTS_TRUST_CALL_STREAM_H
#define TESTS_TRUST_CALL_STREAM_H

#include "raster/raster.h"
#include "tests/trust/random_call.h"

enum { STREAM_MAX_STEPS = 128 };

/* The first step chooses the API, the surface, and what stream_raster_options() gives. */
typedef struct CallStream {
    size_t count;
    uint64_t steps[STREAM_MAX_STEPS];
} CallStream;

typedef struct StreamPlayer {
    const RasterOptions *raster; /* NULL for the model */
    CallMaker *make;             /* NULL for make_call() */
    void (*at_end)(void);        /* may be NULL; the last context is still current */
} StreamPlayer;

CallStream stream_from_seed(uint64_t seed);
RasterOptions stream_raster_options(const CallStream *stream);

/* A digest of every error, answer and pixel, or 0 when no context could be made. */
uint64_t stream_play(const CallStream *stream, StreamPlayer player);

/* A CallMaker that also prints the call and its error to stderr. */
CallMaker print_call;

#endif
