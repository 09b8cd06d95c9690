#include "story/python_syntax.h"

#include <functional>
#include <set>
#include <unordered_set>

#include "base/overloaded.h"

namespace emaki {
namespace {

using Form = Interpreter::Form;

void each_code(const Statement& statement, const std::function<void(const Code&, Form)>& visit) {
    const auto expressions = [&](const auto&... codes) { (visit(codes, Form::kExpression), ...); };
    std::visit(
        Overloaded{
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
                for (const MenuItem& item : menu.items) expressions(item.condition);
            },
            [&](const ShowStatement& show) {
                expressions(show.image.expression, show.with);
                for (const Code& transform : show.image.at) expressions(transform);
            },
            [](const auto& /*other*/) {},
        },
        statement.node);
}

}  // namespace

void check_new_python(Interpreter& python, const Program& program, std::span<const SourceFile* const> fresh,
                      std::span<const Program* const> old) {
    std::unordered_set<std::string_view> known{""};
    for (const Program* file : old) {
        for (const Statement* statement : file->statements())
            each_code(*statement, [&](const Code& code, Form /*form*/) { known.insert(code.text); });
    }
    const std::set<const SourceFile*> wanted(fresh.begin(), fresh.end());
    for (const Program::Section& section : program.sections()) {
        if (!wanted.contains(section.file)) continue;
        for (const Program::Section::Entry& entry : section.entries) {
            if (entry.is_mark) continue;
            each_code(*entry.statement, [&](const Code& code, Form form) {
                if (known.insert(code.text).second) python.check_syntax(code, form);
            });
        }
    }
}

}  // namespace emaki
