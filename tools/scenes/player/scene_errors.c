#include "tools/scenes/player/scene_errors.h"

#include "gl_subset/context/context.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/scene/enum_names.h"

static void count_error(void *user, size_t call) {
    SceneErrors *errors = user;
    if (current_context->error != GL_NO_ERROR && errors->count++ == 0) {
        errors->first_call = call;
        errors->first_error = current_context->error;
    }
}

PlayObserver scene_errors_observer(SceneErrors *errors) {
    return (PlayObserver){.after = count_error, .user = errors};
}

SceneErrors scene_errors_find(const Scene *scene) {
    SceneErrors errors = {0};
    const bool is_from_file = scene->call_count > 0 && scene->calls[0].line > 0;
    if (is_from_file && scene->question_count == 0) {
        const PlayObserver observer = scene_errors_observer(&errors);
        Problem problem; /* whoever draws the scene meets it too */
        own_driver_draw(scene, own_driver_blind_backend(), &observer, NULL, &problem);
    }
    return errors;
}

ErrorWarning scene_errors_describe(const Scene *scene, SceneErrors errors) {
    ErrorWarning warning = {.line = errors.count ? scene->calls[errors.first_call].line : 0};
    if (warning.line) {
        snprintf(warning.text, sizeof warning.text,
                 "%s raised %s (GL errors: %zu; SPANGL_DEBUG=1 says why)",
                 scene_call_name(scene, errors.first_call), enum_name(errors.first_error),
                 errors.count);
    }
    return warning;
}

void scene_errors_warn(const char *name, const Scene *scene) {
    const ErrorWarning warning = scene_errors_describe(scene, scene_errors_find(scene));
    if (warning.line) {
        fprintf(stderr, "%s:%d: warning: %s\n", name, warning.line, warning.text);
    }
}
