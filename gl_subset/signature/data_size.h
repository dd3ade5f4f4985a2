/* How much a call reads or writes through a pointer, from its arguments. Any values are safe. */
#ifndef GL_SUBSET_SIGNATURE_DATA_SIZE_H
#define GL_SUBSET_SIGNATURE_DATA_SIZE_H

#include "gl_subset/pixel/addressing.h"
#include "gl_subset/signature/signature.h"

/* The arguments are an error, or do not alone decide the size. */
#define DATA_SIZE_UNKNOWN SIZE_MAX

/* In bytes, for the pointer that is parameter `index`. `store` applies to pixels. */
size_t call_data_size(CallId call, int index, const Argument *arguments, const PixelStore *store);

/* Whether data of this kind lies as the pixel storage modes say. */
static inline bool data_is_rectangle(DataKind kind) {
    return kind == DATA_PIXELS || kind == DATA_BITMAP || kind == DATA_STIPPLE;
}

/* For such a kind. */
PixelRectangle call_rectangle(CallId call, DataKind kind, const Argument *arguments);

/* The C type that holds a GL_FLOAT, a GL_UNSIGNED_SHORT_5_6_5 and so on, or VALUE_VOID. */
ValueType value_type_of(GLenum type);

/* What a pointer points to: for a void pointer, what the call's `type` says, or VALUE_VOID. */
ValueType call_element_type(CallId call, int index, const Argument *arguments);

/* In bytes, of one of glCallLists's names. 0 for a type that it does not take. */
size_t list_name_size(GLenum type);

#endif
