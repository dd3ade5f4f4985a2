/* Draws vertices by whichever means a driver has: glBegin, or arrays. */
#ifndef TOOLS_SCENES_TRANSLATION_BATCH_H
#define TOOLS_SCENES_TRANSLATION_BATCH_H

#include "gl_subset/vertex/stream.h"
#include "tools/scenes/translation/grouping.h"
#include "tools/scenes/translation/translator.h"

/* All zeros gives no values, and leaves the driver's current one to apply. */
typedef struct Column {
    Stream stream;
    const ShadowArray *array; /* the meant scene's, if the driver can be pointed at it */
} Column;

typedef struct VertexBatch {
    GLenum mode;
    Column columns[CLIENT_ARRAY_COUNT];
    const GroupedVertex *corners;
    size_t count;
    /* NULL, or the call that drew the batch from arrays, if the driver can be told it as it is. */
    const Call *call;
    bool is_from_arrays;
} VertexBatch;

/* Of vectors that lie `stride` bytes apart, which may be 0. */
Column column_of_vectors(const Vec4 *first, size_t stride);

Vec4 column_read(const Column *column, uint32_t element);

/* Whether primitives of this mode can be drawn at all, under the state of the moment. */
bool batch_check_mode(Translator *translator, GLenum mode);

/* For a mode that passes that check. Afterwards the driver has the current values of `after` for
 * the kinds that had columns. */
bool tell_batch(Translator *translator, const VertexBatch *batch, const GatheredVertex *after);

#endif
