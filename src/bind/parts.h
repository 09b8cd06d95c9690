#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "bind/module.h"

/// Lets bound functions take and return the engine's own reference type.
template <>
struct pybind11::detail::type_caster<emaki::Object> {
    PYBIND11_TYPE_CASTER(emaki::Object, const_name("object"));

    bool load(handle source, bool /*convert*/) {
        value = emaki::Object::borrow(source.ptr());
        return true;
    }
    static handle cast(const emaki::Object& object, return_value_policy /*policy*/, handle /*parent*/) {
        return Py_NewRef(object ? object.get() : Py_None);
    }
};

namespace emaki {

// Each part's functions keep the `engine` that they are given.
void bind_story(pybind11::module_& module, const Engine& engine);
void bind_dialogue(pybind11::module_& module, const Engine& engine);
void bind_state(pybind11::module_& module, const Engine& engine);
void bind_graphs(pybind11::module_& module);
void bind_scene(pybind11::module_& module, const Engine& engine);
void bind_displayables(pybind11::module_& module, const Engine& engine);
void bind_translation(pybind11::module_& module, const Engine& engine);
void bind_tools(pybind11::module_& module, const Engine& engine);
void bind_system(pybind11::module_& module, const Engine& engine);

}  // namespace emaki
