#pragma once

namespace pybind11 {
class module_;
}

namespace emaki {

class AudioSystem;

/// Adds the submodule `audio`. `audio` must outlive every call into it.
void bind_audio(pybind11::module_& module, AudioSystem& audio);

}  // namespace emaki
