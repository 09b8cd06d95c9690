#include "bind/parts.h"

namespace py = pybind11;

namespace emaki {
namespace {

SmoothChanges::State read_state(Bridge& bridge, const Object& dict) {
    SmoothChanges::State state;
    for (const auto& [key, value] : dict.pairs()) state.emplace_back(key.text(), bridge.to_value(value));
    return state;
}

void bind_smooth_changes(py::module_& module, const Engine& e) {
    using Leg = std::tuple<Object, double, Object>;
    module.def("start_change", [&e](const std::string& name, const Object& first, const std::vector<Leg>& legs,
                                    const Object& result) {
        std::vector<SmoothChanges::Leg> read;
        for (const auto& [state, seconds, on_end] : legs) {
            read.push_back({read_state(e.bridge, state), seconds});
            if (!on_end.is_none())
                read.back().on_end = [&e, action = e.bridge.to_opaque(on_end.get())] { e.stage.run_action(action); };
        }
        e.smooth_changes.start(
            name, read_state(e.bridge, first), std::move(read),
            [&e, result](const std::string& key, const Value& value) {
                if (PyObject_SetItem(result.get(), Object::name(key).get(), e.bridge.to_python(value).get()) < 0)
                    throw PythonError();
            });
        // The screen that will drive it has yet to hear of it.
        e.interaction_loop.restart();
    });
    module.def("update_change", [&e](std::string_view name) {
        e.smooth_changes.update(name);
        return e.smooth_changes.elapsed(name);
    });
    module.def("set_change_elapsed",
               [&e](std::string_view name, double seconds) { e.smooth_changes.set_elapsed(name, seconds); });
    module.def("change_ended", [&e](std::string_view name) { return e.smooth_changes.ended(name); });
    module.def("clear_changes", [&e] { e.smooth_changes.clear(); });
}

}  // namespace

void bind_story(py::module_& module, const Engine& e) {
    module.def("run_label", [&e](std::string_view label, const Object& positional, const Object& keywords) {
        e.story.run(label, {positional, keywords});
    });
    module.def("reset_game", [&e] { e.story.reset_game(); });
    module.def("has_label", [&e](std::string_view name) { return e.story.program().find_label(name) != nullptr; });
    module.def("labels", [&e] {
        std::vector<std::string> names;
        for (const auto& entry : e.story.program().labels()) names.push_back(entry.first);
        return names;
    });
    module.def("current_place", [&e] {
        const Statement* statement = e.story.current();
        return statement != nullptr ? std::pair(statement->place.file->name(), statement->place.line)
                                    : std::pair(std::string(), 0);
    });
    module.def("call_depth", [&e] { return e.story.calls().depth(); });
    module.def("pop_call", [&e] { e.story.calls().pop(e.python.globals()); });
    module.def("make_dynamic",
               [&e](std::string_view name) { e.story.calls().shadow(e.python.globals(), Object::name(name)); });
    module.def("interpolate", [&e](const Object& text, const Object& scope) {
        return e.interpolator.fill(text, scope.is_none() ? Object() : scope);
    });

    module.def("interact", [&e](std::optional<double> timeout, bool ends_with_transition) {
        return e.bridge.to_python(e.interaction_loop.interact({timeout.value_or(kNever), ends_with_transition}));
    });
    module.def("interact_without_none", [&e](std::optional<double> timeout, bool ends_with_transition) {
        return e.bridge.to_python(e.interaction_loop.interact({timeout.value_or(kNever), ends_with_transition, false}));
    });
    module.def("pass_interaction", [&e] { e.interaction_loop.scene().remove_transient(); });
    module.def("restart", [&e] { e.interaction_loop.restart(); });
    module.def("refresh", [&e] { e.stage.repoll(); });
    module.def("finish", [&e](const Object& result) { e.stage.finish(e.bridge.to_opaque(result.get())); });
    module.def(
        "set_transition",
        [&e](const Object& transition, const std::string& layer) {
            e.interaction_loop.set_transition(e.bridge.to_opaque(transition.get()), layer);
        },
        py::arg("transition"), py::arg("layer") = "");
    module.def("get_transition", [&e](std::string_view layer, bool under_way) {
        return e.bridge.to_python(e.interaction_loop.transition(layer, under_way));
    });
    module.def("mark_old_scene", [&e] { e.interaction_loop.mark_old_scene(); });
    module.def("push_context", [&e] { e.interaction_loop.push_context(); });
    module.def("pop_context", [&e] { e.interaction_loop.pop_context(); });
    module.def("set_paused", [&e](bool paused) { e.interaction_loop.set_paused(paused); });
    module.def("story_time", [&e] { return e.interaction_loop.story_time(); });
    module.def("post_event", [&e](const std::vector<std::string>& names) {
        e.interaction_loop.post({.type = InputEvent::Type::kNamed, .names = names});
    });
    bind_smooth_changes(module, e);
}

}  // namespace emaki
