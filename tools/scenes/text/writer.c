#include "tools/scenes/text/writer.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/file/output.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/data_file.h"
#include "tools/scenes/text/question_writer.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/scalar_writer.h"

enum {
    MOST_INLINE_ELEMENTS = 16,
    ELEMENTS_PER_LINE = 16,
    MOST_SHORT_ELEMENTS = 64,
    LARGE_DATA = 4 << 20, /* bytes, of all a scene's arrays */
};

/* Where long arrays go. With no stream they stay in the text. */
typedef struct DataOutput {
    FILE *stream;
    const char *name;
} DataOutput;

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
    if (data && parameter->data == DATA_INDEX_LISTS) {
        fputs("(const void *)", stream); /* since it holds offsets, where C wants pointers */
    }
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
        } else {
            write_scalar(parameter, argument.value, stream);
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
        fprintf(stream, " = " DATA_FUNCTION "(\"%s\", %lld, 0x%08x)", beside.name,
                (long long)ftello(beside.stream), data_checksum(data));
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
    size_t asked = 0;
    for (size_t call = 0; call < scene->call_count; call++) {
        write_questions_before(scene, call, &asked, stream);
        fputs(indent, stream);
        scene_write_call(scene, call, stream);
        fputc('\n', stream);
    }
    write_questions_before(scene, scene->call_count, &asked, stream);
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
    fwrite(DATA_FILE_MARK, sizeof DATA_FILE_MARK, 1, file.stream);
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
