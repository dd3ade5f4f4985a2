#include "tools/conform/run/capture.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>

#include "oracle/judge/leeway/habits_text.h"
#include "tools/common/basics/integer.h"
#include "tools/common/picture/png_file.h"
#include "tools/scenes/scene/fingerprint.h"

#define FORMAT_VERSION "1"
#define SUITE_EDITION "2"

enum { TEXT_SIZE = sizeof((DriverDescription){0}).vendor };

typedef struct DriverNote {
    const char *key;
    size_t offset; /* in DriverDescription */
    bool is_text;  /* otherwise a number of bits */
} DriverNote;

static const DriverNote fields[] = {
    {"vendor", offsetof(DriverDescription, vendor), true},
    {"renderer", offsetof(DriverDescription, renderer), true},
    {"version", offsetof(DriverDescription, version), true},
    {"red-bits", offsetof(DriverDescription, red_bits), false},
    {"green-bits", offsetof(DriverDescription, green_bits), false},
    {"blue-bits", offsetof(DriverDescription, blue_bits), false},
    {"alpha-bits", offsetof(DriverDescription, alpha_bits), false},
    {"depth-bits", offsetof(DriverDescription, depth_bits), false},
    {"stencil-bits", offsetof(DriverDescription, stencil_bits), false},
    {"subpixel-bits", offsetof(DriverDescription, subpixel_bits), false},
};
enum { FIELD_COUNT = sizeof fields / sizeof *fields };

typedef struct NoteText {
    char text[TEXT_SIZE];
} NoteText;

/* The architecture, and the model where Linux gives one. */
static NoteText describe_cpu(void) {
    struct utsname system;
    char model[128] = "";
    char line[256];
    FILE *stream = fopen("/proc/cpuinfo", "re");
    while (stream && !model[0] && fgets(line, sizeof line, stream)) {
        sscanf(line, "model name :%127[^\n]", model);
    }
    if (stream) {
        fclose(stream);
    }
    NoteText cpu;
    uname(&system);
    snprintf(cpu.text, sizeof cpu.text, "%s%s", system.machine, model);
    return cpu;
}

static bool describe_scene(const Scene *scene, NoteText *hash, Problem *problem) {
    uint64_t value;
    if (!scene_fingerprint(scene, &value)) {
        return fail_out_of_memory(problem);
    }
    snprintf(hash->text, sizeof hash->text, "%016" PRIx64, value);
    return true;
}

static bool write_field(Picture *picture, const DriverNote *field, const DriverDescription *driver,
                        Problem *problem) {
    const void *value = (const char *)driver + field->offset;
    char number[16];
    if (!field->is_text) {
        snprintf(number, sizeof number, "%d", *(const int32_t *)value);
    }
    return picture_add_note(picture, field->key, field->is_text ? value : number, problem);
}

static bool add_optional_note(Picture *picture, const char *key, const char *text,
                              Problem *problem) {
    return !*text || picture_add_note(picture, key, text, problem);
}

/* Where the driver does not say, the required notes have what was measured, or else the least. */
static DriverDescription described_in_full(const Artist *artist) {
    const DriverHabits *habits = &artist->habits;
    const int32_t color = habit_or_default(habits, HABIT_COLOR_BITS);
    const DriverConfig measured = {.bits = {color / 1000, color / 100 % 10, color / 10 % 10,
                                            color % 10, habits->value[HABIT_DEPTH_BITS], 0}};
    DriverDescription driver = artist->description;
    config_give_to_driver(config_filled(config_of_driver(&driver), measured), &driver);
    if (driver.subpixel_bits == BITS_UNKNOWN) {
        driver.subpixel_bits = habits->value[HABIT_SUBPIXEL_BITS];
    }
    return driver;
}

bool capture_label(Sample *sample, const char *name, const Artist *artist, Problem *problem) {
    Picture *picture = &sample->picture;
    const DriverDescription driver = described_in_full(artist);
    NoteText hash;
    bool fine = describe_scene(sample->scene, &hash, problem) &&
                picture_add_note(picture, CAPTURE_NOTE, FORMAT_VERSION, problem) &&
                picture_add_note(picture, SUITE_NOTE, SUITE_EDITION, problem) &&
                picture_add_note(picture, "scene", name, problem) &&
                picture_add_note(picture, "scene-hash", hash.text, problem) &&
                picture_add_note(picture, "cpu", describe_cpu().text, problem);
    for (int i = 0; fine && i < FIELD_COUNT; i++) {
        fine = write_field(picture, &fields[i], &driver, problem);
    }
    return fine &&
           add_optional_note(picture, "habits", habits_to_text(&artist->habits).text, problem) &&
           add_optional_note(picture, "withheld", sample->lowering.withheld, problem) &&
           add_optional_note(picture, "lacks", sample->lacked ? sample->lacked : "", problem);
}

bool picture_is_capture(const Picture *picture) {
    return picture_note(picture, CAPTURE_NOTE) != NULL;
}

bool capture_is_of(const Picture *picture, const Scene *scene) {
    const char *stored = picture_note(picture, "scene-hash");
    NoteText hash;
    return stored && describe_scene(scene, &hash, &(Problem){0}) && strcmp(stored, hash.text) == 0;
}

static const char *required_note(const Picture *picture, const char *key, Problem *problem) {
    const char *text = picture_note(picture, key);
    if (!text) {
        problem_set(problem, "not a capture: it has no '%s' note", key);
    }
    return text;
}

static bool read_field(const Picture *picture, const DriverNote *field, DriverDescription *driver,
                       Problem *problem) {
    void *value = (char *)driver + field->offset;
    const char *text = required_note(picture, field->key, problem);
    int64_t bits;
    if (text && field->is_text) {
        snprintf(value, TEXT_SIZE, "%s", text);
        return true;
    }
    if (!text || !parse_integer(text, field->key, 0, 32, &bits, problem)) {
        return false;
    }
    *(int32_t *)value = (int32_t)bits;
    return true;
}

bool capture_verify(const Picture *picture, const Scene *scene, DriverDescription *driver,
                    Problem *problem) {
    const char *version = required_note(picture, CAPTURE_NOTE, problem);
    if (version && strcmp(version, FORMAT_VERSION) != 0) {
        return FAIL(problem, "the capture has format %s, and this spangl reads format %s", version,
                    FORMAT_VERSION);
    }
    NoteText hash;
    const char *stored = version ? required_note(picture, "scene-hash", problem) : NULL;
    if (!stored || !describe_scene(scene, &hash, problem)) {
        return false;
    }
    if (strcmp(stored, hash.text) != 0) {
        return FAIL(problem, "the capture does not match its scene, whose hash is %s and not %s",
                    hash.text, stored);
    }
    *driver = (DriverDescription){0};
    bool fine = true;
    for (int i = 0; fine && i < FIELD_COUNT; i++) {
        fine = read_field(picture, &fields[i], driver, problem);
    }
    return fine;
}

static bool read_habits(const Picture *picture, Artist *artist, Problem *problem) {
    const char *text = picture_note(picture, "habits");
    artist->habits = text ? (DriverHabits){0} : habits_stated(&artist->description);
    return !text || habits_from_text(text, &artist->habits) ||
           FAIL(problem, "its 'habits' note is damaged, or is from a later spangl");
}

bool capture_read(Sample *sample, Artist *artist) {
    const Picture *picture = &sample->picture;
    const char *withheld = picture_note(picture, "withheld");
    const bool fine =
        capture_verify(picture, sample->scene, &artist->description, &sample->problem) &&
        read_habits(picture, artist, &sample->problem) &&
        sample_lower_again(sample, withheld ? withheld : "");
    const char *lacked = picture_note(picture, "lacks");
    if (fine && lacked) {
        sample_lack_target(sample, strcmp(lacked, FRAMEBUFFER_FORMATS_FEATURE) == 0
                                       ? DRAW_LACKS_FORMATS
                                       : DRAW_LACKS_SIZE);
    }
    return fine;
}

bool capture_load(const char *folder, const char *stem, const Scene *scene, Picture *picture,
                  DriverDescription *driver, Problem *problem) {
    Path path;
    *picture = (Picture){0};
    if (!path_join(&path, folder, stem, ".png", problem) ||
        !png_load(path.text, picture, problem)) {
        return false;
    }
    if (!capture_verify(picture, scene, driver, problem)) {
        picture_free(picture);
        problem_locate(problem, "%s", path.text);
        return false;
    }
    return true;
}
