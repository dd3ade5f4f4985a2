/* Holds spangl's vector vertex stage to the judge's own, value by value. */
#include <math.h>
#include <string.h>

#include "backend/blind.h"
#include "gl_subset/commands/draw/plan.h"
#include "gl_subset/entry/life_cycle.h"
#include "oracle/judge/vertex/assembly.h"
#include "oracle/judge/vertex/series.h"
#include "tests/oracle/random_vertices.h"
#include "tests/support/check.h"

enum { TRIANGLES = 11, SEEDS = 400 };

/* What the judge grants besides a figure's own errors, in painter.c and silhouette.c. */
static const Vec4 WINDOW_SLACK = {VIEW_SIZE * 0x1p-22f, VIEW_SIZE * 0x1p-22f, 0x1p-21f, 0};
/* A sixteenth of what it grants a lit colour, for the approximations in powers. */
static const Vec4 POWER_SLACK = {0x1p-15f, 0x1p-15f, 0x1p-15f, 0};

typedef struct SeenFigure {
    Vec4 vertices[3][MAX_SLOTS], error[MAX_SLOTS];
    bool in_doubt;
} SeenFigure;

typedef struct Comparison {
    int64_t values, outside;
    int64_t colors, narrow_colors; /* those whose error is under 1/8 in 255 */
} Comparison;

/* Takes each triangle through the judge's stage or through spangl's, as draw_raw is set. */
typedef struct TwoStages {
    Backend backend;
    VertexStage stage;
    DrawState state;
    SeenFigure judges[TRIANGLES], spangls[TRIANGLES];
    int32_t spangl_count;
    uint32_t first_serial;
} TwoStages;

static void see(SeenFigure *seen, const DrawState *state, const Figure *figure) {
    assert_in_range(figure->vertex_count, 1, 3);
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        memcpy(seen->vertices[i], figure->vertices[i], (size_t)state->slot_count * sizeof(Vec4));
    }
    memcpy(seen->error, figure->error, sizeof seen->error);
    seen->in_doubt = figure->condition_count > 0;
}

static void take(VertexStage *stage, const DrawState *state, const Figure *figure) {
    TwoStages *both = stage->user;
    both->state = *state;
    see(&both->judges[stage->primitive.serial - both->first_serial - 1], state, figure);
}

static bool draw_raw(Backend *backend, const RawBatch *batch) {
    TwoStages *both = (TwoStages *)backend;
    both->first_serial = both->stage.primitive.serial;
    return vertex_stage_run(&both->stage, batch, (Box){0, 0, 2 * VIEW_SIZE, 2 * VIEW_SIZE});
}

static bool draw_figure(Backend *backend, const DrawState *state, const Figure *figure) {
    TwoStages *both = (TwoStages *)backend;
    assert_in_range(both->spangl_count, 0, TRIANGLES - 1);
    see(&both->spangls[both->spangl_count++], state, figure);
    return true;
}

/* `components` has a bit for each that counts. */
static void compare(Comparison *tally, Vec4 ours, const SeenFigure *judges, int vertex,
                    int32_t slot, int components, Vec4 slack) {
    const Vec4 ideal = judges->vertices[vertex][slot], error = judges->error[slot];
    for (int i = 0; i < 4; i++) {
        const float allowed = error[i] + slack[i] + fabsf(ideal[i]) * 0x1p-23f;
        tally->values += components >> i & 1;
        tally->outside += components >> i & 1 && !(fabsf(ours[i] - ideal[i]) <= allowed);
        tally->colors += slot == SLOT_COLOR;
        tally->narrow_colors += slot == SLOT_COLOR && error[i] < 0.125f / 255;
    }
}

static void compare_vertex(Comparison *tally, const DrawState *state, const Vec4 *ours,
                           const SeenFigure *judges, int vertex) {
    const int32_t second = state->secondary_slot;
    const int of_second = (state->color_sum ? 7 : 0) | (state->fog.mode != FOG_OFF ? 8 : 0);
    compare(tally, ours[SLOT_POSITION], judges, vertex, SLOT_POSITION, 0xf, WINDOW_SLACK);
    compare(tally, ours[SLOT_COLOR], judges, vertex, SLOT_COLOR, 0xf, POWER_SLACK);
    compare(tally, ours[second], judges, vertex, second, of_second, POWER_SLACK);
    for (int32_t unit = 0; unit < state->unit_count; unit++) {
        const int32_t slot = state->units[unit].slot;
        compare(tally, ours[slot], judges, vertex, slot, 0xf, (Vec4){0});
    }
}

static void draw_triangles(Random random, const Matrix *to_object) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3 * TRIANGLES; i++) {
        const Vec4 p = set_random_vertex(&random, to_object);
        glVertex4f(p[0], p[1], p[2], p[3]);
    }
    glEnd();
    glFlush();
}

static void compare_triangles(Comparison *tally, TwoStages *both, Random random,
                              const Matrix *to_object) {
    for (int i = 0; i < TRIANGLES; i++) {
        both->judges[i].in_doubt = true; /* unless it may cover a pixel */
    }
    draw_triangles(random, to_object);
    both->backend.draw_raw = NULL;
    both->spangl_count = 0;
    draw_triangles(random, to_object);
    both->backend.draw_raw = draw_raw;
    tally->outside += both->spangl_count != TRIANGLES;
    for (int i = 0; i < both->spangl_count; i++) {
        for (int vertex = 0; vertex < 3 && !both->judges[i].in_doubt; vertex++) {
            compare_vertex(tally, &both->state, both->spangls[i].vertices[vertex], &both->judges[i],
                           vertex);
        }
    }
}

/* Section 2.13 treats it as a point. */
static void compare_raster_position(Comparison *tally, TwoStages *both, Random *random,
                                    const Matrix *to_object) {
    const Vec4 p = set_random_vertex(random, to_object);
    glRasterPos4f(p[0], p[1], p[2], p[3]);
    glBegin(GL_POINTS);
    glVertex4f(p[0], p[1], p[2], p[3]);
    glEnd();
    glFlush();
    const RasterPosition *position = &current_context->raster_position;
    tally->outside += !position->valid;
    DrawState state = both->state;
    state.fog.mode = FOG_OFF; /* its distance is the true one, and a vertex's is z */
    Vec4 slots[MAX_SLOTS] = {[SLOT_COLOR] = position->color};
    slots[state.secondary_slot] = position->secondary_color;
    slots[SLOT_POSITION] = position->window;
    for (int unit = 0; unit < RANDOM_UNITS; unit++) {
        slots[state.units[unit].slot] = position->texcoords[unit];
    }
    compare_vertex(tally, &state, slots, both->judges, 0);
}

static Comparison compare_stages(Isa isa, float reach, uint64_t seeds) {
    const DriverHabits habits = own_habits();
    Leeway leeway = leeway_for(&habits, 0);
    leeway.consulted = &(Consulted){0};
    static TwoStages both;
    both = (TwoStages){BLIND_BACKEND, {.leeway = &leeway, .take = take, .user = &both}};
    both.backend.draw_raw = draw_raw;
    both.backend.draw_figure = draw_figure;
    both.backend.figure_kinds = 1 << FIGURE_POLYGON;
    Surface *surface = surface_create((SurfaceFormat){.alpha = true}, 1, 1);
    Comparison tally = {0};
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Context *context = context_create(&both.backend, isa, API_DESKTOP, NULL);
        assert_true(surface && context);
        context_make_current(context, surface, surface);
        Random random = {seed};
        const Matrix to_object = set_random_vertex_state(&random, reach);
        compare_triangles(&tally, &both, random, &to_object);
        compare_raster_position(&tally, &both, &random, &to_object);
        assert_int_equal(glGetError(), GL_NO_ERROR);
        context_make_current(NULL, NULL, NULL);
        context_destroy(context);
    }
    surface_release(surface);
    vertex_stage_free(&both.stage);
    return tally;
}

static void every_instruction_set_stays_within_narrow_ranges(void **state) {
    (void)state;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (isa_available(isa)) {
            const Comparison tally = compare_stages(isa, 3, SEEDS);
            assert_true(tally.values > (int64_t)SEEDS * TRIANGLES * 3 * 15);
            assert_int_equal(tally.outside, 0);
            assert_true(tally.narrow_colors > tally.colors * 98 / 100);
        }
    }
}

static void it_stays_within_them_far_from_the_origin(void **state) {
    (void)state;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        assert_int_equal(isa_available(isa) ? compare_stages(isa, 5000, SEEDS).outside : 0, 0);
    }
}

static void normals_go_as_vertices(VertexPlan *plan) {
    plan->for_normals = plan->modelview;
}

static void spots_are_wider(VertexPlan *plan) {
    for (int32_t i = 0; i < MAX_LIGHTS; i++) {
        plan->lighting.lights[i].spot_cosine -= 0.01f;
    }
}

static void halfway_is_not_normalized(VertexPlan *plan) {
    for (int32_t i = 0; i < MAX_LIGHTS; i++) {
        plan->lighting.lights[i].halfway *= 1.001f;
    }
}

static void the_viewer_is_never_local(VertexPlan *plan) {
    plan->lighting.local_viewer = false;
}

static void the_back_has_the_fronts_shininess(VertexPlan *plan) {
    plan->lighting.materials[FACE_BACK][MATERIAL_SHININESS] =
        plan->lighting.materials[FACE_FRONT][MATERIAL_SHININESS];
}

static void units_share_a_texture_matrix(VertexPlan *plan) {
    plan->texcoords[1].matrix = plan->texcoords[0].matrix;
}

static void the_viewport_is_a_little_off(VertexPlan *plan) {
    plan->scale[0] += 0x1p-6f;
}

static void (*planted)(VertexPlan *plan);

/* It is the last step of planning, for a draw and for the raster position. */
__typeof__(plan_matrices) __real_plan_matrices, __wrap_plan_matrices;

void __wrap_plan_matrices(VertexPlan *plan, const Context *context) {
    __real_plan_matrices(plan, context);
    if (planted) {
        planted(plan);
    }
}

/* The fault stays in the context while the judge's stage runs. */
static void the_judge_shares_no_fault_of_spangls(void **state) {
    (void)state;
    static void (*const FAULTS[])(VertexPlan * plan) = {normals_go_as_vertices,
                                                        spots_are_wider,
                                                        halfway_is_not_normalized,
                                                        the_viewer_is_never_local,
                                                        the_back_has_the_fronts_shininess,
                                                        units_share_a_texture_matrix,
                                                        the_viewport_is_a_little_off};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        planted = FAULTS[i];
        const Comparison tally = compare_stages(ISA_PORTABLE, 3, SEEDS / 8);
        planted = NULL;
        if (tally.outside == 0) {
            fail_msg("fault %zu went unseen", i);
        }
    }
}

static void the_series_agree_with_libm(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const double x = random_float(&random, 0, 1.2f), exponent = random_float(&random, 0, 128);
        const double degrees = random_float(&random, 0, 90), power = pow(x, exponent);
        assert_true(fabs(series_power(x, exponent) - power) <= 1e-10 * fmax(power, 1));
        assert_true(fabs(series_cosine(degrees) - cos(degrees * M_PI / 180)) <= 1e-10);
    }
    assert_true(series_power(0, 0) == 1 && series_power(-1, 2) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_stays_within_narrow_ranges),
        cmocka_unit_test(it_stays_within_them_far_from_the_origin),
        cmocka_unit_test(the_judge_shares_no_fault_of_spangls),
        cmocka_unit_test(the_series_agree_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
