#pragma once

#include "language_server/grammar.h"
#include "language_server/stock.h"

namespace emaki::lsp {

/// Finds the words of a statement in its source, one after another, since syntax trees keep few places.
class WordFinder {
public:
    explicit WordFinder(std::string_view source) : rest_(source) {}

    /// The next whole word that is `name`, which may be mangled. Empty if there is none.
    std::string_view next(std::string_view name);
    /// The next run of letters and dots.
    std::string_view next_path();
    WordFinder& past(std::string_view word) {
        next(word);
        return *this;
    }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

/// The file's text from a place on.
std::string_view text_from(const Place& place);
/// What stands between the quotes of the first string in `text`.
std::string_view first_string_body(std::string_view text);
/// From the start of one view to the end of a later one.
inline std::string_view joined(std::string_view first, std::string_view last) {
    return last.empty() || first.empty() ? first : std::string_view(first.data(), last.data() + last.size());
}

/// Fills a passage. Each `at` is a view of the file's text, and nothing is noted for an empty one.
class PassageBuilder {
public:
    PassageBuilder(Stock& stock, const Grammar& grammar, const SourceFile& file, int first_line, Passage& passage)
        : stock(stock), grammar(grammar), file(file), passage(passage), first_line_(first_line) {}

    Symbol symbol(Kind kind, std::string_view name) { return stock.symbols.get(kind, name); }
    [[nodiscard]] Span span_of(std::string_view at) const;

    Symbol use(Kind kind, std::string_view name, std::string_view at, Symbol fallback = 0);
    void use_local(std::string_view name, std::string_view at, std::uint32_t scope, bool defines);
    Definition& define(Sort sort, Kind kind, std::string_view name, std::string_view at);
    /// `at` runs from where `emaki check` reports the name to the name's end.
    void expect(NameKind kind, Symbol symbol, std::string_view at, Symbol fallback = 0, bool is_bare_call = false);
    void fact(Kind kind, std::string_view name) { passage.facts.push_back(symbol(kind, name)); }
    /// For text that could not be read, which might define any of its words.
    void excuse_words(std::string_view text);

    /// `start.inner` is written as `.inner` or in full, and then names `start` too.
    Symbol label(std::string_view name, std::string_view at, bool defines = false);
    /// `at` has the words of an image's name. Those in brackets are passed over.
    Symbol image(std::string_view at, bool defines = false);

    void report(std::string_view at, Diagnostic diagnostic);
    void report(const ScriptError& error, std::string code);
    /// Runs `work`, and reports what it throws. Returns whether it ran to its end.
    bool attempt(std::string_view at, const char* code, const std::function<void()>& work);

    /// The first of `count` numbers that no local of the passage has yet.
    std::uint32_t new_scopes(std::uint32_t count) { return std::exchange(next_scope_, next_scope_ + count); }

    Stock& stock;
    const Grammar& grammar;
    const SourceFile& file;
    Passage& passage;

private:
    int first_line_;
    std::uint32_t next_scope_ = 1;
};

/// The span of a diagnostic in that file, with lines that count from the file's first.
Span span_in(const SourceFile& file, const SourceRange& range);

}  // namespace emaki::lsp
