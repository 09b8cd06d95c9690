#include "bind/parts.h"
#include "scene/spoken_text.h"

namespace emaki {
namespace {

/// Whether `nvl clear` is sure to come before the next line.
bool page_ends_after(const Statement* statement) {
    constexpr int kFarthest = 64;
    for (int step = 0; statement != nullptr && step < kFarthest; ++step) {
        const auto* jump = statement->as<JumpStatement>();
        statement = jump != nullptr ? jump->target.statement : statement->next;
        if (statement == nullptr || statement->is<SayStatement>() || statement->is<MenuStatement>() ||
            statement->is<IfStatement>() || statement->is<WhileStatement>() || statement->is<CallStatement>() ||
            statement->is<ReturnStatement>())
            return false;
        if (const auto* nvl = statement->as<NvlStatement>(); nvl != nullptr && nvl->verb == NvlStatement::Verb::clear)
            return true;
    }
    return false;
}

/// What has the focus, or else the screens down to the topmost modal one.
std::string text_to_read(const Engine& e) {
    if (const NodePtr focused = e.stage.focus.focused().node) return spoken_text(e.stage, *focused);
    std::string text;
    for (const auto& screen : e.interaction_loop.presenter().screens()) {
        if (screen->flag(Prop::modal)) text.clear();
        text += spoken_text(e.stage, *screen) + "\n";
    }
    return text;
}

}  // namespace

void bind_dialogue(pybind11::module_& module, const Engine& e) {
    module.def("finish_typing", [&e] { return e.stage.focus.advance(); });
    module.def("page_ends_next", [&e] { return page_ends_after(e.story.current()); });
    module.def("match_image", [&e](const ImageName& wanted, const ImageName& present) {
        return wanted.empty() ? std::nullopt : e.stage.images.choose(wanted, present);
    });
    module.def("screen_parameters", [&e](std::string_view name) {
        std::vector<std::string> names;
        for (const Parameter& parameter : e.screens.require(name).definition().parameters.parameters)
            names.push_back(parameter.name);
        return names;
    });
    module.def("spoken_text", [&e] { return text_to_read(e); });
    module.def("controls_on_screen", [&e] {
        std::vector<std::tuple<std::string, float, float>> found;
        const std::vector<Listener> listeners = e.stage.focus.listeners();
        for (const Listener& each : std::span(listeners).subspan(e.stage.focus.blocked_count({-1, -1}))) {
            const Vec2 middle = each.to_canvas.bounds(Rect::of_size(each.node->size())).center();
            if (!each.node->focus_boxes().empty() && each.visible.contains(middle))
                found.emplace_back(spoken_text(e.stage, *each.node), middle.x, middle.y);
        }
        return found;
    });
}

}  // namespace emaki
