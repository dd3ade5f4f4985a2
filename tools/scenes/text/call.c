#include "tools/scenes/text/call.h"

#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/scene/bounds.h"
#include "tools/scenes/text/data_file.h"
#include "tools/scenes/text/expression.h"
#include "tools/scenes/text/glu.h"
#include "tools/scenes/text/png_pixels.h"

static bool parse_png(Parser *parser, PixelRectangle rectangle, SceneArgument *pixels) {
    Path path;
    if (!parse_file_name(parser, &path)) {
        return false;
    }
    pixels->data = scene_add_png(parser->scene, path.text, rectangle, parser->problem);
    return pixels->data && parser_advance(parser);
}

/* The arguments before `index` have been read. They include any format and type. */
static bool parse_pointer(Parser *parser, CallId id, int index, SceneArgument *arguments) {
    const Parameter *parameter = &call_signatures[id].parameters[index];
    Argument values[CALL_MAX_PARAMETERS] = {0};
    scene_values(id, arguments, values);
    if (parser->token.kind == TOKEN_STRING) {
        return parameter->data == DATA_PIXELS && !parameter->is_output
                   ? parse_png(parser, call_rectangle(id, DATA_PIXELS, values), &arguments[index])
                   : FAIL(parser->problem, "only pixels can come from a PNG file");
    }
    if (!parser_sees(parser, '{')) {
        return parse_as(parser, VALUE_POINTER, &arguments[index]);
    }
    Value array;
    if (!parse_initializer(parser, (ArrayType){call_element_type(id, index, values), 1, {0}},
                           &array)) {
        return false;
    }
    arguments[index] = array.address;
    return true;
}

static bool wrong_count(const Signature *signature, const char *how, Problem *problem) {
    char names[CALL_MAX_PARAMETERS * (sizeof signature->parameters->name + 2)] = "";
    char *end = names;
    for (int i = 0; i < signature->parameter_count; i++) {
        end = stpcpy(stpcpy(end, i ? ", " : ""), signature->parameters[i].name);
    }
    return FAIL(problem, "too %s arguments for %s(%s)", how, signature->name, names);
}

/* `id` matters only to pointers. */
static bool parse_arguments(Parser *parser, const Signature *signature, CallId id,
                            SceneArgument *arguments) {
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parser_sees(parser, ')')) {
            return wrong_count(signature, "few", parser->problem);
        }
        if (!(parameter->data ? parse_pointer(parser, id, i, arguments)
                              : parse_as(parser, parameter->type, &arguments[i]))) {
            return false;
        }
        if (!parser_end_item(parser, ')')) {
            return false;
        }
    }
    return parser_sees(parser, ')') ? parser_advance(parser)
                                    : wrong_count(signature, "many", parser->problem);
}

static bool generates_names(CallId id) {
    return id == CALL_GEN_TEXTURES || id == CALL_GEN_BUFFERS || id == CALL_GEN_QUERIES ||
           id == CALL_GEN_FRAMEBUFFERS || id == CALL_GEN_RENDERBUFFERS;
}

/* The reader picks the names, so that they are the same on every driver. */
static bool generate_names(Parser *parser, int64_t count, SceneArgument names) {
    GLuint first;
    if (!parser_take_names(parser, count, &first)) {
        return false;
    }
    if (!names.data || !bounds_hold(names, VALUE_UINT, (size_t)count)) {
        return FAIL(parser->problem, "the names need an array of %d GLuint", (int)count);
    }
    names.data = scene_data_to_change(parser->scene, names.data, parser->problem);
    for (GLuint i = 0; names.data && i < (GLuint)count; i++) {
        memcpy(scene_bytes(names) + i * sizeof i, &(GLuint){first + i}, sizeof i);
    }
    return names.data;
}

bool parser_sees_call(const Parser *parser) {
    return call_find(parser->token.text) != CALL_COUNT || glu_find(parser->token.text);
}

static bool add_call(Parser *parser, CallId id, const SceneArgument *arguments, int32_t line) {
    return generates_names(id)
               ? generate_names(parser, arguments[0].value.i, arguments[1])
               : scene_add_call(parser->scene, id, arguments, line, parser->problem);
}

bool parse_call(Parser *parser) {
    const Place place = parser->token.place;
    const CallId id = call_find(parser->token.text);
    const GluCall *glu = id == CALL_COUNT ? glu_find(parser->token.text) : NULL;
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    return parser_advance(parser) && parser_expect(parser, '(') &&
           parse_arguments(parser, glu ? &glu->signature : &call_signatures[id], id, arguments) &&
           parser_blame(parser, place,
                        glu ? glu->add(parser->scene, arguments, place.line, parser->problem)
                            : add_call(parser, id, arguments, place.line));
}
