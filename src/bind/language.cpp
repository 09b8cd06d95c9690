#include "bind/language.h"

#include "bind/joining.h"
#include "bind/parts.h"
#include "embed/diagnostics.h"
#include "embed/python_versions.h"
#include "script/line_lexer.h"
#include "story/extensions.h"
#include "story/statement_kind.h"

namespace py = pybind11;

namespace emaki {
namespace {

/// Python gets bytes' offsets, and may give back any number.
LineLexer lexer_at(const ScriptLine& line, std::size_t position) {
    LineLexer lexer(*line.line);
    lexer.seek(position);
    return lexer;
}

std::optional<std::string> read_element(LineLexer& lexer, std::string_view element, std::string_view argument) {
    if (element == "string") return lexer.string();
    std::string text;
    if (element == "word") text = lexer.word();
    if (element == "name") text = lexer.name();
    if (element == "dotted_name") text = lexer.dotted_name();
    if (element == "label_name") text = lexer.label_name(argument);
    if (element == "image_name_component") text = lexer.image_name_component();
    if (element == "operand") text = lexer.simple_expression(LineLexer::Joiners::none).text;
    if (element == "simple_expression") text = lexer.simple_expression().text;
    if (element == "comma_expression") text = lexer.simple_expression(LineLexer::Joiners::commas).text;
    if (element == "python_until") text = lexer.python_until(argument).text;
    if (element == "arguments") text = lexer.arguments().text;
    if (element == "rest") text = lexer.rest().text;
    return text.empty() ? std::nullopt : std::optional(text);
}

CustomSource& source_of(const OpenStatement& open) {
    if (*open.source == nullptr) throw GameError("a lexer can do this only while its statement is being parsed");
    return **open.source;
}

std::vector<ScriptLine> lines_of(const ScriptLine& owner) {
    std::vector<ScriptLine> lines;
    for (const LogicalLine& line : owner.line->block) {
        if (!line.text.empty()) lines.push_back({owner.file, {owner.line, &line}});
    }
    return lines;
}

void bind_lines(py::module_& module, const Engine& e, Language& language) {
    py::class_<ScriptLine>(module, "Line")
        .def("fields",
             [](const ScriptLine& at) {
                 return std::tuple(at.line->text, at.line->place.file->name(), at.line->place.line);
             })
        .def("block", lines_of)
        .def("read",
             [](const ScriptLine& line, std::size_t position, std::string_view element, std::string_view argument) {
                 LineLexer lexer = lexer_at(line, position);
                 std::optional<std::string> found = read_element(lexer, element, argument);
                 return std::pair(std::move(found), lexer.position());
             })
        .def("fail", [](const ScriptLine& line, std::size_t position,
                        std::string_view problem) { lexer_at(line, position).fail(problem); })
        .def("python_block", [](const ScriptLine& line) { return python_block(*line.line).text; })
        .def("atl", [&](const ScriptLine& line) { return e.bridge.atl_number(language.read_atl(line)); });
    module.def("split_lines", [](std::string name, std::string text) {
        const auto file = std::make_shared<const SourceFile>(std::move(name), std::move(text));
        std::vector<ScriptError> errors;
        auto top = std::make_shared<const LogicalLine>(LogicalLine{{}, {}, split_logical_lines(*file, errors)});
        if (!errors.empty()) throw ScriptError(errors.front());
        return lines_of({file, std::move(top)});
    });
    module.def("current_line", [&e] {
        const auto* raw = e.story.current() != nullptr ? e.story.current()->as<RawStatement>() : nullptr;
        if (raw == nullptr) throw GameError("the running statement has been parsed already");
        return ScriptLine{nullptr, {e.python.lease(raw->line.place.file), &raw->line}};
    });

    py::class_<OpenStatement>(module, "OpenStatement")
        .def_property(
            "global_label", [](const OpenStatement& open) { return source_of(open).global_label; },
            [](const OpenStatement& open, const std::string& name) { source_of(open).global_label = name; })
        .def("report",
             [](const OpenStatement& open, const Object& mistake) {
                 source_of(open).report(ScriptError(diagnostic_of_engine_exception(mistake)));
             })
        .def("add_block", [](const OpenStatement& open, const std::vector<ScriptLine>& given, std::size_t position) {
            std::vector<LogicalLine> lines;
            for (const ScriptLine& line : given) {
                if (line.file != source_of(open).file) throw GameError("these lines belong to another script");
                lines.push_back(*line.line);
            }
            if (!lines.empty()) {
                const LineLexer first = lexer_at(given.front(), position);
                lines.front().place = first.place();
                lines.front().text.remove_prefix(first.position());
            }
            return source_of(open).add_block(lines);
        });
    language.call_parser = [&e](const ScriptLine& line, const OpenStatement& open) {
        const CustomSource& source = source_of(open);
        return e.hooks.language.parse_statement(source.name, Object::borrow(py::cast(line).ptr()), source.position,
                                                Object::borrow(py::cast(open).ptr()));
    };
}

Object name_or_none(const Program& program, const Statement* statement) {
    return statement != nullptr ? Object::string(program.name_of(*statement)) : Object::none();
}

/// What `renpy.scry` needs to know.
Object describe(const Program& program, const Statement& statement) {
    Object fields = Object::dict();
    const Statement* next = statement.next;
    const auto* say = statement.as<SayStatement>();
    if (const auto* menu = statement.as<MenuStatement>()) {
        say = menu->prompt.get();
        const bool captioned = say != nullptr || std::ranges::any_of(menu->items, &MenuItem::is_caption);
        fields.set("menu_with_caption", Object::boolean(captioned));
        fields.set("interacts", Object::boolean(true));
        next = nullptr;
    } else if (say != nullptr) {
        fields.set("say", Object::boolean(true));
        fields.set("interacts", Object::boolean(say->interact));
    } else if (const auto* jump = statement.as<JumpStatement>()) {
        next = jump->target.statement;
    } else if (const auto* nvl = statement.as<NvlStatement>()) {
        fields.set("nvl_clear", Object::boolean(nvl->verb == NvlStatement::Verb::clear));
    } else if (statement.is<PythonStatement>() || statement.is<PauseStatement>()) {
        fields.set("interacts", Object::boolean(true));
    } else if (statement.is<IfStatement>() || statement.is<WhileStatement>() || statement.is<CallStatement>() ||
               statement.is<ReturnStatement>()) {
        next = nullptr;
    }
    if (say != nullptr) {
        fields.set("_who", Object::string(say->who.text));
        fields.set("what", Object::string(say->what));
    }
    fields.set("_next", name_or_none(program, next));
    return fields;
}

void bind_statements(py::module_& module, const Engine& e) {
    module.def("current_name", [&e] { return name_or_none(e.story.program(), e.story.current()); });
    module.def("current_kind",
               [&e] { return e.story.current() != nullptr ? statement_kind(*e.story.current()) : std::string(); });
    module.def("coming_extensions", [&e] { return coming_extensions(e.story); });
    module.def("current_label", [&e] { return e.story.current_label(); });
    module.def("describe", [&e](std::string_view name) {
        const Statement* statement = e.story.program().find_statement(name);
        return statement != nullptr ? describe(e.story.program(), *statement) : Object();
    });
    module.def("custom_statements", [&e] {
        std::vector<Object> all;
        for (const Statement* statement : e.story.program().statements()) {
            const auto* custom = statement->as<CustomStatement>();
            if (custom != nullptr && custom->phase == CustomStatement::Phase::execute)
                all.push_back(parsed_object(*custom));
        }
        return Object::tuple(all);
    });
    module.def("return_stack", [&e] {
        std::vector<Object> names;
        for (const CallStack::Frame& frame : e.story.calls().frames()) {
            if (frame.caller != nullptr)
                names.push_back(
                    name_or_none(e.story.program(), frame.returns_to_caller ? frame.caller : frame.caller->next));
        }
        return Object::tuple(names);
    });
    module.def("push_return", [&e](std::string_view name) {
        const Statement* site = e.story.program().find_statement(name);
        if (site == nullptr) throw GameError("there is no label '" + std::string(name) + "' to return to");
        e.story.calls().push(site, true);
    });
}

}  // namespace

void install_language(const Engine& engine, Language& language, const std::function<void(double)>& allow_running) {
    py::module_ module = py::module_::import("_emaki").def_submodule("script");
    bind_lines(module, engine, language);
    bind_statements(module, engine);
    module.def("add_script", [&language](std::string name, std::string text) {
        return language.add_script(std::move(name), std::move(text));
    });
    module.def("make_private", [](std::string file, std::string_view code) {
        return SourceFile(std::move(file), std::string(code)).mangled(code);
    });
    module.def("script_of", [&engine](std::string_view code_file) {
        const Place place = engine.python.place_of(code_file, 1, 0);
        return place.file != nullptr ? place.file->name() : std::string(code_file);
    });
    module.def("place_of", [&engine](std::string_view code_file, int line) {
        const Place place = engine.python.place_of(code_file, line, 0);
        return place.file != nullptr ? std::optional(std::pair(place.file->name(), place.line)) : std::nullopt;
    });
    module.def("wake", &Display::wake);
    module.def("allow_running", [allow_running](double seconds) { allow_running(seconds); });
    module.def("names_image",
               [&engine](std::string_view name) { return !engine.stage.images.resolve(name).is_none(); });
    module.def("add_method", [](const pybind11::type& kind, const char* name, const Object& method) {
        auto* type = reinterpret_cast<PyTypeObject*>(kind.ptr());
        dict_of_type(type).set(name, method);
        PyType_Modified(type);
    });
    protect_typed_text_in_joins();
}

}  // namespace emaki
