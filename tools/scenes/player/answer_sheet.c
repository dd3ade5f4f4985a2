#include "tools/scenes/player/answer_sheet.h"

#include <stdlib.h>

bool answer_sheet_open(AnswerSheet *sheet, const Scene *scene, Problem *problem) {
    *sheet = (AnswerSheet){0};
    if (scene->question_count == 0) {
        return true;
    }
    sheet->stream = open_memstream(&sheet->text, &sheet->size);
    return sheet->stream || fail_out_of_memory(problem);
}

bool answer_sheet_close(AnswerSheet *sheet, Picture *picture, Problem *problem) {
    if (!sheet->stream) {
        return true;
    }
    const bool is_whole = fclose(sheet->stream) == 0 && sheet->text;
    const bool fine =
        !picture || (is_whole ? picture_add_note(picture, ANSWERS_NOTE, sheet->text, problem)
                              : fail_out_of_memory(problem));
    if (!fine) {
        picture_free(picture);
    }
    free(sheet->text);
    return fine;
}
