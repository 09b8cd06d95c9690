#pragma once

#include "script/parse_session.h"
#include "script/testcase_tree.h"

// Private to the parser of test cases.

namespace emaki {

/// Reads the statements of one test or hook into a flat list.
class TestStepReader {
public:
    TestStepReader(ParseSession& session, std::vector<TestStep>& steps) : session_(session), steps_(steps) {}

    /// The lines of one block, in order.
    void read(LineLexer& lexer);

private:
    void read_branch(LineLexer& lexer, const std::string& keyword);

    ParseSession& session_;
    std::vector<TestStep>& steps_;
    bool may_continue_if_ = false;
    std::size_t last_test_ = 0;       // The branch step of the last `if` or `elif`.
    std::vector<std::size_t> exits_;  // The steps that leave its earlier blocks.
};

}  // namespace emaki
