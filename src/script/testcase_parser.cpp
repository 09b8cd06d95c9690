#include <fmt/core.h>

#include <algorithm>

#include "script/testcase_steps.h"

namespace emaki {
namespace {

TestCase::Parameter read_test_parameter(LineLexer& lexer) {
    TestCase::Parameter parameter{.grouped = lexer.symbol("(")};
    do {
        parameter.names.push_back(lexer.expect_name("the name of a parameter"));
    } while (parameter.grouped && lexer.symbol(",") && lexer.peek() != ')');
    if (parameter.grouped) lexer.expect(")");
    lexer.symbol("=");
    parameter.values = lexer.expect_python_until("", "a list of values");
    return parameter;
}

bool read_test_property(LineLexer& lexer, TestCase& test) {
    const auto read = [&](std::string_view keyword, Code& value) {
        if (!starts_clause(lexer, keyword, !value.empty())) return false;
        value = lexer.expect_python_until("", "a value");
        return true;
    };
    if (lexer.keyword("parameter")) {
        test.parameters.push_back(read_test_parameter(lexer));
    } else if (!read("description", test.description) && !read("enabled", test.enabled) && !read("only", test.only) &&
               !read("xfail", test.xfail)) {
        return false;
    }
    lexer.expect_end();
    return true;
}

void read_test_hook(ParseSession& session, LineLexer& lexer, TestCase& suite) {
    using enum TestHook::Kind;
    TestHook hook{.place = lexer.place()};
    const bool before = lexer.keyword("before");
    if (before || lexer.keyword("after")) {
        const bool of_cases = lexer.keyword("testcase");
        if (!of_cases && !lexer.keyword("testsuite")) lexer.fail_expecting("'testcase' or 'testsuite'");
        hook.kind = of_cases ? (before ? before_case : after_case) : (before ? before_suite : after_suite);
        hook.name = fmt::format("{} {}", before ? "before" : "after", of_cases ? "testcase" : "testsuite");
        hook.depth = of_cases ? -1 : 0;
    } else if (lexer.peek_word() == "setup" || lexer.peek_word() == "teardown") {
        hook.name = lexer.word();
        hook.kind = hook.name == "setup" ? setup : teardown;
    } else {
        lexer.fail_expecting("a testcase, a testsuite, a property or a hook such as 'setup'");
    }
    if (std::ranges::count(suite.hooks, hook.kind, &TestHook::kind) > 0)
        throw hook.place.error(fmt::format("'{}' is given twice", hook.name));
    TestStepReader reader(session, hook.steps);
    session.each_line(lexer.expect_block(), [&](LineLexer& line) {
        if (!line.keyword("depth")) return reader.read(line);
        const std::optional<int> depth = line.integer();
        if (!depth) line.fail_expecting("a whole number");
        hook.depth = *depth;
        line.expect_end();
    });
    suite.hooks.push_back(std::move(hook));
}

TestCase read_test(const ParseOptions& options, LineLexer& lexer, bool is_suite) {
    TestCase test{.name = lexer.dotted_name(), .place = lexer.line().place, .is_suite = is_suite};
    if (test.name.empty()) lexer.fail_expecting("the name of the test");
    ParseSession own{options, test.errors};
    TestStepReader reader(own, test.steps);
    own.each_line(lexer.expect_block(), [&](LineLexer& line) {
        if (read_test_property(line, test)) return;
        if (!is_suite || line.peek_word() == "pass") return reader.read(line);
        const bool holds_suite = line.keyword("testsuite");
        if (!holds_suite && !line.keyword("testcase")) return read_test_hook(own, line, test);
        test.children.push_back(read_test(options, line, holds_suite));
    });
    return test;
}

}  // namespace

std::shared_ptr<const TestCase> parse_testcase(ParseSession& session, LineLexer& lexer, bool is_suite) {
    return std::make_shared<const TestCase>(read_test(session.options, lexer, is_suite));
}

}  // namespace emaki
