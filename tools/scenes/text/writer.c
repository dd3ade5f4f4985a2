#include "tools/scenes/text/writer.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/common/file/output.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/data_file.h"
#include "tools/scenes/text/reader.h"

enum {
    MOST_INLINE_ELEMENTS = 16,
    ELEMENTS_PER_LINE = 16,
    MOST_SHORT_ELEMENTS = 64,
    LARGE_DATA = 4 << 20,       /* bytes, of all a scene's arrays */
    LEAST_LIKELY_ENUM = 0x1001, /* below this, a `param` may well be a row length or an angle */
};

/* Where long arrays go. With no stream they stay in the text. */
typedef struct DataOutput {
    FILE *stream;
    const char *name;
} DataOutput;

/* With the fewest digits that read back as the same value. */
static void write_real(double value, bool is_float, FILE *stream) {
    if (!isfinite(value)) {
        fprintf(stream, "%s%s", signbit(value) ? "-" : "", isnan(value) ? "NAN" : "INFINITY");
        return;
    }
    char text[32];
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_float ? strtof(text, NULL) : strtod(text, NULL)) == value) {
            break;
        }
    }
    char *comma = strchr(text, ','); /* the locale's decimal sign */
    if (comma) {
        *comma = '.';
    }
    fprintf(stream, "%s%s%s", text, strpbrk(text, ".e") ? "" : ".0", is_float ? "f" : "");
}

static void write_number(ValueType type, Argument value, FILE *stream) {
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        write_real(type == VALUE_FLOAT ? value.f : value.d, type == VALUE_FLOAT, stream);
    } else {
        fprintf(stream, value.i > UINT16_MAX && type == VALUE_UINT ? "0x%" PRIx64 : "%" PRId64,
                value.i);
    }
}

/* NULL when the argument is a plain number. */
static const char *argument_name(const Parameter *parameter, Argument value) {
    const bool is_real = parameter->type == VALUE_FLOAT;
    const bool may_be_enum =
        strcmp(parameter->name, "param") == 0 || strcmp(parameter->name, "internalformat") == 0;
    if (may_be_enum && is_real && value.f >= LEAST_LIKELY_ENUM && value.f <= UINT16_MAX) {
        return value.f == (float)(GLenum)value.f ? enum_name((GLenum)value.f) : NULL;
    }
    if (parameter->type == VALUE_ENUM || parameter->type == VALUE_BOOLEAN) {
        return enum_name_for(parameter, value.i);
    }
    return may_be_enum && parameter->type == VALUE_INT && value.i >= LEAST_LIKELY_ENUM
               ? enum_name((GLenum)value.i)
               : NULL;
}

static void write_buffer_bits(GLbitfield mask, FILE *stream) {
    static const EnumName bits[] = {{"GL_COLOR_BUFFER_BIT", GL_COLOR_BUFFER_BIT},
                                    {"GL_DEPTH_BUFFER_BIT", GL_DEPTH_BUFFER_BIT},
                                    {"GL_STENCIL_BUFFER_BIT", GL_STENCIL_BUFFER_BIT},
                                    {"GL_ACCUM_BUFFER_BIT", GL_ACCUM_BUFFER_BIT}};
    const char *separator = "";
    for (size_t i = 0; i < sizeof bits / sizeof *bits; i++) {
        if (mask & bits[i].value) {
            fprintf(stream, "%s%s", separator, bits[i].name);
            mask &= ~bits[i].value;
            separator = " | ";
        }
    }
    if (mask || !*separator) {
        fprintf(stream, "%s%#x", separator, mask);
    }
}

static size_t element_count(const SceneData *data) {
    return data->size / value_size(data->type);
}

static void write_elements(const SceneData *data, size_t first, size_t end, FILE *stream) {
    for (size_t i = first; i < end; i++) {
        fputs(i > first ? ", " : "", stream);
        const uint8_t *bytes = data->bytes + i * value_size(data->type);
        write_number(data->type, element_load(data->type, bytes), stream);
    }
}

static bool is_inline(const Parameter *parameter, SceneArgument pointer) {
    const size_t count = element_count(pointer.data);
    return count > 0 && count <= MOST_INLINE_ELEMENTS && pointer.value.i == 0 &&
           !pointer.data->is_written && parameter->data != DATA_ARRAY;
}

static void write_pointer(const Parameter *parameter, SceneArgument pointer, FILE *stream) {
    const SceneData *data = pointer.data;
    const size_t offset = (size_t)pointer.value.i;
    if (!data) {
        fprintf(stream, offset ? "(void *)%zu" : "NULL", offset);
    } else if (is_inline(parameter, pointer)) {
        fprintf(stream, "(const %s[]){", element_type_name(data->type));
        write_elements(data, 0, element_count(data), stream);
        fputc('}', stream);
    } else if (offset % value_size(data->type) == 0) {
        fprintf(stream, offset ? "data%zu + %zu" : "data%zu", data->index,
                offset / value_size(data->type));
    } else {
        fprintf(stream, "(GLubyte *)data%zu + %zu", data->index, offset);
    }
}

void scene_write_call(const Scene *scene, size_t call, FILE *stream) {
    const CallId id = scene->calls[call].id;
    const Signature *signature = &call_signatures[id];
    fprintf(stream, "%s(", signature->name);
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        const SceneArgument argument = scene_arguments(scene, call)[i];
        fputs(i ? ", " : "", stream);
        if (parameter->data != DATA_NONE) {
            write_pointer(parameter, argument, stream);
        } else if (argument_name(parameter, argument.value)) {
            fputs(argument_name(parameter, argument.value), stream);
        } else if (parameter->type == VALUE_BITFIELD) {
            write_buffer_bits((GLbitfield)argument.value.i, stream);
        } else {
            write_number(parameter->type, argument.value, stream);
        }
    }
    fputs(");", stream);
}

static bool are_zeros(const SceneData *data, size_t first, size_t end) {
    const size_t each = value_size(data->type);
    size_t at = first * each;
    while (at < end * each && data->bytes[at] == 0) {
        at++;
    }
    return at == end * each;
}

/* Lines of zeros are left out, and the line after them says its index. */
static void write_lines(const SceneData *data, const char *indent, FILE *stream) {
    const size_t count = element_count(data);
    size_t written = 0;
    for (size_t first = 0; first < count; first += ELEMENTS_PER_LINE) {
        const size_t end = first + ELEMENTS_PER_LINE < count ? first + ELEMENTS_PER_LINE : count;
        if (!are_zeros(data, first, end)) {
            fprintf(stream, first == written ? "%s    " : "%s    [%zu] = ", indent, first);
            write_elements(data, first, end, stream);
            fputs(",\n", stream);
            written = end;
        }
    }
}

static bool is_long(const SceneData *data) {
    return element_count(data) > MOST_SHORT_ELEMENTS && !are_zeros(data, 0, element_count(data));
}

static void write_declaration(const SceneData *data, const char *indent, DataOutput beside,
                              FILE *stream) {
    const size_t count = element_count(data);
    fprintf(stream, "%sstatic %s%s data%zu[%zu]", indent, data->is_written ? "" : "const ",
            element_type_name(data->type), data->index, count ? count : 1);
    if (beside.stream && is_long(data)) {
        fprintf(stream, " = " DATA_FUNCTION "(\"%s\", %lld)", beside.name,
                (long long)ftello(beside.stream));
        fwrite(data->bytes, value_size(data->type), count, beside.stream);
    } else if (!are_zeros(data, 0, count)) {
        fputs(" = {\n", stream);
        write_lines(data, indent, stream);
        fprintf(stream, "%s}", indent);
    }
    fputs(";\n", stream);
}

/* Marks the arrays that some call refers to by name. */
static void find_named_data(const Scene *scene, bool *is_named) {
    for (size_t call = 0; call < scene->call_count; call++) {
        const Signature *signature = &call_signatures[scene->calls[call].id];
        for (int i = 0; i < signature->parameter_count; i++) {
            const SceneArgument pointer = scene_arguments(scene, call)[i];
            if (pointer.data && !is_inline(&signature->parameters[i], pointer)) {
                is_named[pointer.data->index] = true;
            }
        }
    }
}

static void write_arrays(const Scene *scene, const char *indent, DataOutput beside, FILE *stream) {
    bool *is_named = calloc(scene->data_count + 1, sizeof *is_named);
    if (is_named) {
        find_named_data(scene, is_named);
    }
    for (size_t i = 0; i < scene->data_count; i++) {
        /* Without memory, arrays that nothing names are declared too, which does no harm. */
        if (is_named ? is_named[i] : scene->data[i]->is_used) {
            write_declaration(scene->data[i], indent, beside, stream);
        }
    }
    free(is_named);
}

void scene_write_arrays(const Scene *scene, const char *indent, FILE *stream) {
    write_arrays(scene, indent, (DataOutput){0}, stream);
}

static void write_calls(const Scene *scene, const char *indent, FILE *stream) {
    for (size_t call = 0; call < scene->call_count; call++) {
        fputs(indent, stream);
        scene_write_call(scene, call, stream);
        fputc('\n', stream);
    }
}

void scene_write_statements(const Scene *scene, const char *indent, FILE *stream) {
    scene_write_arrays(scene, indent, stream);
    write_calls(scene, indent, stream);
}

/* A derived scene's case may have lost all its pixels. */
static void write_cases(const Scene *scene, FILE *stream) {
    if (scene->subject && enum_name(scene->subject)) {
        fprintf(stream, SUBJECT_STATEMENT "(%s);\n", enum_name(scene->subject));
    }
    for (size_t i = CASE_REMAINDER + 1; i < scene->case_count; i++) {
        const Box box = scene->cases[i].box;
        if (!box_is_empty(box)) {
            fprintf(stream, CASE_STATEMENT "(\"%s\", %d, %d, %d, %d);\n", scene->cases[i].name,
                    box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
        }
    }
}

static void write_scene(const Scene *scene, DataOutput beside, FILE *stream) {
    const SceneTarget target = scene->target;
    fprintf(stream, "target(%d, %d%s);\n", target.width, target.height,
            target.no_depth_stencil ? ", GL_COLOR_BUFFER_BIT" : "");
    write_arrays(scene, "", beside, stream);
    write_calls(scene, "", stream);
    write_cases(scene, stream);
}

void scene_write(const Scene *scene, FILE *stream) {
    write_scene(scene, (DataOutput){0}, stream);
}

static bool is_scene_file(const OldFile *old) {
    return path_has_extension(old->path, SCENE_EXTENSION) ||
           strncmp(old->head, "target(", strlen("target(")) == 0;
}

const FileKind scene_file = {"a scene", .recognises = is_scene_file};

static size_t long_data_size(const Scene *scene) {
    size_t size = 0;
    for (size_t i = 0; i < scene->data_count; i++) {
        size += scene->data[i]->is_used && is_long(scene->data[i]) ? scene->data[i]->size : 0;
    }
    return size;
}

static bool write_beside(const Scene *scene, const char *path, FILE *stream, Problem *problem) {
    const char *slash = strrchr(path, '/');
    OutputFile file;
    if (!output_open(&file, path, &data_file, problem)) {
        return false;
    }
    fputs(DATA_FILE_MARK, file.stream);
    write_scene(scene, (DataOutput){file.stream, slash ? slash + 1 : path}, stream);
    return output_commit(&file, problem);
}

/* A pipe has nothing beside it, and a string cannot hold every name. */
static bool save(const Scene *scene, const char *path, size_t most_in_text, Problem *problem) {
    OutputFile file;
    Path data_path;
    if (!data_file_path(path, &data_path, problem) ||
        !output_open(&file, path, &scene_file, problem)) {
        return false;
    }
    if (long_data_size(scene) <= most_in_text || file.route == OUTPUT_DIRECT ||
        path_has_extension(path, DATA_EXTENSION) || strpbrk(path_stem(path).text, "\"\r\n")) {
        scene_write(scene, file.stream);
    } else if (!write_beside(scene, data_path.text, file.stream, problem)) {
        output_abandon(&file);
        return false;
    }
    return output_commit(&file, problem);
}

bool scene_save(const Scene *scene, const char *path, Problem *problem) {
    return save(scene, path, LARGE_DATA, problem);
}

bool scene_save_with_data(const Scene *scene, const char *path, Problem *problem) {
    return save(scene, path, 0, problem);
}
