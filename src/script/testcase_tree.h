#pragma once

#include <optional>
#include <string>
#include <vector>

#include "script/source.h"

namespace emaki {

struct TestCondition {
    enum class Kind { eval, text, screen, id, label, negation, all, any };

    Kind kind = Kind::eval;
    Place place;
    Code value;                           ///< eval, screen, id
    std::string text;                     ///< text: what to look for; label: its name
    std::vector<TestCondition> operands;  ///< negation: one; all (`and`), any (`or`): two or more
};

/// One line of a test case. Each kind fills only the fields named beside it. `pass` leaves nothing behind.
struct TestStep {
    enum class Kind {
        advance,     ///< [until]
        click,       ///< [text] [id] [position] [button] [until]
        move,        ///< text, id or position
        scroll,      ///< value (the amount) [text] [id] [position] [until]
        drag,        ///< position, destination [button]
        keysym,      ///< text [until]
        type,        ///< text
        pause,       ///< value (seconds) or until
        run,         ///< value (the action) [until]
        assertion,   ///< condition
        screenshot,  ///< text (the name)
        python,      ///< value (a `$` line or a block)
        exit,
    };

    Kind kind = Kind::advance;
    Place place;
    std::optional<std::string> text;
    Code value;
    Code id;
    Code position;
    Code destination;
    int button = 1;
    std::optional<TestCondition> until;
    std::optional<TestCondition> condition;
};

/// `testcase NAME:`
struct TestCase {
    std::string name;
    std::vector<TestStep> steps;
    /// To report instead of running it. They are not the file's errors: a game plays whatever its tests hold.
    std::vector<ScriptError> errors;
};

}  // namespace emaki
