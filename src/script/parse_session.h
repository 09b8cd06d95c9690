#pragma once

#include <span>
#include <vector>

#include "script/atl_tree.h"
#include "script/line_lexer.h"
#include "script/parse_options.h"

// Private to the parsers.

namespace emaki {

struct ScreenDefinition;
struct TestCase;

inline constexpr std::size_t max_errors_in_a_script = 1000;

/// What the parsers of one file share.
struct ParseSession {
    const ParseOptions& options;
    std::vector<ScriptError>& errors;
    std::shared_ptr<const SourceFile> file;
    int depth = 0;
    bool folds = false;  ///< See Statement.

    /// Calls `read(lexer)` for each line. A mistake is noted, and reading goes on at the next line.
    template <class Reader>
    void each_line(std::span<const LogicalLine> lines, const Reader& read) {
        for (const LogicalLine& line : lines) {
            if (errors.size() >= max_errors_in_a_script) return;
            if (line.text.empty()) continue;
            try {
                LineLexer lexer(line);
                read(lexer);
            } catch (const ScriptError& error) {
                errors.push_back(error);
            }
        }
    }
};

/// Bounds the recursion that needs no indentation, such as `not not not ...`.
class NestingGuard {
public:
    NestingGuard(ParseSession& session, const LineLexer& lexer) : session_(session) {
        if (session.depth == max_script_nesting) {
            lexer.fail("this is nested more than " + std::to_string(max_script_nesting) + " deep");
        }
        ++session_.depth;
    }
    NestingGuard(const NestingGuard&) = delete;
    NestingGuard& operator=(const NestingGuard&) = delete;
    ~NestingGuard() { --session_.depth; }

private:
    ParseSession& session_;
};

/// Reads the keyword of a clause, which is a mistake if the statement has had that clause.
inline bool starts_clause(LineLexer& lexer, std::string_view keyword, bool already_given) {
    if (already_given && lexer.peek_word() == keyword) lexer.fail("'" + std::string(keyword) + "' is given twice");
    return lexer.keyword(keyword);
}

/// The rest of a `$` line.
inline Code parse_python_line(LineLexer& lexer) {
    Code code = lexer.rest();
    if (!code) lexer.fail_expecting("Python after the '$'");
    lexer.expect_end();
    return code;
}

/// The colon of `python:`, and its block.
inline Code parse_python_block(LineLexer& lexer) {
    lexer.expect_block();
    return python_block(lexer.line());
}

/// The rest of an `if`, `elif` or `else` line, up to its colon.
inline Code parse_condition(LineLexer& lexer, std::string_view keyword) {
    return keyword == "else" ? Code() : lexer.expect_python_until(":", "a condition");
}

/// The lines under `header`.
AtlPointer parse_atl(ParseSession& session, const LogicalLine& header);

// Each starts after the statement's keyword.
std::shared_ptr<const ScreenDefinition> parse_screen(ParseSession& session, LineLexer& lexer);
std::shared_ptr<const TestCase> parse_testcase(ParseSession& session, LineLexer& lexer, bool is_suite);

}  // namespace emaki
