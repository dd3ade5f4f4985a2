/* glGet: looks a name up in the topics' tables and converts its values (section 6.1.2). */
#ifndef GL_SUBSET_STATE_QUERY_H
#define GL_SUBSET_STATE_QUERY_H

#include "gl_subset/state/topic.h"

typedef struct QueryResult {
    QueryType type;
    int32_t count;
    double values[MAX_QUERY_VALUES];
} QueryResult;

/* An unknown name records an error and has no values. */
QueryResult query_state(Context *context, GLenum name);

/* What an integer query returns for a value of this type. */
GLint query_to_integer(QueryType type, double value);

#endif
