#include "scene/atl_run.h"

#include <numeric>

#include "scene/nodes/transform_node.h"
#include "scene/stage.h"
#include "scene/tween.h"
#include "scene/uniforms.h"
#include "scene/warpers.h"

namespace emaki {

/// One `advance`. Each `run` returns the time at which its part ended, or nothing if it is still going.
class AtlRunner {
public:
    using Cursor = AtlRun::Cursor;
    using End = std::optional<double>;

    AtlRunner(AtlRun& run, Stage& stage, TransformNode& node, double now)
        : run_(run), stage_(stage), node_(node), now_(now) {}

    double advance() {
        events_ = std::exchange(run_.pending_, {});
        run_.responding_ = false;
        run_block(run_.program_->steps, run_.cursor_, now_);
        // An event that nothing handles only interrupts this frame.
        return signal_.empty() ? wake_ : now_;
    }

private:
    static Cursor cursor_at(double time) { return {.start = time, .step_start = time}; }

    static void go_to(Cursor& cursor, std::size_t step, double time) {
        cursor.step = step;
        cursor.step_start = time;
        cursor.entered = false;
        cursor.nested.clear();
    }

    End wait_until(double time) {
        wake_ = std::min(wake_, time);
        return std::nullopt;
    }

    End run_block(const AtlSteps& steps, Cursor& cursor, double now) {
        while (!cursor.end && signal_.empty()) {
            // A `time` statement cuts short whatever comes before it.
            std::size_t cue = cursor.step;
            while (cue < steps.size() && !std::holds_alternative<AtlCue>(steps[cue].action)) ++cue;
            const double cut = cue < steps.size() ? cursor.start + std::get<AtlCue>(steps[cue].action).seconds : kNever;
            if (cursor.step == steps.size()) {
                cursor.end = cursor.step_start;
            } else if (const auto* loop = std::get_if<AtlLoop>(&steps[cursor.step].action)) {
                if (!repeat(*loop, cursor, now)) return wait_until(now_);
            } else if (const End end =
                           std::visit([&](const auto& action) { return run(action, cursor, std::min(now, cut)); },
                                      steps[cursor.step].action)) {
                go_to(cursor, cursor.step + 1, *end);
            } else if (now >= cut && signal_.empty()) {
                go_to(cursor, cue + 1, cut);
            } else {
                return wait_until(cut);
            }
        }
        return cursor.end;
    }

    /// Returns false if the loop takes no time, and so must wait for the next frame.
    static bool repeat(const AtlLoop& loop, Cursor& cursor, double now) {
        constexpr double kMostRoundsToCatchUp = 100;
        const double length = cursor.step_start - cursor.start;
        if (loop.count >= 0 && (++cursor.rounds >= loop.count || length <= 0)) {
            go_to(cursor, cursor.step + 1, cursor.step_start);
            return true;
        }
        const double behind = length > 0 ? std::floor((now - cursor.step_start) / length) : 0;
        cursor.start = length <= 0 ? now : cursor.step_start;
        if (loop.count < 0 && behind > kMostRoundsToCatchUp) cursor.start += (behind - 1) * length;
        go_to(cursor, 0, cursor.start);
        return length > 0;
    }

    End run(const AtlMove& move, Cursor& cursor, double now) {
        const double end = cursor.step_start + move.seconds;
        if (!std::exchange(cursor.entered, true)) begin_move(move, cursor);
        const bool over = now >= end;
        if (!over && ((move.targets.empty() && move.turn == 0) || move.warper.is_text("pause"))) return wait_until(end);
        const double progress = over ? 1 : warp(move.warper, (now - cursor.step_start) / move.seconds);
        // A circle sets the place after the straight move has, but the targets have the last word.
        if (move.turn != 0 && over && move.seconds > 0) node_.orbit(cursor.from, move, 1);
        for (const Setting& target : move.targets.entries()) {
            node_.move(target.prop, over ? target.value : on_the_way(move, cursor.from[target.prop], target, progress));
        }
        if (move.turn != 0 && !over) node_.orbit(cursor.from, move, progress);
        return over ? End(end) : wait_until(now_);
    }

    Value on_the_way(const AtlMove& move, const Value& from, const Setting& target, double progress) {
        if (move.knots.empty()) return mix(stage_.hooks.transforms, from, target.value, progress);
        std::vector<Value> points{from};
        for (const Settings& knot : move.knots) {
            if (const Value* point = knot.find(target.prop)) points.push_back(*point);
        }
        points.push_back(target.value);
        return along_spline(stage_.hooks.transforms, points, progress);
    }

    void begin_move(const AtlMove& move, Cursor& cursor) {
        cursor.from.clear();
        for (const Prop centre : {Prop::around, Prop::anchoraround}) {
            const Value* given = move.targets.find(centre);
            if (given != nullptr && (move.seconds <= 0 || move.turn != 0)) node_.move(centre, *given);
        }
        if (move.seconds <= 0) return;
        for (const Setting& target : move.targets.entries()) cursor.from.set(target.prop, start_for(target));
        for (int part = 0; part < 4 && move.turn != 0; ++part)
            cursor.from.set(Prop::xpos + part, node_.present(Prop::xpos + part));
    }

    [[nodiscard]] Value start_for(const Setting& target) const {
        Value now = node_.present(target.prop);
        if (target.prop != Prop::uniforms && target.prop != Prop::orientation) return now;
        std::vector<Value> start;
        for (const Value& end : target.value.items()) {
            if (target.prop == Prop::uniforms) {
                start.emplace_back(std::vector<Value>{end[0], find_pair(now, end[0].text())});
            } else {
                start.emplace_back(end.number() + std::remainder(now[start.size()].number() - end.number(), 360));
            }
        }
        return start;
    }

    End run(const AtlSwap& swap, Cursor& cursor, double /*now*/) {
        node_.swap_child(swap.child, swap.transition);
        return cursor.step_start;
    }

    End run(const AtlSignal& signal, Cursor& cursor, double /*now*/) {
        signal_ = signal.event;
        signal_time_ = cursor.step_start;
        return cursor.step_start;
    }

    End run(const AtlCall& call, Cursor& cursor, double now) {
        const Value delay = node_.call_function(call.function, now - cursor.step_start);
        if (!delay.is_none()) {
            cursor.entered = true;
            return wait_until(now_ + delay.number());
        }
        return cursor.entered ? now : cursor.step_start;
    }

    // `run_block` deals with both of these.
    static End run(const AtlCue& /*cue*/, Cursor& /*cursor*/, double /*now*/) { return std::nullopt; }
    static End run(const AtlLoop& /*loop*/, Cursor& /*cursor*/, double /*now*/) { return std::nullopt; }

    End run(const AtlBranches& set, Cursor& cursor, double now) {
        const bool entering = !std::exchange(cursor.entered, true);
        if (set.mode == AtlBranches::Mode::kOnEvent) return run_handlers(set, cursor, now, entering);
        const bool all = set.mode == AtlBranches::Mode::kAll;
        if (entering) {
            cursor.nested.assign(all ? set.branches.size() : 1, cursor_at(cursor.step_start));
            cursor.branch = all ? 0 : pick(set.weights);
        }
        End end = cursor.step_start;
        for (std::size_t index = 0; index < cursor.nested.size(); ++index) {
            const End own = run_block(set.branches[cursor.branch + index], cursor.nested[index], now);
            end = end && own ? End(std::max(*end, *own)) : std::nullopt;
        }
        return end;
    }

    std::size_t pick(const std::vector<double>& weights) {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        double left = std::uniform_real_distribution<>(0, 1)(stage_.dice) * total;
        std::size_t index = 0;
        while (index + 1 < weights.size() && (left -= weights[index]) >= 0) ++index;
        return index;
    }

    End run_handlers(const AtlBranches& set, Cursor& cursor, double now, bool entering) {
        const auto begin = [&](const std::string& event, double time) {
            const auto handler = set.handlers.find(event);
            if (handler == set.handlers.end()) return false;
            cursor.event = event;
            cursor.branch = handler->second;
            cursor.nested.assign(1, cursor_at(time));
            return true;
        };
        if (entering) begin("start", cursor.step_start);
        for (const std::string& event : events_) begin(event, entering ? cursor.step_start : now);
        // Handlers that raise each other's events in no time get this many turns a frame.
        constexpr int kMostTurns = 100;
        for (int turn = 0; turn < kMostTurns && !cursor.nested.empty(); ++turn) {
            const End end = run_block(set.branches[cursor.branch], cursor.nested.front(), now);
            if (!signal_.empty()) {
                if (!begin(signal_, signal_time_)) break;
                signal_.clear();
            } else if (!end) {
                run_.responding_ = run_.responding_ || cursor.event == run_.answering_;
                break;
            } else if (cursor.event == "default" || cursor.event == "hide" || cursor.event == "replaced" ||
                       !begin("default", *end)) {
                cursor.nested.clear();
            }
        }
        return std::nullopt;
    }

    AtlRun& run_;
    Stage& stage_;
    TransformNode& node_;
    double now_;
    double wake_ = kNever;
    std::vector<std::string> events_;
    std::string signal_;
    double signal_time_ = 0;
};

void AtlRun::raise(std::string_view event) {
    if (!program_->events.contains(event)) {
        responding_ = false;
        answering_.clear();
        return;
    }
    pending_.emplace_back(event);
    answering_ = event;
    responding_ = true;
}

double AtlRun::advance(Stage& stage, TransformNode& node, double time) {
    return AtlRunner(*this, stage, node, time).advance();
}

}  // namespace emaki
