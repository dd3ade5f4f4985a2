/* The blend laboratory: how fast and how right each loop is. */
#include <err.h>
#include <getopt.h>
#include <spangl_blend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/api/blend_names.h"
#include "tools/blend/accuracy.h"
#include "tools/blend/timing.h"
#include "tools/scenes/scene/enum_names.h"

static const char usage[] =
    "usage: blend [OPTION]... [SOURCE DESTINATION [EQUATION]]\n"
    "Times and checks one blend, by default GL_ONE GL_ONE_MINUS_SRC_ALPHA GL_FUNC_ADD.\n"
    "  --kernel FILE.so     add your loop: void blend(uint8_t *dst, const uint8_t *src, size_t n)\n"
    "  --constant RRGGBBAA  the constant colour, in hexadecimal\n"
    "  --no-timing          only check\n"
    "  --all-pairs          time each pair of factors at 1280x720, as a share of memcpy\n"
    "example: blend --kernel ./my.so GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA\n";

static const char *blend_name(GLenum value) {
    return value == GL_ZERO ? "GL_ZERO" : value == GL_ONE ? "GL_ONE" : enum_name(value);
}

/* Returns its index among the names. */
static unsigned parse_name(const char *word, const GLenum *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *name = blend_name(names[i]);
        if (strcmp(word, name) == 0 || strcmp(word, name + strlen("GL_")) == 0) {
            return (unsigned)i;
        }
    }
    errx(2, "%s is not a factor or an equation that can stand there", word);
}

static uint32_t parse_color(const char *text) {
    if (strlen(text) != 8 || strspn(text, "0123456789abcdefABCDEF") != 8) {
        errx(2, "--constant takes eight hexadecimal digits, not %s", text);
    }
    return __builtin_bswap32((uint32_t)strtoul(text, NULL, 16));
}

static void print_speeds(Contender *contenders, int count) {
    double speeds[SIZE_COUNT][MAX_CONTENDERS];
    printf("Million pixels a second, and the share of memcpy\n%-16s", "");
    for (Size size = 0; size < SIZE_COUNT; size++) {
        time_contenders(contenders, count, size, speeds[size]);
        printf("%13s", size_name(size));
    }
    for (int i = 0; i < count; i++) {
        printf("\n%-16s", contenders[i].name);
        for (Size size = 0; size < SIZE_COUNT; size++) {
            printf("%8.0f%4.0f%%", speeds[size][i], 100 * speeds[size][i] / speeds[size][0]);
        }
    }
    printf("\n\n");
}

/* Returns whether the last contender is exact. */
static bool print_accuracy(Contender *contenders, int count) {
    Accuracy accuracies[MAX_CONTENDERS];
    measure_accuracy(contenders, count, accuracies);
    printf("Error against the exact result, on %s\n",
           is_exhaustive(contenders[0].task) ? "every input" : "a sample of 2^24 pixels");
    for (int i = 0; i < count; i++) {
        const Accuracy *found = &accuracies[i];
        printf("%-16s", contenders[i].name);
        if (found->worst == 0) {
            printf("none");
        } else {
            printf("%.2f%% wrong, by up to %d: RGBA %08x on %08x gave %08x, not %08x",
                   100 * found->wrong_share, found->worst, __builtin_bswap32(found->example.source),
                   __builtin_bswap32(found->example.destination),
                   __builtin_bswap32(found->example.result),
                   __builtin_bswap32(found->example.exact));
        }
        printf("%s\n", contenders[i].color_only ? " (colour only)" : "");
    }
    return accuracies[count - 1].worst == 0;
}

static int compare_loops(Task task, const char *kernel, bool timed) {
    static Contender contenders[MAX_CONTENDERS];
    int count = 0;
    contender_memcpy(&contenders[count++]);
    for (size_t i = 0; spangl_instruction_set(i); i++) {
        contender_spangl(&contenders[count++], task, spangl_instruction_set(i));
    }
    contender_model(&contenders[count++], task);
    count += contender_pixman(&contenders[count], task);
    count += contender_sdl(&contenders[count], task);
    if (kernel) {
        contender_user(&contenders[count], task, kernel);
        const size_t length = find_stray_write(&contenders[count++]);
        if (length > 0) {
            printf("%s crashes or writes outside a span of %zu pixels\n", kernel, length);
            return 1;
        }
    }
    printf("%s, %s, %s\n\n", blend_name(factor_names[task.rule.source]),
           blend_name(factor_names[task.rule.destination]),
           blend_name(equation_names[task.rule.equation]));
    if (timed) {
        print_speeds(contenders, count);
    }
    const bool exact = print_accuracy(contenders + 1, count - 1);
    if (kernel) {
        printf("\n%s writes nothing outside its span\n", kernel);
    }
    return kernel && !exact;
}

static void compare_pairs(Task task) {
    double least = 1e9;
    printf(
        "Per cent of memcpy at 1280x720. The destination factors run across in the same order.\n");
    for (task.rule.source = 0; task.rule.source <= FACTOR_SRC_ALPHA_SATURATE; task.rule.source++) {
        printf("%-28s", blend_name(factor_names[task.rule.source]));
        for (task.rule.destination = 0; task.rule.destination < FACTOR_SRC_ALPHA_SATURATE;
             task.rule.destination++) {
            Contender contenders[2];
            double speeds[2];
            contender_memcpy(&contenders[0]);
            contender_spangl(&contenders[1], task, spangl_instruction_set(0));
            time_contenders(contenders, 2, SIZE_FRAME, speeds);
            spangl_destroy_blender(contenders[1].state[0]);
            const double share = 100 * speeds[1] / speeds[0];
            least = share < least ? share : least;
            printf("%4.0f", share);
        }
        printf("\n");
    }
    printf("The least on %s is %.0f%%\n", spangl_instruction_set(0), least);
}

typedef struct LabRequest {
    Task task;
    const char *kernel; /* or NULL */
    bool all_pairs, timed;
} LabRequest;

static LabRequest read_options(int argc, char **argv) {
    static const struct option options[] = {
        {"kernel", required_argument, NULL, 'k'}, {"constant", required_argument, NULL, 'c'},
        {"all-pairs", no_argument, NULL, 'a'},    {"no-timing", no_argument, NULL, 'n'},
        {"help", no_argument, NULL, 'h'},         {0},
    };
    LabRequest request = {
        .task = {{FACTOR_ONE, FACTOR_ONE_MINUS_SRC_ALPHA, EQUATION_ADD}, parse_color("336699cc")},
        .timed = true,
    };
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        switch (option) {
        case 'k':
            request.kernel = optarg;
            break;
        case 'c':
            request.task.constant = parse_color(optarg);
            break;
        case 'a':
            request.all_pairs = true;
            break;
        case 'n':
            request.timed = false;
            break;
        case 'h':
            fputs(usage, stdout);
            exit(0);
        default:
            fputs(usage, stderr);
            exit(2);
        }
    }
    return request;
}

static void read_rule(char *const *words, int count, BlendRule *rule) {
    if (count == 1 || count > 3) {
        errx(2, "give a source factor, a destination factor and perhaps an equation");
    }
    if (count >= 2) {
        rule->source = parse_name(words[0], factor_names, FACTOR_SRC_ALPHA_SATURATE + 1);
        rule->destination = parse_name(words[1], factor_names, FACTOR_SRC_ALPHA_SATURATE);
    }
    if (count == 3) {
        rule->equation = parse_name(words[2], equation_names, EQUATION_MAX + 1);
    }
}

int main(int argc, char **argv) {
    LabRequest request = read_options(argc, argv);
    read_rule(argv + optind, argc - optind, &request.task.rule);
    if (!request.all_pairs) {
        return compare_loops(request.task, request.kernel, request.timed);
    }
    if (request.kernel || optind < argc || !request.timed) {
        errx(2, "--all-pairs only times spangl's own loop, so it takes no factors, --kernel or "
                "--no-timing");
    }
    compare_pairs(request.task);
    return 0;
}
