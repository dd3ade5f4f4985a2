/* Calls and questions as plain numbers, for the tables that quizzes are made from. All of it is for
 * use while recording. */
#ifndef TOOLS_SCENES_ANSWERS_PHRASE_H
#define TOOLS_SCENES_ANSWERS_PHRASE_H

#include "tools/scenes/recorder/record.h"

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* No version or extension gives it a meaning. */
enum { BAD_ENUM = 0x0BAD };

/* The numbers go to the scalar parameters in order. In a call, a short array takes the rest. */
typedef struct Phrase {
    CallId id;
    double numbers[CALL_MAX_PARAMETERS];
} Phrase;

/* As an initialiser, and as a value. */
#define USE(call, ...)                                                                             \
    {                                                                                              \
        CALL_##call, {                                                                             \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define PHRASE(call, ...) ((Phrase){CALL_##call, {__VA_ARGS__}})

/* The parameter that takes the number at `slot`, or NULL. */
const Parameter *phrase_parameter(CallId id, int slot);

void phrase_call(Phrase phrase);
void phrase_misuse(Phrase phrase);
void phrase_expect(Phrase phrase, const AllowedValue *allowed, int32_t count);

/* The same for values that are each within `slack` of these, and that nothing follows. */
void phrase_expect_near(Phrase phrase, double slack, const double *values, int32_t count);

#define EXPECT_NEAR(phrase, slack, ...)                                                            \
    phrase_expect_near(phrase, slack, (const double[]){__VA_ARGS__},                               \
                       LENGTH_OF(((const double[]){__VA_ARGS__})))
#define EXPECT(phrase, ...) EXPECT_NEAR(phrase, 0, __VA_ARGS__)
#define EXPECT_ALLOWED(phrase, ...)                                                                \
    phrase_expect(phrase, (const AllowedValue[]){__VA_ARGS__},                                     \
                  LENGTH_OF(((const AllowedValue[]){__VA_ARGS__})))

AllowedValue phrase_untouched(Phrase phrase);

void expect_error(GLenum error);

/* Misuses the call between glBegin and glEnd. */
void misuse_in_primitive(Phrase phrase);

typedef enum { ANY_API, DESKTOP_ONLY } QuizApi;

/* Starts a quiz. Its name is made small, and loses the "GL_" or "gl" that a word starts with. */
__attribute__((format(printf, 2, 3))) void open_quiz(QuizApi api, const char *format, ...);

#endif
