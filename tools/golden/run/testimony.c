#include "tools/golden/run/testimony.h"

void testimony_add(Testimony *testimony, const Notice *notice) {
    testimony->loaded_spangl = true;
    StringSet *set = notice->kind == NOTICE_DROPPED_CALL ? &testimony->dropped_calls
                     : notice->kind == NOTICE_GL_ERROR   ? &testimony->gl_errors
                                                         : NULL;
    Problem problem;
    if (set && !string_set_add(set, notice->text, &problem)) {
        testimony->is_incomplete = true;
    }
}

static bool weigh_driver(const Testimony *testimony, const char *program) {
    const char *other = testimony->other_driver.found.text;
    if (*other) {
        fprintf(stderr, "spangl: %s used another driver: %s\n", program, other);
    } else if (!testimony->loaded_spangl) {
        fprintf(stderr, "spangl: %s never loaded spangl\n", program);
    } else {
        return true;
    }
    fputs("  It must keep LD_LIBRARY_PATH and the other variables that it is given, and use the\n"
          "  system's libGL, libEGL or libOSMesa. --allow-any-driver accepts the run as it is.\n",
          stderr);
    return false;
}

static bool weigh_calls(const Testimony *testimony, const char *program, bool may_drop) {
    const StringList *calls = &testimony->dropped_calls.list;
    if (calls->count == 0 && !testimony->is_incomplete) {
        return true;
    }
    fprintf(stderr, "spangl: %s made calls that spangl does not have, and they did nothing:\n ",
            program);
    for (size_t i = 0; i < calls->count; i++) {
        fprintf(stderr, " %s", calls->items[i]);
    }
    fputs(may_drop
              ? "\n"
              : "\n  What it drew may be wrong. --allow-dropped-calls accepts the run as it is.\n",
          stderr);
    return may_drop;
}

bool testimony_weigh(const Testimony *testimony, const char *program, Allowances allowances) {
    const bool driver_counts = allowances.any_driver || weigh_driver(testimony, program);
    return weigh_calls(testimony, program, allowances.dropped_calls) && driver_counts;
}

void testimony_warn_of_errors(const Testimony *testimony) {
    for (size_t i = 0; i < testimony->gl_errors.list.count; i++) {
        fprintf(stderr, "spangl: warning: %s\n", testimony->gl_errors.list.items[i]);
    }
}

void testimony_free(Testimony *testimony) {
    string_set_free(&testimony->dropped_calls);
    string_set_free(&testimony->gl_errors);
    driver_search_free(&testimony->other_driver);
}
