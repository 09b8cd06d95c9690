#include "embed/interpolator.h"

#include <fmt/format.h>

#include "base/errors.h"

namespace emaki {
namespace {

constexpr std::size_t kMostTemplates = 4096;
constexpr int kDeepestFill = 50;
constexpr std::string_view kFlags = "rstiqulc";
/// Follows a bracket that the player typed, in a string that has lost its type. See python/emaki/core/verbatim.py.
constexpr std::string_view kTyped = "\u2060";

/// The first of `marks` that is outside brackets and strings.
std::size_t find_outside(std::string_view text, std::string_view marks) {
    int depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (quote != 0) {
            if (letter == quote) quote = 0;
        } else if (depth == 0 && marks.find(letter) != std::string_view::npos && text.substr(at, 2) != "!=") {
            return at;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else {
            depth +=
                static_cast<int>(letter == '[' || letter == '(') - static_cast<int>(letter == ']' || letter == ')');
        }
    }
    return std::string_view::npos;
}

/// Appends what is outside brackets to `plain`, and calls `take_field` for what is inside.
template <class Take>
void split_fields(std::string_view text, std::string& plain, const Take& take_field) {
    for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[')) {
        plain += text.substr(0, open);
        text.remove_prefix(open + 1);
        if (text.starts_with('[') || text.starts_with(kTyped)) {
            plain += '[';
            if (text.starts_with('[')) text.remove_prefix(1);
            continue;
        }
        const std::size_t close = find_outside(text, "]");
        if (close == std::string_view::npos) throw GameError("a '[' in the text is not closed; write [[ for a bracket");
        take_field(text.substr(0, close));
        text.remove_prefix(close + 1);
    }
    plain += text;
}

Object method(const Object& text, const char* name) { return text.attr(name)({}); }

/// The variables of the named store `interpolate`, which only text sees. Empty if the game has no such store.
Object text_variables() {
    const Object store = Object::borrow(PyDict_GetItemString(PyImport_GetModuleDict(), "store.interpolate"));
    return store ? store.attr("__dict__") : store;
}

Object with_text_variables(const Object& scope) {
    const Object variables = text_variables();
    if (!variables) return scope;
    Object both = Object::steal(PyDict_Copy(variables.get()));
    if (scope) both.attr("update")({scope});
    return both;
}

}  // namespace

Interpolator::Field Interpolator::parse_field(std::string_view inside) {
    const std::size_t end = std::min(find_outside(inside, "!:"), inside.size());
    Field field{.source = std::string(inside.substr(0, end))};
    std::string_view rest = inside.substr(end);
    // The flags may come before the format or after it.
    if (const std::size_t mark = rest.starts_with('!') ? 0 : rest.find('!', 2); mark != std::string_view::npos) {
        const std::size_t flags_end = mark == 0 ? std::min(rest.find(':'), rest.size()) : rest.size();
        field.flags = rest.substr(mark + 1, flags_end - mark - 1);
        rest = mark == 0 ? rest.substr(flags_end) : rest.substr(0, mark);
    }
    std::erase(field.flags, '!');
    // As in Python, "[x=]" shows the expression and then its value.
    if (const std::size_t last = field.source.find_last_not_of(' ');
        last != std::string::npos && field.source[last] == '=') {
        field.before = field.source;
        field.source.resize(last);
        if (end == inside.size()) field.flags = "r";
    }
    if (field.flags.find_first_not_of(kFlags) != std::string::npos) {
        throw GameError(fmt::format("[{}] has an unknown flag: the flags are {}", inside, kFlags));
    }
    if (!rest.empty()) field.format = Object::string(rest.substr(1));
    const Object source = Object::name(field.source);
    if (PyUnicode_IsIdentifier(source.get()) == 1) field.name = source;
    PyObject* code = Py_CompileString(fmt::format("({})", field.source).c_str(), "<text>", Py_eval_input);
    if (code == nullptr || field.source.empty()) {
        PyErr_Clear();
        Py_XDECREF(code);
        throw GameError(fmt::format("[{}] is not an expression; write [[ for a bracket", inside));
    }
    field.code = Object::steal(code);
    return field;
}

Interpolator::Template Interpolator::parse(std::string_view text) {
    Template parsed;
    split_fields(text, parsed.tail, [&](std::string_view inside) {
        parsed.fields.push_back(parse_field(inside));
        parsed.fields.back().before.insert(0, std::exchange(parsed.tail, {}));
    });
    return parsed;
}

std::vector<std::string_view> Interpolator::fields_of(std::string_view text) {
    std::vector<std::string_view> fields;
    std::string plain;
    split_fields(text, plain, [&](std::string_view inside) { fields.push_back(inside); });
    return fields;
}

bool Interpolator::is_verbatim(const Object& value) {
    return PyUnicode_Check(value.get()) && !PyUnicode_CheckExact(value.get()) &&
           PyObject_IsInstance(value.get(), hooks_.Verbatim->get()) == 1;
}

Object Interpolator::evaluate(const Field& field, const Object& scope) {
    const Object& globals = python_.globals();
    if (field.name && (!scope || PyDict_CheckExact(scope.get()))) {
        if (Object value = scope ? scope.find(field.name) : Object()) return value;
        if (Object value = globals.find(field.name)) return value;
    }
    try {
        return Object::steal(PyEval_EvalCode(field.code.get(), globals.get(), (scope ? scope : globals).get()));
    } catch (const PythonError& error) {
        // Before Ren'Py 8.2, [prices[tea]] meant prices["tea"].
        const bool may_be_old = error.is(PyExc_NameError) || error.is(PyExc_KeyError) || error.is(PyExc_TypeError);
        if (!may_be_old || field.source.find('[') == std::string::npos) throw;
        try {
            return hooks_.read_old_field(field.source, scope);
        } catch (const PythonError&) {
            throw error;  // NOLINT(misc-throw-by-value-catch-by-reference): the newer reading's fault is the one to
                          // tell.
        }
    }
}

Object Interpolator::to_text(const Field& field, Object value, const Object& scope, int depth) {
    const auto has = [&](char flag) { return field.flags.find(flag) != std::string::npos; };
    const bool verbatim = is_verbatim(value);
    if (has('r')) {
        value = Object::steal(PyObject_Repr(value.get()));
    } else if (verbatim) {
        value = value.attr(has('q') ? "plain" : "markup");
    } else if (has('s')) {
        value = Object::steal(PyObject_Str(value.get()));
    }
    // Text is padded once the flags have changed it. Anything else needs its format to become text.
    const bool formats_last = field.format && !field.flags.empty() && PyUnicode_Check(value.get());
    value = Object::steal(PyObject_Format(value.get(), formats_last ? nullptr : field.format.get()));
    if (field.flags.empty()) return value;
    if (has('t') && !verbatim) value = translate(value);
    if (has('i') && !verbatim) value = fill(value, scope, depth + 1);
    if (has('q') || (has('r') && verbatim)) value = value.attr("replace")({Object::string("{"), Object::string("{{")});
    if (has('u')) value = method(value, "upper");
    if (has('l')) value = method(value, "lower");
    if (has('c')) {
        const Object first = method(Object::steal(PyUnicode_Substring(value.get(), 0, 1)), "upper");
        value = Object::steal(
            PyUnicode_Concat(first.get(), Object::steal(PyUnicode_Substring(value.get(), 1, PY_SSIZE_T_MAX)).get()));
    }
    return formats_last ? Object::steal(PyObject_Format(value.get(), field.format.get())) : std::move(value);
}

Object Interpolator::translate_by(const Object& table, const Object& text) {
    if (!PyUnicode_CheckExact(text.get())) return text;
    if (Object found = table.find(text)) return found;
    const std::string_view written = utf8_of(text.get());
    std::size_t open = written.find("{#");
    if (open == std::string_view::npos) return text;
    std::string untagged(written);
    for (; open != std::string::npos; open = untagged.find("{#", open))
        untagged.erase(open, std::min(untagged.find('}', open), untagged.size()) + 1 - open);
    Object found = table.find(Object::string(untagged));
    return found ? found : text;
}

/// Shared, since a field's own code may fill other texts.
std::shared_ptr<const Interpolator::Template> Interpolator::template_for(const Object& text) {
    const std::string_view written = utf8_of(text.get());
    if (const auto found = templates_.find(written); found != templates_.end()) return found->second;
    if (templates_.size() == kMostTemplates) templates_.clear();
    return templates_.emplace(written, std::make_shared<Template>(parse(written))).first->second;
}

bool Interpolator::append_field(std::string& filled, const Field& field, const Object& value, const Object& scope,
                                int depth) {
    filled += field.before;
    if (PyLong_CheckExact(value.get()) && !field.format && field.flags.empty()) {
        int overflow = 0;
        const fmt::format_int digits(PyLong_AsLongAndOverflow(value.get(), &overflow));
        if (overflow == 0) {
            filled.append(digits.data(), digits.size());
            return false;
        }
    }
    filled += utf8_of(to_text(field, value, scope, depth).get());
    return is_verbatim(value);
}

Object Interpolator::finish(std::string& filled, const Template& parsed, bool verbatim) {
    Object result = Object::string(filled += parsed.tail);
    return verbatim ? (*hooks_.Verbatim)({result}) : std::move(result);
}

Object Interpolator::fill(const Object& text, const Object& scope, int depth) {
    if (!has_fields(text.get())) return text;
    if (depth > kDeepestFill)
        throw GameError(fmt::format("text with the !i flag leads back to itself, or more than {} deep", kDeepestFill));
    bool verbatim = is_verbatim(text);
    const auto parsed = template_for(verbatim ? text.attr("template") : Object::steal(PyObject_Str(text.get())));
    const Object names = parsed->fields.empty() ? scope : with_text_variables(scope);
    std::string filled;
    for (const Field& field : parsed->fields)
        verbatim |= append_field(filled, field, evaluate(field, names), names, depth);
    return finish(filled, *parsed, verbatim);
}

std::optional<std::vector<std::string>> Interpolator::names_in(const Object& text) {
    if (!PyUnicode_CheckExact(text.get()) || text_variables()) return std::nullopt;
    std::vector<std::string> names;
    try {
        for (const Field& field : parse(utf8_of(text.get())).fields) {
            if (!field.name || field.flags.find('i') != std::string::npos) return std::nullopt;
            names.push_back(field.source);
        }
    } catch (const GameError&) {
        return std::nullopt;  // It fails when it is filled, if it ever is.
    }
    return names.empty() ? std::nullopt : std::optional(std::move(names));
}

Object Interpolator::fill_with(const Object& text, std::span<PyObject* const> values) {
    const auto parsed = template_for(text);
    if (values.size() != parsed->fields.size()) throw GameError("a text was given the wrong number of values");
    std::string filled;
    bool verbatim = false;
    for (std::size_t index = 0; index < values.size(); ++index)
        verbatim |= append_field(filled, parsed->fields[index], Object::borrow(values[index]), {}, 0);
    return finish(filled, *parsed, verbatim);
}

}  // namespace emaki
