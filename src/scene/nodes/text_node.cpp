#include "scene/nodes/factories.h"
#include "scene/nodes/text_block.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// `renpy.BASELINE`, as a `yanchor`.
constexpr double kBaseline = -65536;

/// Text that may type itself out, and hold hyperlinks. Dialogue halts at `{w}` and `{p}`: its `slow_done` is the line,
/// which is called at each halt, and says how many of them are behind it.
class TextNode final : public Node {
public:
    explicit TextNode(Stage& stage) : Node(stage, NodeKind::kText), block_(stage, *this) {}

    [[nodiscard]] Placement placement() const override {
        Placement placement = Node::placement();
        if (get(Prop::yanchor).number() == kBaseline) {
            const auto& glyphs = block_.layout().glyphs;
            placement.anchor[1] = Position{glyphs.empty() ? 0 : glyphs.front().pen.y, 0};
        }
        return placement;
    }

    int focus_part_at(Vec2 point) override { return block_.layout().link_at(point, shown_); }

    [[nodiscard]] std::vector<Rect> focus_boxes() const override {
        std::vector<Rect> boxes;
        for (const TextLink& link : block_.layout().links) {
            if (link.index < shown_) boxes.push_back(link.boxes.empty() ? Rect{} : link.boxes.front());
        }
        return boxes;
    }

    void on_focus(int part) override { call_link(stage().hooks.text.hyperlink_focused, part); }

    bool on_event(const InputEvent& event, const Listener& /*self*/) override {
        const int link = stage().focus.part_of(*this);
        if (link >= 0 && stage().keymap.matches(event, "button_select")) {
            call_link(stage().hooks.text.hyperlink_clicked, link);
            return true;
        }
        return flag(Prop::slow_abortable) && !flag(Prop::dialogue) && stage().keymap.matches(event, "dismiss") &&
               finish_typing();
    }

    bool advance() override { return flag(Prop::dialogue) && finish_typing(); }

    [[nodiscard]] double alarm_time() const override {
        return reported_ || get(Prop::slow_done).is_none() ? kNever : typed_at();
    }

    void on_alarm(bool /*blocked*/) override {
        reported_ = true;
        act(get(Prop::slow_done));
    }

    [[nodiscard]] std::string shown_text() const override { return visible_text(); }
    [[nodiscard]] const Value& markup() const override { return text_; }
    [[nodiscard]] std::vector<std::string> link_targets() const override {
        std::vector<std::string> targets;
        for (const TextLink& link : block_.layout().links) targets.push_back(link.target);
        return targets;
    }

    std::optional<Value> attribute(std::string_view name) override {
        return name == "shown_text" ? Value(shown_text()) : Node::attribute(name);
    }

private:
    [[nodiscard]] const TypingTimeline& timeline() const { return block_.layout().typing; }

    /// How many characters show at a halt; all of them if there are not so many halts.
    [[nodiscard]] int index_of_halt(int number) const {
        for (const TextStop& stop : timeline().stops) {
            if (stop.kind == TextStop::Kind::kWait && number-- == 0) return stop.index;
        }
        return timeline().length;
    }

    [[nodiscard]] int limit() const { return index_of_halt(block_.mark.halt); }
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

    /// Returns whether the line has gone on, or is another.
    bool follow_line() {
        const Value line = flag(Prop::dialogue) ? get(Prop::slow_done) : Value();
        const Value place = line.foreign() != nullptr ? stage().hooks.text.typing_place(line) : Value();
        const int halt = static_cast<int>(place[0].number(-1));
        if (line == line_ && halt == block_.mark.halt) return false;
        line_ = line;
        block_.mark = {halt, place[1]};
        return true;
    }

    void call_link(const Hook<OpaqueValue(const Value&, const Value&)>& hook, int link) {
        const auto& links = block_.layout().links;
        const Value target = link >= 0 && link < std::ssize(links) ? Value(links[link].target) : Value();
        stage().finish(hook(get(Prop::hyperlink_functions), target));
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
        const bool changed = ((live || flag(Prop::dialogue)) && game_changed()) || stale_;
        const bool asks = live && changed;
        const Value text = asks ? stage().hooks.text.text_contents(get(Prop::source)) : live ? text_ : get(Prop::text);
        const bool went_on = changed && follow_line();
        const bool new_text = went_on || text != text_;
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
        from_ = block_.mark.halt > 0 ? index_of_halt(block_.mark.halt - 1) : timeline().fast_index;
        if (cps_ < 0) from_ = limit();
        since_ = stage().pass().now;
        reported_ = false;
    }

    void type() {
        const double now = stage().pass().now;
        if (cps_ < 0) from_ = limit();
        const int shown =
            now >= typed_at() ? limit() : std::min(limit(), timeline().shown_after(from_, now - since_, cps_));
        if (std::exchange(shown_, shown) != shown) stage().request_frame();
        if (shown < limit()) wake_at(since_ + timeline().seconds_between(from_, shown + 1, cps_));
        if (!block_.shading().empty()) shade(now);
    }

    void shade(double now) {
        const double since_last = now - since_ - timeline().seconds_between(from_, shown_, cps_);
        typed_ = cps_ > 0 ? shown_ + std::min(since_last * cps_, shown_ < limit() ? 1.0 : kNever) : kNever;
        moment_ = now;
        stage().request_frame();
        wake_at(block_.shading().next_change(timeline(), moment()));
    }

    [[nodiscard]] TypingMoment moment() const { return {shown_, from_, typed_, moment_, limit(), since_, cps_}; }

    [[nodiscard]] bool listens() const {
        return cps_ >= 0 || flag(Prop::dialogue) || !block_.layout().links.empty() || stage().lists_text;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (listens()) listen(pass, paint);
        block_.draw(pass, paint, moment());
    }

    TextBlock block_;
    Value text_;
    Value line_;
    double cps_ = -1;        // Below 0, it is not typed at all; at 0, only `{cps}` slows it.
    double since_ = 0;       // When `from_` characters were showing.
    double typed_ = kNever;  // With the next, what its shaders were last told.
    double moment_ = 0;
    int from_ = 0;
    int shown_ = 0;
    int hovered_link_ = -1;
    bool stale_ = true;
    bool reported_ = false;
};

}  // namespace

NodePtr make_text_node(Stage& stage) { return std::make_shared<TextNode>(stage); }

}  // namespace emaki
