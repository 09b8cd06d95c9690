#include "explorer/inspection.h"

#include <fmt/core.h>

#include <algorithm>

#include "explorer/offers.h"
#include "image/encode.h"

namespace emaki::explore {
namespace {

/// The window of the text's screen that has the id "window", if the text starts in it.
const Listener* window_around(std::span<const Listener> before, const Listener& text) {
    if (!text.screen) return nullptr;
    const NodePtr named = static_cast<ScreenNode&>(*text.screen).widget("window");
    const auto found = std::ranges::find(before, named, &Listener::node);
    return found != before.end() && box_of(*found).contains(box_of(text).corner()) ? &*found : nullptr;
}

/// A script may name a file without its folder or its extension.
bool is_part_of(std::string_view subject, std::string_view name) {
    return !name.empty() && subject.find(name) != std::string_view::npos;
}

bool shows_subject(const Engine& engine, const ShowStatement& show, std::string_view subject) {
    if (show.image.expression) {
        const std::string_view code = show.image.expression.text;
        return code.size() > 2 && is_part_of(subject, code.substr(1, code.size() - 2));
    }
    const std::string name = join_image_name(show.image.name);
    const Value* image = engine.stage.images.find(name);
    if (image == nullptr) return subject.starts_with(name);
    const Description* description = image->description();
    return is_part_of(subject, description != nullptr ? description->settings[Prop::picture].text() : image->text());
}

}  // namespace

std::optional<Diagnostic> find_overflow(const Engine& engine) {
    const Statement* statement = engine.story.current();
    const PixelSize size = engine.display.canvas_size();
    const Rect canvas{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    const std::span<const Listener> listeners = engine.stage.focus.listeners();
    for (std::size_t index = 0; index < listeners.size() && statement != nullptr; ++index) {
        const Listener& text = listeners[index];
        // Text that is clipped is in a viewport, and can be scrolled.
        if (text.node->kind() != NodeKind::kText || !text.node->flag(Prop::dialogue) || text.visible != canvas)
            continue;
        const Listener* window = window_around(listeners.first(index), text);
        const Rect box = box_of(text);
        const Rect room = window != nullptr ? box_of(*window) : canvas;
        if (!room.contains(box.corner())) continue;
        // A line's box has room below its letters.
        const float slack = text.node->number(Prop::size) / 4;
        const float below = box.bottom() - room.bottom();
        const bool is_padded = text.node->size().x <= text.node->number(Prop::min_width) + 1;
        // A window with no width of its own only wraps its text, wherever that is put.
        const bool has_side =
            window != nullptr && (window->node->flag(Prop::xfill) || !window->node->get(Prop::xmaximum).is_none());
        const float beside = is_padded ? 0 : box.right() - (has_side ? room : canvas).right();
        if (std::max(below, beside) <= slack) continue;
        return Diagnostic{statement->place.location(), "overflow",
                          fmt::format("the dialogue runs {:.0f} pixels past the {} of {}", std::max(below, beside),
                                      below > beside ? "bottom" : "side",
                                      (below > beside ? window != nullptr : has_side) ? "its box" : "the screen"),
                          Severity::warning};
    }
    return std::nullopt;
}

Diagnostic finding_from_warning(const Engine& engine, Diagnostic warning, const Statement* where,
                                std::span<const Statement* const> shows) {
    if (warning.severity != Severity::error) {
        warning.code = codes::kEngine;
        warning.severity = Severity::note;
    }
    if (warning.where().file.ends_with(".rpy")) return warning;
    for (const Statement* show : shows) {
        if (shows_subject(engine, *show->as<ShowStatement>(), warning.subject)) where = show;
    }
    return {where != nullptr ? where->place.range() : SourceRange(), warning.code, warning.text(), warning.severity,
            warning.subject};
}

std::string make_thumbnail(const Engine& engine) {
    constexpr float kLongestSide = 320;
    constexpr int kQuality = 75;
    const PixelSize canvas = engine.display.canvas_size();
    const float zoom = kLongestSide / std::max(canvas.width, canvas.height);
    const PixelSize size{std::max(1, static_cast<int>(canvas.width * zoom)),
                         std::max(1, static_cast<int>(canvas.height * zoom))};
    Renderer& renderer = engine.display.renderer();
    const Surface picture = renderer.draw_off_screen(size, [&](Painter& painter) {
        DrawPass pass{painter};
        engine.interaction_loop.presented().root()->draw(pass, {.transform = Affine::scaling({zoom, zoom})});
    });
    // Only the end of a frame lets the caches drop what they hold.
    renderer.begin_frame({1, 1}, {1, 1});
    renderer.end_frame();
    return encode_jpeg(picture, kQuality);
}

}  // namespace emaki::explore
