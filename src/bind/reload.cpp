#include "bind/reload.h"

#include "bind/parts.h"

namespace py = pybind11;

namespace emaki {

void install_reload(const std::function<void(bool)>& catch_up) {
    py::module_ module = py::module_::import("_emaki").def_submodule("reload");
    module.def("catch_up", [catch_up](bool everything) { catch_up(everything); });
    module.def("has_place", [](const Snapshot& snapshot) { return snapshot.position != nullptr; });
}

}  // namespace emaki
