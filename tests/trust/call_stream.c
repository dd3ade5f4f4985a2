#include "tests/trust/call_stream.h"

#include <inttypes.h>
#include <stdio.h>

#include "gl_subset/entry/life_cycle.h"
#include "oracle/model/model.h"
#include "tests/trust/random_step.h"
#include "tools/common/basics/hash.h"
#include "tools/scenes/scene/enum_names.h"

enum { LARGEST_SIDE = 80, STEPS_PER_SWITCH = 64 };

CallStream stream_from_seed(uint64_t seed) {
    Random random = {seed};
    CallStream stream = {.count = STREAM_MAX_STEPS / 2};
    for (size_t i = 0; i < stream.count; i++) {
        stream.steps[i] = random_bits(&random);
    }
    return stream;
}

RasterOptions stream_raster_options(const CallStream *stream) {
    Random random = {~stream->steps[0]};
    RasterOptions options = {.threads = random_int(&random, 1, 3)};
    do {
        options.isa = random_below(&random, ISA_COUNT);
    } while (!isa_available(options.isa));
    return options;
}

static Surface *random_surface(Random *random) {
    const SurfaceFormat usual = {.alpha = true, .depth = true, .stencil = true, .accum = true};
    const uint32_t bits = random_bits(random);
    const SurfaceFormat odd = {bits & 1, bits & 2, bits & 4, bits & 8, bits & 16};
    const int32_t width = random_int(random, 1, LARGEST_SIDE);
    const int32_t height = random_int(random, 1, LARGEST_SIDE);
    return surface_create(bits & 32 ? usual : odd, width, height);
}

/* The model's context needs the same instruction set, as a query shows the sign of a NaN. */
static Context *create_context(StreamPlayer player, Isa isa, Api api, Context *share) {
    return context_create(player.raster ? raster_create(*player.raster) : model_create(), isa, api,
                          share);
}

/* Goes on in a second context that shares objects, and sometimes destroys the first. */
static void switch_context(StreamPlayer player, Context **other, bool destroy) {
    Context *left = current_context;
    Context *entered = *other ? *other : create_context(player, left->isa, left->api, left);
    if (entered) {
        context_make_current(entered, left->draw_surface, left->read_surface);
        *other = destroy ? NULL : left;
        context_destroy(destroy ? left : NULL);
    }
}

static uint64_t hash_image(uint64_t hash, const Image *image) {
    for (int32_t y = 0; image && y < image->shape.height; y++) {
        hash =
            hash_bytes(hash, image_row(image, y, 0), (size_t)image->shape.width * sizeof(uint32_t));
    }
    return hash;
}

static uint64_t play_steps(const CallStream *stream, StreamPlayer player, const Surface *surface) {
    Caller caller = {.make = player.make ? player.make : make_call, .digest = HASH_START};
    Context *other = NULL;
    for (size_t i = 1; i < stream->count; i++) {
        if (stream->steps[i] % STEPS_PER_SWITCH == 1) {
            switch_context(player, &other, stream->steps[i] & STEPS_PER_SWITCH);
        } else {
            random_step(&caller, stream->steps[i]);
        }
    }
    context_destroy(other);
    context_finish(current_context);
    const uint64_t digest = hash_image(hash_image(caller.digest, surface->front), surface->back);
    return hash_image(digest, surface->depth_stencil);
}

uint64_t stream_play(const CallStream *stream, StreamPlayer player) {
    Random random = {stream->steps[0]};
    const Api api = random_one_in(&random, 8) ? API_ES : API_DESKTOP;
    Surface *surface = random_surface(&random);
    Context *context =
        surface ? create_context(player, stream_raster_options(stream).isa, api, NULL) : NULL;
    uint64_t digest = 0;
    if (context) {
        context_make_current(context, surface, surface);
        digest = play_steps(stream, player, surface);
        if (player.at_end) {
            player.at_end();
        }
        context_destroy(current_context);
    }
    surface_release(surface);
    return digest;
}

static void print_argument(const Parameter *parameter, Argument argument) {
    const char *name = enum_name((GLenum)argument.i);
    if (parameter->data != DATA_NONE) {
        fprintf(stderr, "%p", argument.p);
    } else if (parameter->type == VALUE_FLOAT || parameter->type == VALUE_DOUBLE) {
        fprintf(stderr, "%.9g", parameter->type == VALUE_FLOAT ? argument.f : argument.d);
    } else if (parameter->type == VALUE_ENUM && name) {
        fputs(name, stderr);
    } else {
        fprintf(stderr, "%" PRId64, argument.i);
    }
}

Argument print_call(CallId call, const Argument *arguments) {
    const Signature *signature = &call_signatures[call];
    fprintf(stderr, "%s(", signature->name);
    for (int i = 0; i < signature->parameter_count; i++) {
        fputs(i > 0 ? ", " : "", stderr);
        print_argument(&signature->parameters[i], arguments[i]);
    }
    fputs(");", stderr);
    const Argument result = make_call(call, arguments);
    const GLenum error = current_context->error;
    fprintf(stderr, "%s%s\n", error ? " // " : "", error ? enum_name(error) : "");
    return result;
}
