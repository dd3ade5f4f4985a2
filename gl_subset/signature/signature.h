/* GL calls as data, for code that stores calls or reads them from text. */
#ifndef GL_SUBSET_SIGNATURE_SIGNATURE_H
#define GL_SUBSET_SIGNATURE_SIGNATURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "gl_subset/api/opengl.h"
#include "gl_subset/signature/name_hash.h"

/* CallId: CALL_BLEND_FUNC, CALL_COLOR3UB, ..., CALL_COUNT. An alias has its call's. */
#include "gl_call_ids.h"

enum { CALL_MAX_PARAMETERS = 11 };

typedef union Argument {
    int64_t i; /* every integer type */
    GLfloat f;
    GLdouble d;
    const void *p;
} Argument;

typedef enum {
    VALUE_VOID,
    VALUE_ENUM,
    VALUE_BITFIELD,
    VALUE_BOOLEAN,
    VALUE_BYTE,
    VALUE_UBYTE,
    VALUE_SHORT,
    VALUE_USHORT,
    VALUE_INT,
    VALUE_UINT,
    VALUE_FIXED,
    VALUE_INTPTR,
    VALUE_FLOAT,
    VALUE_DOUBLE,
    VALUE_POINTER,
} ValueType;

/* How much a call reads or writes through a pointer. */
typedef enum {
    DATA_NONE,           /* the parameter is not a pointer */
    DATA_FIXED,          /* Parameter.number values */
    DATA_COUNTED,        /* as many values as argument Parameter.number says */
    DATA_PARAMETER,      /* as many as pname has */
    DATA_LIST_NAMES,     /* n names of the given type */
    DATA_CONTROL_POINTS, /* by the target, the orders and the strides */
    DATA_MAP_QUERY,      /* an evaluator's or a pixel map's contents */
    /* The rest are offsets while the matching buffer object is bound. */
    DATA_ARRAY,       /* whatever later draws ask for */
    DATA_INDICES,     /* count indices of the given type */
    DATA_INDEX_LISTS, /* drawcount pointers to indices */
    DATA_PIXELS,      /* by the size, format, type and pixel-store state */
    DATA_BITMAP,      /* by the size and pixel-store state */
    DATA_STIPPLE,     /* a 32 by 32 bitmap */
    DATA_PIXEL_MAP,   /* mapsize values */
    DATA_COMPRESSED,  /* imageSize bytes */
    DATA_TEXTURE,     /* a whole level of the bound texture */
} DataKind;

typedef struct Parameter {
    char name[20];  /* gl.xml's */
    uint8_t type;   /* a ValueType: of the value, or of what the pointer points to */
    uint8_t data;   /* a DataKind */
    uint8_t number; /* see DataKind */
    bool is_output;
} Parameter;

enum {
    CALL_NOW = 1 << 0, /* never compiled into a display list */
    CALL_INSIDE_BEGIN = 1 << 1,
    CALL_IN_ES = 1 << 2, /* ES has it, or a variant of it */
    CALL_RETURNS = 1 << 3,
};

typedef struct Signature {
    const char *name;
    const Parameter *parameters;
    uint8_t parameter_count;
    uint8_t flags;
    CallId implemented_as; /* CALL_COLOR4F for CALL_COLOR3UB, and for itself */
} Signature;

typedef struct CallName {
    const char *name;
    CallId call;
} CallName;

extern const Signature call_signatures[CALL_COUNT];

/* Every name and alias, in strcmp()'s order. */
extern const CallName call_names[];
extern const size_t call_name_count;
extern const NameSlots call_name_slots;

/* CALL_COUNT for a name that is not in the table. */
CallId call_find(const char *name);

/* The position of the parameter with this name, or -1. */
int call_parameter_index(CallId call, const char *name);

/* The integer argument with this name, or `absent` when the call has none. */
int64_t call_integer(CallId call, const Argument *arguments, const char *name, int64_t absent);

static inline bool call_runs_lists(CallId id) {
    return id == CALL_CALL_LIST || id == CALL_CALL_LISTS;
}

static inline bool call_draws_many(CallId id) {
    return id == CALL_MULTI_DRAW_ARRAYS || id == CALL_MULTI_DRAW_ELEMENTS;
}

/* In bytes; 1 for VALUE_VOID. */
size_t value_size(ValueType type);

/* The address of an entry point, to be cast to its own type. */
typedef void (*GlFunction)(void);

#endif
