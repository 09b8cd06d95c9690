#pragma once

#include <deque>

#include "embed/interpreter.h"

namespace emaki {

/// The process's one interpreter. It has no `_emaki` module, so the few hooks that tests reach are stand-ins.
inline Interpreter& test_python() {
    static auto* const python = [] {
        auto* started = new Interpreter(EMAKI_SOURCE_DIR "/python", EMAKI_SOURCE_DIR "/tests/support");
        Object::borrow(PyImport_AddModule("emaki.hooks"))
            .set_attr("from_python_2", Object::import("builtins").attr("str"));
        return started;
    }();
    return *python;
}

/// `text` as the whole of a script named "code.rpy". It lasts as long as the interpreter that compiles it.
inline const Code& test_code(const std::string& text) {
    static std::deque<SourceFile> files;
    static std::deque<Code> codes;
    return codes.emplace_back(Code{text, {&files.emplace_back("code.rpy", text), 1, 1}});
}

inline void run_python(const std::string& text) { test_python().execute(test_code(text), test_python().globals()); }
inline Object python_value(const std::string& text) { return test_python().evaluate(test_code(text)); }

}  // namespace emaki
