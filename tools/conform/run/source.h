/* Where pictures of scenes come from: a live driver, a folder of captures, or a folder of plain
 * pictures from a device that the options describe. */
#ifndef TOOLS_CONFORM_RUN_SOURCE_H
#define TOOLS_CONFORM_RUN_SOURCE_H

#include "tools/conform/run/capture.h"
#include "tools/conform/run/source_options.h"
#include "tools/scenes/catalog/scene_list.h"

typedef struct Source Source;

/* NULL with the problem. The options' strings must outlive it. */
Source *source_open(const SourceOptions *options, Problem *problem);

/* Measures the driver's habits, which until then are those that it states. Plain pictures are
 * measured by those of the gauges that the folder has. A capture brings its own. */
bool source_measure(Source *source, Problem *problem);

/* Who drew the last sample. For captures it is unknown before the first, and may change. */
const Artist *source_artist(const Source *source);

/* Gives the standard that driver's habits and named deviations. */
void source_set_standard(const Source *source, Standard *standard);

/* Not for captures. */
const Abilities *source_abilities(const Source *source);

/* Prints which live driver it is, and its target if that is not the usual one. */
void source_print_driver(const Source *source, FILE *stream);

/* Each of these fills a sample, to be freed whatever its status. This one takes a scene of the
 * list, and a live driver goes on to draw the next meanwhile. */
void source_fetch(Source *source, const SceneList *list, size_t index, Sample *sample);

/* One file, for the scene with this name. Not for a live driver; the folder may be NULL. */
void source_load(Source *source, const char *name, const char *path, Sample *sample);

/* Any scene, which must outlive the sample. Only for a live driver. `name` is the one that it was
 * opened by, or NULL. */
void source_draw(Source *source, const Scene *scene, const char *name, Sample *sample);

/* Accepts NULL. */
void source_close(Source *source);

#endif
