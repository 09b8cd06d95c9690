#pragma once

#include "scene/atl_run.h"
#include "scene/slot.h"

namespace emaki {

/// `Transform`, an ATL block, or the properties of an `add`: moves, scales, turns and tints one child.
class TransformNode final : public Node {
public:
    explicit TransformNode(Stage& stage);
    ~TransformNode() override;

    /// Starts from the values of the transform that it replaces.
    void take_state(const TransformNode& old);
    /// Goes on exactly where `old`, which has the same settings, stands.
    void take_over(const TransformNode& old);

    [[nodiscard]] Placement placement() const override;
    void notify(std::string_view event) override;
    [[nodiscard]] bool busy() const override;
    [[nodiscard]] std::optional<WidgetState> button_state() const override;
    std::optional<Value> attribute(std::string_view name) override;
    bool set_attribute(std::string_view name, const Value& value) override;
    std::optional<Value> invoke(std::string_view method, const Value& arguments) override;

    // For ATL.
    /// The value that a move starts from: the property's default if nothing has set it.
    [[nodiscard]] Value present(Prop prop) const;
    void move(Prop prop, Value value);
    /// Turns the position in `targets` into an angle and a radius, and takes its own from where it stands.
    void begin_polar_move(Settings& targets, int turn, double circles);
    void swap_child(const Value& displayable, const Value& transition);
    Value call_function(const Value& function, double time);

private:
    /// Most transforms only place their child, and thousands may do so in one screen: they need neither of these.
    struct Motion;
    struct Shape;

    void on_changed() override;
    Vec2 measure(Vec2 room) override;
    void paint(DrawPass& pass, const Paint& paint) override;

    Motion& motion();
    [[nodiscard]] Node* child() const;
    [[nodiscard]] const Value& value(Prop prop) const;
    [[nodiscard]] float amount(Prop prop, float otherwise) const {
        return static_cast<float>(value(prop).number(otherwise));
    }
    AtlRun* atl_run();
    void animate();
    void report_state(WidgetState state);
    [[nodiscard]] Vec2 point_of(const Value& x, const Value& y) const;

    // In transform_shape.cpp.
    Vec2 measure_shape(Vec2 room);
    [[nodiscard]] std::optional<Rect> crop_box(Vec2 size) const;
    [[nodiscard]] Vec2 fit_scale(Vec2 size, Vec2 room) const;
    void paint_shape(DrawPass& pass, const Paint& paint);

    std::unique_ptr<Motion> motion_;
    std::unique_ptr<Shape> shape_;
    bool only_places_ = true;
};

struct TransformNode::Motion {
    Settings moved;      ///< By ATL or a function.
    Settings inherited;  ///< From the transform that it replaced.
    Value atl;
    std::optional<AtlRun> run;
    std::vector<std::string> frames;  ///< The pictures of the animation.
    double started = kNever;
    double function_due = -kNever;
    Slot swapped;
    std::optional<WidgetState> reported_state;
};

struct TransformNode::Shape {
    Affine to_node;  ///< From the cropped child.
    Vec2 inner_size;
    Vec2 origin;  ///< Of the child, in the crop.
    int tiles[2] = {1, 1};
    bool cropped = false;
    std::optional<ColorMatrix> matrix;
};

}  // namespace emaki
