#pragma once

#include <vector>

#include "analysis/unknown_names.h"
#include "language_server/string_meanings.h"
#include "language_server/symbols.h"
#include "script/partial_parse.h"

namespace emaki::lsp {

/// A piece of one line of script. Both numbers count from 0, and `column` and `length` count bytes.
struct Span {
    int line = 0;
    int column = 0;
    int length = 0;

    auto operator<=>(const Span&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
    [[nodiscard]] Span moved(int lines) const { return {line + lines, column, length}; }
};

/// What a definition makes.
enum class Sort : std::uint8_t {
    assigned,
    imported,
    parameter,
    variable,
    constant,
    function,
    method,
    python_class,
    character,
    transform,
    transition,
    store,
    label,
    screen,
    style,
    image,
    testcase,
    testsuite,
};

struct Occurrence {
    Span span;
    Symbol symbol = 0;
    Symbol fallback = 0;      ///< What is meant if `symbol` is not defined.
    std::uint32_t scope = 0;  ///< Tells the locals of one passage apart.
    bool defines = false;
};

struct Definition {
    Span span;
    Symbol symbol = 0;
    Sort sort = Sort::assigned;
    std::string detail;  ///< Its parameters in parentheses, its value, or what it imports.
    std::string docstring;
    std::string bare_call_problem;
    bool is_layered = false;
    std::vector<std::string> attributes;
    /// Each `auto` group's start of the names of its images, and the prefix that their attributes get.
    std::vector<std::pair<std::string, std::string>> auto_groups;
};

/// A name that must exist. The span starts where `emaki check` reports it, and ends with the name.
struct Expectation {
    Span span;
    Symbol symbol = 0;
    Symbol fallback = 0;
    NameKind kind = NameKind::label;
    bool is_bare_call = false;
};

/// A string from which the game puts a name together. See name_patterns.h.
struct NamePattern {
    Span span;  ///< Of its first piece, between the quotes.
    std::string text;
    Meaning meaning = Meaning::unknown;
};

struct Problem {
    Span span;
    std::string code;
    std::string message;
    Severity severity = Severity::error;

    bool operator==(const Problem&) const = default;
};

/// What is known of a run of statements. Its lines count from its own first, so it serves wherever edits move it.
struct Passage {
    std::vector<Occurrence> occurrences;  ///< Two with the same span stand for one thing, under two names.
    std::vector<Definition> definitions;
    std::vector<Expectation> expectations;
    std::vector<NamePattern> patterns;
    std::vector<Problem> problems;
    std::vector<Symbol> facts;
    std::vector<std::pair<int, int>> words;  ///< For each line of dialogue, its line and its count.
    LinesScope scope_after;
};

}  // namespace emaki::lsp
