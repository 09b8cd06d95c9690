#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/clock.h"
#include "render/painter.h"
#include "scene/description.h"
#include "scene/event.h"
#include "scene/style.h"

namespace emaki {

class Node;
class Stage;
using NodePtr = std::shared_ptr<Node>;

/// Where a node asks its parent to put it. What is unset counts as 0, unless a transform around it says otherwise.
struct Placement {
    std::optional<Position> pos[2];
    std::optional<Position> anchor[2];
    Vec2 offset;
    bool subpixel = false;

    /// The corner of something of `size` in `room`.
    [[nodiscard]] Vec2 corner(Vec2 size, Vec2 room) const;
    /// Takes what it leaves unset from `below`, and adds their offsets.
    [[nodiscard]] Placement over(const Placement& below) const;
};

/// A node that takes input, as the last frame drew it.
struct Listener {
    NodePtr node;
    Affine to_canvas;
    Rect visible;    ///< On the canvas: the mouse counts only inside it.
    NodePtr screen;  ///< Whose actions it runs; may be null.

    /// A canvas point in the node's own units.
    [[nodiscard]] Vec2 local(Vec2 point) const;
    /// Whether a canvas point is on the node.
    [[nodiscard]] bool covers(Vec2 point) const;
};

/// What is passed down while a frame is drawn.
struct DrawPass {
    Painter& painter;
    std::vector<Listener>* listeners = nullptr;  ///< Null where input must not reach.
    Node* screen = nullptr;
};

/// One retained piece of the display tree. Nodes know no parents, so the scenes on both sides of a transition can
/// share them. Instead a layout records what it depended on (time, the game's state, input), and is kept until
/// one of those moves; whoever changes a node from outside invalidates the nodes above it.
class Node : public std::enable_shared_from_this<Node> {
public:
    Node(Stage& stage, NodeKind kind);
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    virtual ~Node() = default;

    [[nodiscard]] NodeKind kind() const { return kind_; }

    // What it is. Each setter returns whether anything changed.
    bool set_style(const Style& style);
    /// Swaps with `settings`, so that a caller can reuse the buffer.
    bool assign(Settings& settings);
    bool set_children(const std::vector<NodePtr>& children);
    /// Changes one of its settings. Throws GameError if the value does not suit it.
    void set(PropertyKey key, Value value);
    [[nodiscard]] const std::vector<NodePtr>& children() const { return children_; }
    [[nodiscard]] const Style& style() const { return *style_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Its own setting for its present state, else its style's.
    [[nodiscard]] const Value& get(Prop prop) const {
        const Value* own = settings_.find(prop, state_);
        return own != nullptr ? *own : style_->get(prop, state_);
    }
    [[nodiscard]] float number(Prop prop, float otherwise = 0) const {
        return static_cast<float>(get(prop).number(otherwise));
    }
    [[nodiscard]] bool flag(Prop prop, bool otherwise = false) const {
        const Value& value = get(prop);
        return value.is_none() ? otherwise : value.truthy();
    }

    // Layout and drawing.
    /// Returns its size. Does no work if nothing that the last layout depended on has changed.
    Vec2 layout(Vec2 room, WidgetState state);
    [[nodiscard]] Vec2 size() const { return size_; }
    /// The room before the node's maximum cut it, which is what shares refer to.
    [[nodiscard]] Vec2 offered() const { return offered_; }
    /// As of the last layout.
    [[nodiscard]] virtual Placement placement() const;
    void draw(DrawPass& pass, const Paint& paint);
    /// Makes the next layout do its work, and asks for a frame.
    void invalidate();
    /// Only makes the next layout do its work.
    void expire() { valid_ = false; }
    /// Sets when its clock started, unless it has started earlier.
    void begin_at(double time) { birth_time_ = std::min(birth_time_, time); }
    [[nodiscard]] double birth_time() const { return birth_time_; }
    /// Where a child was put, as of the last layout.
    [[nodiscard]] Vec2 corner_of(std::size_t child) const { return child < corners_.size() ? corners_[child] : Vec2{}; }

    // Input. Only nodes that called `listen` while drawing are asked.
    /// Returns true if the event is used up.
    virtual bool on_event(const InputEvent& /*event*/, const Listener& /*self*/) { return false; }
    /// The mouse is being pulled from a canvas point where it pressed a button. Returns whether the node takes the
    /// grab.
    virtual bool take_drag(Vec2 /*from*/, const Listener& /*self*/) { return false; }
    /// Which part would take the focus from a mouse at `point`, in its own units; -1 for none.
    [[nodiscard]] virtual int focus_part_at(Vec2 /*point*/) { return -1; }
    /// The boxes of its parts that the arrow keys can reach.
    [[nodiscard]] virtual std::vector<Rect> focus_boxes() const { return {}; }
    /// `part` is -1 when the focus leaves.
    virtual void on_focus(int /*part*/) {}
    /// Whether input at a canvas point stops here.
    [[nodiscard]] virtual bool blocks(Vec2 /*point*/, const Listener& /*self*/) const { return false; }
    /// When `on_alarm` is due. Unlike a layout that waits for time, an alarm draws no frame.
    [[nodiscard]] virtual double alarm_time() const { return kNever; }
    virtual void on_alarm(bool /*blocked*/) {}
    /// The story has stood still for so long.
    virtual void postpone_alarm(double /*seconds*/) {}
    /// The player asked to go on. Returns true if this node had something to finish first.
    virtual bool advance() { return false; }

    /// Delivers "show", "hide" and the like to transforms and `on` statements.
    virtual void notify(std::string_view /*event*/) {}
    /// Whether it is still answering the last `notify`.
    [[nodiscard]] virtual bool busy() const { return false; }
    /// The state of the button that it is or directly wraps.
    [[nodiscard]] virtual std::optional<WidgetState> button_state() const { return std::nullopt; }

    // What only some kinds of node have.
    /// Of a text or an input, without tags.
    [[nodiscard]] virtual std::string shown_text() const { return {}; }
    /// Of a text, with its tags: a string, or a list of strings and displayables.
    [[nodiscard]] virtual const Value& markup() const { return kNoValue; }
    /// Of a text, one for each part that can have the focus.
    [[nodiscard]] virtual std::vector<std::string> link_targets() const { return {}; }
    /// Of an input, while it takes what is typed.
    [[nodiscard]] virtual std::optional<Rect> caret_box() const { return std::nullopt; }
    /// Whether it is a `showif` that takes no room.
    [[nodiscard]] virtual bool is_hidden() const { return false; }
    [[nodiscard]] virtual std::string_view screen_name() const { return {}; }
    /// Of a viewport, once it is known.
    [[nodiscard]] virtual std::optional<Vec2> scroll_offset() const { return std::nullopt; }
    /// After an edit, before its first layout: it goes on where `old`, a node of its own kind, stands.
    virtual void inherit_state(const Node& /*old*/) {}

    // For Python, which holds nodes by handle. An empty result means that there is no such name.
    [[nodiscard]] virtual std::optional<Value> attribute(std::string_view name);
    virtual bool set_attribute(std::string_view /*name*/, const Value& /*value*/) { return false; }
    virtual std::optional<Value> invoke(std::string_view /*method*/, const Value& /*arguments*/) {
        return std::nullopt;
    }

protected:
    /// Runs an action. It is taken by value, since it may make the screen run again, which replaces the settings.
    void act(Value action);
    /// `room` is already cut to the node's maximum.
    virtual Vec2 measure(Vec2 room) = 0;
    /// Draws the children at their corners.
    virtual void paint(DrawPass& pass, const Paint& paint);
    /// The state to use in place of the parent's. Runs before each `measure`.
    virtual WidgetState choose_state(WidgetState inherited) { return inherited; }
    /// Its settings or style were replaced by ones that look different.
    virtual void on_changed() {}
    /// Whether its layout would be the same with that setting changed.
    [[nodiscard]] virtual bool is_measured_without(Prop /*prop*/) const { return false; }

    [[nodiscard]] Stage& stage() const { return stage_; }
    [[nodiscard]] WidgetState state() const { return state_; }
    [[nodiscard]] Vec2 minimum() const;
    /// `size`, grown to its minimum.
    [[nodiscard]] Vec2 at_least(Vec2 size) const;
    /// Seconds since its first layout.
    [[nodiscard]] double age();

    // For `measure` to say what it depends on.
    void wake_at(double time);
    [[nodiscard]] double wake_time() const { return wake_time_; }
    /// It is measured again after each input that it may answer, and whenever the game's state may have changed.
    void poll();
    /// As `poll`. True the first time, and then once for each time that the game's state may have changed.
    bool game_changed();

    Vec2 lay_out(Node& child, Vec2 room) const { return child.layout(room, state_); }
    /// Puts child number `index` in `box` by its own placement.
    void place(std::size_t index, const Rect& box);
    void set_corner(std::size_t index, Vec2 corner);
    static void draw_at(Node& child, Vec2 corner, DrawPass& pass, const Paint& paint);
    void listen(DrawPass& pass, const Paint& paint);
    /// Whether neither it nor anything in it takes input, so that it may be left out when it is out of sight.
    [[nodiscard]] static bool is_inert(const Node& node) { return !node.polls_; }

private:
    Stage& stage_;
    const Style* style_;
    Settings settings_;
    std::vector<NodePtr> children_;
    std::vector<Vec2> corners_;
    Vec2 offered_;
    Vec2 size_;
    double wake_time_ = kNever;
    double birth_time_ = kNever;
    std::uint32_t layout_version_ = 0;
    std::uint32_t poll_version_ = 0;
    std::uint32_t game_version_ = 0;
    NodeKind kind_;
    WidgetState inherited_state_ = WidgetState::kIdle;
    WidgetState state_ = WidgetState::kIdle;
    bool valid_ = false;
    bool polls_ = false;
    bool clips_ = false;
};

}  // namespace emaki
