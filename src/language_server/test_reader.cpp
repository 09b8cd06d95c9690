#include "language_server/test_reader.h"

#include <fmt/core.h>

namespace emaki::lsp {
namespace {

// A test has variables of its own, so its names are not checked.
constexpr CodeReader::Context kInTest{.is_checked = false};

void read_selector(CodeReader& code, const TestSelector& selector) {
    code.expression(selector.screen, {.strings = {Meaning::screen}, .is_checked = false});
    code.expression(selector.expression, kInTest);
}

void read_condition(PassageBuilder& out, CodeReader& code, const TestCondition& condition) {
    code.expression(condition.value, kInTest);
    read_selector(code, condition.selector);
    if (!condition.label.empty())
        out.label(condition.label, WordFinder(text_from(condition.place)).past("label").next_path());
    for (const TestCondition& operand : condition.operands) read_condition(out, code, operand);
}

void read_steps(PassageBuilder& out, CodeReader& code, const std::vector<TestStep>& steps) {
    for (const TestStep& step : steps) {
        step.kind == TestStep::Kind::python ? code.block(step.value, kInTest) : code.expression(step.value, kInTest);
        for (const Code* part : {&step.amount, &step.crop, &step.xfail, &step.repeat, &step.timeout,
                                 &step.target.position, &step.destination.position})
            code.expression(*part, kInTest);
        read_selector(code, step.target.selector);
        read_selector(code, step.destination.selector);
        if (step.condition) read_condition(out, code, *step.condition);
        if (step.until) read_condition(out, code, *step.until);
    }
}

}  // namespace

void read_test(PassageBuilder& out, CodeReader& code, const TestCase& test, const std::string& suite) {
    // The suite `global` is around all others, and is no part of their names.
    const std::string name = suite.empty() || suite == "global" ? test.name : fmt::format("{}.{}", suite, test.name);
    WordFinder words(text_from(test.place));
    words.next(test.is_suite ? "testsuite" : "testcase");
    out.define(test.is_suite ? Sort::testsuite : Sort::testcase, Kind::test, name, words.next_path());
    if (!test.errors.empty()) {
        out.report(test.errors.front(), "test_syntax");
        out.passage.problems.back().severity = Severity::note;
    }
    for (const Code* part : {&test.enabled, &test.only, &test.xfail}) code.expression(*part, kInTest);
    for (const TestCase::Parameter& parameter : test.parameters) code.expression(parameter.values, kInTest);
    read_steps(out, code, test.steps);
    for (const TestHook& hook : test.hooks) read_steps(out, code, hook.steps);
    for (const TestCase& child : test.children) read_test(out, code, child, name);
}

}  // namespace emaki::lsp
