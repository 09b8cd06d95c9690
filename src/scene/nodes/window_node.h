#pragma once

#include "scene/nodes/contents.h"

namespace emaki {

/// `window` and `frame`, and the box of every button.
class WindowNode : public Node {
public:
    using Node::Node;

    [[nodiscard]] bool blocks(Vec2 point, const Listener& self) const override;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(DrawPass& pass, const Paint& paint) override;
    /// Shown in place of the children, unless it is None.
    [[nodiscard]] virtual Value replacement() { return get(Prop::child); }
    [[nodiscard]] virtual Value backdrop() { return get(Prop::background); }
    [[nodiscard]] virtual bool takes_input() const { return flag(Prop::modal); }

private:
    struct Layer {
        NodePtr node;
        Vec2 corner;
    };

    float group_width(float own_width);
    void put(Layer& layer, Node* node, const Rect& box);

    Slot background_;
    Slot foreground_;
    Slot replacement_;
    Contents contents_;
    Layer layers_[3];
    float natural_width_ = -1;
    std::string group_;
};

}  // namespace emaki
