#include "tools/scenes/scene/fingerprint.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/basics/hash.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/questions.h"

static uint64_t hash_word(uint64_t hash, int32_t word) {
    return hash_bytes(hash, &word, sizeof word);
}

static uint64_t hash_number(uint64_t hash, uint64_t number) {
    return hash_bytes(hash, &number, sizeof number);
}

/* `data_hashes` keeps an array that many calls use from being read each time. */
static uint64_t hash_pointer(uint64_t hash, const SceneArgument *pointer,
                             const uint64_t *data_hashes) {
    hash = hash_number(hash, (uint64_t)pointer->value.i);
    return pointer->data ? hash_number(hash, data_hashes[pointer->data->index]) : hash;
}

static uint64_t hash_call(uint64_t hash, const Scene *scene, size_t call,
                          const uint64_t *data_hashes) {
    /* The format has one name for the two blits, which differ only in a display list. */
    const CallId id = scene->calls[call].id;
    const Signature *signature =
        &call_signatures[id == CALL_BLIT_FRAMEBUFFER_EXT ? CALL_BLIT_FRAMEBUFFER : id];
    hash = hash_bytes(hash, signature->name, strlen(signature->name) + 1);
    for (int i = 0; i < signature->parameter_count; i++) {
        const SceneArgument *argument = &scene_arguments(scene, call)[i];
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->data != DATA_NONE) {
            hash = hash_pointer(hash, argument, data_hashes);
        } else {
            hash = hash_bytes(hash, &argument->value,
                              parameter->type == VALUE_FLOAT ? sizeof(GLfloat) : sizeof(Argument));
        }
    }
    return hash;
}

/* Not what it allows, so that a later release may correct that. */
static uint64_t hash_question(uint64_t hash, const SceneQuestion *question) {
    const Signature *signature = &call_signatures[question->id];
    hash = hash_bytes(hash, signature->name, strlen(signature->name) + 1);
    for (int i = 0; i < signature->parameter_count; i++) {
        const double number = element_number(signature->parameters[i].type, question->arguments[i]);
        hash = hash_bytes(hash, &number, sizeof number);
    }
    return hash_word(hash_number(hash, question->position), question->count);
}

bool scene_fingerprint(const Scene *scene, uint64_t *fingerprint) {
    uint64_t *data_hashes = calloc(scene->data_count + 1, sizeof *data_hashes);
    if (!data_hashes) {
        return false;
    }
    for (size_t i = 0; i < scene->data_count; i++) {
        data_hashes[i] = hash_bytes(HASH_START, scene->data[i]->bytes, scene->data[i]->size);
    }
    const SceneTarget target = scene->target;
    *fingerprint = hash_word(hash_word(HASH_START, target.width), target.height);
    *fingerprint = hash_word(*fingerprint, target.no_depth_stencil);
    for (size_t call = 0; call < scene->call_count; call++) {
        *fingerprint = hash_call(*fingerprint, scene, call, data_hashes);
    }
    for (size_t i = 0; i < scene->question_count; i++) {
        *fingerprint = hash_question(*fingerprint, &scene->questions[i]);
    }
    free(data_hashes);
    return true;
}
