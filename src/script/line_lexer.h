#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/logical_line.h"
#include "script/parameters.h"
#include "script/script_string.h"

namespace emaki {

/// Reads one logical line, which must outlive it. It always rests on a token or at the end. A method that does not find
/// its element returns nothing and stays put; one that starts with `expect` throws a ScriptError instead.
class LineLexer {
public:
    /// What may join the operands of a simple expression. Each takes in those before it.
    enum class Joiners { none, comparisons, operators, commas };

    explicit LineLexer(const LogicalLine& line) : line_(line), text_(line.text) { seek(0); }

    [[nodiscard]] const LogicalLine& line() const { return line_; }
    [[nodiscard]] std::size_t position() const { return at_; }
    void seek(std::size_t position);
    [[nodiscard]] bool at_end() const { return at_ == text_.size(); }
    [[nodiscard]] char peek() const { return byte_at(at_); }
    [[nodiscard]] std::string_view peek_word() const;
    [[nodiscard]] Place place() const { return place_at(at_); }

    bool symbol(std::string_view text);
    bool keyword(std::string_view text);
    std::string word();
    /// A word that is not reserved, as `if` and `with` are.
    std::string name();
    std::string dotted_name();
    /// `name`, `.name` or `name.name`, in full. `scope` is the global label that a local name belongs to.
    std::string label_name(std::string_view scope);
    std::string image_name_component();
    std::optional<int> integer();
    /// A script string, with its escapes resolved. A triple-quoted one is taken as one paragraph.
    std::optional<std::string> string();
    /// The paragraphs of a triple-quoted string.
    std::optional<std::vector<std::string>> monologue(MonologueBreak breaks);

    Code simple_expression(Joiners joiners = Joiners::operators);
    /// Python up to the end of the line, or to one of `delimiters` outside brackets and strings.
    Code python_until(std::string_view delimiters);
    Code rest();
    /// What has been read since an earlier position().
    [[nodiscard]] Code code_since(std::size_t start) const;
    Arguments arguments();
    ParameterList parameters();

    [[noreturn]] void fail(std::string_view problem) const;
    /// Fails with "expected WHAT, found ...".
    [[noreturn]] void fail_expecting(std::string_view what) const;
    void expect(std::string_view symbol_or_keyword);
    std::string expect_word(std::string_view what);
    std::string expect_name(std::string_view what);
    std::string expect_string(std::string_view what);
    /// The value of a Python string literal, or of several in a row.
    std::string expect_python_string();
    Code expect_expression(std::string_view what, Joiners joiners = Joiners::operators);
    Code expect_python_until(std::string_view delimiters, std::string_view what);
    /// The end of the line, with no block under it.
    void expect_end();
    /// A colon that ends the line. The block may be empty.
    const std::vector<LogicalLine>& expect_colon();
    /// A colon that ends the line, and a block.
    const std::vector<LogicalLine>& expect_block();

private:
    [[nodiscard]] char byte_at(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
    [[nodiscard]] Place place_at(std::size_t at) const;
    [[nodiscard]] const SourceFile& file() const { return *line_.place.file; }
    std::string take(std::size_t end);
    void skip_string(std::size_t quote);
    std::string_view read_string_body(std::size_t quote);
    void skip_brackets();
    void skip_until(std::string_view delimiters);
    bool skip_number();
    bool skip_operand();
    bool skip_operator(Joiners joiners);
    bool skip_conditional();
    void read_parameter(ParameterList& list, Parameter::Kind& kind);

    const LogicalLine& line_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t token_end_ = 0;  // of the last token read, before the space that follows it
};

/// Whether it starts a clause of `show`, and so can be no part of an image's name.
bool is_clause_word(std::string_view word);

}  // namespace emaki
