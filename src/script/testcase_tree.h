#pragma once

#include <optional>
#include <string>
#include <vector>

#include "script/source.h"

namespace emaki {

/// Names something on the screen: a text, or a screen or a widget.
struct TestSelector {
    std::optional<std::string> text;
    Code expression;   ///< Gives the text.
    bool raw = false;  ///< The text is as the script has it, before translation and interpolation.
    Code screen;
    Code id;
    Code layer;

    [[nodiscard]] bool names_text() const { return text || expression; }
    [[nodiscard]] bool empty() const { return !names_text() && !screen && !id; }
};

struct TestCondition {
    enum class Kind { eval, shown, label, negation, all, any };

    Kind kind = Kind::eval;
    Place place;
    Code value;                           ///< eval
    TestSelector selector;                ///< shown
    std::string label;                    ///< label
    std::vector<TestCondition> operands;  ///< negation: one; all (`and`), any (`or`): two or more
};

/// Where the mouse goes. The position is within the selector's box, if there is one.
struct TestTarget {
    TestSelector selector;
    Code position;

    [[nodiscard]] bool empty() const { return selector.empty() && !position; }
};

/// One line of a test. Each kind fills only the fields named beside it. `pass` leaves nothing behind.
struct TestStep {
    enum class Kind {
        advance,
        skip,        ///< [flag: fast]
        click,       ///< [target] [button]
        move,        ///< target
        scroll,      ///< [target] [amount]
        drag,        ///< target, destination [button] [amount: the steps]
        keysym,      ///< text or value [target]
        type,        ///< text or value [target]
        pause,       ///< value (seconds), or else until
        run,         ///< value (the action)
        assertion,   ///< condition [timeout] [xfail]
        screenshot,  ///< text or value (the name) [amount: the pixels that may differ] [crop]
        python,      ///< value (a `$` line or a block) [flag: hide]
        exit,
        branch,  ///< What `if` has become: goes to `otherwise` unless it has a condition that holds.
    };

    Kind kind = Kind::advance;
    Place place;
    std::optional<std::string> text;
    Code value;
    Code amount;
    Code button;
    Code crop;
    Code xfail;
    bool flag = false;
    TestTarget target;
    TestTarget destination;
    std::optional<TestCondition> condition;
    std::size_t otherwise = 0;  ///< An index into the steps.

    // Any command may have these.
    std::optional<TestCondition> until;
    Code repeat;
    Code timeout;
};

/// `setup`, `before testcase` and their fellows.
struct TestHook {
    enum class Kind { setup, before_suite, before_case, after_case, after_suite, teardown };

    Kind kind = Kind::setup;
    std::string name;  ///< As written.
    Place place;
    int depth = 0;  ///< How many suites down it reaches; -1 for all.
    std::vector<TestStep> steps;
};

/// `testcase NAME:` or `testsuite NAME:`
struct TestCase {
    struct Parameter {
        std::vector<std::string> names;
        bool grouped = false;  ///< Each value is a tuple, with an item for each name.
        Code values;
    };

    std::string name;
    Place place;
    bool is_suite = false;
    Code description;
    Code enabled;
    Code only;
    Code xfail;
    std::vector<Parameter> parameters;
    std::vector<TestStep> steps;     ///< A case's.
    std::vector<TestHook> hooks;     ///< A suite's.
    std::vector<TestCase> children;  ///< A suite's.
    /// To report instead of running it. They are not the file's errors: a game plays whatever its tests hold.
    std::vector<ScriptError> errors;
};

}  // namespace emaki
