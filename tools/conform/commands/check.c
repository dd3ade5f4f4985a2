#include <stdio.h>

#include "tools/common/picture/png_file.h"
#include "tools/common/report/report.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/capture.h"
#include "tools/conform/verdict/examine.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/text/mentions.h"

enum { SUBPIXELS, DEPTH, IGNORE_ALPHA, FLIP, PROFILE, STRICT, REPORT, JUNIT };

/* A capture's own notes give the limits, unless the options do. */
static bool read_standard(const Invocation *invocation, const Scene *scene, const Picture *picture,
                          Standard *standard, Problem *problem) {
    if (!standard_read(standard, invocation->values[PROFILE], invocation->values[STRICT],
                       problem)) {
        return false;
    }
    DriverDescription driver = {0};
    if (picture_is_capture(picture) && !capture_verify(picture, scene, &driver, problem)) {
        problem_locate(problem, "%s", invocation->operands[1]);
        return false;
    }
    int64_t subpixel_bits = driver.subpixel_bits;
    int64_t depth_bits = driver.depth_bits;
    const bool fine = option_integer(invocation, SUBPIXELS, 4, 32, &subpixel_bits, problem) &&
                      option_integer(invocation, DEPTH, 16, 32, &depth_bits, problem);
    driver.subpixel_bits = (int32_t)subpixel_bits;
    driver.depth_bits = (int32_t)depth_bits;
    standard_set_driver(standard, &driver);
    standard->habits.hides_alpha = invocation->values[IGNORE_ALPHA] != NULL;
    return fine;
}

static bool check_picture(const Invocation *invocation, const Scene *scene, Picture *picture,
                          Report *report, Problem *problem) {
    Standard standard;
    if (!read_standard(invocation, scene, picture, &standard, problem)) {
        return false;
    }
    if (invocation->values[FLIP]) {
        picture_flip(picture);
    }
    Finding finding =
        examine(scene, picture, &standard, report->folder ? DETAIL_PICTURES : DETAIL_EXPLANATION);
    remark_on_errors(scene, &finding.result);
    return report_add(report, invocation->operands[0], &finding.result, problem);
}

static int run_check(const Invocation *invocation) {
    Report report = examination_report("spangl check", invocation->operands[1],
                                       invocation->values[REPORT], invocation->values[JUNIT]);
    Problem problem;
    Picture picture = {0};
    const bool is_ready = scene_protect_files(invocation->operands[0], &problem) &&
                          protect_input(invocation->operands[1], &problem) &&
                          report_begin(&report, &problem);
    Scene *scene = is_ready ? scene_open(invocation->operands[0], &problem) : NULL;
    const bool fine = scene && png_load(invocation->operands[1], &picture, &problem) &&
                      check_picture(invocation, scene, &picture, &report, &problem);
    picture_free(&picture);
    scene_destroy(scene);
    return report_finish(&report, fine ? NULL : &problem);
}

const Command check_command = {
    .name = "check",
    .operands = "SCENE IMAGE.png",
    .summary = "Judge a picture of a scene that was taken elsewhere.",
    .description = "For a device with no EGL, such as an FPGA or an emulator. The defaults allow\n"
                   "the coarsest driver that the specification does.\n",
    .example = "spangl check blend/add board.png --subpixel-bits 8",
    .options =
        {
            [SUBPIXELS] = {"subpixel-bits", "N", "the device's GL_SUBPIXEL_BITS (default 4)", 0},
            [DEPTH] = {"depth-bits", "N", "the device's GL_DEPTH_BITS (default 16)", 0},
            [IGNORE_ALPHA] = {"ignore-alpha", NULL, "for a picture that has lost its alpha", 0},
            [FLIP] = {"flip", NULL, "for a picture whose bottom row comes first", 0},
            [PROFILE] = PROFILE_OPTION,
            [STRICT] = STRICT_OPTION,
            [REPORT] = {"report", "DIR", "write an HTML report", 0},
            [JUNIT] = {"junit", "FILE", "write JUnit XML", 0},
        },
    .min_operands = 2,
    .max_operands = 2,
    .run = run_check,
};
