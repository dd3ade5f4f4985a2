#include "tools/scenes/lowering/note.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS "-_"

/* More than there are calls and enums. Each may cost a picture. */
enum { NOTE_MAX_LACKS = 4096 };

/* Returns the last call that it has written. */
static size_t write_run(FILE *stream, const Withholding *calls, size_t first, size_t count) {
    const StandIn stand_in = calls[first].stand_in;
    size_t last = first;
    while (stand_in.count == 0 && last + 1 < count && calls[last + 1].lack == calls[first].lack &&
           calls[last + 1].stand_in.count == 0) {
        last++;
    }
    fprintf(stream, "%zu", first);
    for (int i = 0; i < stand_in.count; i++) {
        fprintf(stream, ":%d:%d", stand_in.arguments[i], stand_in.values[i]);
    }
    if (last > first) {
        fprintf(stream, "-%zu", last);
    }
    return last;
}

static void write_lack(FILE *stream, const Withheld *withheld, size_t index, size_t call_count) {
    const Lack *lack = &withheld->lacks[index];
    fprintf(stream, "%s%s%s", index ? " " : "", lack->is_claimed ? "!" : "", lack->feature);
    char separator = '=';
    for (size_t call = 0; call < call_count; call++) {
        if (withheld->calls[call].lack == index + 1) {
            fputc(separator, stream);
            separator = ',';
            call = write_run(stream, withheld->calls, call, call_count);
        }
    }
}

char *note_write(const Withheld *withheld, const Scene *scene, Problem *problem) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    for (size_t i = 0; stream && i < withheld->lack_count; i++) {
        write_lack(stream, withheld, i, withheld_length(scene));
    }
    const bool has_failed = !stream || ferror(stream);
    if ((stream && fclose(stream) != 0) || has_failed || !text) {
        free(text);
        fail_out_of_memory(problem);
        return NULL;
    }
    return text;
}

static bool take(const char **text, char mark) {
    const bool found = **text == mark;
    *text += found;
    return found;
}

static bool take_number(const char **text, uint64_t end, uint64_t *number) {
    const size_t digits = strspn(*text, DIGITS);
    *number = strtoull(*text, NULL, 10);
    *text += digits;
    return digits > 0 && *number < end;
}

static bool take_lack(const char **text, Lack *lack) {
    *lack = (Lack){.is_claimed = take(text, '!')};
    const size_t length = strspn(*text, NAME_CHARACTERS);
    if (length == 0 || length >= sizeof lack->feature) {
        return false;
    }
    memcpy(lack->feature, *text, length);
    *text += length;
    return take(text, '=');
}

static bool take_stand_in(const char **text, CallId id, StandIn *stand_in) {
    bool fine = true;
    while (fine && take(text, ':')) {
        uint64_t argument;
        uint64_t value;
        fine = take_number(text, UINT8_MAX, &argument) && take(text, ':') &&
               take_number(text, UINT16_MAX, &value) &&
               stand_in_add(stand_in, id, (uint8_t)argument, (uint16_t)value);
    }
    return fine;
}

static bool misread(Problem *problem) {
    return FAIL(problem, "the list of withheld calls is damaged, or is not this scene's");
}

static bool read_run(const char **text, const Scene *scene, const Lack *lack, Withheld *withheld,
                     Problem *problem) {
    uint64_t first;
    StandIn stand_in = {0};
    if (!take_number(text, withheld_length(scene), &first)) {
        return misread(problem);
    }
    uint64_t last = first;
    const bool is_read =
        take(text, '-')
            ? take_number(text, withheld_length(scene), &last)
            : first >= scene->call_count || take_stand_in(text, scene->calls[first].id, &stand_in);
    bool fine = (is_read && first <= last) || misread(problem);
    for (uint64_t call = first; fine && call <= last; call++) {
        const bool exists =
            call < scene->call_count || scene->cases[call - scene->call_count].is_quiz;
        fine =
            ((exists && (!withheld->calls || !withheld->calls[call].lack)) || misread(problem)) &&
            withheld_add(withheld, scene, call, lack, stand_in, problem);
    }
    return fine;
}

bool note_read(const char *text, const Scene *scene, Withheld *withheld, Problem *problem) {
    bool fine = true;
    while (fine && *text) {
        Lack lack;
        fine =
            (take_lack(&text, &lack) && withheld->lack_count < NOTE_MAX_LACKS) || misread(problem);
        do {
            fine = fine && read_run(&text, scene, &lack, withheld, problem);
        } while (fine && take(&text, ','));
        fine = fine && (!*text || take(&text, ' ') || misread(problem));
    }
    return fine;
}
