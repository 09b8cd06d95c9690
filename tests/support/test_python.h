#pragma once

#include <deque>

#include "embed/python_hooks.h"

namespace emaki {

/// The process's one interpreter. It has no `_emaki` module, so of the real hooks only the errors can load.
inline Interpreter& test_python() {
    static auto* const python = [] {
        auto* started = new Interpreter(EMAKI_SOURCE_DIR "/python", EMAKI_SOURCE_DIR "/tests/support",
                                        {.code_variables = [](std::string_view) { return Object::dict(); },
                                         .from_python_2 = [](std::string_view source) { return std::string(source); }});
        // A bare package, since the real one loads the whole engine.
        Object::borrow(PyImport_AddModule("emaki.hooks"))
            .set_attr("__path__", Object::tuple({path_to_python(EMAKI_SOURCE_DIR "/python/emaki/hooks")}));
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
