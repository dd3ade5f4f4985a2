/* Which GL a driver says that it is. */
#ifndef TOOLS_SCENES_ABILITIES_VERSION_H
#define TOOLS_SCENES_ABILITIES_VERSION_H

#include <stdbool.h>
#include <stdint.h>

/* ES_LITE is ES's Common-Lite profile, which takes no floating-point numbers. */
typedef enum { GL_API_UNKNOWN, GL_API_DESKTOP, GL_API_ES, GL_API_ES_LITE } GlApi;

typedef struct GlVersion {
    GlApi api;
    int32_t number; /* 15 for 1.5; 0 with GL_API_UNKNOWN */
} GlVersion;

/* From GL_VERSION, which may be NULL or any text. A desktop number that is no GL from 1.1 on is
 * taken for a library's own release number, and gives GL_API_UNKNOWN as junk does. */
GlVersion version_from_string(const char *text);

/* From a name such as "1.5" or "es1.1". "gl" is 1.5, and "es" and "es1" are ES 1.1. */
GlVersion version_from_name(const char *name);

static inline bool version_is_es(GlVersion version) {
    return version.api == GL_API_ES || version.api == GL_API_ES_LITE;
}

#endif
