#pragma once

#include <memory>

#include "base/string_map.h"
#include "scene/slot.h"

namespace emaki {

class LayerNode;

/// The transitions under way in one interaction. Each leads to its layer as that is now, so screens may come and go
/// meanwhile. The empty name stands for the whole scene.
class Transitions {
public:
    /// Both scenes are roots of a presenter. The old one may be null.
    void begin(Stage& stage, const StringMap<Value>& by_layer, const NodePtr& old_scene, const NodePtr& scene);
    /// Drops those that have ended, and returns whether there were any.
    bool expire(double now);
    /// What to draw in place of `scene`.
    Node& around(const NodePtr& scene);

    /// kNever if none is under way.
    [[nodiscard]] double next_end() const;
    [[nodiscard]] double end_of(std::string_view layer) const;
    /// None if the layer has none.
    [[nodiscard]] Value find(std::string_view layer) const;

private:
    struct Running {
        Value transition;
        std::shared_ptr<LayerNode> target;
        Slot slot;
        double end = 0;
    };

    void follow(const Node& group, LayerNode& copy);

    StringMap<Running> running_;
    std::shared_ptr<LayerNode> root_;
    std::shared_ptr<LayerNode> whole_;
};

}  // namespace emaki
