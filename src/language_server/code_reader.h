#pragma once

#include <set>

#include "language_server/passage_builder.h"
#include "language_server/string_meanings.h"

namespace emaki::lsp {

/// Notes what a script's Python and its strings name. It compiles the code, and never runs it.
class CodeReader {
public:
    struct Context {
        std::string_view store;
        StringUse strings;        ///< What the code is to give, if it is a string.
        std::string_view callee;  ///< Whose keywords an argument list has.
        bool is_checked = true;   ///< Whether its mistakes are reported.
    };

    explicit CodeReader(PassageBuilder& out) : out_(out) {}

    // Each passes over code that was left out.
    void expression(const Code& code, const Context& context) { read(code, "(", ")", context); }
    void expression(const Code& code) { expression(code, {}); }
    void arguments(const Code& code, std::string_view callee) { read(code, kCallee, "", {.callee = callee}); }
    void block(const Code& code, const Context& context) { read(code, "", "", context); }
    /// That of `python hide`, whose variables are its own.
    void hidden_block(const Code& code, std::string_view store) { read(code, kHidden, "", {store}); }
    /// The target of a screen's `for`.
    void target(const Code& code) { read(code, "[", "] = ()", {.is_checked = false}); }
    /// Those of a label are variables of the store.
    void parameters(const ParameterList& list, std::string_view owner);
    /// The value of a screen's `default`. It is read before the name is bound.
    void initial_value(const Code& code, std::string_view name);
    /// Gives a variable a value, or in a screen a local.
    void bind(std::string_view name, std::string_view at, Sort sort);
    /// A variable of the store, and the stores before it, which `define` or `transform` makes.
    Definition& declare(Sort sort, std::string_view store, std::string_view name, WordFinder words);

    /// Between these, variables that get a value are locals of a screen or a transform.
    void begin_locals();
    void end_locals();

    /// `body` is a view of what stands between a string's quotes.
    void string(std::string_view body, StringUse use);
    /// The same for dialogue, whose unknown names are reported from `at` on.
    void dialogue(std::string_view body, std::string_view at, bool must_exist = true);
    /// Reports the mistakes of a text at `at`. `earlier` is the text that it extends.
    void check_text(std::string_view text, std::string_view at, std::string_view earlier = {});

    /// False in a variant for another kind of device, whose files a game may well leave out.
    bool needs_files = true;

private:
    static constexpr std::string_view kCallee = "_callee";
    static constexpr std::string_view kHidden = "def _hidden():";

    void read(const Code& code, std::string_view before, std::string_view after, const Context& context);
    std::vector<CodeName> names_of(const Code& code, const std::string& source, std::string_view before,
                                   std::string_view after, const Context& context);
    void take(const CodeName& name, std::string_view at, const Context& context, std::uint32_t scopes);
    void take_variable(const CodeName& name, std::string_view at, const Context& context);
    void take_string(const CodeName& name, std::string_view at, const Context& context);
    void take_call(const std::string& function);
    void note_setting(std::string_view name);
    /// The variables among the occurrences from `first` on stay the store's: all, or those called `name`.
    void keep_global(std::size_t first, std::string_view name = {});

    // code_reader_strings.cpp
    void meant_string(std::string_view body, StringUse use);
    void pattern(std::string_view text, std::string_view at, Meaning meaning);
    void variable_name(std::string_view body, Meaning meaning);
    void percent_fields(std::string_view body);
    void markup(std::string_view body, bool must_exist);
    void tag(std::string_view inside, bool must_exist);
    void loose_code(std::string_view source, bool must_exist);
    void displayable(std::string_view body, bool must_exist);
    void file(Kind kind, std::string_view name, std::string_view body, bool must_exist);
    void expect(NameKind kind, Symbol symbol, std::string_view name, Symbol fallback = 0);

    struct Locals {
        std::size_t first_occurrence = 0;
        std::size_t first_expectation = 0;
        StringSet names;
        std::set<std::size_t> globals;  // Indices of occurrences.
    };

    PassageBuilder& out_;
    std::optional<Locals> locals_;
    std::string_view reported_at_;  // Where `emaki check` tells of what the string in hand names.
};

/// Whether a value such as `Character("Ann")` makes a character, a transform or a transition.
Sort sort_of_value(std::string_view value, Sort otherwise);

}  // namespace emaki::lsp
