#pragma once

#include "embed/interpreter.h"
#include "script/program.h"
#include "script/testcase_tree.h"
#include "test_runner/results.h"

namespace emaki {

/// What is played in one process, on one game.
struct TestUnit {
    const TestCase* root = nullptr;
    /// For the suite `global`, the game's other tests, which it holds without being written around them.
    std::vector<const TestCase*> adopted;
};

/// One for each test at the top level, or only one if the game has a suite named `global`.
std::vector<TestUnit> test_units(const Program& program);
/// Each way in which a test of the unit may be asked for: "buy", "shop" and "shop.buy".
std::vector<std::string> test_names(const TestUnit& unit);

/// The blocks of steps that a unit comes to, in order, once its properties and parameters have been evaluated.
struct TestPlan {
    struct Block {
        const std::vector<TestStep>* steps = nullptr;
        Object parameters;  ///< A dict.
        /// What becomes of it is told as this. A hook is told of only if it fails.
        TestResult result;
        bool is_hook = false;
        bool xfail = false;
        /// For one that is not played: `result` is final.
        bool settled = false;
        /// After a failure, where to go on. A hook's takes its suite to its teardown.
        std::size_t after_failure = 0;
    };

    std::vector<Block> blocks;
    /// How many sets of parameters the unit's root has. A plan is for one of them.
    std::size_t variants = 1;
};

/// After init code. With a `name`, only the tests that it names are in the plan.
TestPlan plan_tests(Interpreter& python, const std::vector<TestUnit>& units, std::size_t unit, std::size_t variant,
                    const std::string& name);

}  // namespace emaki
