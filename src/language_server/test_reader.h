#pragma once

#include "language_server/code_reader.h"
#include "script/testcase_tree.h"

namespace emaki::lsp {

/// Notes a testcase or a suite, and what its steps name. `suite` is the name of the one around it.
void read_test(PassageBuilder& out, CodeReader& code, const TestCase& test, const std::string& suite = {});

}  // namespace emaki::lsp
