#include <algorithm>

#include "bind/parts.h"
#include "story/atl_keys.h"
#include "story/snapshot_data.h"

namespace py = pybind11;

namespace emaki {
namespace {

/// Python keeps one object for each snapshot, so `is` tells them apart.
using Held = std::shared_ptr<Snapshot>;

Held hold(const SnapshotPtr& snapshot) { return std::const_pointer_cast<Snapshot>(snapshot); }

const Snapshot& with_variables(const Snapshot& snapshot) {
    if (!snapshot.store) throw std::invalid_argument("the snapshot has no variables yet");
    return snapshot;
}

void bind_snapshots(py::module_& module, const Engine& e) {
    const py::class_<Snapshot, Held> type(module, "Snapshot");
    module.def("begin", [&e](std::string_view label) { e.story.begin(label); });
    module.def("resume", [&e](const Snapshot& snapshot, const Object& restored, std::string_view label) {
        e.story.resume(
            with_variables(snapshot), [&] { restored({}); }, label);
    });
    module.def("restore", [&e](const Snapshot& snapshot) { e.story.restore(with_variables(snapshot)); });
    module.def("restore_variables", [&e](const Snapshot& snapshot) {
        e.story.chronicle().recorder().restore(with_variables(snapshot).store);
    });
    module.def("is_recording", [&e] { return e.story.is_recording(); });
    module.def("latest", [&e] { return hold(e.story.chronicle().latest()); });
    module.def("set_latest", [&e](const Held& snapshot) { e.story.chronicle().set_latest(snapshot); });
    module.def("present", [&e] { return hold(e.story.chronicle().present(nullptr, {})); });
    module.def("with_present_variables",
               [&e](const Snapshot& snapshot) { return hold(e.story.chronicle().with_present_variables(snapshot)); });
    module.def("note_wait", [&e] {
        if (e.story.current() != nullptr) e.story.chronicle().note_wait(*e.story.current());
    });
    module.def("insist", [&e] { e.story.chronicle().insist(); });
    module.def("run_defaults", [&e] { e.story.run_defaults(); });
}

void bind_saving(py::module_& module, const Engine& e) {
    module.def("snapshot_data", [&e](const Snapshot& snapshot) {
        if (snapshot.position == nullptr) throw std::invalid_argument("the snapshot has no place in the story");
        return snapshot_data(e, snapshot);
    });
    module.def("read_snapshot", [&e](const Object& data) {
        return std::make_shared<Snapshot>(read_snapshot(e, e.story.shared_program(), data));
    });
    module.def("trace", [&e](const std::vector<Held>& older, std::size_t most_items) {
        std::vector<StoreImage> images;
        images.reserve(older.size());
        for (const Held& snapshot : older) images.push_back(with_variables(*snapshot).store);
        std::vector<Object> steps;
        for (const auto& step : e.story.chronicle().recorder().trace(images, most_items)) {
            std::vector<Object> parts;
            parts.reserve(step.size());
            for (const auto& [part, items] : step) {
                parts.push_back(Object::tuple(
                    {part.owner(), Object::integer(static_cast<long>(part.holding())), Object::tuple(items)}));
            }
            steps.push_back(Object::tuple(parts));
        }
        return Object::tuple(steps);
    });
    module.def("refill", [](const Object& owner, int number, const Object& items) {
        for (const Holding holding : holdings_of(Py_TYPE(owner.get()))) {
            if (static_cast<int>(holding) == number) Part(owner, holding).write(items.items());
        }
    });
    module.def("atl_key", [&e](std::size_t number) { return atl_key(e.story.program(), e.bridge.atl_block(number)); });
    module.def("find_atl", [&e](const Object& key) { return find_atl(e.story, key); });
}

void bind_progress(py::module_& module, const Engine& e) {
    module.def("statement_key", [&e]() -> std::uint64_t {
        const Statement* statement = e.story.current();
        const auto& known = e.story.program().statements();
        const bool is_known =
            statement != nullptr && statement->index < std::ssize(known) && known[statement->index] == statement;
        return is_known ? statement_key(e.story.program(), *statement) : 0;
    });
    module.def("dialogue_keys", [&e] {
        std::vector<std::uint64_t> keys;
        for (const Statement* statement : e.story.program().statements()) {
            if (statement->as<SayStatement>() != nullptr && statement->label != nullptr)
                keys.push_back(statement_key(e.story.program(), *statement));
        }
        return keys;
    });
    module.def("take_new_labels", [&e] { return Object::strings(e.story.chronicle().take_new_labels()); });
    module.def("take_shown_images", [&e] {
        std::vector<Object> names;
        for (const ImageName& name : e.staging.take_shown_names()) names.push_back(Object::strings(name));
        return Object::tuple(names);
    });
}

}  // namespace

void bind_state(py::module_& module, const Engine& engine) {
    py::module_ state = module.def_submodule("state");
    bind_snapshots(state, engine);
    bind_saving(state, engine);
    bind_progress(state, engine);
}

}  // namespace emaki
