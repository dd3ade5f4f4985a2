#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gl_subset/include/spangl_driver.h"
#include "tools/scenes/driver/platform.h"

typedef struct Adapter {
    Platform platform;
    __typeof__(spangl_driver_open) *open;
    __typeof__(spangl_driver_function) *function;
} Adapter;

static bool open_target(Platform *platform, SceneTarget target, Problem *problem) {
    return ((Adapter *)platform)->open(target.width, target.height) ||
           FAIL(problem, "spangl_driver_open(%d, %d) returned false", target.width, target.height);
}

static GlFunction find_function(Platform *platform, const char *name) {
    return (GlFunction)((Adapter *)platform)->function(name);
}

static void destroy(Platform *platform) {
    free(platform);
}

/* dlopen() would look for a bare name among the system's libraries. Binding at once names an
 * unresolved symbol now, where it would otherwise end some scene. */
static void *load_library(const char *path, Problem *problem) {
    Path file;
    if (!path_format(&file, problem, "%s%s", strchr(path, '/') ? "" : "./", path)) {
        return NULL;
    }
    if (access(file.text, R_OK) != 0) {
        problem_set(problem, "%s: %s", path, strerror(errno));
        return NULL;
    }
    void *library = dlopen(file.text, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        const char *cause = dlerror();
        problem_set(problem, "cannot load the adapter %s: %s%s", path, cause,
                    strstr(cause, "undefined symbol") ? "; link it with the library that has that"
                    : strstr(cause, "ELF") || strstr(cause, "too short") || strstr(cause, "ET_DYN")
                        ? "; build it with cc -shared -fPIC, for this machine"
                        : "");
    }
    return library;
}

static void *find_export(void *library, const char *path, const char *name, Problem *problem) {
    void *function = dlsym(library, name);
    if (!function) {
        problem_set(problem,
                    "%s does not export %s; define it after including <spangl_driver.h>, which "
                    "gives it C linkage and makes it visible",
                    path, name);
    }
    return function;
}

Platform *adapter_platform_create(const char *path, Problem *problem) {
    void *library = load_library(path, problem);
    void *open = library ? find_export(library, path, "spangl_driver_open", problem) : NULL;
    void *function = open ? find_export(library, path, "spangl_driver_function", problem) : NULL;
    if (!function) {
        return NULL;
    }
    Adapter *adapter = malloc(sizeof *adapter);
    if (!adapter) {
        fail_out_of_memory(problem);
        return NULL;
    }
    *adapter = (Adapter){
        .platform = {.open = open_target,
                     .find = find_function,
                     .read = (__typeof__(spangl_driver_read) *)dlsym(library, "spangl_driver_read"),
                     .destroy = destroy,
                     .config = any_config,
                     .keeps_buffers = true},
        .open = (__typeof__(adapter->open))open,
        .function = (__typeof__(adapter->function))function,
    };
    return &adapter->platform;
}
