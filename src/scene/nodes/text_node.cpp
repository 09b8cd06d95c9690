#include "scene/nodes/factories.h"
#include "scene/nodes/text_block.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// Text that may type itself out, halt at `{w}`, and hold hyperlinks.
class TextNode final : public Node {
public:
    explicit TextNode(Stage& stage) : Node(stage, NodeKind::kText), block_(stage, *this) {}

    int focus_part_at(Vec2 point) override { return block_.layout().link_at(point, shown_); }

    [[nodiscard]] std::vector<Rect> focus_boxes() const override {
        std::vector<Rect> boxes;
        for (const TextLink& link : block_.layout().links) {
            if (link.index < shown_) boxes.push_back(link.boxes.empty() ? Rect{} : link.boxes.front());
        }
        return boxes;
    }

    void on_focus(int part) override { call_link("hyperlink_focused", part); }

    bool on_event(const InputEvent& event, const Listener& /*self*/) override {
        const int link = stage().focus.part_of(*this);
        if (link >= 0 && stage().keymap.matches(event, "button_select")) {
            call_link("hyperlink_clicked", link);
            return true;
        }
        return flag(Prop::slow_abortable) && !flag(Prop::dialogue) && stage().keymap.matches(event, "dismiss") &&
               finish_typing();
    }

    bool advance() override {
        if (!flag(Prop::dialogue)) return false;
        if (finish_typing()) return true;
        if (stop() == nullptr || stop()->kind == TextStop::Kind::kNoWait) return false;
        pass_stop(stage().clock.now());
        return true;
    }

    [[nodiscard]] double alarm_time() const override {
        if (stop() == nullptr) return reported_ || get(Prop::slow_done).is_none() ? kNever : typed_at();
        if (stop()->kind == TextStop::Kind::kNoWait) return typed_at() + stop()->seconds.value_or(0);
        return typed_at() + stop()->seconds.value_or(kNever);
    }

    void on_alarm(bool /*blocked*/) override {
        if (stop() == nullptr) {
            reported_ = true;
            return stage().run_action(Value(get(Prop::slow_done)));
        }
        if (stop()->kind == TextStop::Kind::kNoWait) stage().finish(true);
        pass_stop(alarm_time());
    }

    std::optional<Value> attribute(std::string_view name) override {
        if (name == "shown_text") return visible_text();
        return Node::attribute(name);
    }

private:
    [[nodiscard]] const TypingTimeline& timeline() const { return block_.layout().typing; }

    /// Where typing halts next; null once only the end is left.
    [[nodiscard]] const TextStop* stop() const {
        return next_stop_ < timeline().stops.size() && flag(Prop::dialogue) ? &timeline().stops[next_stop_] : nullptr;
    }

    [[nodiscard]] int limit() const { return stop() != nullptr ? stop()->index : timeline().length; }
    [[nodiscard]] double typed_at() const { return since_ + timeline().seconds_between(from_, limit(), cps_); }

    [[nodiscard]] double speed() const {
        const Value& cps = get(Prop::slow_cps);
        if (!flag(Prop::slow, flag(Prop::dialogue) || cps.truthy())) return -1;
        return (cps.is(Value::Type::kBool) || cps.is_none() ? stage().text_cps : cps.number()) *
               number(Prop::slow_cps_multiplier, 1);
    }

    bool finish_typing() {
        const double now = stage().clock.now();
        if (now >= typed_at()) return false;
        from_ = limit();
        since_ = now;
        stage().repoll();
        return true;
    }

    void pass_stop(double time) {
        from_ = limit();
        since_ = time;
        ++next_stop_;
        stage().repoll();
    }

    void call_link(const char* hook, int link) {
        const auto& links = block_.layout().links;
        const Value target = link >= 0 && link < std::ssize(links) ? Value(links[link].target) : Value();
        stage().finish(stage().host.call_for_object(hook, {get(Prop::hyperlink_functions), target}));
    }

    /// Without tags, for scripted tests.
    [[nodiscard]] std::string visible_text() const {
        std::string plain;
        for (const Value& piece : text_.is(Value::Type::kList) ? text_.items() : std::span(&text_, 1)) {
            plain += check_text_tags(piece.text()) ? std::string(piece.text()) : plain_text(piece.text());
        }
        return plain;
    }

    void on_changed() override { stale_ = true; }

    Vec2 measure(Vec2 room) override {
        // A `Text` with brackets in it follows the game's variables.
        const bool live = !get(Prop::source).is_none();
        const bool asks = live && (game_changed() || stale_);
        const Value text = asks   ? stage().host.call("text_contents", {get(Prop::source)})
                           : live ? text_
                                  : get(Prop::text);
        const bool new_text = text != text_;
        const int link = stage().focus.part_of(*this);
        if (stale_ || new_text || link != hovered_link_ || !block_.fits(room.x)) {
            block_.set(text, room, state(), link);
            text_ = text;
            hovered_link_ = link;
            stale_ = false;
            if (new_text) begin_typing();
            stage().request_frame();
        } else {
            block_.update_inlines();
        }
        type();
        if (listens()) poll();
        return block_.layout().size;
    }

    void begin_typing() {
        cps_ = speed();
        from_ = cps_ < 0 && !flag(Prop::dialogue) ? timeline().length : timeline().fast_index;
        since_ = stage().pass().now;
        next_stop_ = 0;
        reported_ = false;
    }

    void type() {
        const double now = stage().pass().now;
        if (cps_ < 0) from_ = limit();
        const int shown =
            now >= typed_at() ? limit() : std::min(limit(), timeline().shown_after(from_, now - since_, cps_));
        if (std::exchange(shown_, shown) != shown) stage().request_frame();
        if (shown < limit()) wake_at(since_ + timeline().seconds_between(from_, shown + 1, cps_));
    }

    [[nodiscard]] bool listens() const {
        return cps_ >= 0 || flag(Prop::dialogue) || !block_.layout().links.empty() || stage().lists_text;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (listens()) listen(pass, paint);
        block_.draw(pass, paint, shown_);
    }

    TextBlock block_;
    Value text_;
    double cps_ = -1;   // Below 0, it is not typed at all; at 0, only `{cps}` slows it.
    double since_ = 0;  // When `from_` characters were showing.
    int from_ = 0;
    int shown_ = 0;
    std::size_t next_stop_ = 0;
    int hovered_link_ = -1;
    bool stale_ = true;
    bool reported_ = false;
};

}  // namespace

NodePtr make_text_node(Stage& stage) { return std::make_shared<TextNode>(stage); }

}  // namespace emaki
