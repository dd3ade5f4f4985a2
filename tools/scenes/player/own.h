/* Draws scenes with spangl's own state machine. */
#ifndef TOOLS_SCENES_PLAYER_OWN_H
#define TOOLS_SCENES_PLAYER_OWN_H

#include "raster/raster.h"
#include "tools/common/picture/picture.h"
#include "tools/scenes/player/play.h"

/* Plays the scene in a new context, which is current meanwhile and which takes over the back end
 * and destroys it. A NULL back end means that memory ran out. `observer` and `picture` may be NULL.
 * Of GL's errors, only GL_OUT_OF_MEMORY is a failure. */
bool own_driver_draw(const Scene *scene, Backend *backend, const PlayObserver *observer,
                     Picture *picture, Problem *problem);

/* The same for any work that calls GL. */
bool own_driver_run(SceneTarget target, Backend *backend,
                    bool (*work)(void *user, Problem *problem), void *user, Picture *picture,
                    Problem *problem);

/* Draws with the back end that users get. The instruction set also serves for vertices and pixel
 * conversion, where the two above take the environment's. */
bool own_driver_draw_with(const Scene *scene, RasterOptions options, Picture *picture,
                          Problem *problem);

/* A back end that draws nothing, for when only the state matters. */
Backend *own_driver_blind_backend(void);

/* What SPANGL_ISA and SPANGL_THREADS ask for. */
bool own_driver_options(RasterOptions *options, Problem *problem);

/* The same with one thread, for a caller that may fork. */
bool own_driver_threadless_options(RasterOptions *options, Problem *problem);

/* Draws with what the environment asks for. */
bool own_driver_render(const Scene *scene, Picture *picture, Problem *problem);

#endif
