#include <charconv>

#include <algorithm>

#include "bind/parts.h"
#include "story/atl_keys.h"
#include "story/snapshot_data.h"
#include "story/statement_code.h"
#include "story/statement_keys.h"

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

Object edit_data(const Edit& edit) {
    const auto number = [](auto value) { return Object::integer(static_cast<std::int64_t>(value)); };
    std::vector<Object> replaced;
    for (const auto& [index, item] : edit.replaced) replaced.insert(replaced.end(), {number(index), item});
    return Object::tuple({edit.part.owner(), number(edit.part.holding()), Object::tuple(replaced),
                          number(edit.splice_at), number(edit.splice_removes), Object::tuple(edit.splice_inserts)});
}

void bind_snapshots(py::module_& module, const Engine& e) {
    const py::class_<Snapshot, Held> type(module, "Snapshot");
    module.def("begin", [&e](std::string_view label) { e.story.begin(label); });
    module.def("resume",
               [&e](const Snapshot& snapshot, const Object& restored, const std::string& label, const Object& arrived) {
                   e.story.resume(with_variables(snapshot), {[&] { restored({}); }, label, [&] { arrived({}); }});
               });
    module.def("restore", [&e](const Snapshot& snapshot) { e.story.restore(with_variables(snapshot)); });
    module.def("is_recording", [&e] { return e.story.is_recording(); });
    module.def("latest", [&e] { return hold(e.story.snapshot_recorder().latest()); });
    module.def("set_latest", [&e](const Held& snapshot) { e.story.snapshot_recorder().set_latest(snapshot); });
    module.def("present", [&e] { return hold(e.story.snapshot_recorder().present(nullptr, {})); });
    module.def("here", [&e] { return hold(e.story.snapshot_recorder().present(e.story.current(), e.story.calls())); });
    module.def("with_present_variables", [&e](const Snapshot& snapshot) {
        return hold(e.story.snapshot_recorder().with_present_variables(snapshot));
    });
    module.def("is_recorded",
               [&e](const Object& object) { return e.story.snapshot_recorder().recorder().follows(object); });
    module.def("note_wait", [&e] {
        if (e.story.current() != nullptr) e.story.snapshot_recorder().note_wait(*e.story.current());
    });
    module.def("schedule_idle_work", [&e](double delay) { e.interaction_loop.schedule_idle_work(delay); });
    module.def("force_next_snapshot", [&e] { e.story.snapshot_recorder().force_next_snapshot(); });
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
    module.def("view", [&e](const Snapshot& snapshot) {
        return e.story.snapshot_recorder().view_of(with_variables(snapshot));
    });
    module.def("trace", [](StoreView& view, const std::vector<Held>& others, std::size_t most_items) {
        std::vector<StoreImage> images;
        images.reserve(others.size());
        for (const Held& snapshot : others) images.push_back(with_variables(*snapshot).store);
        std::vector<std::vector<Object>> steps;
        for (const std::vector<Edit>& step : view.trace(images, most_items))
            std::ranges::transform(step, std::back_inserter(steps.emplace_back()), edit_data);
        return steps;
    });
    // The key that the statement had, and the one that it has now if it is unchanged.
    module.def("saved_keys", [&e](const Object& data) {
        const StatementAnchor anchor = read_anchor(data);
        const AnchorMatch match = find_saved(e.hooks.flow, e.story.program(), anchor);
        const bool same = match.kind == AnchorMatch::Kind::same;
        return std::pair(statement_key(anchor),
                         same ? std::optional(statement_key(e.story.program(), *match.statement)) : std::nullopt);
    });
    module.def("anchor_of", [](const Snapshot& snapshot) {
        return snapshot.position != nullptr ? anchor_data(*snapshot.program, *snapshot.position) : Object();
    });
    module.def("atl_key", [&e](std::size_t number) { return atl_key(e.story.program(), e.bridge.atl_block(number)); });
    module.def("find_atl", [&e](const Object& key) { return find_atl(e.story, key); });
}

void bind_functions(py::module_& module, const Engine& e) {
    // The anchor of the statement that a line of compiled code is in, and the text of that line.
    module.def("source_of", [&e](std::string_view code_file, int line) {
        const Place place = e.python.place_of(code_file, line, 0);
        const Statement* statement = place.file != nullptr ? statement_at(e.story.program(), place) : nullptr;
        if (statement == nullptr) return Object();
        return Object::tuple(
            {anchor_data(e.story.program(), *statement), Object::string(place.file->line(place.line))});
    });
    module.def("line_of", [&e](std::string_view code_file, int line) {
        const Place place = e.python.place_of(code_file, line, 0);
        return Object::string(place.file != nullptr ? place.file->line(place.line) : "");
    });
    // With no anchor, those of every statement.
    module.def("compile_pieces",
               [&e](const Object& anchor, std::string_view word, const std::vector<std::string>& names) {
                   const Program& program = e.story.program();
                   std::vector<const Statement*> statements;
                   if (anchor.is_none()) {
                       statements = program.statements();
                   } else if (const AnchorMatch match = find_saved(e.hooks.flow, program, read_anchor(anchor));
                              match.kind == AnchorMatch::Kind::same || match.kind == AnchorMatch::Kind::edited) {
                       statements.push_back(match.statement);
                   }
                   std::vector<Object> pieces;
                   for (const Statement* statement : statements) {
                       if (statement->is_folded() && statement->source.find(word) == std::string_view::npos) continue;
                       std::ranges::move(compile_pieces(e.python, *statement, word, names), std::back_inserter(pieces));
                   }
                   return pieces;
               });
    module.def("script_texts", [&e] {
        std::vector<Object> texts;
        for (const ParsedFile& file : e.story.program().files()) {
            if (!file.from_engine) texts.push_back(Object::string(file.source->text()));
        }
        return texts;
    });
}

void bind_progress(py::module_& module, const Engine& e) {
    module.def("statement_key", [&e]() -> std::uint64_t {
        const Statement* statement = e.story.current();
        const bool is_known = statement != nullptr && e.story.program().holds(*statement);
        return is_known ? statement_key(e.story.program(), *statement) : 0;
    });
    const auto cache = std::make_shared<DialogueCache>();
    module.def("count_dialogue", [&e, cache] { return cache->count(e.story.program()); });
    module.def("forget_dialogue_keys", [cache] { *cache = {}; });
    // `lines` are keys in hexadecimal.
    module.def("count_dialogue_among", [&e, cache](const py::set& lines) {
        if (lines.empty()) return 0;
        const DialogueKeys& known = cache->keys(e.story.program());
        int count = 0;
        for (const py::handle line : lines) {
            const std::string_view digits = utf8_of(line.ptr());
            std::uint64_t key = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), key, 16);
            count += known.contains(key) ? 1 : 0;
        }
        return count;
    });
    module.def("translation_key", [&e](std::string_view identifier) {
        const TranslationUnit* unit = e.story.translator.index(e.story.program()).find(identifier);
        return unit != nullptr ? std::optional(statement_key(e.story.program(), *unit->last)) : std::nullopt;
    });
    module.def("take_new_labels", [&e] { return Object::strings(e.story.snapshot_recorder().take_new_labels()); });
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
    bind_graphs(state);
    bind_saving(state, engine);
    bind_functions(state, engine);
    bind_progress(state, engine);
}

}  // namespace emaki
