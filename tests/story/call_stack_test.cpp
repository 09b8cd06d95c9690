#include "story/call_stack.h"

#include <gmock/gmock.h>

#include "support/test_python.h"

namespace emaki {
namespace {

Statement any_statement() { return {{}, "pass", PassStatement{}}; }

TEST(CallStack, ReturnsInnermostFirstToWhatFollowsTheCall) {
    const Object globals = test_python().globals();
    const Statement after = any_statement();
    Statement outer = any_statement();
    outer.next = &after;
    const Statement inner = any_statement();
    CallStack calls;
    calls.push(&outer, /*returns_to_caller=*/false);
    calls.push(&inner, /*returns_to_caller=*/true);
    EXPECT_EQ(calls.depth(), 2);
    EXPECT_EQ(calls.pop(globals), &inner);
    EXPECT_EQ(calls.pop(globals), &after);
    EXPECT_EQ(calls.pop(globals), nullptr);
    EXPECT_EQ(calls.depth(), 0);
}

TEST(CallStack, AReturnGivesBackTheVariablesFromBeforeTheCall) {
    const Object globals = python_value("{'fare': 1}");
    const Statement caller = any_statement();
    CallStack calls;
    calls.push(&caller, false);
    for (const char* name : {"fare", "stop", "fare"}) {
        calls.shadow(globals, Object::name(name));
        globals.set(name, Object::integer(9));
    }
    CallStack copy = calls;
    calls.pop(globals);
    EXPECT_EQ(globals.text(), "{'fare': 1}");

    const Object restored = python_value("{'fare': 7, 'stop': 7}");
    copy.pop(restored);
    EXPECT_EQ(restored.text(), "{'fare': 1}");
}

TEST(CallStack, CallsThatNeverReturnAreRefused) {
    const Statement caller = any_statement();
    CallStack calls;
    for (int call = 0; call < 10'000; ++call) calls.push(&caller, false);
    EXPECT_THROW(calls.push(&caller, false), GameError);
}

}  // namespace
}  // namespace emaki
