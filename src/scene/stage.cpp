#include "scene/stage.h"

#include "base/scoped_value.h"
#include "scene/projector.h"

namespace emaki {

Stage::Stage(StageServices services) : StageServices(std::move(services)), focus(*this), bare_style_(styles, "") {}

void Stage::begin_pass() {
    pass_.now = clock.now();
    if (std::exchange(style_version_, styles.version()) != styles.version()) invalidate_all();
}

double Stage::lay_out(Node& root, Vec2 canvas) {
    // A scrollbar or a size group learns its size from a node that may come after it, and asks for another round.
    constexpr int kMostRounds = 4;
    begin_pass();
    if (projector != nullptr) projector->begin_layout();
    for (int round = 0; round < kMostRounds; ++round) {
        layout_wanted_ = false;
        pass_.wake_time = kNever;
        root.layout(canvas, WidgetState::kIdle);
        if (!layout_wanted_) break;
    }
    layout_wanted_ = false;
    if (projector != nullptr) projector->end_layout();
    return pass_.wake_time;
}

Vec2 Stage::measure(Node& node, Vec2 room) {
    if (pass_.depth == 0) begin_pass();
    return node.layout(room, WidgetState::kIdle);
}

void Stage::draw(Node& root, Painter& painter) {
    frame_wanted_ = false;
    std::vector<Listener> listeners;
    DrawPass pass{painter, &listeners};
    root.draw(pass, {});
    focus.set_listeners(std::move(listeners));
}

void Stage::repoll() {
    ++pass_.poll_version;
    layout_wanted_ = true;
}

void Stage::note_game_changed() {
    ++game_version_;
    repoll();
}

void Stage::invalidate_all() {
    ++pass_.layout_version;
    request_frame();
}

void Stage::run_action(const Value& action) {
    if (!action.is_none()) finish(hooks.actions.run_action(action));
}

void Stage::finish(Value result) {
    if (!result.is_none()) result_ = std::move(result);
}

}  // namespace emaki
