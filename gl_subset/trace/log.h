/* A frame's calls as bytes, which go from a driver to `spangl run`.
 *
 * Each call is a LogEntry and then an Argument for each parameter. A pointer's is followed by a
 * 64-bit size and that many bytes, padded to a multiple of 8. With LOG_NO_DATA for a size, the
 * pointer is NULL or an offset into a buffer object. */
#ifndef GL_SUBSET_TRACE_LOG_H
#define GL_SUBSET_TRACE_LOG_H

#include <stddef.h>
#include <stdint.h>

#define LOG_NO_DATA UINT64_MAX
#define LOG_MAX_SIZE ((size_t)2 << 30)

/* Calls that only put back what a buffer held before the frame. They leave the state as it was, so
 * a frame that never looks at those contents can do without them. */
enum {
    RESTORES_COLOR = 1 << 0,
    RESTORES_DEPTH = 1 << 1,
    RESTORES_STENCIL = 1 << 2,
    RESTORES_ACCUM = 1 << 3,
    RESTORES_ALL = (1 << 4) - 1,
};

typedef struct LogEntry {
    uint16_t call;    /* a CallId */
    uint16_t variant; /* the one that the program called, or CALL_COUNT */
    uint32_t restores;
} LogEntry;

typedef struct CallLog {
    uint8_t *bytes; /* NULL when there is no log */
    size_t size;
} CallLog;

static inline size_t log_padded(size_t size) {
    return (size + 7) & ~(size_t)7;
}

#endif
