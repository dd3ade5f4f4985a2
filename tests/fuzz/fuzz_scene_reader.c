/* Any text is a mistake with a message, or a scene that prints, reads back the same and plays
 * within its data. */
#include <stdlib.h>
#include <string.h>

#include "tools/common/basics/random.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/writer.h"

enum { MOST_DATA = 1 << 16, LARGEST_COUNT = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

static const char *random_argument(const Parameter *parameter, Random *random) {
    static const char *const numbers[] = {"0", "1", "2", "3", "4", "8", "-1", "256", "0x7fffffff"};
    static const char *const pointers[] = {"NULL", "4", "(GLubyte[64]){1}", "{0, 1, 2, 3}",
                                           "{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}"};
    if (parameter->data != DATA_NONE) {
        return pointers[random_below(random, sizeof pointers / sizeof *pointers)];
    }
    if (parameter->type == VALUE_ENUM && !random_one_in(random, 8)) {
        return enums_by_value[random_below(random, (uint32_t)enums_by_value_count)].name;
    }
    return numbers[random_below(random, sizeof numbers / sizeof *numbers)];
}

/* Changing bytes seldom makes a new call that parses, so some mutations insert a whole one. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    Random random = {seed};
    const Signature *signature = &call_signatures[random_below(&random, CALL_COUNT)];
    char call[1024];
    char *end = stpcpy(stpcpy(call, signature->name), "(");
    for (int i = 0; i < signature->parameter_count; i++) {
        end = stpcpy(stpcpy(end, random_argument(&signature->parameters[i], &random)), ",");
    }
    const size_t length = (size_t)(stpcpy(end, ");") - call);
    const size_t from = random_below(&random, (uint32_t)size);
    uint8_t *place = memchr(bytes + from, ';', size - from);
    if (!place || size + length > capacity || random_one_in(&random, 2)) {
        return LLVMFuzzerMutate(bytes, size, capacity);
    }
    place++;
    memmove(place + length, place, (size_t)(bytes + size - place));
    memcpy(place, call, length);
    return size + length;
}

static void check_same_calls(const Scene *a, const Scene *b) {
    bool same = a->call_count == b->call_count;
    for (size_t call = 0; same && call < a->call_count; call++) {
        same = a->calls[call].id == b->calls[call].id;
        for (int i = 0; same && i < call_signatures[a->calls[call].id].parameter_count; i++) {
            const ValueType type = call_signatures[a->calls[call].id].parameters[i].type;
            const Argument first = scene_arguments(a, call)[i].value;
            const Argument second = scene_arguments(b, call)[i].value;
            same = first.i == second.i || (type == VALUE_FLOAT && __builtin_isnan(first.f)) ||
                   (type == VALUE_DOUBLE && __builtin_isnan(first.d));
        }
    }
    if (!same) {
        abort();
    }
}

static void check_round_trip(const Scene *scene) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    scene_write(scene, stream);
    fclose(stream);
    Problem problem;
    Scene *again = scene_parse(text, size, "written", &problem);
    if (!again) {
        fprintf(stderr, "%s\n%s", problem.text, text);
        abort();
    }
    check_same_calls(scene, again);
    scene_destroy(again);
    free(text);
}

/* A scene may rightly ask for gigabytes or for minutes. */
static bool is_quick(const Scene *scene) {
    bool quick =
        scene->target.width <= 8 * LARGEST_COUNT && scene->target.height <= 8 * LARGEST_COUNT;
    for (size_t call = 0; call < scene->call_count; call++) {
        const Signature *signature = &call_signatures[scene->calls[call].id];
        for (int i = 0; i < signature->parameter_count; i++) {
            const Parameter *parameter = &signature->parameters[i];
            const bool is_count = parameter->type == VALUE_INT &&
                                  !strstr(parameter->name, "param") &&
                                  strcmp(parameter->name, "internalformat") != 0;
            quick &=
                !is_count || llabs(scene_arguments(scene, call)[i].value.i) <= 4L * LARGEST_COUNT;
        }
    }
    return quick;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (memmem(bytes, size, "\"/", 2) || memmem(bytes, size, "../", 3)) {
        return 0; /* PNG files come from the examples' folder alone */
    }
    char *text = memcpy(calloc(size + 1, 1), bytes, size);
    Problem problem;
    Scene *scene = scene_parse(text, size, "examples/scenes/fuzzed", &problem);
    if (scene && scene->data_bytes <= MOST_DATA) {
        check_round_trip(scene);
        if (is_quick(scene)) {
            own_driver_draw(scene, own_driver_blind_backend(), NULL, NULL, &problem);
        }
    }
    scene_destroy(scene);
    free(text);
    return 0;
}
