#include <gmock/gmock.h>

#include "base/errors.h"
#include "embed/error_report.h"
#include "embed/interpolator.h"
#include "support/test_python.h"

namespace emaki {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

std::string filled(const char* text, const char* scope = "{}") {
    const Object variables = python_value(scope);
    return Interpolator(test_python(), {}).fill(Object::string(text), variables).text();
}

TEST(Interpreter, AnExpressionMaySpanLinesAndSeesLocalsFirst) {
    run_python("coins, price = 5, 1");
    EXPECT_EQ(test_python().evaluate(test_code("coins -\n  price"), python_value("{'price': 2}")).as_number(), 3);
}

TEST(Interpreter, AnEditFreesTheLinesOfCodeThatIsGone) {
    Interpreter& python = test_python();
    const auto compiled = [&](const char* text) { return python.compile(test_code(text), Interpreter::Form::kBlock); };
    const Object kept = compiled("1");
    const std::string gone = compiled("2").attr("co_filename").text();
    const SourceFile other("other.rpy", "");
    python.move_places(other, other);
    EXPECT_NE(python.place_of(kept.attr("co_filename").text(), 1, 0).file, nullptr);
    EXPECT_EQ(python.place_of(gone, 1, 0).file == nullptr, PY_MINOR_VERSION < 12);
}

TEST(Interpreter, AHiddenBlockKeepsItsVariablesAndItsStringsUnindented) {
    run_python("notes = []");
    test_python().execute_hidden(test_code("own = '''a\nb'''\nnotes.append(own)"), test_python().globals());
    EXPECT_EQ(python_value("notes[0]").text(), "a\nb");
    EXPECT_FALSE(test_python().globals().find("own"));
}

TEST(Interpreter, BadSyntaxIsPlacedInTheScript) {
    EXPECT_THAT([] { run_python("a = 1\nb = 2 +* 3"); }, ThrowsMessage<ScriptError>(StartsWith("code.rpy:2:8: ")));
}

TEST(Interpreter, AnErrorShowsItsLineItsCallersAndTheNearestName) {
    try {
        run_python("tickets = 1\ndef pay():\n    return 1 + tickest\npay()");
        FAIL() << "no error";
    } catch (const PythonError& error) {
        const std::string report = describe_error(test_python(), error);
        EXPECT_THAT(report, StartsWith("code.rpy:3:16: NameError"));
        EXPECT_THAT(report, HasSubstr("'tickets'"));
        EXPECT_THAT(report, HasSubstr("called from code.rpy:4: pay()"));
    }
}

Diagnostic diagnostic_of_running(const std::string& text) {
    try {
        run_python(text);
    } catch (const PythonError& error) {
        return diagnose_error(test_python(), error);
    }
    ADD_FAILURE() << "no error";
    return {};
}

TEST(Diagnostics, AnExceptionHasItsTypeAndTheRangeOfItsExpression) {
    const Diagnostic found = diagnostic_of_running("zero = 0\nx = ['é', 12 // zero, 3]");
    EXPECT_EQ(found.code, codes::kException);
    EXPECT_EQ(found.subject, "ZeroDivisionError");
    EXPECT_EQ(found.where().text(), "code.rpy:2:11");
    EXPECT_EQ(std::pair(found.range.end_line, found.range.end_column), std::pair(2, 21));
}

TEST(Diagnostics, AnExceptionThatCannotBeReadInFullKeepsWhatCanBe) {
    EXPECT_EQ(diagnostic_of_running("class Shy(Exception):\n    __getattribute__ = None\nraise Shy('no bus')").message,
              "Shy: no bus");
    EXPECT_EQ(diagnostic_of_running("class Mute(Exception):\n    __str__ = None\nraise Mute('no bus')").message,
              "Mute");
}

TEST(Diagnostics, AScriptErrorComesThroughPythonWhole) {
    const Diagnostic sent = Place{test_code("jump café now").place.file, 1, 6}.diagnostic("a.rpy:9: no", "own_code");
    test_python().globals().set(
        "fail", make_function([sent](std::span<PyObject* const> /*arguments*/) -> Object { throw ScriptError(sent); }));
    const Diagnostic found = diagnostic_of_running("fail()");
    EXPECT_EQ(found.code, "own_code");
    EXPECT_EQ(found.message, "a.rpy:9: no");
    EXPECT_EQ(found.text(), sent.text());
    EXPECT_EQ(found.where().column, 6);
    EXPECT_EQ(found.range.end_column, 10);
}

TEST(Diagnostics, AGameErrorKeepsItsCodeAndGainsThePlaceOfTheCall) {
    test_python().globals().set(
        "fail", make_function([](std::span<PyObject* const> /*arguments*/) -> Object {
            throw GameError(Diagnostic{.code = codes::kMissingFile, .message = "gone", .subject = "a.png"});
        }));
    const Diagnostic found = diagnostic_of_running("pass\nfail()");
    EXPECT_EQ(found.code + " " + found.subject + " " + found.message, "missing_file a.png gone");
    EXPECT_EQ(found.where().text(), "code.rpy:2:1");
}

TEST(Interpreter, TheEngineCanImportUnderCodeThatHasNoBuiltins) {
    test_python().globals().set("ask", make_function([](std::span<PyObject* const> /*arguments*/) {
                                    return Object::import("json.decoder").attr("__name__");
                                }));
    EXPECT_EQ(python_value("eval('ask()', {'__builtins__': {}, 'ask': ask})").text(), "json.decoder");
}

TEST(Interpolator, FillsExpressionsWithFormatsAndFlags) {
    run_python("name, fares = 'ann', [1.5, 2]");
    EXPECT_EQ(filled("[name!c] pays [fares[0]:.2f], [[not] [fares[1] + 1]."), "Ann pays 1.50, [not] 3.");
    EXPECT_EQ(filled("[name!u]", "{'name': 'bob'}"), "BOB");
}

TEST(Interpolator, AValueIsNotReadAgainUnlessAFlagAsks) {
    run_python("name, greeting = 'ann', '{b}[name]'");
    EXPECT_EQ(filled("[greeting] [greeting!i] [greeting!q]"), "{b}[name] {b}ann {{b}[name]");
}

TEST(Interpolator, RefusesWhatIsOpenUnknownOrEndless) {
    run_python("echo = '[echo!i]'");
    for (const char* text : {"[echo", "[]", "[echo!z]", "[echo!i]"}) EXPECT_THROW(filled(text), GameError) << text;
}

}  // namespace
}  // namespace emaki
