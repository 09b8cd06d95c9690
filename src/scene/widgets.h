#pragma once

#include <span>

#include "scene/description.h"

namespace emaki {

/// A screen statement that makes a displayable, or a kind of displayable that only Python makes.
struct WidgetType {
    std::string_view word;
    NodeKind kind;
    PropGroups groups = 0;
    std::string_view style;  ///< Empty if it has none.
    std::vector<Prop> positional;
    bool has_caption = false;  ///< Its text is a node of its own, which takes the `text_` properties.
    bool is_statement = true;
};

std::span<const WidgetType> widget_types();
/// Null if there is none.
const WidgetType* find_widget_type(std::string_view word);

}  // namespace emaki
