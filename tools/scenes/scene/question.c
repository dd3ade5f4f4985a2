#include "tools/scenes/scene/question.h"

#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/scene/element.h"

ValueType question_value_type(const SceneQuestion *question) {
    const Signature *signature = &call_signatures[question->id];
    if (question->id == CALL_GET_POINTERV || question->id == CALL_GET_BUFFER_POINTERV) {
        return VALUE_INTPTR;
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].is_output) {
            const ValueType type = call_element_type(question->id, i, question->arguments);
            return type == VALUE_VOID ? VALUE_UBYTE : type;
        }
    }
    return question->id == CALL_MAP_BUFFER ? VALUE_UBYTE : VALUE_VOID;
}

double question_untouched_value(const SceneQuestion *question) {
    uint8_t bytes[sizeof(Argument)];
    memset(bytes, QUESTION_FILLER, sizeof bytes);
    const ValueType type = question_value_type(question);
    return element_number(type, element_load(type, bytes));
}
