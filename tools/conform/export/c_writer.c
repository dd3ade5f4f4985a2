#include "tools/conform/export/c_writer.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/writer.h"

/* A call's small arrays are on the stack, and take up to 128 bytes. */
enum { CALLS_PER_FUNCTION = 32 };

/* Returns how many functions there are now. */
static size_t write_steps(const Scene *scene, size_t count, FILE *stream) {
    for (size_t call = 0; call < scene->call_count; call++) {
        if (call % CALLS_PER_FUNCTION == 0) {
            fprintf(stream, "\nstatic void step%zu(void) {\n", count++);
        }
        fputs("    ", stream);
        scene_write_call(scene, call, stream);
        const bool is_last = (call + 1) % CALLS_PER_FUNCTION == 0 || call + 1 == scene->call_count;
        fputs(is_last ? "\n}\n" : "\n", stream);
    }
    return count;
}

/* A table keeps the compiler from joining the steps again. */
static void write_definitions(const Script *script, const char *name, FILE *stream) {
    scene_write_arrays(script->parts[SCRIPT_SCENE], "", stream);
    size_t count = 0;
    for (int part = 0; part < SCRIPT_PART_COUNT; part++) {
        count = write_steps(script->parts[part], count, stream);
    }
    fprintf(stream, "\nvoid %s(void);\nvoid %s(void) {\n", name, name);
    fputs("    static void (*const steps[])(void) = {", stream);
    for (size_t i = 0; i < count; i++) {
        fprintf(stream, "%sstep%zu,", i % 8 ? " " : "\n        ", i);
    }
    fputs("\n        NULL,\n    };\n"
          "    for (size_t i = 0; steps[i]; i++) {\n        steps[i]();\n    }\n}\n",
          stream);
}

/* OpenGL ES 1 alone has these forms, so <GL/gl.h> does not declare them. */
static bool is_only_in_es(CallId id) {
    bool found = id == CALL_ORTHOF || id == CALL_FRUSTUMF || id == CALL_CLIP_PLANEF ||
                 id == CALL_POINT_SIZE_POINTER_OES;
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        found |= call_signatures[id].parameters[i].type == VALUE_FIXED;
    }
    return found;
}

static void write_parameter_types(const Signature *signature, FILE *stream) {
    fputs(signature->parameter_count ? "(" : "(void", stream);
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        fprintf(stream, parameter->data ? "%s%s%s *" : "%s%s%s", i ? ", " : "",
                parameter->data && !parameter->is_output ? "const " : "",
                element_type_name(parameter->type));
    }
    fputc(')', stream);
}

static void write_call_names(const Script *script, const Abilities *abilities, const char *finder,
                             FILE *stream) {
    bool is_used[CALL_COUNT] = {0};
    for (int part = 0; part < SCRIPT_PART_COUNT; part++) {
        for (size_t call = 0; call < script->parts[part]->call_count; call++) {
            is_used[script->parts[part]->calls[call].id] = true;
        }
    }
    for (CallId id = 0; id < CALL_COUNT; id++) {
        const Signature *signature = &call_signatures[id];
        const char *name = is_used[id] ? abilities_call_name(abilities, id) : NULL;
        if (name && finder) {
            fprintf(stream, "#define %s ((void (*)", signature->name);
            write_parameter_types(signature, stream);
            fprintf(stream, ")%s(\"%s\"))\n", finder, name);
        } else if (name && strcmp(name, signature->name) != 0) {
            fprintf(stream, "#undef %s\n#define %s %s\n", signature->name, signature->name, name);
        } else if (name && is_only_in_es(id) && !version_is_es(abilities->version)) {
            fprintf(stream, "void %s", name);
            write_parameter_types(signature, stream);
            fputs(";\n", stream);
        }
    }
}

/* A value may have other names in ES, and an old header has none for the newer ones. */
static bool write_enum_values(const char *text, FILE *stream, Problem *problem) {
    StringSet names = {0};
    bool fine = true;
    while (fine && (text = strstr(text, "GL_"))) {
        char name[128];
        const size_t length = strcspn(text, " ,)");
        snprintf(name, sizeof name, "%.*s", (int)length, text);
        fine = string_set_add(&names, name, problem);
        text += length;
    }
    for (size_t i = 0; fine && i < names.list.count; i++) {
        const char *name = names.list.items[i];
        GLenum value;
        if (enum_find(name, &value)) {
            fprintf(stream, "#ifndef %s\n#define %s 0x%04X\n#endif\n", name, name, value);
        }
    }
    string_set_free(&names);
    return fine;
}

bool script_write_c(const Script *script, const Abilities *abilities, const char *name,
                    const char *finder, FILE *stream, Problem *problem) {
    char *text = NULL;
    size_t size;
    FILE *memory = open_memstream(&text, &size);
    if (memory) {
        write_definitions(script, name, memory);
    }
    bool fine = (memory && fclose(memory) == 0 && text) || fail_out_of_memory(problem);
    if (fine) {
        const bool needs_math = strstr(text, "NAN") || strstr(text, "INFINITY");
        fprintf(stream, "%s#include <stddef.h>\n\n", needs_math ? "#include <math.h>\n" : "");
        write_call_names(script, abilities, finder, stream);
        fine = write_enum_values(text, stream, problem);
        fprintf(stream, "\n%s", text);
    }
    free(text);
    return fine;
}
