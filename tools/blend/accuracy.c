#include "tools/blend/accuracy.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backend/image.h"
#include "oracle/model/exact_blend.h"
#include "tools/common/basics/random.h"

enum { VALUES = 256, PAIRS = VALUES * VALUES, LONGEST_GUARDED_SPAN = 200 };

/* Whether a factor reads this alpha. Each "one minus" is its factor with the low bit set. */
static bool reads(Task task, BlendFactor alpha) {
    return (task.rule.source & ~1U) == alpha || (task.rule.destination & ~1U) == alpha ||
           task.rule.source == FACTOR_SRC_ALPHA_SATURATE;
}

bool is_exhaustive(Task task) {
    return !reads(task, FACTOR_SRC_ALPHA) || !reads(task, FACTOR_DST_ALPHA) ||
           task.rule.equation >= EQUATION_MIN;
}

/* Each colour component takes every pair of values, under one value of the alpha that the factors
 * read. Beside that alpha, the other takes every value. */
static void make_inputs(Task task, uint8_t alpha, uint32_t *source, uint32_t *destination) {
    const bool of_source = reads(task, FACTOR_SRC_ALPHA);
    Random random = {alpha};
    for (int32_t i = 0; i < PAIRS; i++) {
        const uint8_t s = (uint8_t)i;
        const uint8_t d = (uint8_t)(i / VALUES);
        const uint8_t other =
            is_exhaustive(task) ? (uint8_t)(s + d) : (uint8_t)random_bits(&random);
        source[i] = pack_rgba(s, d, (uint8_t)~s, of_source ? alpha : other);
        destination[i] = pack_rgba(d, s, d, of_source ? other : alpha);
    }
}

static void weigh_pixel(Accuracy *accuracy, int channels, BlendedPixel pixel) {
    for (int channel = 0; channel < channels; channel++) {
        const int32_t error = abs((int)(pixel.result >> 8 * channel & 0xff) -
                                  (int)(pixel.exact >> 8 * channel & 0xff));
        accuracy->wrong_share += error > 0 ? 1.0 / PAIRS / VALUES / channels : 0.0;
        if (error > accuracy->worst) {
            accuracy->worst = error;
            accuracy->example = pixel;
        }
    }
}

void measure_accuracy(Contender *contenders, int count, Accuracy *accuracies) {
    static _Alignas(64) uint32_t source[PAIRS], destination[PAIRS], result[PAIRS], exact[PAIRS];
    const Task task = contenders[count - 1].task;
    memset(accuracies, 0, (size_t)count * sizeof *accuracies);
    for (int alpha = 0; alpha < VALUES; alpha++) {
        make_inputs(task, (uint8_t)alpha, source, destination);
        for (int32_t i = 0; i < PAIRS; i++) {
            exact[i] = exact_blend(task.rule, task.rule, source[i], destination[i], task.constant);
        }
        for (int c = 0; c < count; c++) {
            memcpy(result, destination, sizeof result);
            contender_use(&contenders[c], (ImagePair){result, source, VALUES, VALUES});
            contender_run(&contenders[c], (Area){0, 0, VALUES, VALUES});
            for (int32_t i = 0; i < PAIRS && contenders[c].blends; i++) {
                if (result[i] != exact[i]) {
                    weigh_pixel(&accuracies[c], contenders[c].color_only ? 3 : 4,
                                (BlendedPixel){source[i], destination[i], result[i], exact[i]});
                }
            }
        }
    }
}

/* Runs in a child, which dies if the loop writes to a page on either side, even the same bytes. */
static bool keeps_within(const Contender *contender, size_t count) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t pixels = page / sizeof(uint32_t);
    uint32_t *pages = mmap(NULL, 3 * page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    uint32_t source[2 * LONGEST_GUARDED_SPAN];
    if (pages == MAP_FAILED || mprotect(pages + pixels, page, PROT_READ | PROT_WRITE) != 0) {
        err(2, "guard pages");
    }
    memset(source, 0x5a, sizeof source);
    const size_t starts[] = {0, 1, pixels - count - 1, pixels - count};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        uint32_t *row = memset(pages + pixels, 0xc3, page);
        contender->span(contender, row + starts[i], source, count);
        for (size_t x = 0; x < pixels; x++) {
            if (x - starts[i] >= count && row[x] != 0xc3c3c3c3) {
                return false;
            }
        }
    }
    return true;
}

size_t find_stray_write(const Contender *contender) {
    for (size_t count = 1; count <= LONGEST_GUARDED_SPAN; count++) {
        const pid_t child = fork();
        int status = 0;
        if (child == 0) {
            _exit(!keeps_within(contender, count));
        }
        if (child < 0 || waitpid(child, &status, 0) != child) {
            err(2, "fork");
        }
        if (status != 0) {
            return count;
        }
    }
    return 0;
}
