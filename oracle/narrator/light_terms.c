#include "oracle/narrator/light_terms.h"

/* Of a polygon with more, the rest are only counted. */
enum { MAX_TOLD_VERTICES = 8 };

/* An error that is less than this share of the full scale is not shown. */
#define NOTABLE_ERROR 0x1p-9
/* One that is greater came from something undefined. */
#define VAST_ERROR 0x1p16

/* Without what rounding left behind, or the sign of a zero. */
static double tidied(double value) {
    return round(value * 1e4) / 1e4 + 0.0;
}

static void say_number(FILE *stream, Inexact number, double scale) {
    const Range range = inexact_range(number);
    if (number.error < NOTABLE_ERROR) {
        fprintf(stream, " %.4g", tidied(number.value * scale));
    } else if (number.error < VAST_ERROR) {
        fprintf(stream, " %.4g..%.4g", tidied(range.low * scale), tidied(range.high * scale));
    } else {
        fputs(" any", stream);
    }
}

static void say_numbers(FILE *stream, const char *label, const InexactVector *numbers, int count,
                        double scale) {
    fprintf(stream, "    %-16s", label);
    for (int i = 0; i < count; i++) {
        say_number(stream, numbers->at[i], scale);
    }
    fputc('\n', stream);
}

static void say_light(FILE *stream, const Lamp *lamp, const LitSurface *surface) {
    static const char *const LABELS[] = {[MATERIAL_AMBIENT] = "  ambient",
                                         [MATERIAL_DIFFUSE] = "  diffuse",
                                         [MATERIAL_SPECULAR] = "  specular"};
    const LightFactors factors = light_factors(lamp, surface);
    fprintf(stream, "    GL_LIGHT%-8d attenuation", lamp->light->number);
    say_number(stream, factors.attenuation, 1);
    fputs(", spot", stream);
    say_number(stream, factors.spot, 1);
    fputs(", n.VP", stream);
    say_number(stream, factors.diffuse, 1);
    if (lamp_shines(lamp, surface)) {
        fputs(", highlight", stream);
        say_number(stream, factors.specular, 1);
    }
    fputc('\n', stream);
    for (MaterialTerm term = MATERIAL_AMBIENT; term <= MATERIAL_SPECULAR; term++) {
        InexactVector color = {0};
        bool shows = false;
        for (int c = 0; c < 3; c++) {
            color.at[c] = light_term(lamp, surface, &factors, term, c);
            shows |= tidied(255 * (fabs(color.at[c].value) + color.at[c].error)) != 0;
        }
        if (shows) {
            say_numbers(stream, LABELS[term], &color, 3, 255);
        }
    }
}

static void say_vertex(FILE *stream, VertexRules *rules, const RangedVertex *vertex, Face face) {
    const RawLighting *lighting = &rules->batch->state->lighting;
    const Vec4 object = raw_value(rules->batch, ATTRIB_POSITION, vertex->index);
    const LitSurface surface = vertex_surface(rules, vertex, face);
    const InexactVector emission = exact_vector(surface.material[MATERIAL_EMISSION]);
    const InexactVector ambient =
        exact_vector(surface.material[MATERIAL_AMBIENT] * lighting->ambient);
    fprintf(stream, "  %-18s %g %g %g, %s material\n", "lit vertex", object[0], object[1],
            object[2], face == FACE_FRONT ? "front" : "back");
    say_numbers(stream, "eye position", &surface.point, 3, 1);
    say_numbers(stream, "eye normal", &surface.normal, 3, 1);
    say_numbers(stream, "emission", &emission, 3, 255);
    say_numbers(stream, "scene ambient", &ambient, 3, 255);
    for (int32_t i = 0; i < lighting->light_count; i++) {
        say_light(stream, &rules->lamps[i], &surface);
    }
    const InexactVector *colors = &vertex->data[DATUM_COLORS + 2 * face];
    say_numbers(stream, "primary", &colors[0], 4, 255);
    if (lighting->separate_specular) {
        say_numbers(stream, "secondary", &colors[1], 3, 255);
    }
}

void say_light_terms(FILE *stream, VertexStage *stage) {
    const SourcePrimitive *primitive = &stage->primitive;
    const bool is_flat = stage->rules.batch->state->shades_flat;
    const int32_t count = is_flat ? 1 : primitive->count;
    for (int32_t i = 0; i < count && i < MAX_TOLD_VERTICES; i++) {
        const uint32_t index = primitive->vertices[is_flat ? primitive->provoking : i];
        say_vertex(stream, &stage->rules, &stage->vertices[index],
                   colored_face(&stage->rules, stage->face));
    }
    if (count > MAX_TOLD_VERTICES) {
        fprintf(stream, "  %-18s %d more\n", "lit vertices", count - MAX_TOLD_VERTICES);
    }
}
