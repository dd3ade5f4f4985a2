#include "tools/conform/export/export.h"

#include <unistd.h>

#include "tools/common/file/output.h"
#include "tools/common/report/escape.h"
#include "tools/conform/export/c_writer.h"
#include "tools/conform/run/sample.h"
#include "tools/scenes/player/scene_errors.h"

#define FIRST_LINE "/* Written by spangl export. */\n"
#define HEADER_NAME "spangl_scenes.h"
#define LIST_NAME "spangl_scenes.c"
#define SCENE_FILE "scene_%04zu.c"
#define SCENE_FUNCTION "spangl_draw_%04zu"

static const FileKind exported_file = {"a file that export wrote", .mark = FIRST_LINE};

static const char declarations[] =
    "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
    "/* Call this once. It calls spangl_scene() for each scene. */\n"
    "void spangl_run_scenes(void);\n\n"
    "/* Define this. Make a fresh context current on a fresh target of this size, call draw(), "
    "and\n"
    " * save the picture as NAME.png. A name may have folders in it, as \"blend/add\" does. */\n"
    "void spangl_scene(const char *name, int width, int height, void (*draw)(void));\n\n"
    "#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

static bool open_file(OutputFile *file, const char *folder, const char *name, Problem *problem) {
    Path path;
    if (!path_join(&path, folder, name, "", problem) ||
        !output_open(file, path.text, &exported_file, problem)) {
        return false;
    }
    fputs(FIRST_LINE, file->stream);
    return true;
}

static bool close_file(OutputFile *file, bool fine, Problem *problem) {
    if (!fine) {
        output_abandon(file);
    }
    return fine && output_commit(file, problem);
}

static bool write_header(Export plan, Problem *problem) {
    OutputFile file;
    if (!open_file(&file, plan.folder, HEADER_NAME, problem)) {
        return false;
    }
    fputs("// The pictures are judged by ", file.stream);
    write_c_string(file.stream, plan.check_command);
    fprintf(file.stream,
            "\n#ifndef SPANGL_SCENES_H\n#define SPANGL_SCENES_H\n\n"
            "#ifndef GL_GLEXT_PROTOTYPES\n#define GL_GLEXT_PROTOTYPES 1\n#endif\n"
            "#ifdef SPANGL_GL_HEADER /* such as -DSPANGL_GL_HEADER='\"my_gl.h\"' */\n"
            "#include SPANGL_GL_HEADER\n#else\n%s#endif\n\n%s",
            version_is_es(plan.abilities->version)
                ? "#include <GLES/gl.h>\n#include <GLES/glext.h>\n"
                : "#include <GL/gl.h>\n",
            declarations);
    return output_commit(&file, problem);
}

static bool write_scene(Export plan, const Scene *told, const char *stem, size_t number,
                        Problem *problem) {
    char name[64], function[64];
    snprintf(name, sizeof name, SCENE_FILE, number);
    snprintf(function, sizeof function, SCENE_FUNCTION, number);
    OutputFile file;
    if (!open_file(&file, plan.folder, name, problem)) {
        return false;
    }
    fputs("// The scene ", file.stream);
    write_c_string(file.stream, stem);
    fputs("\n#include \"" HEADER_NAME "\"\n\n", file.stream);
    Script script;
    const bool fine = script_create(&script, told, plan.abilities->has_call, problem) &&
                      script_write_c(&script, plan.abilities, function, NULL, file.stream, problem);
    script_free(&script);
    return close_file(&file, fine, problem);
}

static void write_entry(SceneTarget target, const char *stem, size_t number, FILE *list) {
    fprintf(list, "    extern void " SCENE_FUNCTION "(void);\n    spangl_scene(", number);
    write_c_string(list, stem);
    fprintf(list, ", %d, %d, " SCENE_FUNCTION ");\n", target.width, target.height, number);
}

static bool add_scene(Export plan, const char *name, const char *stem, FILE *list, size_t *count,
                      Problem *problem) {
    Sample sample;
    bool fine = sample_open(&sample, name) && sample_lower(&sample, plan.abilities);
    if (!fine) {
        *problem = sample.problem;
    } else if (sample_has_supported_case(&sample)) {
        scene_errors_warn(name, sample.scene);
        fine = write_scene(plan, sample.lowering.told, stem, ++*count, problem);
        write_entry(sample.scene->target, stem, *count, list);
    }
    sample_free(&sample);
    return fine;
}

/* The list goes first, so that what a failure leaves does not link. */
static bool remove_old_files(const char *folder, Problem *problem) {
    Path path;
    bool fine = path_join(&path, folder, LIST_NAME, "", problem) &&
                output_remove(path.text, &exported_file, problem);
    for (size_t number = 1; fine; number++) {
        fine = path_format(&path, problem, "%s/" SCENE_FILE, folder, number);
        if (fine && access(path.text, F_OK) != 0) {
            break;
        }
        fine = fine && output_remove(path.text, &exported_file, problem);
    }
    return fine;
}

bool export_scenes(Export plan, const SceneList *scenes, size_t *count, Problem *problem) {
    OutputFile list;
    *count = 0;
    if (!write_header(plan, problem) || !remove_old_files(plan.folder, problem) ||
        !open_file(&list, plan.folder, LIST_NAME, problem)) {
        return false;
    }
    fputs("#include \"" HEADER_NAME "\"\n\nvoid spangl_run_scenes(void) {\n", list.stream);
    bool fine = true;
    for (size_t i = 0; fine && i < scenes->names.count; i++) {
        fine = add_scene(plan, scenes->names.items[i], scenes->stems.items[i], list.stream, count,
                         problem);
    }
    fputs("}\n", list.stream);
    return close_file(&list, fine, problem);
}
