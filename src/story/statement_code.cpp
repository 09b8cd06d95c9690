#include "story/statement_code.h"

#include <fmt/format.h>

#include "base/overloaded.h"
#include "script/screen_tree.h"

namespace emaki {
namespace {

using Form = Interpreter::Form;

void each_default(const ParameterList& list, const CodeVisitor& visit) {
    for (const Parameter& parameter : list.parameters) visit(parameter.default_value, Form::kExpression);
}

void each_screen_code(const ScreenBlock& items, const CodeVisitor& visit) {
    for (const ScreenItem& item : items) {
        std::visit(Overloaded{
                       [&](const ScreenProperty& property) { visit(property.value, Form::kExpression); },
                       [&](const ScreenDefault& variable) { visit(variable.value, Form::kExpression); },
                       [&](const ScreenPython& python) { visit(python.code, Form::kBlock); },
                       [&](const ScreenWidget& widget) {
                           for (const Code& value : widget.positional) visit(value, Form::kExpression);
                           each_screen_code(widget.items, visit);
                       },
                       [&](const ScreenIf& choice) {
                           for (const auto& branch : choice.branches) each_screen_code(branch.items, visit);
                       },
                       [&](const ScreenFor& loop) {
                           visit(loop.iterable, Form::kExpression);
                           each_screen_code(loop.items, visit);
                       },
                       [&](const ScreenUse& use) {
                           visit(use.arguments, Form::kArguments);
                           each_screen_code(use.items, visit);
                       },
                       [](const auto& /*other*/) {},
                   },
                   item.node);
    }
}

/// A screen runs as a function, so what it defines closes over its variables.
Object compile_in_screen(Interpreter& python, const Code& code, Form form, std::span<const std::string> variables) {
    GeneratedCode source;
    source.add(0, fmt::format("def _screen({}):", fmt::join(variables, ", ")), code.place);
    if (form == Form::kBlock) {
        source.add_block(1, code);
    } else {
        source.add(1, form == Form::kExpression ? "(" : "_pack_arguments", code, form == Form::kExpression ? ")" : "");
    }
    return python.compile(source);
}

}  // namespace

void each_code(const Statement& statement, const CodeVisitor& visit) {
    const auto expressions = [&](const auto&... codes) { (visit(codes, Form::kExpression), ...); };
    statement.visit(Overloaded{
        [&](const PythonStatement& python) { visit(python.code, python.hide ? Form::kHiddenBlock : Form::kBlock); },
        [&](const SayStatement& line) { visit(line.arguments, Form::kArguments); },
        [&](const CallStatement& call) { visit(call.arguments, Form::kArguments); },
        [&](const ShowScreenStatement& show) { visit(show.arguments, Form::kArguments); },
        [&](const JumpStatement& jump) { expressions(jump.target.expression); },
        [&](const ReturnStatement& end) { expressions(end.value); },
        [&](const WhileStatement& loop) { expressions(loop.condition); },
        [&](const DefineStatement& define) { expressions(define.value, define.index); },
        [&](const ImageStatement& image) { expressions(image.value); },
        [&](const WithStatement& with) { expressions(with.transition); },
        [&](const PauseStatement& pause) { expressions(pause.seconds); },
        [&](const IfStatement& choice) {
            for (const auto& branch : choice.branches) expressions(branch.condition);
        },
        [&](const MenuStatement& menu) {
            visit(menu.arguments, Form::kArguments);
            for (const MenuItem& item : menu.items) {
                expressions(item.condition);
                visit(item.arguments, Form::kArguments);
            }
        },
        [&](const ShowStatement& show) {
            expressions(show.image.expression, show.with);
            for (const Code& transform : show.image.at) expressions(transform);
        },
        [&](const LayerStatement& layer) {
            for (const Code& transform : layer.at) expressions(transform);
        },
        [&](const LabelStatement& label) { each_default(label.parameters, visit); },
        [&](const TransformStatement& transform) { each_default(transform.parameters, visit); },
        [](const auto& /*other*/) {},
    });
}

const Statement* statement_at(const Program& program, const Place& place) {
    const Statement* found = nullptr;
    for (const Statement* statement : program.statements()) {
        if (statement->place.file != place.file || statement->place.line > place.line) continue;
        if (found == nullptr || statement->place.line >= found->place.line) {
            // A label that stands for `from` or for a menu's name shares the line of the statement that has the code.
            const bool is_beside = found != nullptr && statement->place.line == found->place.line;
            if (!is_beside || statement->as<LabelStatement>() == nullptr) found = statement;
        }
    }
    return found;
}

std::vector<Object> compile_pieces(Interpreter& python, const Statement& statement, std::string_view word,
                                   std::span<const std::string> variables) {
    std::vector<Object> pieces;
    const auto* screen = statement.as<ScreenStatement>();
    const CodeVisitor compile = [&](const Code& code, Form form) {
        if (code.text.find(word) == std::string::npos) return;
        try {
            pieces.push_back(screen != nullptr ? compile_in_screen(python, code, form, variables)
                                               : python.compile(code, form));
        } catch (const ScriptError&) {
            return;  // Then nothing that the game holds was made by it.
        }
    };
    each_code(statement, compile);
    if (screen != nullptr) {
        each_default(screen->screen->parameters, compile);
        each_screen_code(screen->screen->items, compile);
    }
    return pieces;
}

}  // namespace emaki
