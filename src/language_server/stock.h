#pragma once

#include "analysis/word_counter.h"
#include "bind/module.h"
#include "language_server/hooks.h"
#include "language_server/passage.h"

namespace emaki::lsp {

/// Something that a piece of Python names. python/emaki/tools/editor/names.py tells what the fields hold for each role.
struct CodeName {
    enum class Role : std::uint8_t {
        read,
        write,
        function,
        python_class,
        import,
        parameter,
        keyword,
        string,
        call,
        pattern,
        star
    };

    Role role = Role::read;
    std::string name;
    int line = 1;
    int offset = 0;  ///< From the start of the code on that line.
    int number = 0;
    std::string detail;
    std::string note;
};

struct EngineName {
    std::string name;
    Sort sort = Sort::variable;
    std::string parameters;
};

/// The engine with no game in it, and what all of the open games share.
class Stock {
public:
    explicit Stock(const Engine& engine);

    [[nodiscard]] bool has_variable(std::string_view name) const;
    /// Of a namespace such as "" or "renpy.music".
    const std::vector<EngineName>& names_in(std::string_view owner);
    /// Null if the engine has no such name.
    const EngineName* find_name(std::string_view dotted);

    const Engine& engine;
    const EditorHooks hooks;
    SymbolTable symbols;
    WordCounter word_counter;
    /// Of the Python that has compiled, by its form and text. Most of it stands in many places.
    StringMap<std::vector<CodeName>> code_names;

private:
    StringMap<std::vector<EngineName>> names_;
};

}  // namespace emaki::lsp
