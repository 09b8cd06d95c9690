#pragma once

#include "scene/atl.h"
#include "scene/scene_fixture.h"
#include "scene/tween.h"

// ATL as its compiler would give it: a function for each statement.
namespace emaki::atl {

inline Settings targets_of(const Properties& properties) {
    Settings settings = settings_of(properties, prop_group::kTransform);
    make_mixable(settings);
    return settings;
}

inline AtlStep warped(Value warper, double seconds, const Properties& properties) {
    return {AtlMove{std::move(warper), seconds, targets_of(properties)}};
}
inline AtlStep linear(double seconds, const Properties& properties) { return warped("linear", seconds, properties); }
inline AtlStep set(const Properties& properties) { return warped({}, 0, properties); }
inline AtlStep pause(double seconds) { return warped({}, seconds, {}); }
inline AtlStep repeat(int count = -1) { return {AtlLoop{count}}; }
inline AtlStep time(double seconds) { return {AtlCue{seconds}}; }
inline AtlStep event(const char* name) { return {AtlSignal{name}}; }
inline AtlStep parallel(std::vector<AtlSteps> branches) { return {AtlBranches{.branches = std::move(branches)}}; }
inline AtlStep group(const AtlSteps& steps) { return parallel({steps}); }

inline AtlStep choice(const std::vector<std::pair<double, AtlSteps>>& options) {
    AtlBranches set{AtlBranches::Mode::kOneAtRandom};
    for (const auto& [weight, steps] : options) {
        set.weights.push_back(weight);
        set.branches.push_back(steps);
    }
    return {std::move(set)};
}

inline AtlStep on(const std::vector<std::pair<std::string, AtlSteps>>& handlers) {
    AtlBranches set{AtlBranches::Mode::kOnEvent};
    for (const auto& [name, steps] : handlers) {
        set.handlers[name] = set.branches.size();
        set.branches.push_back(steps);
    }
    return {std::move(set)};
}

/// The `atl` property is an index in `programs_`.
class AtlFixture : public SceneFixture {
protected:
    AtlFixture() {
        stage.compile_atl = [this](const Value& atl) { return programs_.at(static_cast<std::size_t>(atl.number())); };
    }

    /// A transform around a block of 10 by 10.
    Value animated(AtlSteps steps) {
        const auto program = std::make_shared<AtlProgram>(AtlProgram{std::move(steps)});
        for (const AtlStep& step : program->steps) {
            const auto* set = std::get_if<AtlBranches>(&step.action);
            if (set == nullptr) continue;
            for (const auto& handler : set->handlers) program->events.insert(handler.first);
        }
        programs_.push_back(program);
        return widget("transform", {{"atl", static_cast<int>(programs_.size()) - 1}}, {block(10, 10)});
    }
    void play(AtlSteps steps) { show(animated(std::move(steps))); }

    /// Draws a frame at that time, and gives the child's box.
    Rect box_at(double seconds) {
        clock.set(seconds);
        return draw_frame().at(0);
    }
    Vec2 corner_at(double seconds) { return box_at(seconds).corner(); }
    std::vector<float> xs_at(std::initializer_list<double> times) {
        std::vector<float> xs;
        for (const double seconds : times) xs.push_back(box_at(seconds).x);
        return xs;
    }
    Value property_at(double seconds, std::string_view name) {
        clock.set(seconds);
        draw_frame();
        return shown().attribute(name).value_or(Value());
    }

    /// As a screen does, it has the canvas laid out again.
    void notify(std::string_view name) {
        shown().notify(name);
        stage.invalidate_all();
        draw_frame();
    }

private:
    std::vector<std::shared_ptr<const AtlProgram>> programs_;
};

}  // namespace emaki::atl
