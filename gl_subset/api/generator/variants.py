"""The rules that turn a variant's arguments into those of the call that is implemented.

Each rule returns the statements that come before that call, its arguments, and what follows it.
"""

CASTS = {
    ("GLshort", "GLfloat"): "(GLfloat){}",
    ("GLubyte", "GLfloat"): "(GLfloat){}",
    ("GLint", "GLfloat"): "int_to_float({})",
    ("GLdouble", "GLfloat"): "double_to_float({})",
    ("GLfixed", "GLfloat"): "fixed_to_float({})",
    ("GLclampx", "GLfloat"): "fixed_to_float({})",
    ("GLfloat", "GLdouble"): "float_to_double({})",
    ("GLfixed", "GLdouble"): "fixed_to_double({})",
}
INTEGERS = ("GLbyte", "GLubyte", "GLshort", "GLushort", "GLint", "GLuint")
NORMALIZATIONS = CASTS | {(t, "GLfloat"): f"normalize_{t[2:]}({{}})" for t in INTEGERS}
PLURALS = {"GLint": "ints", "GLfloat": "floats", "GLdouble": "doubles", "GLfixed": "fixed"}


def _scalars(command):
    for p in command.parameters:
        if p.is_pointer:
            yield from ((f"{p.name}[{i}]", p.base) for i in range(int(p.length)))
        else:
            yield p.name, p.base


def _componentwise(call, conversions, order=None):
    given = list(_scalars(call.command))
    wanted = [base for _, base in _scalars(call.target.command)]
    values = [
        value if base == to else conversions[base, to].format(value)
        for (value, base), to in zip(given, wanted)
    ]
    defaults = ["0", "0", "0", "1"][: wanted.count("GLfloat")]
    values += defaults[len(defaults) - (len(wanted) - len(values)) :]
    if order:
        values = [values[i] for i in order]
    *leading, last = call.target.command.parameters
    if last.is_pointer:
        values[len(leading) :] = [f"(const {last.base}[]){{{', '.join(values[len(leading):])}}}"]
    return [], values, []


def cast(call):
    return _componentwise(call, CASTS)


def normalize(call):
    return _componentwise(call, NORMALIZATIONS)


def transpose(call):
    return _componentwise(call, CASTS, [i % 4 * 4 + i // 4 for i in range(16)])


def parameter(call):
    last = call.command.parameters[-1]
    source = last.name if last.is_pointer else "&" + last.name
    before = [f"if (!dispatch_takes_one({call.id}, pname)) return;"] * (not last.is_pointer)
    before += [
        "GLfloat values[PARAMETER_MAX_COUNT] = {0};",
        f"parameter_from_{PLURALS[last.base]}(pname, {source}, values);",
    ]
    return before, call.command.names[:-1] + ["values"], []


def query(call):
    last = call.command.parameters[-1]
    before = [
        "GLfloat values[PARAMETER_MAX_COUNT];",
        "answer_prepare(values, PARAMETER_MAX_COUNT);",
    ]
    after = [f"parameter_to_{PLURALS[last.base]}(pname, values, {last.name});"]
    return before, call.command.names[:-1] + ["values"], after


def counted(call):
    others = [name for name in call.command.names if name != "count"]
    return ["arrays_give_count(count);"], others, ["arrays_give_count(0);"]


RULES = {rule.__name__: rule for rule in (cast, normalize, transpose, parameter, query, counted)}
