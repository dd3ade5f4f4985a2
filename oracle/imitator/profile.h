/* A profile: the handful of choices that make up a driver's arithmetic, and its text form.
 * docs/reference/drivers.md lists the choices. */
#ifndef ORACLE_IMITATOR_PROFILE_H
#define ORACLE_IMITATOR_PROFILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Each has one of the values below it. The first of them, 0, is what spangl does. */
typedef enum {
    TRAIT_SUBPIXEL_BITS,
    TRAIT_VERTICAL_TIES,
    TRAIT_HORIZONTAL_TIES,
    TRAIT_QUAD_SPLIT,
    TRAIT_PLANE_ORIGIN,
    TRAIT_MULTIPLY_ADD,
    TRAIT_LINEAR_FILTER,
    TRAIT_FIXED_POINT_WRAPS,
    TRAIT_TEXTURE_BORDERS,
    TRAIT_LEVEL_OF_DETAIL,
    TRAIT_MAGNIFICATION_LIMIT,
    TRAIT_ENVIRONMENT_LERP,
    TRAIT_ALPHA_TEST,
    TRAIT_BLEND_SOURCE,
    TRAIT_BLEND_PRODUCTS,
    TRAIT_COUNT,
} Trait;

/* TRAIT_SUBPIXEL_BITS is the number of bits short of 8. */
enum { TIES_LEFT, TIES_RIGHT };
enum { TIES_BOTTOM, TIES_TOP };
enum { SPLIT_FROM_PROVOKING, SPLIT_FROM_FIRST };
enum { ORIGIN_VERTEX, ORIGIN_CORNER };
enum { MULTIPLY_THEN_ADD, MULTIPLY_ADD_FUSED };
enum { LERP_FLOAT, LERP_HALF_UP, LERP_EVEN_STEP, LERP_FLOAT_WITH_FIXED_WEIGHTS };
enum { FIXED_ON_ALL_WRAPS, FIXED_ON_REPEAT_AND_EDGE };
enum { BORDERS_KEPT, BORDERS_DROPPED };
enum { DETAIL_PER_PIXEL, DETAIL_PER_QUAD };
enum { LIMIT_AS_SPECIFIED, LIMIT_ZERO };
enum { MIX_DIFFERENCE, MIX_WEIGHTED_SUM };
enum { ALPHA_ROUNDED, ALPHA_UNROUNDED };
enum { SOURCE_UNROUNDED, SOURCE_ROUNDED };
enum { PRODUCTS_UNROUNDED, PRODUCTS_ROUNDED, PRODUCTS_SHIFTED };

typedef struct Profile {
    uint8_t choice[TRAIT_COUNT];
} Profile;

int trait_choice_count(Trait trait);

/* A sentence that says what the profile's driver does about a trait. */
const char *profile_sentence(const Profile *profile, Trait trait);

/* One line for each trait. */
void profile_write(const Profile *profile, FILE *stream);

typedef struct ProfileMistake {
    int32_t line;
    char cause[200];
} ProfileMistake;

/* Reads lines of a trait and its value. A trait that is left out is as in spangl. Allows blank
 * lines and # comments. A line ends with LF alone. */
bool profile_parse(const char *text, Profile *profile, ProfileMistake *mistake);

#endif
