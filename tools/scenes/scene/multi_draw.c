#include "tools/scenes/scene/multi_draw.h"

#include <string.h>

#include "tools/scenes/scene/element.h"

static SceneArgument element_at(SceneArgument array, ValueType type, size_t index) {
    const uint8_t *bytes = scene_bytes(array) + index * scene_element_size(type);
    SceneArgument element = {0};
    if (type == VALUE_POINTER) {
        memcpy(&element, bytes, sizeof element);
    } else {
        element.value = element_load(type, bytes);
    }
    return element;
}

CallId scene_single_draw(CallId id, const SceneArgument *given, size_t turn, SceneArgument *draw) {
    draw[0] = given[0];
    draw[1] = element_at(given[1], VALUE_INT, turn);
    if (id == CALL_MULTI_DRAW_ARRAYS) {
        draw[2] = element_at(given[2], VALUE_INT, turn);
        return CALL_DRAW_ARRAYS;
    }
    draw[2] = given[2];
    draw[3] = element_at(given[3],
                         given[3].data->type == VALUE_POINTER ? VALUE_POINTER : VALUE_INTPTR, turn);
    return CALL_DRAW_ELEMENTS;
}
