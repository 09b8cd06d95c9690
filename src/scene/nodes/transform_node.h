#pragma once

#include "scene/atl_run.h"
#include "scene/depth.h"
#include "scene/slot.h"

namespace emaki {

/// `Transform`, an ATL block, or the properties of an `add`: moves, scales, turns and tints one child.
class TransformNode final : public Node {
public:
    explicit TransformNode(Stage& stage);
    ~TransformNode() override;

    /// Its properties as they stand, for the transform that replaces it. ATL that has yet to run is started.
    Settings legacy();
    void inherit(Settings legacy);
    /// Goes on exactly where `old`, which has the same settings, stands.
    void take_over(const TransformNode& old);
    void inherit_state(const Node& old) override;

    [[nodiscard]] Placement placement() const override;
    void notify(std::string_view event) override;
    [[nodiscard]] bool busy() const override;
    [[nodiscard]] std::optional<WidgetState> button_state() const override;
    std::optional<Value> attribute(std::string_view name) override;
    bool set_attribute(std::string_view name, const Value& value) override;
    std::optional<Value> invoke(std::string_view method, const Value& arguments) override;

    /// The `zpos` of it and of the transforms directly inside it.
    [[nodiscard]] double nearness() const;

    // For ATL.
    /// The value that a move starts from: the property's default if nothing has set it.
    [[nodiscard]] Value present(Prop prop) const;
    void move(Prop prop, Value value);
    /// Puts it `progress` of the way round a circular move that began at `from`.
    void orbit(const Settings& from, const AtlMove& how, double progress);
    void swap_child(const Value& displayable, const Value& transition);
    Value call_function(const Value& function, double time);

private:
    /// Most transforms only place their child, and thousands may do so in one screen: they need neither of these.
    struct Motion;
    struct Shape;
    struct Space;

    void on_changed() override;
    [[nodiscard]] bool is_measured_without(Prop prop) const override { return only_places_ && prop <= Prop::yoffset; }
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
    [[nodiscard]] Placement own_placement() const;

    // In transform_polar.cpp.
    [[nodiscard]] Value present_polar(Prop prop) const;
    void move_polar(Prop prop, const Value& value);
    /// Follows an angle and a radius that were given to it as properties, and not by ATL.
    void place_polar();
    void move_polar(Prop prop, const Value& angle, const Value& radius);

    // In transform_shape.cpp.
    Vec2 measure_shape(Vec2 room);
    /// Whether any property in that stretch of the table is set.
    [[nodiscard]] bool has_any(Prop first, Prop last) const;
    [[nodiscard]] std::optional<Rect> crop_box(Vec2 size) const;
    [[nodiscard]] Vec2 fit_scale(Vec2 size, Vec2 room) const;
    void paint_shape(DrawPass& pass, const Paint& paint);
    void paint_contents(DrawPass& pass, const Paint& paint);

    // In transform_space.cpp.
    void measure_space(Shape& shape, Vec2 zoomed_size, const Affine& turn, Vec2 size);
    [[nodiscard]] Depth camera_depth(const Paint& paint) const;
    [[nodiscard]] Depth own_depth(const Paint& paint) const;

    // In transform_model.cpp.
    [[nodiscard]] const Value& uniform(std::string_view name) const;
    /// The `Model` that it is, or that it gives a shader to. Null if there is none.
    [[nodiscard]] const TransformNode* model_displayable() const;
    void measure_model(Shape& shape, Vec2 room);
    void paint_model(DrawPass& pass, const Paint& paint);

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
    bool restarted = false;  ///< Its ATL replaced another, so it does not count from the node's birth.
    double function_due = -kNever;
    bool hide_request = false;
    bool hide_response = true;
    Slot swapped;
    Slot incoming;            ///< What `swapped` leads to, if it is a transition.
    double swap_end = 0;      ///< Of that transition.
    int swaps_under_way = 0;  ///< Each is the old side of the next.
    std::optional<WidgetState> reported_state;
};

struct TransformNode::Space {
    Vec3 pivot{};
    Matrix4 own_turn;  ///< `orientation`, and the turns about each axis.
    Affine flat_turn;  ///< `rotate`
    Matrix4 matrix;    ///< `matrixtransform`, about its anchor.
    std::optional<Lens> lens;
};

struct TransformNode::Shape {
    Affine to_node;  ///< From the cropped child.
    Vec2 inner_size;
    Vec2 origin;  ///< Of the child, in the crop.
    int tiles[2] = {1, 1};
    bool cropped = false;
    Value matrix_source;  ///< Python is asked for `matrix` only when this changes.
    std::optional<ColorMatrix> matrix;
    std::unique_ptr<Space> space;
    std::unique_ptr<Model> model;
};

}  // namespace emaki
