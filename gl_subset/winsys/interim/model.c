/* Lets the drivers draw with the model while raster/ has no back end. */
#include "oracle/model.h"
#include "raster/raster.h"

const char *raster_options_from_environment(RasterOptions *options) {
    *options = (RasterOptions){ISA_PORTABLE, 1};
    return NULL;
}

Backend *raster_create(RasterOptions options) {
    (void)options;
    return model_create(NULL);
}
