#include "story/python_syntax.h"

#include <set>
#include <unordered_set>

#include "story/statement_code.h"

namespace emaki {
void check_new_python(Interpreter& python, const Program& program, std::span<const SourceFile* const> fresh,
                      std::span<const Program* const> old) {
    std::unordered_set<std::string_view> known{""};
    for (const Program* file : old) {
        for (const Statement* statement : file->statements())
            each_code(*statement, [&](const Code& code, Interpreter::Form /*form*/) { known.insert(code.text); });
    }
    const std::set<const SourceFile*> wanted(fresh.begin(), fresh.end());
    for (const Program::Section& section : program.sections()) {
        if (!wanted.contains(section.file)) continue;
        for (const Program::Section::Entry& entry : section.entries) {
            if (entry.is_mark) continue;
            each_code(*entry.statement, [&](const Code& code, Interpreter::Form form) {
                if (known.insert(code.text).second) python.check_syntax(code, form);
            });
        }
    }
}

}  // namespace emaki
