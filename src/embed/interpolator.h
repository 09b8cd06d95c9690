#pragma once

#include <memory>
#include <optional>
#include <span>

#include "embed/interpreter.h"

namespace emaki {

/// Fills in the `[brackets]` of text. What the player typed (a `Verbatim`) is never read as brackets or tags.
class Interpolator {
public:
    Interpolator(Interpreter& python, InterpolationHooks hooks) : python_(python), hooks_(std::move(hooks)) {}

    /// Whether `fill` could give anything but `text` itself.
    static bool has_fields(PyObject* text) {
        return !PyUnicode_CheckExact(text) || PyUnicode_FindChar(text, '[', 0, PyUnicode_GET_LENGTH(text), 1) >= 0;
    }

    /// Gives markup. Names are looked for in `scope`, which may be empty, then in the store `interpolate`, and then in
    /// the store. Throws GameError for a field that is not closed or has an unknown flag.
    Object fill(const Object& text, const Object& scope) { return fill(text, scope, 0); }

    /// The names in a text whose fields are all bare names, and need no other variable. Empty for any other value.
    static std::optional<std::vector<std::string>> names_in(const Object& text);
    /// Fills such a text with a value for each of those names.
    Object fill_with(const Object& text, std::span<PyObject* const> values);

    /// What stands inside each pair of brackets. Throws GameError for one that is not closed.
    static std::vector<std::string_view> fields_of(std::string_view text);
    /// The code of one of those. Throws GameError if it is no expression, or has an unknown flag.
    static Object compile_field(std::string_view inside) { return parse_field(inside).code; }

    /// `table` is the language's dict of strings.
    void use_strings(Object table) { strings_ = PyDict_GET_SIZE(table.get()) > 0 ? std::move(table) : Object(); }
    /// In the present language. Gives back what has no translation, and what is finished or was typed.
    [[nodiscard]] Object translate(const Object& text) const { return strings_ ? translate_by(strings_, text) : text; }
    static Object translate_by(const Object& table, const Object& text);

private:
    struct Field {
        std::string before;
        std::string source;
        Object name;  ///< Set if the expression is just a name.
        Object code;
        Object format;
        std::string flags;
    };

    struct Template {
        std::vector<Field> fields;
        std::string tail;
    };

    static Template parse(std::string_view text);
    static Field parse_field(std::string_view inside);
    Object fill(const Object& text, const Object& scope, int depth);
    std::shared_ptr<const Template> template_for(const Object& text);
    /// Returns whether the value was typed by the player.
    bool append_field(std::string& filled, const Field& field, const Object& value, const Object& scope, int depth);
    Object finish(std::string& filled, const Template& parsed, bool verbatim);
    Object evaluate(const Field& field, const Object& scope);
    Object to_text(const Field& field, Object value, const Object& scope, int depth);
    bool is_verbatim(const Object& value);

    Interpreter& python_;
    InterpolationHooks hooks_;
    Object strings_;
    StringMap<std::shared_ptr<const Template>> templates_;
};

}  // namespace emaki
