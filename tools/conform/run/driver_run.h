/* Draws a selection of scenes on the system's driver, one scene ahead of whoever uses them. */
#ifndef TOOLS_CONFORM_RUN_DRIVER_RUN_H
#define TOOLS_CONFORM_RUN_DRIVER_RUN_H

#include "tools/conform/run/worker.h"
#include "tools/scenes/catalog/scene_list.h"

/* Prints which driver it is. Follow a success with worker_stop(). */
bool driver_run_start(Worker *worker, const SceneList *selection, int32_t timeout,
                      Problem *problem);

/* Call it for each index in order. A driver that cannot be opened again refuses the scene. */
DrawStatus driver_run_draw(Worker *worker, size_t index, Picture *picture, Problem *problem);

#endif
