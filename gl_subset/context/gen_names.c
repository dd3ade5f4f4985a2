#include "gl_subset/context/gen_names.h"

static bool has_names(Context *context, GLsizei count, const GLuint *names) {
    if (count < 0) {
        context_error(context, GL_INVALID_VALUE, "the count is %d", count);
    }
    return count > 0 && names;
}

void gen_names(Context *context, NameTable *table, GLsizei count, GLuint *names) {
    if (!has_names(context, count, names)) {
        return;
    }
    const GLuint first = names_reserve(table, (uint32_t)count);
    if (!first) {
        context_out_of_memory(context);
        return;
    }
    for (GLsizei i = 0; i < count; i++) {
        names[i] = first + (GLuint)i;
    }
}

void delete_names(Context *context, NameTable *table, GLsizei count, const GLuint *names,
                  void (*unbind)(Context *context, Object *object)) {
    if (!has_names(context, count, names)) {
        return;
    }
    for (GLsizei i = 0; i < count; i++) {
        Object *object = names_remove(table, names[i]);
        if (object) {
            unbind(context, object);
            object_release(object);
        }
    }
}

void *acquire_to_bind(Context *context, NameTable *table, GLuint name,
                      Object *(*create)(GLuint name)) {
    Object *object = names_acquire(table, name);
    if (object) {
        return object;
    }
    object = create(name);
    if (!object || !names_insert(table, object)) {
        object_release(object);
        context_out_of_memory(context);
        return NULL;
    }
    return object;
}

bool check_generated(Context *context, NameTable *table, GLuint name) {
    if (name && !names_in_use(table, name)) {
        context_error(context, GL_INVALID_OPERATION, "the name %u was not generated", name);
        return false;
    }
    return true;
}
