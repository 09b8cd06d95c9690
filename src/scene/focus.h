#pragma once

#include <optional>
#include <vector>

#include "scene/node.h"

namespace emaki {

/// Decides which node has the focus, and hands input to the nodes that the last frame drew, topmost first.
class Focus {
public:
    explicit Focus(Stage& stage) : stage_(stage) {}

    /// Back to front.
    void set_listeners(std::vector<Listener> listeners);
    [[nodiscard]] const std::vector<Listener>& listeners() const { return listeners_; }
    /// Makes the focus follow a tree that has changed under the mouse. May run actions.
    void settle();

    enum class Outcome : std::uint8_t { kUnused, kUsed, kBlocked };
    Outcome dispatch(const InputEvent& event);
    /// Lets text that is still typing finish. Returns false if there was none.
    bool advance();

    /// While the game is `paused`, the alarms of nodes under a modal screen wait.
    [[nodiscard]] double next_alarm(bool paused) const;
    void ring_alarms(bool paused);

    /// Which part of `node` has the focus; -1 for none.
    [[nodiscard]] int part_of(const Node& node) const { return focused_.node.get() == &node ? part_ : -1; }
    /// Its node is null if nothing has the focus.
    [[nodiscard]] const Listener& focused() const { return focused_; }
    /// The box of what has the focus, on the canvas.
    [[nodiscard]] Rect focused_box() const;
    void give(const Listener& listener, int part);
    /// Gives `node` the focus once it has been drawn, as if the keyboard had.
    void ask_for(const NodePtr& node) { wanted_ = node; }

    /// While a node holds the grab, it alone gets input, and the focus stays.
    void grab(const Listener& listener) { grab_ = listener; }
    void release() { grab_ = {}; }
    [[nodiscard]] bool grabbed_by(const Node& node) const { return grab_.node.get() == &node; }

    [[nodiscard]] Vec2 mouse() const { return mouse_; }
    /// For when the game has moved the pointer.
    void set_mouse(Vec2 point) { mouse_ = point; }
    /// How many listeners, from the back, a modal node hides from input at `point`.
    [[nodiscard]] std::size_t blocked_count(Vec2 point) const;

private:
    void follow_mouse();
    /// Lets a viewport take over when a button in it is pressed and pulled.
    void follow_press(const InputEvent& event);
    void take_default();
    bool take_same_place();
    [[nodiscard]] std::vector<const Listener*> focusable_in(std::string_view screen_name) const;
    bool move(int axis, int direction);
    bool deliver(const Listener& listener, const InputEvent& event);

    Stage& stage_;
    std::vector<Listener> listeners_;
    Listener focused_;
    Listener grab_;
    std::weak_ptr<Node> wanted_;
    std::ptrdiff_t rank_ = -1;  // Of the focused node, among those of its screen that could have the focus.
    int part_ = -1;
    std::optional<Vec2> pressed_at_;  // While a button is held down.
    Vec2 mouse_{-1, -1};
    bool by_mouse_ = true;
};

}  // namespace emaki
