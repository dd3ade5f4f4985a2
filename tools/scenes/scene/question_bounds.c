#include "tools/scenes/scene/question_bounds.h"

#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/scene/bounds.h"
#include "tools/scenes/scene/client_arrays.h"
#include "tools/scenes/scene/element.h"

static bool check_room(const ClientState *client, const SceneQuestion *question, Problem *problem) {
    const Signature *signature = &call_signatures[question->id];
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->data == DATA_NONE || parameter->data == DATA_MAP_QUERY) {
            continue;
        }
        const size_t needed = bounds_needed_size(client, question->id, i, question->arguments);
        const bool is_query = question->kind == QUESTION_QUERY;
        if (client_state_buffer(client, parameter)) {
            return FAIL(problem, "a question cannot use the buffer object that is bound");
        }
        if (needed > QUESTION_ROOM && (needed != DATA_SIZE_UNKNOWN || is_query)) {
            return FAIL(problem, "a question's data must have a known size, of up to %d bytes",
                        QUESTION_ROOM);
        }
        if (is_query && parameter->data > DATA_ARRAY && !bounds_check_certainty(client, problem)) {
            return false;
        }
    }
    return true;
}

static bool check_query(const ClientState *client, const SceneQuestion *question,
                        Problem *problem) {
    const CallId id = question->id;
    const bool has_values = question_value_type(question) != VALUE_VOID;
    if (!(has_values || (call_signatures[id].flags & CALL_RETURNS)) || id == CALL_GET_STRING ||
        id == CALL_MAP_BUFFER_RANGE || id == CALL_SELECT_BUFFER || id == CALL_FEEDBACK_BUFFER) {
        return FAIL(problem, "this call gives no numbers to expect");
    }
    if (question->count < 1 || (question->count > 1 && !has_values && id != CALL_RENDER_MODE)) {
        return FAIL(problem, "expect %s value of this call", has_values ? "at least one" : "one");
    }
    if (id != CALL_MAP_BUFFER) {
        return true;
    }
    ShadowBuffer *buffer = client->vertex.array_buffer;
    if (buffer && question->arguments[1].i == GL_WRITE_ONLY) {
        buffer->is_written = true;
    }
    return bounds_check_certainty(client, problem) &&
           ((question->arguments[0].i == GL_ARRAY_BUFFER && buffer &&
             buffer->size >= (size_t)question->count) ||
            FAIL(problem, "it must map a GL_ARRAY_BUFFER that holds the expected bytes"));
}

/* Should a driver accept it, no size is large enough to pass the room, and no array is read. */
static bool check_misuse(const ClientState *client, const SceneQuestion *question,
                         Problem *problem) {
    enum { GREATEST_SIZE = 8 };
    const CallId id = question->id;
    const Signature *signature = &call_signatures[id];
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    bool has_sizes = id == CALL_PIXEL_STOREI || id == CALL_PIXEL_STOREF, is_large = false;
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        arguments[i].value = question->arguments[i];
        has_sizes |= parameter->data != DATA_NONE;
        is_large |= parameter->type != VALUE_ENUM &&
                    strcmp(parameter->name, "internalformat") != 0 &&
                    !(element_number(parameter->type, arguments[i].value) <= GREATEST_SIZE);
    }
    ShadowArrays after = client->vertex;
    const bool is_accepted = client_arrays_follow(&after, id, arguments, &(Problem){0});
    for (int i = 0; i < CLIENT_ARRAY_COUNT; i++) {
        if (client->vertex.arrays[i].enabled || (is_accepted && after.arrays[i].enabled)) {
            return FAIL(problem, "no array may be enabled at a misuse, or by it");
        }
    }
    return !has_sizes || !is_large ||
           FAIL(problem, "the numbers of this misuse may be at most %d", GREATEST_SIZE);
}

bool bounds_check_question(ClientState *client, const SceneQuestion *question, Problem *problem) {
    if (question->kind == QUESTION_MISUSE) {
        client->is_uncertain = true;
        return check_misuse(client, question, problem) && check_room(client, question, problem);
    }
    return question->kind == QUESTION_OPENING ||
           ((!client->inside_begin || FAIL(problem, "not allowed between glBegin and glEnd")) &&
            check_query(client, question, problem) && check_room(client, question, problem));
}
