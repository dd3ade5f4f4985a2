#include "tools/scene/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/api/data_size.h"
#include "tools/file/input.h"
#include "tools/file/path.h"
#include "tools/scene/bounds.h"
#include "tools/syntax/declaration.h"
#include "tools/syntax/expression.h"
#include "tools/syntax/png_pixels.h"

/* Clear of the small numbers that people pick by hand. */
enum { FIRST_GENERATED_NAME = 100001 };

static bool parse_png(Parser *parser, PixelRectangle rectangle, SceneArgument *pixels) {
    const Token *name = &parser->token;
    const bool is_absolute = name->string[0] == '/';
    const int length = name->string_length < PATH_MAX ? (int)name->string_length : PATH_MAX;
    Path path;
    if (!path_format(&path, parser->problem, "%s%s%.*s",
                     is_absolute ? "" : path_folder(parser->path).text, is_absolute ? "" : "/",
                     length, name->string)) {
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

static bool parse_arguments(Parser *parser, CallId id, SceneArgument *arguments) {
    const Signature *signature = &call_signatures[id];
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parser_sees(parser, ')')) {
            return wrong_count(signature, "few", parser->problem);
        }
        if (!(parameter->data ? parse_pointer(parser, id, i, arguments)
                              : parse_as(parser, parameter->type, &arguments[i]))) {
            return false;
        }
        if (!parser_sees(parser, ')') &&
            !(parser_sees(parser, ',') ? parser_advance(parser)
                                       : parser_expected(parser, "',' or ')'"))) {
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
    if (names.data->is_used) {
        return FAIL(parser->problem, "an earlier call has used this array, so it cannot change");
    }
    for (GLuint i = 0; i < (GLuint)count; i++) {
        memcpy(scene_bytes(names) + i * sizeof i, &(GLuint){first + i}, sizeof i);
    }
    return true;
}

static bool refuse_statement(Parser *parser) {
    const char *word = parser->token.text;
    if (parser->token.kind != TOKEN_NAME) {
        return parser_expected(parser, "a GL call or a declaration");
    }
    if (parser_find_variable(parser, word)) {
        return FAIL(parser->problem, "a scene cannot assign to '%s'; declare another variable",
                    word);
    }
    if (strcmp(word, "target") == 0) {
        return FAIL(parser->problem, "a scene has one target");
    }
    return FAIL(parser->problem, "'%s' is not %s", word,
                strncmp(word, "gl", 2) == 0 ? "a call that spangl has" : "a GL call or a type");
}

static bool parse_call(Parser *parser) {
    const Place place = parser->token.place;
    const CallId id = call_find(parser->token.text);
    if (id == CALL_COUNT) {
        return refuse_statement(parser);
    }
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    if (!parser_advance(parser) || !parser_expect(parser, '(') ||
        !parse_arguments(parser, id, arguments)) {
        return false;
    }
    const bool fine =
        generates_names(id)
            ? generate_names(parser, arguments[0].value.i, arguments[1])
            : scene_add_call(parser->scene, id, arguments, place.line, parser->problem);
    return parser_blame(parser, place, fine) && parser_expect(parser, ';');
}

static bool parse_target_arguments(Parser *parser, SceneTarget *target) {
    SceneArgument width;
    SceneArgument height;
    SceneArgument buffers = {.value.i = GL_DEPTH_BUFFER_BIT};
    if (!parse_as(parser, VALUE_INT, &width) || !parser_expect(parser, ',') ||
        !parse_as(parser, VALUE_INT, &height)) {
        return false;
    }
    if (parser_sees(parser, ',') &&
        !(parser_advance(parser) &&
          (parser_sees(parser, ')') || parse_as(parser, VALUE_BITFIELD, &buffers)))) {
        return false;
    }
    *target = (SceneTarget){(int32_t)width.value.i, (int32_t)height.value.i,
                            !(buffers.value.i & (GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT))};
    return parser_expect(parser, ')');
}

static bool parse_target(Parser *parser) {
    const Place place = parser->token.place;
    if (!parser_sees_word(parser, "target")) {
        return parser_expected(parser, "the size first, as in 'target(640, 480);'");
    }
    /* Expressions keep their arrays in a scene, so the size is read into one that is dropped. */
    SceneTarget target = {1, 1, false};
    parser->scene = scene_create(target, parser->problem);
    if (!parser->scene || !parser_advance(parser) || !parser_expect(parser, '(') ||
        !parse_target_arguments(parser, &target)) {
        return false;
    }
    scene_destroy(parser->scene);
    parser->scene = scene_create(target, parser->problem);
    return parser_blame(parser, place, parser->scene) && parser_expect(parser, ';');
}

static bool parse_statement(Parser *parser) {
    if (parser_sees(parser, ';')) {
        return parser_advance(parser);
    }
    const bool is_call = strncmp(parser->token.text, "gl", 2) == 0 || !parser_sees_type(parser);
    return is_call ? parse_call(parser) : parse_declaration(parser);
}

static bool parse_scene(Parser *parser) {
    if (!parser_advance(parser) || !parse_target(parser)) {
        return false;
    }
    while (parser->token.kind != TOKEN_END) {
        if (!parse_statement(parser)) {
            return false;
        }
    }
    return parser_blame(parser, parser->after_previous,
                        scene_check_end(parser->scene, parser->problem));
}

Scene *scene_parse(const char *text, size_t size, const char *path, Problem *problem) {
    Parser parser = {
        .lexer = lexer_start(text, size),
        .problem = problem,
        .path = path,
        .next_name = FIRST_GENERATED_NAME,
    };
    const bool fine = parse_scene(&parser);
    parser_free_variables(&parser);
    if (!fine) {
        problem_locate(problem, "%s:%d:%d", path, parser.blame.line, parser.blame.column);
        scene_destroy(parser.scene);
        return NULL;
    }
    return parser.scene;
}

Scene *scene_read(const char *path, Problem *problem) {
    size_t size;
    char *text = read_whole_file(path, SCENE_MAX_FILE_MIB, &size, problem);
    Scene *scene = text ? scene_parse(text, size, path, problem) : NULL;
    free(text);
    return scene;
}
