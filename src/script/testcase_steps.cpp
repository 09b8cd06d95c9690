#include "script/testcase_steps.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/nearest_name.h"
#include "script/characters.h"

namespace emaki {
namespace {

using Joiners = LineLexer::Joiners;

/// Reads `KEYWORD EXPRESSION` into `value`, if the keyword is next.
bool read_valued(LineLexer& lexer, std::string_view keyword, Code& value) {
    if (!starts_clause(lexer, keyword, !value.empty())) return false;
    value = lexer.expect_expression(fmt::format("a value for '{}'", keyword), Joiners::comparisons);
    return true;
}

bool read_selector_part(LineLexer& lexer, TestSelector& selector) {
    if (!selector.names_text() && is_quote_byte(lexer.peek())) {
        selector.text = lexer.string();
    } else if (!selector.names_text() && lexer.peek_word() == "f") {
        selector.expression = lexer.expect_expression("a text", Joiners::comparisons);
    } else if (selector.names_text() && lexer.keyword("raw")) {
        selector.raw = true;
    } else {
        return read_valued(lexer, "expression", selector.expression) || read_valued(lexer, "screen", selector.screen) ||
               read_valued(lexer, "id", selector.id) || read_valued(lexer, "layer", selector.layer);
    }
    return true;
}

bool read_target_part(LineLexer& lexer, TestTarget& target) {
    return read_selector_part(lexer, target.selector) || read_valued(lexer, "pos", target.position);
}

class ConditionParser {
public:
    ConditionParser(ParseSession& session, LineLexer& lexer) : session_(session), lexer_(lexer) {}

    TestCondition parse() { return joined(Kind::any); }

private:
    using Kind = TestCondition::Kind;

    TestCondition joined(Kind kind) {
        TestCondition whole{.kind = kind, .place = lexer_.place()};
        do {
            whole.operands.push_back(kind == Kind::any ? joined(Kind::all) : single());
        } while (lexer_.keyword(kind == Kind::any ? "or" : "and"));
        if (whole.operands.size() == 1) return std::move(whole.operands.front());
        return whole;
    }

    TestCondition single() {
        const NestingGuard guard(session_, lexer_);
        TestCondition condition{.place = lexer_.place()};
        if (lexer_.symbol("(")) {
            condition = parse();
            lexer_.expect(")");
        } else if (lexer_.keyword("not")) {
            condition.kind = Kind::negation;
            condition.operands.push_back(single());
        } else if (lexer_.keyword("eval")) {
            condition.value = python();
        } else if (lexer_.keyword("label")) {
            condition.kind = Kind::label;
            condition.label = is_quote_byte(lexer_.peek()) ? lexer_.expect_string("a label") : lexer_.label_name("");
            if (condition.label.empty()) lexer_.fail_expecting("the name of a label");
        } else if (read_selector_part(lexer_, condition.selector)) {
            condition.kind = Kind::shown;
            while (read_selector_part(lexer_, condition.selector)) {
            }
            if (condition.selector.empty()) lexer_.fail_expecting("'screen' or 'id'");
        } else {
            condition.value =
                lexer_.expect_expression("a condition: eval, screen, id, label or a string", Joiners::comparisons);
        }
        return condition;
    }

    /// An `and` or an `or` is Python's own unless another condition follows it.
    Code python() {
        const std::size_t start = lexer_.position();
        while (true) {
            lexer_.expect_expression("an expression", Joiners::comparisons);
            LineLexer ahead = lexer_;
            if (!(ahead.keyword("and") || ahead.keyword("or")) || starts_condition(ahead)) break;
            lexer_.word();
        }
        return lexer_.code_since(start);
    }

    static bool starts_condition(LineLexer& ahead) {
        while (ahead.keyword("not") || ahead.symbol("(")) {
        }
        const auto takes = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(words, [&](std::string_view word) { return ahead.keyword(word); });
        };
        if (ahead.string())
            return ahead.at_end() || ahead.symbol(")") || ahead.symbol(":") ||
                   takes({"and", "or", "raw", "timeout", "xfail"});
        if (!takes({"eval", "screen", "id", "label", "expression"})) return false;
        return is_word_byte(ahead.peek()) || is_quote_byte(ahead.peek()) || is_opening_bracket(ahead.peek());
    }

    ParseSession& session_;
    LineLexer& lexer_;
};

/// The optional clauses that a step takes.
enum TestClauses : unsigned { no_clauses = 0, takes_target = 1, takes_button = 2, repeats = 4 };

struct StepRow {
    std::string_view word;
    TestStep::Kind kind;
    unsigned clauses;
    std::string_view amount;  ///< The keyword of TestStep::amount.
};

constexpr auto step_table = std::to_array<StepRow>({
    {"advance", TestStep::Kind::advance, repeats},
    {"skip", TestStep::Kind::skip, repeats},
    {"click", TestStep::Kind::click, takes_target | takes_button | repeats},
    {"move", TestStep::Kind::move, takes_target | repeats},
    {"scroll", TestStep::Kind::scroll, takes_target | repeats, "amount"},
    {"drag", TestStep::Kind::drag, takes_button | repeats, "steps"},
    {"keysym", TestStep::Kind::keysym, takes_target | repeats},
    {"type", TestStep::Kind::type, takes_target | repeats},
    {"pause", TestStep::Kind::pause, repeats},
    {"run", TestStep::Kind::run, repeats},
    {"assert", TestStep::Kind::assertion, no_clauses},
    {"screenshot", TestStep::Kind::screenshot, no_clauses, "max_pixel_difference"},
    {"exit", TestStep::Kind::exit, no_clauses},
});

void read_whole_target(LineLexer& lexer, TestTarget& target) {
    while (read_target_part(lexer, target)) {
    }
    if (target.empty()) lexer.fail_expecting("'pos', 'id' or a string");
}

void read_operands(ParseSession& session, LineLexer& lexer, TestStep& step) {
    using Kind = TestStep::Kind;
    switch (step.kind) {
        case Kind::skip:
            step.flag = lexer.keyword("fast");
            break;
        case Kind::drag:
            read_whole_target(lexer, step.target);
            lexer.expect("to");
            read_whole_target(lexer, step.destination);
            break;
        case Kind::keysym:
        case Kind::type:
        case Kind::screenshot:
            if (LineLexer ahead = lexer;
                ahead.string() && (ahead.at_end() || is_word_byte(ahead.peek()) || is_quote_byte(ahead.peek()))) {
                step.text = lexer.string();
            } else {
                lexer.keyword("expression");
                step.value = lexer.expect_expression("a string");
            }
            break;
        case Kind::pause:
            if (lexer.peek_word() != "until") step.value = lexer.expect_expression("a number of seconds, or 'until'");
            break;
        case Kind::run:
            step.value = lexer.expect_expression("an action");
            break;
        case Kind::assertion:
            step.condition = ConditionParser(session, lexer).parse();
            break;
        default:
            break;
    }
}

bool read_clause(ParseSession& session, LineLexer& lexer, const StepRow& row, TestStep& step) {
    using Kind = TestStep::Kind;
    if ((row.clauses & repeats) != 0 && !step.repeat && starts_clause(lexer, "until", step.until.has_value())) {
        step.until = ConditionParser(session, lexer).parse();
        return true;
    }
    return ((row.clauses & takes_target) != 0 && read_target_part(lexer, step.target)) ||
           ((row.clauses & takes_button) != 0 && read_valued(lexer, "button", step.button)) ||
           ((row.clauses & repeats) != 0 && !step.until && read_valued(lexer, "repeat", step.repeat)) ||
           (!row.amount.empty() && read_valued(lexer, row.amount, step.amount)) ||
           (row.kind == Kind::screenshot && read_valued(lexer, "crop", step.crop)) ||
           (row.kind == Kind::assertion && read_valued(lexer, "xfail", step.xfail)) ||
           read_valued(lexer, "timeout", step.timeout);
}

TestStep read_command(ParseSession& session, LineLexer& lexer) {
    // A string alone is the older way to write a click.
    const std::string_view word = is_quote_byte(lexer.peek()) ? "click" : lexer.peek_word();
    const auto row = std::ranges::find(step_table, word, &StepRow::word);
    if (row == step_table.end()) {
        std::vector<std::string> words{"if", "pass", "python", "description", "enabled", "only", "xfail", "parameter"};
        for (const StepRow& each : step_table) words.emplace_back(each.word);
        lexer.fail(fmt::format("this is not a statement of a test.{}", suggestion(word, words)));
    }
    TestStep step{.kind = row->kind, .place = lexer.place()};
    lexer.keyword(word);
    read_operands(session, lexer, step);
    while (!lexer.at_end()) {
        if (read_clause(session, lexer, *row, step)) continue;
        if (row->kind != TestStep::Kind::click || !step.target.empty())
            lexer.fail(fmt::format("'{}' does not take this", word));
        step.target.selector.expression = lexer.expect_expression("something to click");
    }
    if (row->kind == TestStep::Kind::move && step.target.empty()) lexer.fail_expecting("'pos', 'id' or a string");
    lexer.expect_end();
    return step;
}

}  // namespace

void TestStepReader::read_branch(LineLexer& lexer, const std::string& keyword) {
    const Place place = lexer.line().place;
    const bool continues = std::exchange(may_continue_if_, false);
    if (keyword == "if") {
        exits_.clear();
    } else if (continues) {
        exits_.push_back(steps_.size());
        steps_.push_back({.kind = TestStep::Kind::branch, .place = place});
        steps_[last_test_].otherwise = steps_.size();
    } else {
        throw place.error(fmt::format("this '{}' follows no 'if'", keyword));
    }
    if (keyword != "else") {
        last_test_ = steps_.size();
        steps_.push_back(
            {.kind = TestStep::Kind::branch, .place = place, .condition = ConditionParser(session_, lexer).parse()});
    }
    TestStepReader inner(session_, steps_);
    session_.each_line(lexer.expect_block(), [&](LineLexer& line) { inner.read(line); });
    may_continue_if_ = keyword != "else";
    if (may_continue_if_) steps_[last_test_].otherwise = steps_.size();
    for (const std::size_t exit : exits_) steps_[exit].otherwise = steps_.size();
}

void TestStepReader::read(LineLexer& lexer) {
    if (const std::string_view word = lexer.peek_word(); word == "if" || word == "elif" || word == "else")
        return read_branch(lexer, lexer.word());
    may_continue_if_ = false;
    TestStep python{.kind = TestStep::Kind::python, .place = lexer.place()};
    if (lexer.keyword("pass")) return lexer.expect_end();
    if (lexer.symbol("$")) {
        python.value = parse_python_line(lexer);
    } else if (lexer.keyword("python")) {
        python.flag = lexer.keyword("hide");
        python.value = parse_python_block(lexer);
    } else {
        return steps_.push_back(read_command(session_, lexer));
    }
    steps_.push_back(std::move(python));
}

}  // namespace emaki
