#pragma once

#include <SDL_keycode.h>

#include "scene/box_painter.h"
#include "scene/slot.h"
#include "scene/widgets.h"
#include "support/test_stage.h"

namespace emaki {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Properties = std::vector<std::pair<std::string_view, Value>>;
using Values = std::vector<Value>;
using Boxes = std::vector<Rect>;

inline constexpr Vec2 kCanvas{800, 600};

inline std::ostream& operator<<(std::ostream& out, Vec2 value) { return out << value.x << ", " << value.y; }
inline std::ostream& operator<<(std::ostream& out, const Rect& box) {
    return out << '{' << box.corner() << ", " << box.size() << '}';
}
inline std::ostream& operator<<(std::ostream& out, const Value& value) { return out << value.describe(); }

inline Value pair_of(const Value& x, const Value& y) { return Values{x, y}; }

inline Settings settings_of(const Properties& properties, PropGroups groups) {
    Settings settings;
    for (const auto& [name, value] : properties) settings.set(require_property(name, groups, "this test"), value);
    return settings;
}

/// As the screen statement `word` would describe it, but with no style.
inline Value widget(std::string_view word, const Properties& properties = {}, Values children = {}) {
    const WidgetType* type = find_widget_type(word);
    if (type == nullptr) throw std::invalid_argument("there is no such widget");
    return Description{type->kind, settings_of(properties, type->groups | prop_group::kInternal), std::move(children)};
}

/// A solid, which fills the room that it is offered.
inline Value filler(Properties properties = {}) {
    properties.emplace_back("fill", "#fff");
    return widget("solid", properties);
}

/// A solid of one size.
inline Value block(int width, int height, Properties properties = {}) {
    properties.emplace_back("xysize", pair_of(width, height));
    return filler(std::move(properties));
}

/// Shows displayables on a canvas of 800 by 600.
class SceneFixture : public StageFixture {
protected:
    SceneFixture() {
        scene_hooks.focus.follow_tooltip = [] {};
        scene_hooks.focus.is_self_voicing = [] { return false; };
    }

    /// Replaces what is on the canvas, reusing its nodes as a screen does, and draws a frame.
    Boxes show(const Value& displayable) { return show_all({displayable}); }
    Boxes show_all(Values displayables) {
        root_.update(stage, widget("fixed", {}, std::move(displayables)));
        stage.note_game_changed();
        return draw_frame();
    }

    /// The solids that are in sight, back to front.
    Boxes draw_frame() {
        wake_time = stage.lay_out(*root_, kCanvas);
        BoxPainter painter(kCanvas);
        stage.draw(*root_, painter);
        stage.focus.settle();
        return std::move(painter.boxes);
    }

    /// The node of the first displayable that was shown.
    Node& shown() { return *root_->children().front(); }

    Focus::Outcome send(const InputEvent& event) {
        const Focus::Outcome outcome = stage.focus.dispatch(event);
        stage.repoll();
        draw_frame();
        return outcome;
    }
    Focus::Outcome point_at(float x, float y) { return send({.type = InputEvent::Type::kMouseMove, .mouse = {x, y}}); }
    Focus::Outcome mouse_down(int button = 1) {
        return send({.type = InputEvent::Type::kMouseDown, .mouse = stage.focus.mouse(), .button = button});
    }
    Focus::Outcome mouse_up(int button = 1) {
        return send({.type = InputEvent::Type::kMouseUp, .mouse = stage.focus.mouse(), .button = button});
    }
    Focus::Outcome press(SDL_Keycode key) {
        return send({.type = InputEvent::Type::kKeyDown, .mouse = stage.focus.mouse(), .key = key});
    }

    /// When the last frame asked for the next.
    double wake_time = kNever;

private:
    Slot root_;
};

}  // namespace emaki
