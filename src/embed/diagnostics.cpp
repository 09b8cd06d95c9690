#include "embed/diagnostics.h"

namespace emaki {
namespace {

constexpr const char* kDiagnosticAttribute = "_emaki_diagnostic";

}  // namespace

Object diagnostic_to_python(const Diagnostic& diagnostic) {
    Object fields = Object::dict();
    fields.set("file", Object::string(diagnostic.where().file));
    fields.set("line", Object::integer(diagnostic.where().line));
    fields.set("column", Object::integer(diagnostic.where().column));
    fields.set("end_line", Object::integer(diagnostic.range.end_line));
    fields.set("end_column", Object::integer(diagnostic.range.end_column));
    fields.set("code", Object::string(diagnostic.code));
    fields.set("message", Object::string(diagnostic.message));
    fields.set("severity", Object::string(severity_name(diagnostic.severity)));
    fields.set("subject", Object::string(diagnostic.subject));
    fields.set("detail", Object::string(diagnostic.detail));
    fields.set("text", Object::string(diagnostic.text()));
    return fields;
}

Diagnostic diagnostic_from_python(const Object& fields) {
    const auto text = [&](const char* key, const char* usual = "") {
        const Object value = fields.find(key);
        return value ? value.text() : std::string(usual);
    };
    const auto number = [&](const char* key) {
        const Object value = fields.find(key);
        return value ? static_cast<int>(value.as_number()) : 0;
    };
    return {.range = {{text("file"), number("line"), number("column")}, number("end_line"), number("end_column")},
            .code = text("code"),
            .message = text("message"),
            .severity = severity_named(text("severity", "error")),
            .subject = text("subject"),
            .detail = text("detail")};
}

Object make_engine_exception(const Object& type, const GameError& error) {
    Object exception = type({Object::string(error.what())});
    const Diagnostic& diagnostic = error.diagnostic();
    if (!diagnostic.code.empty() || !diagnostic.where().file.empty())
        exception.set_attr(kDiagnosticAttribute, diagnostic_to_python(diagnostic));
    return exception;
}

Diagnostic diagnostic_of_engine_exception(const Object& exception) {
    const Object fields = exception.attr("__dict__").find(kDiagnosticAttribute);
    return fields ? diagnostic_from_python(fields) : Diagnostic{.message = exception.text()};
}

}  // namespace emaki
