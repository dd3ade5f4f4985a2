#include "tools/conform/run/driver_run.h"

#include <stdio.h>

#include "tools/scenes/catalog/source.h"

static Scene *load_selected(const void *user, const void *request, Problem *problem) {
    const SceneList *selection = user;
    return scene_open(selection->names.items[*(const size_t *)request], problem);
}

bool driver_run_start(Worker *worker, const SceneList *selection, int32_t timeout,
                      Problem *problem) {
    *worker = (Worker){load_selected, selection, sizeof(size_t), .timeout = timeout};
    if (!worker_start(worker, problem)) {
        return false;
    }
    printf("driver: %s\n", driver_title(&worker->driver).text);
    return true;
}

DrawStatus driver_run_draw(Worker *worker, size_t index, Picture *picture, Problem *problem) {
    const SceneList *selection = worker->user;
    *picture = (Picture){0};
    if (!worker->is_drawing && !worker_submit(worker, &index, problem)) {
        return DRAW_REFUSED;
    }
    const DrawStatus status = worker_collect(worker, picture, problem);
    if (++index < selection->names.count) {
        Problem again; /* the next call meets it again, and reports it */
        worker_submit(worker, &index, &again);
    }
    return status;
}
