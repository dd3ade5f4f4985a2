#include "raster/raster.h"
#include "tools/driver/own.h"

Backend *own_driver_backend(Problem *problem) {
    RasterOptions options;
    const char *mistake = raster_options_from_environment(&options);
    Backend *backend = mistake ? NULL : raster_create(options);
    if (!backend) {
        problem_set(problem, "%s", mistake ? mistake : "out of memory");
    }
    return backend;
}

bool own_driver_render(const Scene *scene, Picture *picture, Problem *problem) {
    Backend *backend = own_driver_backend(problem);
    return backend && own_driver_draw(scene, backend, NULL, picture, problem);
}
