#include "tools/common/report/html.h"

#include <stdlib.h>
#include <zlib.h>

#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/picture/png_file.h"
#include "tools/common/report/html_page.h"

#define VALUES_CALL "receiveValues("

static const FileKind page_file = {"a report of spangl's", .mark = "<title>spangl "};
static const FileKind values_file = {"a report's values", .mark = VALUES_CALL};
static const FileKind new_panel_file = {.name = "part of a report"};

static bool locate_page(const Report *report, Path *path, Problem *problem) {
    return path_join(path, report->folder, "index", ".html", problem);
}

static bool locate_values(const Report *report, size_t number, Path *path, Problem *problem) {
    return path_format(path, problem, "%s/pictures/%zu.js", report->folder, number);
}

static bool locate_panel(const Report *report, size_t number, int panel, Path *path,
                         Problem *problem) {
    return path_format(path, problem, "%s/pictures/%zu-%d.png", report->folder, number, panel);
}

/* The values are written first and removed last, so they show whose the pictures are, even after an
 * interrupted run. */
static bool remove_entry(const Report *report, size_t number, Problem *problem) {
    Path values, picture;
    if (!locate_values(report, number, &values, problem)) {
        return false;
    }
    if (!file_is_of_kind(values.text, &values_file)) {
        return true;
    }
    bool fine = true;
    for (int panel = 0; fine && panel < PANEL_LOW; panel++) {
        fine = locate_panel(report, number, panel, &picture, problem) &&
               output_remove(picture.text, &any_png_file, problem);
    }
    return fine && output_remove(values.text, &values_file, problem);
}

bool html_remove(const Report *report, Problem *problem) {
    Path page, pictures;
    StringList scripts = {0};
    bool fine = locate_page(report, &page, problem) &&
                output_remove(page.text, &page_file, problem) &&
                path_join(&pictures, report->folder, "pictures", "", problem) &&
                (!path_is_folder(pictures.text) ||
                 path_find_files(pictures.text, ".js", &scripts, problem));
    for (size_t i = 0; fine && i < scripts.count; i++) {
        fine = remove_entry(report, strtoull(scripts.items[i], NULL, 10), problem);
    }
    string_list_free(&scripts);
    return fine;
}

static void write_base64(FILE *stream, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const size_t at = bit / 8;
        const int pair = bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0);
        putc_unlocked(digits[pair >> (10 - bit % 8) & 63], stream);
    }
}

/* A JavaScript string of deflated bytes, which is empty when there are none. */
static bool write_plane(FILE *stream, const uint8_t *bytes, size_t size) {
    uLongf packed_size = compressBound(size);
    uint8_t *packed = bytes ? malloc(packed_size) : NULL;
    const bool is_packed =
        packed && compress2(packed, &packed_size, bytes, size, Z_BEST_SPEED) == Z_OK;
    fputc('"', stream);
    write_base64(stream, packed, is_packed ? packed_size : 0);
    fputs("\",", stream);
    free(packed);
    return is_packed || !bytes;
}

/* A page that comes from a file may not read the pixels of its images, and a canvas would round
 * them by their alpha. It may load a script, so the exact values come as one. */
static bool save_values(const Report *report, const ReportEntry *entry, Problem *problem) {
    static const int panels[] = {PANEL_FIRST, PANEL_SECOND, PANEL_LOW, PANEL_HIGH};
    Path path;
    OutputFile file;
    if (!locate_values(report, entry->number, &path, problem) ||
        !output_open(&file, path.text, &values_file, problem)) {
        return false;
    }
    bool fine = true;
    fprintf(file.stream, VALUES_CALL "%zu, [\n", entry->number);
    for (size_t i = 0; fine && i < sizeof panels / sizeof *panels; i++) {
        const Picture *picture = &entry->result.panels[panels[i]];
        fprintf(file.stream, "[%d,%d,", picture->width, picture->height);
        fine = write_plane(file.stream, picture->pixels, picture_bytes(picture)) &&
               write_plane(file.stream, picture->low_bytes, picture_bytes(picture));
        fputs("],\n", file.stream);
    }
    fputs("]);\n", file.stream);
    if (!fine) {
        output_abandon(&file);
        return fail_out_of_memory(problem);
    }
    return output_commit(&file, problem);
}

bool html_save_pictures(const Report *report, const ReportEntry *entry, Problem *problem) {
    if (!result_has_pictures(&entry->result)) {
        return true;
    }
    Path paths[PANEL_LOW];
    bool fine = true;
    for (int panel = 0; fine && panel < PANEL_LOW; panel++) {
        fine = locate_panel(report, entry->number, panel, &paths[panel], problem) &&
               output_check(paths[panel].text, &new_panel_file, problem);
    }
    fine = fine && save_values(report, entry, problem);
    for (int panel = 0; fine && panel < PANEL_LOW; panel++) {
        Picture picture = entry->result.panels[panel];
        picture.note_count = 0; /* libpng reads some text chunks that it will not write */
        fine = !picture.pixels || png_save(paths[panel].text, &picture, PNG_FAST, problem);
    }
    return fine;
}

bool html_save_index(const Report *report, Problem *problem) {
    Path path;
    OutputFile file;
    if (!locate_page(report, &path, problem) ||
        !output_open(&file, path.text, &page_file, problem)) {
        return false;
    }
    html_write_page(report, file.stream);
    return output_commit(&file, problem);
}
