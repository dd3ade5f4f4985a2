/* The 8-bit span kernels against whole-number arithmetic, between guard pages. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "oracle/model/exact_blend.h"
#include "raster/kernels.h"
#include "tests/support/check.h"
#include "tools/common/basics/random.h"

enum { LONGEST = 300 };

typedef struct Trial {
    BlendRule rgb, alpha;
    uint32_t constant, mask;
    size_t count;
    uint32_t source[LONGEST], destination[LONGEST];
} Trial;

/* Two pages, each between pages that nothing may touch. */
static char *pages[2];
static size_t page_size;

static int map_pages(void **state) {
    (void)state;
    page_size = (size_t)sysconf(_SC_PAGESIZE);
    char *all = mmap(NULL, 5 * page_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pages[0] = all + page_size;
    pages[1] = all + 3 * page_size;
    return mprotect(pages[0], page_size, PROT_READ | PROT_WRITE) |
           mprotect(pages[1], page_size, PROT_READ | PROT_WRITE);
}

/* Against either guard, or at any byte between. */
static size_t random_offset(Random *random, size_t size) {
    const size_t offsets[] = {0, page_size - size, random_below(random, 70)};
    return offsets[random_below(random, 3)];
}

static void check(const Trial *trial, Random *random) {
    const size_t size = trial->count * sizeof(uint32_t);
    const ByteBlend blend =
        byte_blend_compile(trial->rgb, trial->alpha, trial->constant, trial->mask);
    uint32_t expected[LONGEST];
    for (size_t i = 0; i < trial->count; i++) {
        const uint32_t exact = exact_blend(trial->rgb, trial->alpha, trial->source[i],
                                           trial->destination[i], trial->constant);
        expected[i] = (exact & trial->mask) | (trial->destination[i] & ~trial->mask);
    }
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        const size_t start = random_offset(random, size);
        const char *source = memcpy(pages[0] + random_offset(random, size), trial->source, size);
        if (isa_available(isa)) {
            memcpy((char *)memset(pages[1], 0x77, page_size) + start, trial->destination, size);
            isa_kernels(isa)->blend_bytes(&blend, pages[1] + start, source, trial->count);
            assert_int_equal(memcmp(pages[1] + start, expected, size), 0);
            memset(pages[1] + start, 0x77, size);
            assert_true(pages[1][0] == 0x77 && memcmp(pages[1], pages[1] + 1, page_size - 1) == 0);
        }
    }
}

static void fill_trial(Trial *trial, Random *random) {
    trial->constant = random_bits(random);
    for (size_t i = 0; i < trial->count; i++) {
        const uint32_t extremes = (random_bits(random) & 0x01010101) * 0xff;
        trial->source[i] = random_one_in(random, 8) ? extremes : random_bits(random);
        trial->destination[i] = random_one_in(random, 8) ? ~extremes : random_bits(random);
    }
}

static BlendRule numbered_rule(uint32_t number) {
    return (BlendRule){number % 15, number / 15 % 14, number / 210};
}

static void every_pair_and_equation_is_correctly_rounded(void **state) {
    (void)state;
    Random random = {1};
    for (uint32_t number = 0; number < 210 * 5; number++) {
        Trial trial = {numbered_rule(number), numbered_rule(number), .mask = UINT32_MAX,
                       .count = LONGEST};
        fill_trial(&trial, &random);
        check(&trial, &random);
    }
}

static void separate_rules_and_masks_hold_at_every_length(void **state) {
    (void)state;
    Random random = {2};
    for (size_t i = 0; i < (size_t)10 * LONGEST; i++) {
        Trial trial = {.rgb = numbered_rule(random_below(&random, i % 2 ? 210 : 210 * 5)),
                       .count = 1 + i % LONGEST};
        trial.alpha = numbered_rule(random_below(&random, i % 2 ? 210 : 210 * 5));
        trial.mask =
            random_one_in(&random, 2) ? UINT32_MAX : (random_bits(&random) & 0x01010101) * 0xff;
        fill_trial(&trial, &random);
        check(&trial, &random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_and_equation_is_correctly_rounded),
        cmocka_unit_test(separate_rules_and_masks_hold_at_every_length),
    };
    return cmocka_run_group_tests(tests, map_pages, NULL);
}
