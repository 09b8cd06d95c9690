#include <SDL_keycode.h>

#include "scene/nodes/factories.h"
#include "scene/nodes/text_block.h"
#include "scene/stage.h"

namespace emaki {
namespace {

using Characters = std::vector<std::string>;

Characters split_characters(std::string_view text) {
    Characters characters;
    for (const char byte : text) {
        if ((byte & 0xC0) != 0x80 || characters.empty()) characters.emplace_back();
        characters.back() += byte;
    }
    return characters;
}

bool holds(const Value& set, const std::string& character) {
    return set.text().find(character) != std::string_view::npos ||
           std::ranges::count(set.items(), Value(character)) > 0;
}

class InputNode final : public Node {
public:
    explicit InputNode(Stage& stage) : Node(stage, NodeKind::kInput), block_(stage, *this) {}

    bool on_event(const InputEvent& event, const Listener& /*self*/) override {
        if (!editable_ || event.from_mouse()) return false;
        const Characters before = characters_;
        if (!edit(event)) return false;
        typed_at_ = stage().clock.now();
        stale_ = true;
        stage().repoll();
        if (characters_ != before) stage().hooks.inputs.input_changed(get(Prop::value), get(Prop::changed), content());
        return true;
    }

    void inherit_state(const Node& old) override {
        const auto& input = static_cast<const InputNode&>(old);
        characters_ = input.characters_;
        caret_ = input.caret_;
        first_text_ = input.first_text_;
    }

    [[nodiscard]] std::string shown_text() const override { return content(); }
    [[nodiscard]] std::optional<Rect> caret_box() const override {
        if (!editable_) return std::nullopt;
        return Rect{caret_box_.x, caret_box_.y, 1, caret_box_.height};
    }

    std::optional<Value> attribute(std::string_view name) override {
        if (name == "content" || name == "shown_text") return content();
        if (name == "caret_pos") return static_cast<int>(caret_);
        if (name == "editable") return editable_;
        return Node::attribute(name);
    }

private:
    [[nodiscard]] std::string join(std::size_t first, std::size_t end) const {
        std::string text;
        for (std::size_t at = first; at < end; ++at) text += characters_[at];
        return text;
    }

    [[nodiscard]] std::string content() const { return join(0, characters_.size()); }

    [[nodiscard]] std::size_t word_edge(int direction) const {
        const auto next = [&](std::size_t at) { return direction < 0 ? at - 1 : at; };
        const auto room = [&](std::size_t at) { return direction < 0 ? at > 0 : at < characters_.size(); };
        std::size_t at = caret_;
        while (room(at) && characters_[next(at)] == " ") at += direction;
        while (room(at) && characters_[next(at)] != " ") at += direction;
        return at;
    }

    /// The place nearest to the caret on the line above or below.
    [[nodiscard]] std::size_t on_next_line(int direction) const {
        const std::vector<Rect>& carets = block_.layout().carets;
        const auto box = [&](std::size_t at) { return carets[std::min(at + prefix_length_, carets.size() - 1)]; };
        std::size_t best = caret_;
        std::pair<float, float> nearest(kUnbounded, kUnbounded);
        for (std::size_t at = 0; at <= characters_.size() && !carets.empty(); ++at) {
            const Vec2 step = box(at).corner() - box(caret_).corner();
            const std::pair distance(step.y * static_cast<float>(direction), std::abs(step.x));
            if (distance.first <= 0 || distance >= nearest) continue;
            nearest = distance;
            best = at;
        }
        return best;
    }

    void erase_to(std::size_t edge) {
        const auto [first, end] = std::minmax({caret_, edge});
        characters_.erase(characters_.begin() + static_cast<std::ptrdiff_t>(first),
                          characters_.begin() + static_cast<std::ptrdiff_t>(end));
        caret_ = first;
    }

    void insert(std::string_view text) {
        constexpr double kLongestInput = 100'000;
        for (const std::string& character : split_characters(text)) {
            const bool line_break = character == "\n" && flag(Prop::multiline);
            const bool allowed = !get(Prop::allow).truthy() || holds(get(Prop::allow), character);
            if (!line_break &&
                (static_cast<unsigned char>(character[0]) < ' ' || !allowed || holds(get(Prop::exclude), character)))
                continue;
            if (static_cast<double>(characters_.size()) >= get(Prop::length).number(kLongestInput)) break;
            characters_.insert(characters_.begin() + static_cast<std::ptrdiff_t>(caret_++), character);
            if (get(Prop::pixel_width).is_none()) continue;
            block_.set(escape_markup(content()), {kUnbounded, kUnbounded}, state());
            if (block_.layout().size.x <= number(Prop::pixel_width)) continue;
            erase_to(caret_ - 1);
            break;
        }
    }

    bool edit(const InputEvent& event) {
        if (event.type == InputEvent::Type::kText || event.type == InputEvent::Type::kEditing) {
            composing_ = event.type == InputEvent::Type::kEditing ? event.text : "";
            if (event.type == InputEvent::Type::kText) insert(event.text);
            return true;
        }
        const auto is = [&](const char* name) { return stage().keymap.matches(event, name); };
        const std::size_t left = caret_ - (caret_ > 0 ? 1 : 0);
        const std::size_t right = std::min(caret_ + 1, characters_.size());
        const bool arrows = flag(Prop::arrowkeys, true);
        // clang-format off
        if (!composing_.empty()) return event.type == InputEvent::Type::kKeyDown;  // The input method has the keys.
        if (is("input_next_line") && flag(Prop::multiline)) insert("\n");
        else if (is("input_enter")) return enter();
        else if (is("input_backspace")) erase_to(left);
        else if (is("input_delete")) erase_to(right);
        else if (is("input_delete_word")) erase_to(word_edge(-1));
        else if (is("input_delete_full")) erase_to(0);
        else if (arrows && is("input_left")) caret_ = left;
        else if (arrows && is("input_right")) caret_ = right;
        else if (arrows && flag(Prop::multiline) && is("input_up")) caret_ = on_next_line(-1);
        else if (arrows && flag(Prop::multiline) && is("input_down")) caret_ = on_next_line(1);
        else if (is("input_jump_word_left")) caret_ = word_edge(-1);
        else if (is("input_jump_word_right")) caret_ = word_edge(1);
        else if (is("input_home")) caret_ = 0;
        else if (is("input_end")) caret_ = characters_.size();
        else if (flag(Prop::copypaste) && is("input_copy")) stage().hooks.inputs.set_clipboard(content());
        else if (flag(Prop::copypaste) && is("input_paste")) insert(stage().hooks.inputs.get_clipboard().text());
        // A key that types arrives again as text, and must not also act as a shortcut.
        else return event.type == InputEvent::Type::kKeyDown && !event.text.empty() && (event.modifiers & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) == 0;
        // clang-format on
        return true;
    }

    bool enter() {
        // Its text has been handed over already, so there is nothing to return.
        if (!get(Prop::changed).is_none() && get(Prop::value).is_none() && get(Prop::action).is_none()) return false;
        const Value outcome = stage().hooks.inputs.input_entered(get(Prop::value), get(Prop::action), content());
        stage().finish(outcome);
        // A value that does nothing with Enter leaves it to a button around the input.
        return !outcome.is_none() || !get(Prop::action).is_none();
    }

    void set_content(std::string_view text) {
        if (text == content()) return;
        characters_ = split_characters(text);
        caret_ = characters_.size();
        stale_ = true;
    }

    void on_changed() override { stale_ = true; }

    Vec2 measure(Vec2 room) override {
        if (game_changed() && !get(Prop::value).is_none()) {
            const auto [text, editable] = stage().hooks.inputs.input_state(get(Prop::value));
            set_content(text);
            if (std::exchange(editable_, editable) != editable_) stale_ = true;
        } else if (get(Prop::value).is_none() &&
                   std::exchange(first_text_, get(Prop::default_)) != get(Prop::default_)) {
            set_content(first_text_.text());
        }
        if (std::exchange(stale_, false) || !block_.fits(room.x)) set_text(room);
        caret_image_.update(stage(), get(Prop::caret));
        if (caret_image_) lay_out(*caret_image_, {room.x, caret_box_.height});
        blink();
        return block_.layout().size;
    }

    void set_text(Vec2 room) {
        const auto shown = [&](std::size_t first, std::size_t end) {
            if (get(Prop::mask).is_none()) return escape_markup(join(first, end));
            std::string masked;
            for (std::size_t at = first; at < end; ++at) masked += get(Prop::mask).text();
            return escape_markup(masked);
        };
        std::string markup = std::string(get(Prop::prefix).text()) + shown(0, caret_);
        if (!composing_.empty()) markup += "{u}" + escape_markup(composing_) + "{/u}";
        const std::size_t caret_index = check_text_tags(markup) ? 0 : split_characters(plain_text(markup)).size();
        prefix_length_ = caret_index - std::min(caret_index, caret_);
        block_.set(markup + shown(caret_, characters_.size()) + std::string(get(Prop::suffix).text()), room, state(),
                   -1, true);
        const std::vector<Rect>& carets = block_.layout().carets;
        caret_box_ =
            carets.empty() ? Rect{0, 0, 0, number(Prop::size)} : carets[std::min(caret_index, carets.size() - 1)];
        stage().request_frame();
    }

    void blink() {
        const Value& own = get(Prop::caret_blink);
        const double half = (own.is_none() ? stage().hooks.inputs.usual_caret_blink() : own).number() / 2;
        const bool blinks = editable_ && !caret_image_ && half > 0;
        const double beats = blinks ? std::floor((stage().pass().now - typed_at_) / half + 1e-6) : 0;
        caret_lit_ = editable_ && std::fmod(beats, 2) == 0;
        if (blinks) wake_at(typed_at_ + (beats + 1) * half);
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        listen(pass, paint);
        block_.draw(pass, paint, {block_.layout().typing.length, block_.layout().typing.length});
        if (!caret_lit_) return;
        if (caret_image_) return draw_at(*caret_image_, caret_box_.corner(), pass, paint);
        const Color color = get(Prop::color).is_none() ? Color{255, 255, 255, 255} : get(Prop::color).color();
        pass.painter.solid({caret_box_.x, caret_box_.y, 1, caret_box_.height}, color, paint);
    }

    static constexpr float kUnbounded = 1e9F;

    TextBlock block_;
    Characters characters_;
    std::size_t caret_ = 0;
    std::size_t prefix_length_ = 0;
    std::string composing_;
    Value first_text_;
    Slot caret_image_;
    Rect caret_box_;
    double typed_at_ = 0;
    bool editable_ = true;
    bool caret_lit_ = false;
    bool stale_ = true;
};

}  // namespace

NodePtr make_input_node(Stage& stage) { return std::make_shared<InputNode>(stage); }

}  // namespace emaki
