/* No stream of GL calls crashes, hangs or strays, and the kernels answer it as the model does.
 * SPANGL_FUZZ_PRINT=1 prints the calls of the inputs on the command line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/trust/call_stream.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *bytes, size_t capacity,
                                 unsigned seed);

static void append(CallStream *stream, const uint64_t *steps, size_t count) {
    const size_t room = STREAM_MAX_STEPS - stream->count;
    count = count < room ? count : room;
    memcpy(stream->steps + stream->count, steps, count * sizeof *steps);
    stream->count += count;
}

static CallStream read_stream(const uint8_t *bytes, size_t size) {
    CallStream stream = {0};
    size = size < sizeof stream.steps ? size : sizeof stream.steps;
    memcpy(stream.steps, bytes, size);
    stream.count = size / sizeof *stream.steps;
    return stream;
}

static size_t write_stream(const CallStream *stream, uint8_t *bytes, size_t capacity) {
    const size_t room = capacity / sizeof *stream->steps;
    const size_t size = (stream->count < room ? stream->count : room) * sizeof *stream->steps;
    memcpy(bytes, stream->steps, size);
    return size;
}

static size_t random_place(Random *random, const CallStream *stream) {
    return random_below(random, (uint32_t)stream->count + 1);
}

/* Replaces up to three steps with up to seven, or gives one step new values. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    Random random = {seed};
    CallStream old = read_stream(bytes, size);
    const size_t place = random_place(&random, &old);
    if (place < old.count && random_one_in(&random, 3)) {
        old.steps[place] ^= (uint64_t)random_bits(&random) << 16;
        return write_stream(&old, bytes, capacity);
    }
    const size_t resume = place + random_below(&random, 4);
    CallStream stream = {0};
    append(&stream, old.steps, place);
    append(&stream, stream_from_seed(seed).steps, random_below(&random, 8));
    if (resume < old.count) {
        append(&stream, old.steps + resume, old.count - resume);
    }
    return write_stream(&stream, bytes, capacity);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *bytes, size_t capacity,
                                 unsigned seed) {
    Random random = {seed};
    CallStream stream = read_stream(first, first_size);
    const CallStream rest = read_stream(second, second_size);
    stream.count = random_place(&random, &stream);
    const size_t place = random_place(&random, &rest);
    append(&stream, rest.steps + place, rest.count - place);
    return write_stream(&stream, bytes, capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const CallStream stream = read_stream(bytes, size);
    const RasterOptions options = stream_raster_options(&stream);
    CallMaker *make = getenv("SPANGL_FUZZ_PRINT") ? print_call : make_call;
    const uint64_t expected = stream_play(&stream, (StreamPlayer){.make = make});
    if (stream_play(&stream, (StreamPlayer){.raster = &options}) != expected) {
        fprintf(stderr, "%s on %d threads differs from the model\n", isa_name(options.isa),
                options.threads);
        abort();
    }
    return 0;
}
