#include "interact/interaction_loop.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/scoped_value.h"
#include "base/threads.h"
#include "files/game_files.h"
#include "image/surface.h"

namespace emaki {
namespace {

/// With no `max_fps`, a screen that moves nothing must still not spin.
constexpr double kShortestTick = 0.001;
/// With no threads only `pump` feeds the sound card, which would run dry between the frames of a low `max_fps`.
constexpr double kLongestUnfedHold = 0.04;
/// Nobody sees these frames, but what an animation does besides moving has to go on.
constexpr double kUnseenFrameSeconds = 0.25;
/// A wait for input counts whole milliseconds, so the last moment before a frame is slept instead.
constexpr double kExactHoldSeconds = 0.002;

}  // namespace

InteractionLoop::InteractionLoop(const ScreenServices& services, InteractionHooks hooks, Display& display,
                                 InputSource& input_source, AudioSystem& audio, GameFiles& files, const Params& params)
    : pictures(services.stage, files),
      services_(services),
      hooks_(std::move(hooks)),
      stage_(services.stage),
      display_(display),
      input_source_(input_source),
      audio_(audio) {
    set_params(params);
    contexts_.push_back({{}, Presenter(services_, hooks_)});
}

void InteractionLoop::set_params(const Params& params) {
    shortest_frame_seconds_ = params.max_fps ? 1.0 / *params.max_fps : kShortestTick;
    frame_seconds_ = std::max(shortest_frame_seconds_, chosen_frame_seconds_);
}

const Presenter& InteractionLoop::presenter() {
    Context& context = contexts_.back();
    // An `on` handler that runs during a sync may ask for the nodes.
    if (!syncing_) {
        const ScopedValue syncing(syncing_, true);
        context.presenter.sync(context.lists, default_transform, !next_transitions_.empty());
    }
    return context.presenter;
}

void InteractionLoop::set_transition(Value transition, const std::string& layer) {
    if (transition.is_none()) {
        next_transitions_.erase(layer);
    } else {
        next_transitions_[layer.empty() ? layer : scene().layer(layer).name] = std::move(transition);
    }
}

Value InteractionLoop::transition(std::string_view layer, bool under_way) const {
    if (under_way) return under_way_ != nullptr ? under_way_->find(layer) : Value();
    const auto found = next_transitions_.find(layer);
    return found != next_transitions_.end() ? found->second : Value();
}

void InteractionLoop::mark_old_scene() { old_scene_ = presenter().root(); }

void InteractionLoop::push_context() {
    if (contexts_.back().interactions > 0) old_scene_ = contexts_.back().presenter.root();
    contexts_.push_back({contexts_.back().lists, contexts_.back().presenter});
    scene().remove_transient();
}

void InteractionLoop::pop_context() {
    if (contexts_.size() > 1) contexts_.pop_back();
    restart();
}

void InteractionLoop::reset_scene(SceneLists lists) {
    contexts_.back().lists = std::move(lists);
    contexts_.back().presenter =
        stand_in != nullptr ? Presenter(services_, hooks_) : contexts_.back().presenter.afresh();
    set_paused(false);
}

void InteractionLoop::set_paused(bool paused) {
    if (paused == is_paused()) return;
    Context& context = contexts_.back();
    if (paused) {
        context.paused_since = stage_.clock.now();
        for (const Listener& listener : stage_.focus.listeners()) context.paused_nodes.push_back(listener.node);
        return;
    }
    const double seconds = stage_.clock.now() - std::exchange(context.paused_since, kNever);
    context.paused_seconds += seconds;
    for (const std::weak_ptr<Node>& weak : std::exchange(context.paused_nodes, {})) {
        if (const NodePtr node = weak.lock()) node->postpone_alarm(seconds);
    }
    restart();
}

double InteractionLoop::story_time() const {
    return std::min(stage_.clock.now(), contexts_.back().paused_since) - contexts_.back().paused_seconds;
}

double InteractionLoop::clock_time_of(double story_time) const {
    return is_paused() ? kNever : story_time + contexts_.back().paused_seconds;
}

void InteractionLoop::limit_frame_rate(double per_second) {
    chosen_frame_seconds_ = per_second >= 1 ? 1 / per_second : 0;
    frame_seconds_ = std::max(shortest_frame_seconds_, chosen_frame_seconds_);
}

void InteractionLoop::each_scene(const std::function<void(SceneLists&)>& visit) {
    for (Context& context : contexts_) visit(context.lists);
}

void InteractionLoop::follow_edit(bool all_nodes) {
    for (Context& context : contexts_) {
        if (all_nodes) context.presenter.forget_pictures();
        for (const auto& screen : context.presenter.screens()) {
            // Text that has been read is not typed again. The next interaction sets the speed anew.
            if (screen->follow_edit(all_nodes)) stage_.text_cps = 0;
        }
    }
    stage_.invalidate_all();
    restart();
}

void InteractionLoop::rehearse() {
    const ScopedValue refreshing(refreshing_, true);
    const ScopedValue no_screen(stage_.screen, nullptr);
    stage_.note_game_changed();
    for (const auto& screen : presenter().screens()) screen->run();
    const PixelSize canvas = display_.canvas_size();
    stage_.lay_out(*presenter().root(), {static_cast<float>(canvas.width), static_cast<float>(canvas.height)});
}

void InteractionLoop::post(InputEvent event) {
    event.mouse = stage_.focus.mouse();
    inbox_.events.push_back(std::move(event));
}

Value InteractionLoop::interact(const InteractionOptions& options) {
    if (stage_.pass().depth > 0) throw GameError("an interaction cannot start while a displayable is being laid out");
    if (refreshing_ && syncing_) throw GameError("an interaction cannot start while a screen is being shown or hidden");
    Interaction interaction{.options = options, .number = ++interactions_begun_};
    const ScopedValue under_way(under_way_, &std::as_const(interaction.transitions));
    const ScopedValue no_screen(stage_.screen, nullptr);
    ++contexts_.back().interactions;
    Value result;
    try {
        result = run(interaction);
    } catch (...) {
        // A jump ends an interaction as well as a result does.
        stage_.take_result();
        finish_interaction(options.with_none);
        throw;
    }
    finish_interaction(options.with_none);
    return result;
}

void InteractionLoop::finish_interaction(bool with_none) {
    restart();
    if (--contexts_.back().interactions > 0) return;
    if (!with_none) mark_old_scene();
    scene().remove_transient();
    if (with_none) mark_old_scene();
}

Value InteractionLoop::run(Interaction& interaction) {
    restart();
    while (true) {
        if (restart_wanted_ && check_line) check_line();
        refresh(interaction);
        const bool is_new = !std::exchange(interaction.started, true);
        if (is_new) {
            const double end = interaction.transitions.end_of("");
            const bool timed = interaction.options.ends_with_transition && end != kNever;
            interaction.deadline =
                (timed ? end : stage_.pass().now + interaction.options.timeout) - contexts_.back().paused_seconds;
            if (predict) predict();
        }
        // A skipped line is due to end by the time of its first frame, so input and sound have their turn before that.
        const bool input_first = is_new && input_source_.is_live();
        if (!input_first) keep_pace(interaction);
        if (!stage_.finished() && inbox_.events.empty()) wait(interaction);
        if (inbox_.terminated) hooks_.terminate();
        // An event that changes the screens waits for their frame, so that the next one meets the right buttons.
        for (bool first = true; !stage_.finished() && !inbox_.events.empty() && (first || !restart_wanted_);
             first = false) {
            handle_next_event();
        }
        if (!stage_.finished() && std::exchange(inbox_.quit, false)) hooks_.quit_requested();
        if (!stage_.finished()) stage_.focus.ring_alarms(is_paused());
        if (input_first && !restart_wanted_) keep_pace(interaction);
        if (stage_.finished()) return stage_.take_result();
        if (stage_.clock.now() >= clock_time_of(interaction.deadline)) return false;
    }
}

void InteractionLoop::keep_pace(Interaction& interaction) {
    if (stage_.finished() || stage_.clock.now() < interaction.pace_time) return;
    const bool held = is_paused() || stage_.focus.blocked_count({-1, -1}) > 0;
    interaction.pace_time = hooks_.keep_pace(held).value_or(kNever);
}

void InteractionLoop::schedule_idle_work(double delay) {
    idle_work_due_ = std::min(idle_work_due_, stage_.clock.now() + (input_source_.is_live() ? delay : 0));
}

void InteractionLoop::do_idle_work() {
    constexpr double kSliceSeconds = 0.003;
    if (stage_.clock.now() < idle_work_due_ || stand_in != nullptr) return;
    idle_work_due_ = kNever;
    const std::optional<double> delay =
        input_source_.is_live() ? hooks_.do_idle_work(kSliceSeconds) : hooks_.do_idle_work(kNever);
    idle_work_due_ = std::min(idle_work_due_, stage_.clock.now() + delay.value_or(kNever));
}

void InteractionLoop::wait(const Interaction& interaction) {
    do_idle_work();
    const double audio_due = audio_.pump();
    const double end = clock_time_of(interaction.deadline);
    double deadline = std::min({motion_due(), stage_.focus.next_alarm(is_paused()), end});
    deadline = std::min({deadline, audio_due, files_due_, interaction.pace_time, interaction.transitions.next_end()});
    // One predicted picture goes to the card at a time, and input is looked at in between. So is a frame, if one is
    // due.
    const bool frame_first =
        input_source_.is_live() && last_upload_tick_ == last_tick_ && (in_motion_ || wake_time_ <= stage_.clock.now());
    const bool uploading = !unsettled() && !frame_first && stand_in == nullptr && display_.renderer().upload_idle();
    if (uploading) last_upload_tick_ = last_tick_;
    if (unsettled() || uploading) deadline = -kNever;
    const bool was_out_of_sight = inbox_.out_of_sight();
    waiting_ = {interaction.number, std::min(end, interaction.pace_time), interaction.options.ends_with_transition};
    // A script's time leaps to the deadline, and it takes one for a sign that something is going to happen.
    input_source_.wait(input_source_.is_live() ? std::min(deadline, idle_work_due_) : deadline,
                       !unsettled() && !uploading, inbox_);
    // Whatever has woken the game may change persistent data. A still game is looked at once, and then left to sleep.
    constexpr double kLookAfterSeconds = 1;
    if (!inbox_.events.empty() || stage_.clock.now() >= deadline || stage_.clock.now() < idle_work_due_)
        idle_work_due_ = std::min(idle_work_due_, stage_.clock.now() + kLookAfterSeconds);

    if (std::exchange(inbox_.may_be_closed, false)) hooks_.prepare_for_closing();
    for (const std::string& path : std::exchange(inbox_.dropped_files, {})) hooks_.file_dropped(path);
    if (was_out_of_sight && !inbox_.out_of_sight()) stage_.request_frame();
    if (audio_.note_window(inbox_.minimized, inbox_.unfocused)) restart();
    if (follow_files) {
        files_due_ = follow_files();
    } else if (pictures.take_changes()) {
        restart();
    }
    if (std::exchange(inbox_.resized, false)) {
        stage_.request_frame();
        hooks_.remember_window();
    }
    if (std::exchange(inbox_.exposed, false) && !stage_.frame_wanted())
        display_.renderer().present_again(display_.canvas().window());
}

void InteractionLoop::handle_next_event() {
    const auto pop = [&] {
        InputEvent event = std::move(inbox_.events.front());
        inbox_.events.pop_front();
        return event;
    };
    InputEvent event = pop();
    // A key that types arrives again as text, which must not reach an input that the key itself has brought up.
    std::optional<InputEvent> typed;
    if (event.type == InputEvent::Type::kKeyDown && !inbox_.events.empty() &&
        inbox_.events.front().type == InputEvent::Type::kText && inbox_.events.front().text == event.text)
        typed = pop();
    const unsigned begun = interactions_begun_;
    handle(std::move(event));
    if (typed && !stage_.finished() && begun == interactions_begun_) handle(std::move(*typed));
}

void InteractionLoop::handle(InputEvent event) {
    if (event.type == InputEvent::Type::kNamed && !event.names.empty()) {
        const auto bound = pad_bindings.find(event.names.front());
        if (bound != pad_bindings.end())
            event.names.insert(event.names.end(), bound->second.begin(), bound->second.end());
    }
    const Focus::Outcome outcome = stage_.focus.dispatch(event);
    if (outcome == Focus::Outcome::kUsed || event.type == InputEvent::Type::kMouseMove) return;
    const bool blocked = outcome == Focus::Outcome::kBlocked;
    stage_.finish(hooks_.unused_event(describe_event(event), blocked));
}

double InteractionLoop::motion_due() {
    const double wanted = in_motion_ ? -kNever : wake_time_;
    if (!input_source_.is_live() || stand_in != nullptr) return wanted;
    if (!display_.renderer().ready()) return kNever;  // The swap ends the wait.
    const double gap = inbox_.out_of_sight() ? std::max(kUnseenFrameSeconds, frame_seconds_) : frame_seconds_;
    return std::max(wanted, last_tick_ + gap - kExactHoldSeconds);
}

void InteractionLoop::refresh(Interaction& interaction) {
    const auto now = [&] { return stage_.clock.now(); };
    if (interaction.transitions.expire(now())) stage_.request_frame();
    const bool moving = in_motion_ || now() >= wake_time_;
    if (!unsettled() && now() < motion_due()) return;
    // Waiting comes first, so that the frame shows the moment at which it is drawn.
    const double due = last_tick_ + frame_seconds_;
    while (!has_threads() && input_source_.is_live() && now() + kLongestUnfedHold < due) {
        input_source_.hold(now() + kLongestUnfedHold);
        audio_.pump();
    }
    if (now() < due) input_source_.hold(due);
    if (stand_in == nullptr) display_.wait_until_ready();
    const double tick = now() - due < frame_seconds_ ? due : now();

    const auto began = FrameTimes::now();
    const ScopedValue refreshing(refreshing_, true);
    run_screens(interaction);
    Node& root = interaction.transitions.around(contexts_.back().presenter.root());
    const PixelSize canvas = display_.canvas_size();
    if (stage_.files.has_at_signs() && stage_.oversampling.set_window_scale(display_.canvas().scale()))
        stage_.invalidate_all();
    const bool timed = now() >= wake_time_;
    wake_time_ = stage_.lay_out(root, {static_cast<float>(canvas.width), static_cast<float>(canvas.height)});
    const bool draws = timed || stage_.frame_wanted() || &root != drawn_.get();
    if (draws) {
        draw(root);
        frame_times.note(began);
    }
    if (draws || moving || restart_wanted_) last_tick_ = tick;
    stage_.focus.settle();
    display_.set_pointer(stage_.focus.focused().node != nullptr);
}

void InteractionLoop::run_screens(Interaction& interaction) {
    // What a screen shows or hides as it runs should be in this frame, but a screen that always does must not hang it.
    constexpr int kMostRounds = 4;
    for (int round = 0; round == 0 || (restart_wanted_ && round < kMostRounds); ++round) {
        const bool all = std::exchange(restart_wanted_, false);
        if (all) {
            const NodePtr scene = presenter().root();
            if (!next_transitions_.empty())
                interaction.transitions.begin(stage_, std::exchange(next_transitions_, {}), old_scene_, scene);
            stage_.note_game_changed();
            interaction.pace_time = -kNever;
        }
        in_motion_ = false;
        for (const auto& screen : contexts_.back().presenter.screens()) {
            if (all || screen->drives_motion()) screen->run();
            in_motion_ = in_motion_ || screen->drives_motion();
        }
    }
    old_scene_ = contexts_.back().presenter.root();
}

void InteractionLoop::draw(Node& root) {
    if (stand_in != nullptr) {
        stage_.draw(root, *stand_in);
        drawn_ = root.shared_from_this();
        return;
    }
    Renderer& renderer = display_.renderer();
    const Canvas canvas = display_.canvas();
    stage_.draw(root, renderer.begin_frame(canvas.size(), canvas.window(), display_.letterbox()));
    renderer.end_frame(/*present=*/!inbox_.out_of_sight());
    drawn_ = root.shared_from_this();
    pictures.note_frame(where);
    follow_caret();
}

void InteractionLoop::follow_caret() {
    std::optional<Rect> caret;
    for (const Listener& listener : std::span(stage_.focus.listeners()).subspan(stage_.focus.blocked_count({-1, -1}))) {
        if (const auto box = listener.node->caret_box()) caret = listener.to_canvas.bounds(*box);
    }
    display_.set_caret(caret);
}

Surface InteractionLoop::screenshot() { return display_.renderer().read_pixels(); }

}  // namespace emaki
