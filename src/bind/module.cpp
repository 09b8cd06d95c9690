#include "bind/audio.h"
#include "bind/parts.h"

namespace py = pybind11;

namespace emaki {

void install_module(const Engine& engine) {
    py::register_exception_translator([](std::exception_ptr thrown) {
        try {
            std::rethrow_exception(std::move(thrown));
        } catch (const PythonError&) {
            raise_in_python();
        } catch (const GameError&) {
            raise_in_python();
        }
    });
    auto module = py::reinterpret_borrow<py::module_>(PyImport_AddModule("_emaki"));
    bind_story(module, engine);
    bind_dialogue(module, engine);
    bind_state(module, engine);
    bind_scene(module, engine);
    bind_displayables(module, engine);
    bind_system(module, engine);
    bind_tools(module, engine);
    bind_translation(module, engine);
    bind_audio(module, engine.audio);
}

}  // namespace emaki
