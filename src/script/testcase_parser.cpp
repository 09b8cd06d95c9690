#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "script/characters.h"
#include "script/parse_session.h"
#include "script/testcase_tree.h"

namespace emaki {
namespace {

using Joiners = LineLexer::Joiners;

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
        } else if (lexer_.keyword("screen")) {
            condition.kind = Kind::screen;
            condition.value = lexer_.expect_expression("the name of a screen", Joiners::comparisons);
        } else if (lexer_.keyword("id")) {
            condition.kind = Kind::id;
            condition.value = lexer_.expect_expression("an id", Joiners::comparisons);
        } else if (lexer_.keyword("label")) {
            condition.kind = Kind::label;
            condition.text = lexer_.label_name("");
            if (condition.text.empty()) lexer_.fail_expecting("the name of a label");
        } else {
            condition.kind = Kind::text;
            condition.text = lexer_.expect_string("a supported condition: eval, screen, id, label or a string");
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
        if (ahead.string()) return ahead.at_end() || ahead.symbol(")") || ahead.keyword("and") || ahead.keyword("or");
        if (!ahead.keyword("eval") && !ahead.keyword("screen") && !ahead.keyword("id") && !ahead.keyword("label")) {
            return false;
        }
        return is_word_byte(ahead.peek()) || is_quote_byte(ahead.peek()) || is_opening_bracket(ahead.peek());
    }

    ParseSession& session_;
    LineLexer& lexer_;
};

/// The optional clauses that a step takes.
enum Clauses : unsigned { no_clauses = 0, target = 1, button = 2, until = 4 };

struct StepRow {
    std::string_view word;
    TestStep::Kind kind;
    unsigned clauses;
};

constexpr auto step_table = std::to_array<StepRow>({
    {"advance", TestStep::Kind::advance, until},
    {"click", TestStep::Kind::click, target | button | until},
    {"move", TestStep::Kind::move, target},
    {"scroll", TestStep::Kind::scroll, target | until},
    {"drag", TestStep::Kind::drag, button},
    {"keysym", TestStep::Kind::keysym, until},
    {"type", TestStep::Kind::type, no_clauses},
    {"pause", TestStep::Kind::pause, no_clauses},
    {"run", TestStep::Kind::run, until},
    {"assert", TestStep::Kind::assertion, no_clauses},
    {"screenshot", TestStep::Kind::screenshot, no_clauses},
    {"exit", TestStep::Kind::exit, no_clauses},
});

void read_operands(ParseSession& session, LineLexer& lexer, TestStep& step) {
    using Kind = TestStep::Kind;
    switch (step.kind) {
        case Kind::drag:
            lexer.expect("pos");
            step.position = lexer.expect_expression("a position");
            lexer.expect("to");
            lexer.expect("pos");
            step.destination = lexer.expect_expression("a position");
            break;
        case Kind::keysym:
        case Kind::type:
        case Kind::screenshot:
            step.text = lexer.string();
            if (!step.text) lexer.fail("only a string in quotes is supported here");
            break;
        case Kind::pause:
            if (lexer.keyword("until")) {
                step.until = ConditionParser(session, lexer).parse();
            } else {
                step.value = lexer.expect_expression("a number of seconds, or 'until'");
            }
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

bool read_target(LineLexer& lexer, TestStep& step) {
    if (!step.text && is_quote_byte(lexer.peek())) {
        step.text = lexer.string();
    } else if (starts_clause(lexer, "id", !step.id.empty())) {
        step.id = lexer.expect_expression("an id");
    } else if (starts_clause(lexer, "pos", !step.position.empty())) {
        step.position = lexer.expect_expression("a position");
    } else {
        return false;
    }
    return true;
}

void read_clauses(ParseSession& session, LineLexer& lexer, const StepRow& row, TestStep& step) {
    while (!lexer.at_end()) {
        if ((row.clauses & target) != 0 && read_target(lexer, step)) continue;
        if (row.kind == TestStep::Kind::scroll && starts_clause(lexer, "amount", !step.value.empty())) {
            step.value = lexer.expect_expression("an amount");
        } else if ((row.clauses & button) != 0 && lexer.keyword("button")) {
            const std::optional<int> number = lexer.integer();
            if (!number) lexer.fail_expecting("the number of a mouse button");
            step.button = *number;
        } else if ((row.clauses & until) != 0 && starts_clause(lexer, "until", step.until.has_value())) {
            step.until = ConditionParser(session, lexer).parse();
        } else {
            lexer.fail(fmt::format("this clause is not supported after '{}' in a test case", row.word));
        }
    }
    if (row.kind == TestStep::Kind::scroll && !step.value) lexer.fail("'scroll' without 'amount' is not supported");
    if (row.kind == TestStep::Kind::move && !step.text && !step.id && !step.position) {
        lexer.fail_expecting("'pos', 'id' or a string");
    }
    lexer.expect_end();
}

TestStep read_step(ParseSession& session, LineLexer& lexer) {
    TestStep step{.kind = TestStep::Kind::python, .place = lexer.place()};
    if (lexer.symbol("$")) {
        step.value = parse_python_line(lexer);
    } else if (lexer.keyword("python")) {
        step.value = parse_python_block(lexer);
    } else {
        const auto* const row = std::ranges::find(step_table, lexer.peek_word(), &StepRow::word);
        if (row == step_table.end()) {
            std::string words;
            for (const StepRow& each : step_table) words.append(each.word).append(", ");
            lexer.fail(fmt::format("this is not supported in a test case, which takes {}pass, $ and python", words));
        }
        lexer.word();
        step.kind = row->kind;
        read_operands(session, lexer, step);
        read_clauses(session, lexer, *row, step);
    }
    return step;
}

}  // namespace

std::shared_ptr<const TestCase> parse_testcase(ParseSession& session, LineLexer& lexer) {
    TestCase test{.name = lexer.dotted_name()};
    if (test.name.empty()) lexer.fail_expecting("the name of the test case");
    ParseSession own{session.options, test.errors};
    own.each_line(lexer.expect_block(), [&](LineLexer& inner) {
        if (inner.keyword("pass")) {
            inner.expect_end();
        } else {
            test.steps.push_back(read_step(own, inner));
        }
    });
    return std::make_shared<const TestCase>(std::move(test));
}

}  // namespace emaki
