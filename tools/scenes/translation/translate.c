#include "tools/scenes/translation/translate.h"

#include "backend/scalar.h"
#include "gl_subset/entry/dispatch.h"
#include "tools/scenes/player/invoke.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/translation/fallout.h"
#include "tools/scenes/translation/images.h"
#include "tools/scenes/translation/restoring.h"
#include "tools/scenes/translation/rules.h"
#include "tools/scenes/translation/spoilt_textures.h"

typedef struct Translation {
    const Scene *scene;
    Translator translator;
    Fallout fallout;
    Withheld *withheld;
    bool pops_attributes;
} Translation;

/* Whether the driver has the call, and all that its arguments need. */
static bool is_plain(const Abilities *abilities, SceneTarget target, const Call *call) {
    Lack lack;
    return abilities->has_call[call->id] && needs_check_arguments(abilities, call, &lack) &&
           !meets_unwanted_buffer(abilities, target, call) &&
           ((rule_for(call->id) != tell_sub_image && call->id != CALL_COPY_TEX_IMAGE_2D) ||
            abilities->has_feature[FEATURE_FORMAT_CONVERSION]);
}

bool translation_is_needless(const Scene *scene, const Abilities *abilities) {
    const int32_t *limits = abilities->limits;
    const int32_t room =
        min_int(limits[LIMIT_MODELVIEW_DEPTH],
                min_int(limits[LIMIT_PROJECTION_DEPTH], limits[LIMIT_TEXTURE_DEPTH]));
    int32_t depth = 1; /* of all the stacks together */
    for (size_t i = 0; i < scene->call_count; i++) {
        const Call call = scene_call(scene, i);
        depth = max_int(1, depth + (call.id == CALL_PUSH_MATRIX) - (call.id == CALL_POP_MATRIX));
        if (depth > room || !is_plain(abilities, scene->target, &call)) {
            return false;
        }
    }
    return true;
}

/* Carries a call out on spangl's context, and says whether it raised no error. One that only
 * writes to the scene's data is left out. */
static bool perform(Context *context, const Call *call) {
    const Signature *signature = &call_signatures[call->id];
    Argument values[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < signature->parameter_count; i++) {
        const SceneArgument argument = call->arguments[i];
        if (signature->parameters[i].is_output) {
            return true;
        }
        values[i] = argument.data ? (Argument){.p = scene_bytes(argument)} : argument.value;
    }
    context->error = GL_NO_ERROR;
    call_invoke(call->id, dispatch_functions[call->id], values);
    return context->error == GL_NO_ERROR;
}

static bool rehearse(Translation *translation, const Call *call) {
    Translator *translator = &translation->translator;
    translator->is_rehearsal = true;
    const bool is_whole_draw = call->id != CALL_BEGIN && call_starts_drawing(call->id);
    return fallout_check(&translation->fallout, translator, call) &&
           (!is_whole_draw || spoilt_textures_check(translator)) &&
           (!translation->pops_attributes || restoring_check(translator, call)) &&
           rule_for(call->id)(translator, call);
}

/* A call that is an error has no effect, so it is told only if it can be told as it is. */
static void tell_error(Translator *translator, const Call *call) {
    Rule *const rule = rule_for(call->id);
    const bool has_own_rule =
        rule != tell_in_any_variant && !call_runs_lists(call->id) && call->id != CALL_END_LIST;
    if (!has_own_rule && translator->block.fate != BLOCK_GATHERED &&
        is_plain(translator->abilities, translator->meant.scene->target, call)) {
        tell_call(translator, call);
    }
}

static bool keep(Translation *translation, const Call *given) {
    Translator *translator = &translation->translator;
    if (!derived_add(&translator->meant, given, translator->line, translator->problem)) {
        return false;
    }
    const Call call = scene_call(translator->meant.scene, translator->meant.scene->call_count - 1);
    translator->is_rehearsal = false;
    if (!perform(translator->context, &call)) {
        tell_error(translator, &call);
        return translator->context->error != GL_OUT_OF_MEMORY ||
               fail_out_of_memory(translator->problem);
    }
    if (!rule_for(call.id)(translator, &call) && !translator->has_failed) {
        return FAIL(translator->problem, "%s cannot be translated for a driver without %s",
                    call_signatures[call.id].name, translator->lack.feature);
    }
    if (translation->pops_attributes) {
        restoring_note(translator, &call);
    }
    return true;
}

static bool withhold(Translation *translation, size_t index, const Call *call) {
    Translator *translator = &translation->translator;
    const Lack lack = translator->lack;
    const StandIn stand_in = stand_in_find(call, &lack);
    const Call other = stand_in_apply(*call, stand_in);
    const bool stands_in = stand_in.count > 0 && rehearse(translation, &other);
    if (!stands_in && !is_lack(&translation->fallout.unit)) {
        spoilt_textures_note(translator, call, &lack);
    }
    fallout_follow(&translation->fallout, call, &lack);
    return withheld_add(translation->withheld, translation->scene, index, &lack,
                        stands_in ? stand_in : (StandIn){0}, translator->problem) &&
           (!stands_in || keep(translation, &other));
}

static bool translate_calls(void *user, Problem *problem) {
    Translation *translation = user;
    Translator *translator = &translation->translator;
    const Scene *scene = translation->scene;
    translator->context = current_context;
    bool fine = true;
    for (size_t i = 0; fine && !translator->has_failed && i < scene->call_count; i++) {
        const Call call = scene_call(scene, i);
        translator->line = scene->calls[i].line;
        if (rehearse(translation, &call)) {
            fallout_follow(&translation->fallout, &call, NULL);
            fine = keep(translation, &call);
        } else {
            fine = withhold(translation, i, &call);
        }
    }
    return fine && !translator->has_failed && scene_check_end(translator->meant.scene, problem) &&
           scene_check_end(translator->told.scene, problem);
}

static bool has_pop(const Scene *scene) {
    for (size_t i = 0; i < scene->call_count; i++) {
        if (scene->calls[i].id == CALL_POP_ATTRIB || scene->calls[i].id == CALL_POP_CLIENT_ATTRIB) {
            return true;
        }
    }
    return false;
}

bool translate(const Scene *scene, const Abilities *abilities, Scene **meant, Scene **told,
               Withheld *withheld, Problem *problem) {
    Translation translation = {scene,
                               {.abilities = abilities, .problem = problem},
                               .withheld = withheld,
                               .pops_attributes = has_pop(scene)};
    Translator *translator = &translation.translator;
    const bool fine = derived_start(&translator->meant, scene, problem) &&
                      derived_start(&translator->told, scene, problem) &&
                      own_driver_run(scene->target, own_driver_blind_backend(), translate_calls,
                                     &translation, NULL, problem);
    *meant = derived_end(&translator->meant, fine);
    *told = derived_end(&translator->told, fine);
    free(translator->block.vertices);
    free(translator->spoilt.items);
    free(translator->journal.keys.items);
    free(translator->journal.before.items);
    return fine;
}
