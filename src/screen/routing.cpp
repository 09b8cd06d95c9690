#include <fmt/core.h>

#include "screen/plan.h"

namespace emaki {

RoutedProperty route_property(const WidgetType& type, std::string_view name) {
    using namespace prop_group;
    const std::string owner = fmt::format("'{}'", type.word);
    const auto within = [&](std::string_view prefix, WidgetPart part, std::string_view word) {
        return RoutedProperty{require_property(name.substr(prefix.size()), find_widget_type(word)->groups,
                                               fmt::format("the {} of {}", word, owner)),
                              part};
    };
    if (type.has_caption && name.starts_with("text_")) {
        return name == "text_align" ? within("", WidgetPart::kInner, "text")
                                    : within("text_", WidgetPart::kInner, "text");
    }
    if ((type.groups & kViewport) != 0) {
        if (name.starts_with("side_")) return within("side_", WidgetPart::kSide, "side");
        if (name.starts_with("scrollbar_")) return within("scrollbar_", WidgetPart::kScrollbar, "bar");
        if (name.starts_with("vscrollbar_")) return within("vscrollbar_", WidgetPart::kVScrollbar, "bar");
        if (name.starts_with("viewport_")) return within("viewport_", WidgetPart::kInner, type.word);
    }
    const PropertyKey key = require_property(name, type.groups, owner);
    const bool for_caption = type.has_caption && (key.info->groups & kTextKeys) != 0;
    const bool for_sheet = type.kind == NodeKind::kScreen && (key.info->groups & kTransform) != 0;
    return {key, for_caption || for_sheet ? WidgetPart::kInner : WidgetPart::kMain};
}

}  // namespace emaki
