#include "gl_subset/pipeline/primitives/pipeline.h"

#include <stdlib.h>
#include <string.h>

/* Its large arrays are written before they are read, so they are not cleared. */
Pipeline *pipeline_create(Isa isa) {
    Pipeline *pipeline = malloc(sizeof *pipeline);
    if (pipeline) {
        memset(pipeline, 0, offsetof(Pipeline, output.primitives));
        memset(pipeline->cutter.recent, 0, sizeof pipeline->cutter.recent);
        cache_init(&pipeline->cache, isa);
    }
    return pipeline;
}
