#include "explorer/auto_player.h"

#include <algorithm>

namespace emaki::explore {
namespace {

/// A screen that restarts itself for ever never settles.
constexpr int kMostUnsettledWaits = 20;
/// A line takes a click for each of its halts. After this many, something must be swallowing them.
constexpr int kMostNudges = 64;
constexpr int kMostTicks = 4000;
constexpr double kShortestStride = 1.0 / 30;
constexpr double kLongestStride = 256;

}  // namespace

void AutoPlayer::attach(const ExplorerServices& engine) {
    engine_ = &engine;
    engine.explorer.auto_play.prepare_auto_play();
    engine.story.observer = this;
    fingerprints_ = std::make_unique<Fingerprinter>(engine);
}

void AutoPlayer::wait(double deadline, bool settled, Inbox& inbox) {
    if (engine_ == nullptr) throw GameError("the game waits for the player during init");
    const InteractionLoop::Waiting waiting = engine_->interaction_loop.waiting();
    if (!settled && ++unsettled_waits_ < kMostUnsettledWaits) return;
    unsettled_waits_ = 0;
    if (waiting.is_transition) return clock_.set(std::max(clock_.now(), waiting.deadline));
    if (std::exchange(interaction_, waiting.number) != waiting.number) {
        gesture_.clear();
        idle_wait_.reset();
        failed_attempts_ = {};
        nudges_ = 0;
        animations_run_ = false;
        earlier_answers_ = answers_ = mix(answers_, 1);
        look();
    }
    if (!gesture_.empty()) {
        inbox.events.push_back(std::move(gesture_.front()));
        return gesture_.pop_front();
    }
    Situation situation = survey(*engine_, failed_attempts_, deadline != kNever);
    if (!situation.flows && deadline != kNever && show_late_buttons()) return;
    if (idle_wait_) {
        if (continue_idle_wait(situation, deadline)) return;
        situation = survey(*engine_, failed_attempts_, deadline != kNever);
    }
    stepped_ = false;
    if (const Offer* offer = decide(situation)) perform(*offer, situation, deadline, inbox);
}

/// Buttons may fade or slide in. They get a few seconds, as long as no timer would ring in them.
bool AutoPlayer::show_late_buttons() {
    constexpr double kSeconds = 5;
    if (std::exchange(animations_run_, true)) return false;
    const double due = std::min(engine_->stage.focus.next_alarm(false), engine_->interaction_loop.waiting().deadline);
    clock_.advance(std::clamp((due - clock_.now()) * 0.9, 0.0, kSeconds));
    return true;
}

/// Time passes until something else is on offer. While nothing changes, it passes faster and faster.
bool AutoPlayer::continue_idle_wait(const Situation& situation, double deadline) {
    IdleWait& idle_wait =
        idle_wait_.has_value() ? *idle_wait_ : idle_wait_.emplace(IdleWait{fingerprint_of(situation)});
    if (fingerprint_of(situation) != idle_wait.offers) {
        idle_wait_.reset();
        return false;
    }
    if (deadline == kNever || idle_wait.stride > kLongestStride || ++idle_wait.ticks > kMostTicks) {
        idle_wait_.reset();
        failed_attempts_.waiting = true;
        return false;
    }
    const double now = clock_.now();
    const double end = engine_->interaction_loop.waiting().deadline;
    const double alarm = engine_->stage.focus.next_alarm(false);
    if (end != kNever && end <= alarm) {
        clock_.set(std::max(end, now));
        return true;
    }
    const std::uint64_t state = fingerprints_->of_game();
    idle_wait.stride =
        std::exchange(idle_wait.state, state) != state ? 0 : std::max(2 * idle_wait.stride, kShortestStride);
    const double next = alarm != kNever ? alarm : now + kShortestStride;
    clock_.set(std::max(now, std::min(std::max(next, now + idle_wait.stride), end)));
    return true;
}

void AutoPlayer::perform(const Offer& offer, const Situation& situation, double deadline, Inbox& inbox) {
    const bool advances = offer.move.kind == Move::Kind::advance;
    if (advances) {
        if (nudges_ == 0 && !stepped_ && situation.offers.size() > 1) ++passes_[engine_->story.current()];
        failed_attempts_.advancing = ++nudges_ > kMostNudges;
    } else {
        answers_ = mix(mix(earlier_answers_, std::hash<std::string>()(offer.move.text)), offer.move.twin);
        nudges_ = 0;
        failed_attempts_ = {};
        animations_run_ = false;
    }
    if (offer.move.needs_no_offer()) {
        engine_->interaction_loop.restart();
        return engine_->stage.run_action(
            engine_->explorer.auto_play.action_of_move(name_of(offer.move.kind), offer.move.text));
    }
    if (offer.move.kind == Move::Kind::wait || (advances && situation.needs_time)) {
        continue_idle_wait(situation, deadline);
        return;
    }
    // `config.say_allow_dismiss` may want some time to have passed.
    if (nudges_ > kMostNudges / 2) clock_.advance(1);
    if (offer.focus.node) engine_->stage.focus.give(offer.focus, offer.part);
    if (engine_->stage.finished()) return;
    inbox.events.push_back(offer.events.front());
    gesture_.assign(offer.events.begin() + 1, offer.events.end());
}

int AutoPlayer::passes() const {
    const auto found = passes_.find(engine_->story.current());
    return found != passes_.end() ? found->second : 0;
}

const Offer* AutoPlayer::follow(const Step& step, const Situation& situation, bool& taken) {
    const Statement* here = engine_->story.current();
    const bool same_place = here == nullptr
                                ? step.where.file.empty()
                                : here->place.line == step.where.line && here->place.file->name() == step.where.file;
    taken = !situation.flows || (is_fresh_wait() && same_place && step.passes == passes());
    if (taken && step.move.needs_no_offer()) return &(unoffered_ = {step.move});
    return taken ? situation.find(step.move) : &situation.offers.front();
}

void AutoPlayer::note_step(std::optional<std::uint32_t> dice) {
    passes_.clear();
    stepped_ = true;
    if (dice) engine_->explorer.auto_play.seed_dice(*dice);
}

std::string AutoPlayer::launch(bool through_menu) {
    passes_.clear();
    return engine_->explorer.auto_play.launch_game(through_menu);
}

std::string AutoPlayer::resume(const Snapshot& snapshot) {
    passes_.clear();
    const AutoPlayHooks& hooks = engine_->explorer.auto_play;
    return hooks.resume_game([&] { engine_->story.resume(snapshot, {.restored = hooks.restore_generators}); });
}

void AutoPlayer::halt() const { throw_python_error(*engine_->explorer.auto_play.Halt); }

void AutoPlayer::tidy_after_error() const {
    InteractionLoop& interaction_loop = engine_->interaction_loop;
    interaction_loop.scene().remove_transient();
    const PixelSize canvas = engine_->display.canvas_size();
    for (const Layer& layer : std::vector(interaction_loop.scene().layers())) {
        for (const ShownPtr& thing : layer.things) {
            const NodePtr node = interaction_loop.presented().find(layer.name, thing->tag);
            try {
                if (node && thing->screen) static_cast<ScreenNode&>(*node).run();
                if (node)
                    engine_->stage.measure(*node,
                                           {static_cast<float>(canvas.width), static_cast<float>(canvas.height)});
            } catch (const std::exception&) {
                interaction_loop.scene().hide(layer.name, thing->tag);
            }
        }
    }
    interaction_loop.set_transition({});
    interaction_loop.reset_scene(interaction_loop.scene());
}

}  // namespace emaki::explore
