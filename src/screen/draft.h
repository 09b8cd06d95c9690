#pragma once

#include "scene/node.h"
#include "screen/plan.h"

namespace emaki {

/// What one run of a widget's statements has gathered. Drafts are reused, so that a run allocates little.
struct WidgetDraft {
    const WidgetType* type = nullptr;
    Settings settings[kWidgetPartCount];
    Value styles[kWidgetPartCount];
    Value suffix;
    Value image;
    Value id;
    std::vector<Value> transforms;
    std::vector<NodePtr> children;
    const std::string* prefix = nullptr;
    bool steered = false;
    bool prefers_own = false;
    bool children_changed = false;

    Settings& of(WidgetPart part) { return settings[static_cast<int>(part)]; }

    void begin(const WidgetType& widget, const std::string* inherited_prefix) {
        type = &widget;
        prefix = inherited_prefix;
        for (Settings& part : settings) part.clear();
        children.clear();
        if (std::exchange(steered, false)) {
            for (Value& style : styles) style = {};
            suffix = id = {};
            transforms.clear();
            prefers_own = false;
        }
        children_changed = false;
    }
};

}  // namespace emaki
