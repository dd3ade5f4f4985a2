/* glGet: looks a name up in the topics' tables and converts its values (section 6.1.2). */
#include "gl_subset/api/convert.h"
#include "gl_subset/commands/whole_state/enables.h"
#include "gl_subset/commands/whole_state/topics.h"
#include "gl_subset/context/calls.h"

typedef struct QueryResult {
    QueryType type;
    int32_t count;
    double values[MAX_QUERY_VALUES];
} QueryResult;

static const Query *find_query(const Context *context, GLenum name) {
    for (const Topic *const *topic = topics; *topic; topic++) {
        for (const Query *query = (*topic)->queries; query && query->name; query++) {
            if (query->name == name && context_has_api(context, query->only)) {
                return query;
            }
        }
    }
    return NULL;
}

static double read_field(const void *field, QueryType type, int32_t index) {
    switch (type) {
    case QUERY_BOOL:
        return ((const bool *)field)[index];
    case QUERY_INT:
        return ((const int32_t *)field)[index];
    case QUERY_UINT:
    case QUERY_ENUM:
        return ((const uint32_t *)field)[index];
    default:
        return ((const float *)field)[index];
    }
}

/* An unknown name records an error and has no values. */
static QueryResult query_state(Context *context, GLenum name) {
    bool enabled = false;
    if (enables_find(context, name, &enabled)) {
        return (QueryResult){QUERY_BOOL, 1, {enabled}};
    }
    const Query *query = find_query(context, name);
    if (!query) {
        context_bad_enum(context, "state name", name);
        return (QueryResult){.count = 0};
    }
    QueryResult result = {.type = query->type, .count = query->count};
    if (query->get) {
        query->get(context, name, result.values);
        return result;
    }
    const char *field = (const char *)context + query->offset;
    for (int32_t i = 0; i < query->count; i++) {
        result.values[i] = query->offset ? read_field(field, query->type, i) : query->constant;
    }
    if (query->names) {
        result.values[0] = query->names[(size_t)result.values[0]];
    }
    return result;
}

static GLint to_integer(QueryType type, double value) {
    if (type == QUERY_UINT) {
        return (GLint)(GLuint)value;
    }
    return type == QUERY_COLOR ? color_to_int(value) : double_to_int(value);
}

void gl_get_booleanv(Context *context, GLenum name, GLboolean *values) {
    const QueryResult result = query_state(context, name);
    for (int32_t i = 0; values && i < result.count; i++) {
        values[i] = result.values[i] != 0;
    }
}

void gl_get_integerv(Context *context, GLenum name, GLint *values) {
    const QueryResult result = query_state(context, name);
    for (int32_t i = 0; values && i < result.count; i++) {
        values[i] = to_integer(result.type, result.values[i]);
    }
}

/* An enum is not scaled (ES 1.1, section 6.1.2). */
void gl_get_fixedv(Context *context, GLenum name, GLfixed *values) {
    const QueryResult result = query_state(context, name);
    for (int32_t i = 0; i < result.count; i++) {
        const double value = result.values[i];
        values[i] = result.type == QUERY_ENUM ? (GLfixed)value : double_to_fixed(value);
    }
}

void gl_get_floatv(Context *context, GLenum name, GLfloat *values) {
    const QueryResult result = query_state(context, name);
    for (int32_t i = 0; values && i < result.count; i++) {
        values[i] = (GLfloat)result.values[i];
    }
}

void gl_get_doublev(Context *context, GLenum name, GLdouble *values) {
    const QueryResult result = query_state(context, name);
    for (int32_t i = 0; values && i < result.count; i++) {
        values[i] = result.values[i];
    }
}

GLenum gl_get_error(Context *context) {
    const GLenum error = context->error;
    context->error = GL_NO_ERROR;
    return error;
}
