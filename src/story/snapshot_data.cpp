#include "story/snapshot_data.h"

#include <fmt/core.h>

#include <algorithm>

namespace emaki {
namespace {

Object record(std::initializer_list<std::pair<const char*, Object>> fields) {
    Object dict = Object::dict();
    for (const auto& [name, value] : fields) dict.set(name, value ? value : Object::none());
    return dict;
}

/// None if it is not there, so that a later version may add fields.
Object field(const Object& dict, const char* name) { return dict.attr("get")({Object::string(name)}); }

template <class Items, class Convert>
Object tuple_of(const Items& items, const Convert& convert) {
    std::vector<Object> converted;
    converted.reserve(std::size(items));
    for (const auto& item : items) converted.push_back(convert(item));
    return Object::tuple(converted);
}

template <class Convert>
auto vector_of(const Object& items, const Convert& convert) {
    std::vector<decltype(convert(items))> converted;
    for (const Object& item : items.items()) converted.push_back(convert(item));
    return converted;
}

std::string read_text(const Object& text) { return text.text(); }

AnchorMatch require(const StoryServices& services, const Program& program, const StatementAnchor& anchor) {
    // A link in a translated line may have made a call.
    if (anchor.label.empty() && program.has_deferred()) services.load_languages_of(anchor.file);
    const AnchorMatch match = find_saved(services.hooks.flow, program, anchor);
    if (match.statement != nullptr) return match;
    throw GameError(anchor.label.empty() ? fmt::format("the script '{}' is no longer in the game", anchor.file)
                                         : fmt::format("the label '{}' is no longer in the game", anchor.label));
}

void set_caller(CallStack::Frame& frame, const AnchorMatch& match) {
    frame.caller = match.statement;
    // With the call gone, the nearest statement has yet to run.
    if (match.kind == AnchorMatch::Kind::nearest) frame.returns_to_caller = true;
}

Object frame_data(const Program& program, const CallStack::Frame& frame) {
    const auto variable = [](const std::pair<Object, Object>& entry) {
        return entry.second ? Object::tuple({entry.first, entry.second}) : Object::tuple({entry.first});
    };
    return record({{"caller", frame.caller != nullptr ? anchor_data(program, *frame.caller) : Object()},
                   {"again", Object::boolean(frame.returns_to_caller)},
                   {"shadowed", tuple_of(frame.shadowed, variable)}});
}

CallStack::Frame read_frame(const StoryServices& services, const Program& program, const Object& data) {
    CallStack::Frame frame{.returns_to_caller = field(data, "again").truthy()};
    if (const Object caller = field(data, "caller"); !caller.is_none())
        set_caller(frame, require(services, program, read_anchor(caller)));
    frame.shadowed = vector_of(field(data, "shadowed"), [](const Object& entry) {
        const std::vector<Object> parts = entry.items();
        return std::pair(Object::name(parts.at(0).text()), parts.size() > 1 ? parts[1] : Object());
    });
    return frame;
}

Object transforms_data(Bridge& bridge, const std::vector<Value>& at_list) {
    return tuple_of(at_list, [&](const Value& transform) { return bridge.to_python(transform); });
}

std::vector<Value> read_transforms(Bridge& bridge, const Object& data) {
    std::vector<Value> at_list = vector_of(data, [&](const Object& transform) { return bridge.to_value(transform); });
    std::erase_if(at_list, [](const Value& transform) { return transform.is_none(); });
    return at_list;
}

Object shown_data(Bridge& bridge, const Shown& thing) {
    return record({{"tag", Object::string(thing.tag)},
                   {"name", Object::strings(thing.name)},
                   {"zorder", Object::number(thing.zorder)},
                   {"what", bridge.to_python(thing.what)},
                   {"at", transforms_data(bridge, thing.at_list)},
                   {"inherited", bridge.to_python(thing.inherited)},
                   {"screen", thing.screen ? thing.screen->info : Object()}});
}

void read_shown(const StoryServices& services, const Object& data, const std::string& layer, SceneLists& scene) {
    Shown thing{.tag = field(data, "tag").text(),
                .name = vector_of(field(data, "name"), read_text),
                .what = services.bridge.to_value(field(data, "what")),
                .at_list = read_transforms(services.bridge, field(data, "at")),
                .inherited = services.bridge.to_value(field(data, "inherited"))};
    if (const Object screen = field(data, "screen"); !screen.is_none()) thing.screen = read_screen_request(screen);
    const bool gone = thing.screen ? services.screens.find(thing.screen->name) == nullptr : thing.what.is_none();
    const double zorder = field(data, "zorder").as_number();
    if (!gone && !thing.name.empty()) scene.show(layer, std::move(thing), zorder, {});
}

Object around_data(Bridge& bridge, const LayerTransforms& around) {
    return record({{"at", transforms_data(bridge, around.at_list)}, {"inherited", bridge.to_python(around.inherited)}});
}

Object layer_data(Bridge& bridge, const Layer& layer) {
    return record({{"name", Object::string(layer.name)},
                   {"things", tuple_of(layer.things, [&](const ShownPtr& one) { return shown_data(bridge, *one); })},
                   {"at", around_data(bridge, layer.shown_at)},
                   {"camera", around_data(bridge, layer.camera)}});
}

SceneLists read_scene(const StoryServices& services, const Object& layers) {
    SceneLists scene = services.interaction_loop.scene().emptied();
    for (const Object& layer : layers.items()) {
        const std::string name = field(layer, "name").text();
        if (std::ranges::count(scene.layers(), name, &Layer::name) == 0) continue;
        for (const Object& thing : field(layer, "things").items()) read_shown(services, thing, name, scene);
        for (const bool camera : {false, true}) {
            const Object around = field(layer, camera ? "camera" : "at");
            scene.transform_layer(name, read_transforms(services.bridge, field(around, "at")),
                                  services.bridge.to_value(field(around, "inherited")), camera);
        }
    }
    return scene;
}

Object channel_data(const AudioState::value_type& entry) {
    const ChannelState& channel = entry.second;
    return record({{"channel", Object::string(entry.first)},
                   {"loop", Object::strings(channel.loop)},
                   {"relative_volume", Object::number(channel.relative_volume)},
                   {"tight", Object::boolean(channel.tight)},
                   {"volume", Object::number(channel.volume)},
                   {"pan", Object::number(channel.pan)},
                   {"paused", Object::boolean(channel.paused)},
                   {"filter", Object::string(channel.filter)}});
}

std::shared_ptr<const AudioState> read_audio(const Object& channels) {
    auto audio = std::make_shared<AudioState>();
    for (const Object& data : channels.items()) {
        (*audio)[field(data, "channel").text()] = {.loop = vector_of(field(data, "loop"), read_text),
                                                   .relative_volume = field(data, "relative_volume").as_number(),
                                                   .tight = field(data, "tight").truthy(),
                                                   .volume = field(data, "volume").as_number(),
                                                   .pan = field(data, "pan").as_number(),
                                                   .paused = field(data, "paused").truthy(),
                                                   .filter = field(data, "filter").text()};
    }
    return audio;
}

}  // namespace

Object anchor_data(const Program& program, const Statement& statement) {
    const StatementAnchor anchor = anchor_of(program, statement);
    return Object::tuple({Object::string(anchor.label), Object::string(anchor.file),
                          Object::unsigned_integer(anchor.content), Object::unsigned_integer(anchor.sketch),
                          Object::integer(anchor.ordinal), tuple_of(anchor.before, Object::unsigned_integer),
                          tuple_of(anchor.after, Object::unsigned_integer), Object::integer(anchor.equals),
                          Object::unsigned_integer(anchor.unique_neighbours)});
}

StatementAnchor read_anchor(const Object& data) {
    const std::vector<Object> parts = data.items();
    const auto hash = [](const Object& number) { return static_cast<std::uint32_t>(number.as_unsigned()); };
    return {parts.at(0).text(),
            parts.at(1).text(),
            hash(parts.at(2)),
            parts.at(3).as_unsigned(),
            static_cast<std::int32_t>(hash(parts.at(4))),
            vector_of(parts.at(5), hash),
            vector_of(parts.at(6), hash),
            static_cast<std::int32_t>(parts.size() > 7 ? hash(parts[7]) : 0),  // Format 1 has neither.
            parts.size() > 8 ? hash(parts[8]) : 0};
}

AnchorMatch find_saved(const FlowHooks& hooks, const Program& program, const StatementAnchor& anchor,
                       AnchorHints hints) {
    const Object overrides = hooks.config_variables->find("label_overrides");
    const Object successor = overrides.truthy() ? overrides.attr("get")({Object::string(anchor.label)}) : Object();
    hints.successor = successor.is_none() ? "" : successor.text();
    return locate(program, anchor, hints);
}

Object snapshot_data(const StoryServices& services, const Snapshot& snapshot) {
    const Program& program = *snapshot.program;
    const auto frame = [&](const CallStack::Frame& one) { return frame_data(program, one); };
    const auto layer = [&](const Layer& one) { return layer_data(services.bridge, one); };
    return record({{"position", anchor_data(program, *snapshot.position)},
                   {"calls", tuple_of(snapshot.calls.frames(), frame)},
                   {"layers", tuple_of(snapshot.scene.layers(), layer)},
                   {"audio", tuple_of(*snapshot.audio, channel_data)}});
}

Snapshot read_snapshot(const StoryServices& services, std::shared_ptr<const Program> program, const Object& data) {
    Snapshot snapshot{.position = require(services, *program, read_anchor(field(data, "position"))).statement,
                      .scene = read_scene(services, field(data, "layers")),
                      .audio = read_audio(field(data, "audio"))};
    auto& frames = snapshot.calls.frames();
    frames =
        vector_of(field(data, "calls"), [&](const Object& frame) { return read_frame(services, *program, frame); });
    if (frames.empty() || std::ranges::count(frames, nullptr, &CallStack::Frame::caller) != 1 ||
        frames.front().caller != nullptr)
        throw GameError("the call stack is damaged");
    snapshot.program = std::move(program);
    return snapshot;
}

Snapshot relocate(const StoryServices& services, Snapshot snapshot, std::shared_ptr<const Program> program) {
    if (snapshot.program == program) return snapshot;
    const auto find = [&](const Statement* old) {
        return require(services, *program, anchor_of(*snapshot.program, *old));
    };
    snapshot.position = find(snapshot.position).statement;
    for (CallStack::Frame& frame : snapshot.calls.frames()) {
        if (frame.caller != nullptr) set_caller(frame, find(frame.caller));
    }
    snapshot.program = std::move(program);
    return snapshot;
}

}  // namespace emaki
