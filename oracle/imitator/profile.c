#include "oracle/imitator/profile.h"

#include <string.h>

enum { MAX_CHOICES_OF_TRAIT = 5, MAX_QUOTED = 40 };

typedef struct Choice {
    const char *word, *sentence;
} Choice;

static const struct {
    const char *name;
    Choice choices[MAX_CHOICES_OF_TRAIT];
} TRAITS[TRAIT_COUNT] = {
    [TRAIT_SUBPIXEL_BITS] = {"subpixel-bits",
                             {
                                 {"8", "Vertices snap to 1/256 pixel, or finer."},
                                 {"7", "Vertices snap to 1/128 pixel."},
                                 {"6", "Vertices snap to 1/64 pixel."},
                                 {"5", "Vertices snap to 1/32 pixel."},
                                 {"4", "Vertices snap to 1/16 pixel."},
                             }},
    [TRAIT_VERTICAL_TIES] = {"side-edges",
                             {
                                 {"left", "A pixel centre on a left edge is covered."},
                                 {"right", "A pixel centre on a right edge is covered."},
                             }},
    [TRAIT_HORIZONTAL_TIES] = {"level-edges",
                               {
                                   {"bottom",
                                    "A pixel centre on a horizontal bottom edge is covered."},
                                   {"top", "A pixel centre on a horizontal top edge is covered."},
                               }},
    [TRAIT_QUAD_SPLIT] = {"quad-split",
                          {
                              {"provoking",
                               "A quad is split at the vertex that gives a flat colour."},
                              {"first", "A quad is split at its first vertex."},
                          }},
    [TRAIT_PLANE_ORIGIN] = {"plane-origin",
                            {
                                {"vertex", "Values are interpolated from a vertex."},
                                {"corner",
                                 "Values are interpolated from the window's top left corner."},
                            }},
    [TRAIT_MULTIPLY_ADD] = {"multiply-add",
                            {
                                {"separate",
                                 "Interpolation rounds each multiplication and each addition."},
                                {"fused", "Interpolation uses fused multiply-adds."},
                            }},
    [TRAIT_LINEAR_FILTER] =
        {"linear-filter",
         {
             {"float", "LINEAR filters in floating point."},
             {"half-up", "LINEAR has 8-bit weights, and rounds each lerp to 8 bits, halves up."},
             {"even-step",
              "LINEAR has 8-bit weights, and rounds (b - a) * w in each lerp, ties to even."},
             {"8-bit-weights", "LINEAR has 8-bit weights, and does not round its lerps."},
         }},
    [TRAIT_FIXED_POINT_WRAPS] = {"filter-wraps",
                                 {
                                     {"all", "LINEAR does the same under every wrap mode."},
                                     {"repeat-and-edge",
                                      "Under wrap modes other than REPEAT and CLAMP_TO_EDGE, "
                                      "LINEAR filters in floating point."},
                                 }},
    [TRAIT_TEXTURE_BORDERS] = {"texture-borders",
                               {
                                   {"kept", "A texture's border texels are sampled."},
                                   {"dropped", "A texture's border texels are dropped."},
                               }},
    [TRAIT_LEVEL_OF_DETAIL] =
        {"level-of-detail",
         {
             {"pixel", "The level of detail is a true logarithm, found at each pixel."},
             {"quad",
              "The level of detail is a piecewise linear logarithm, shared by 2 x 2 pixels."},
         }},
    [TRAIT_MAGNIFICATION_LIMIT] =
        {"magnification-limit",
         {
             {"specified",
              "Magnification ends at a level of detail of 0.5 where the filters call for that."},
             {"zero", "Magnification always ends at a level of detail of 0."},
         }},
    [TRAIT_ENVIRONMENT_LERP] = {"environment-lerp",
                                {
                                    {"difference", "A texture function mixes as a + (b - a) * w."},
                                    {"sum", "A texture function mixes as a * (1 - w) + b * w."},
                                }},
    [TRAIT_ALPHA_TEST] = {"alpha-test",
                          {
                              {"rounded", "The alpha test compares 8-bit values."},
                              {"float", "The alpha test compares unrounded values."},
                          }},
    [TRAIT_BLEND_SOURCE] = {"blend-source",
                            {
                                {"float", "A fragment reaches blending unrounded."},
                                {"rounded", "A fragment is rounded to 8 bits before blending."},
                            }},
    [TRAIT_BLEND_PRODUCTS] = {"blend-products",
                              {
                                  {"float", "A blend is rounded once, at the end."},
                                  {"rounded", "Each product of a blend is rounded to 8 bits."},
                                  {"shifted",
                                   "Each product t of a blend becomes (t + (t >> 8) + 128) >> 8."},
                              }},
};

int trait_choice_count(Trait trait) {
    int count = 0;
    while (count < MAX_CHOICES_OF_TRAIT && TRAITS[trait].choices[count].word) {
        count++;
    }
    return count;
}

const char *profile_sentence(const Profile *profile, Trait trait) {
    return TRAITS[trait].choices[profile->choice[trait]].sentence;
}

void profile_write(const Profile *profile, FILE *stream) {
    for (int i = 0; i < TRAIT_COUNT; i++) {
        fprintf(stream, "%-20s %s\n", TRAITS[i].name, TRAITS[i].choices[profile->choice[i]].word);
    }
}

typedef struct ProfileWord {
    const char *start;
    size_t length;
} ProfileWord;

/* Empty at the end of a line, and at a comment. */
static ProfileWord next_word(const char **text) {
    const char *start = *text + strspn(*text, " \t");
    const ProfileWord word = {start, strcspn(start, " \t\n#")};
    *text = start + word.length;
    return word;
}

static bool word_is(ProfileWord word, const char *text) {
    return strlen(text) == word.length && memcmp(word.start, text, word.length) == 0;
}

static int quoted_length(ProfileWord word) {
    return word.length < MAX_QUOTED ? (int)word.length : MAX_QUOTED;
}

static bool parse_choice(Trait trait, ProfileWord value, Profile *profile,
                         ProfileMistake *mistake) {
    char words[80] = "";
    for (int i = 0; i < trait_choice_count(trait); i++) {
        const char *word = TRAITS[trait].choices[i].word;
        if (word_is(value, word)) {
            profile->choice[trait] = (uint8_t)i;
            return true;
        }
        const size_t used = strlen(words);
        snprintf(words + used, sizeof words - used, "%s%s", i > 0 ? ", " : "", word);
    }
    snprintf(mistake->cause, sizeof mistake->cause, "%s is one of %s, not '%.*s'",
             TRAITS[trait].name, words, quoted_length(value), value.start);
    return false;
}

static bool parse_line(const char *line, Profile *profile, ProfileMistake *mistake) {
    const ProfileWord name = next_word(&line);
    const ProfileWord value = next_word(&line);
    if (next_word(&line).length > 0) {
        snprintf(mistake->cause, sizeof mistake->cause, "a line has one trait and one value");
        return false;
    }
    for (int i = 0; i < TRAIT_COUNT; i++) {
        if (word_is(name, TRAITS[i].name)) {
            return parse_choice((Trait)i, value, profile, mistake);
        }
    }
    snprintf(mistake->cause, sizeof mistake->cause, "'%.*s' is not a trait", quoted_length(name),
             name.start);
    return name.length == 0;
}

bool profile_parse(const char *text, Profile *profile, ProfileMistake *mistake) {
    *profile = (Profile){0};
    for (mistake->line = 1; *text; mistake->line++) {
        if (!parse_line(text, profile, mistake)) {
            return false;
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return true;
}
