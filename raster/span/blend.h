/* Blending and logic operations on fragments (sections 4.1.8 and 4.1.10). */
#ifndef RASTER_SPAN_BLEND_H
#define RASTER_SPAN_BLEND_H

#include "raster/program.h"
#include "raster/span/pixels.h"

INLINE Color grey(F value) {
    return (Color){value, value, value, value};
}

INLINE Color unit_color(Color color) {
    return (Color){unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
}

/* For the even factors. */
INLINE Color plain_factor(BlendFactor factor, Color s, Color d, const float constant[4]) {
    switch (factor) {
    case FACTOR_ZERO:
        return grey(splat(0.0f));
    case FACTOR_SRC_COLOR:
        return unit_color(s);
    case FACTOR_SRC_ALPHA:
        return grey(unit(s.a));
    case FACTOR_DST_COLOR:
        return unit_color(d);
    case FACTOR_DST_ALPHA:
        return grey(unit(d.a));
    case FACTOR_CONSTANT_COLOR:
        return unit_color(splat_color(constant));
    case FACTOR_CONSTANT_ALPHA:
        return grey(unit(splat(constant[3])));
    default: {
        const F f = min_f(unit(s.a), 1.0f - unit(d.a));
        return (Color){f, f, f, splat(1.0f)};
    }
    }
}

INLINE Color weigh(Color color, BlendFactor factor, Color s, Color d, const float constant[4]) {
    Color f = plain_factor(factor & ~1U, s, d, constant);
    if (factor & 1) {
        f = (Color){1.0f - f.r, 1.0f - f.g, 1.0f - f.b, 1.0f - f.a};
    }
    return (Color){color.r * f.r, color.g * f.g, color.b * f.b, color.a * f.a};
}

INLINE Color subtract_colors(Color a, Color b) {
    return (Color){a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a};
}

INLINE Color apply_rule(BlendRule rule, Color s, Color d, const float constant[4]) {
    if (rule.equation == EQUATION_MIN) {
        return (Color){min_f(s.r, d.r), min_f(s.g, d.g), min_f(s.b, d.b), min_f(s.a, d.a)};
    }
    if (rule.equation == EQUATION_MAX) {
        return (Color){max_f(s.r, d.r), max_f(s.g, d.g), max_f(s.b, d.b), max_f(s.a, d.a)};
    }
    const Color x = weigh(s, rule.source, s, d, constant);
    const Color y = weigh(d, rule.destination, s, d, constant);
    if (rule.equation == EQUATION_ADD) {
        return (Color){x.r + y.r, x.g + y.g, x.b + y.b, x.a + y.a};
    }
    return rule.equation == EQUATION_SUBTRACT ? subtract_colors(x, y) : subtract_colors(y, x);
}

INLINE U logic_operation(LogicOp op, U s, U d) {
    const U where_set = select_bits(d, splat_u(0U - (op & 1U)), splat_u(0U - (op >> 1 & 1U)));
    const U where_clear =
        select_bits(d, splat_u(0U - (op >> 2 & 1U)), splat_u(0U - (op >> 3 & 1U)));
    return select_bits(s, where_set, where_clear);
}

/* The pixels to store. `kind` is Program.blend_kind, as a constant. */
INLINE U blend(const Program *program, BlendKind kind, Color source, U stored) {
    const Blend *state = &program->blend;
    if (kind == BLEND_NONE) {
        return pack(source);
    }
    if (kind == BLEND_ANY && program->logic_op != LOGIC_COPY) {
        return logic_operation(program->logic_op, pack(source), stored);
    }
    const Color destination = unpack(stored);
    const BlendRule rule = kind == BLEND_ANY ? state->rgb : blend_kind_rule(kind);
    Color color = apply_rule(rule, source, destination, state->constant);
    if (kind == BLEND_ANY && program->separate_alpha) {
        color.a = apply_rule(state->alpha, source, destination, state->constant).a;
    }
    return pack(color);
}

#endif
