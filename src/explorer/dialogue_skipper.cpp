#include "explorer/dialogue_skipper.h"

#include <algorithm>
#include <array>

#include "scene/nodes/factories.h"

namespace emaki::explore {
namespace {

bool only_stages(const Statement& statement) {
    const auto* show = statement.as<ShowStatement>();
    if (show != nullptr) return !show->image.expression;
    return statement.is<VoiceStatement>() || statement.is<AudioStatement>() || statement.is<WithStatement>();
}

bool only_leads_on(const Statement& statement) {
    if (const auto* choice = statement.as<IfStatement>()) {
        return std::ranges::all_of(choice->branches, [](const IfStatement::Branch& branch) {
            return branch.condition.text.find('(') == std::string::npos;
        });
    }
    const auto* label = statement.as<LabelStatement>();
    return statement.is<JumpStatement>() || statement.is<PassStatement>() ||
           (label != nullptr && label->parameters.parameters.empty());
}

bool extends(const Statement* statement) {
    const auto* line = statement != nullptr ? statement->as<SayStatement>() : nullptr;
    return line != nullptr && line->who.text == "extend";
}

bool is_plain_line(const SayStatement& line) {
    return line.interact && !line.with && !line.arguments && line.attributes.empty() &&
           std::ranges::none_of(std::array{"[", "%(", "{a"},
                                [&](const char* mark) { return line.what.find(mark) != std::string::npos; });
}

/// Null unless the next line extends that of `statement`.
const Statement* extension_of(const Statement& statement) {
    const Statement* next = statement.next;
    while (next != nullptr && only_stages(*next)) next = next->next;
    return extends(next) ? next : nullptr;
}

}  // namespace

void DialogueSkipper::invalidate() {
    quiet_ = false;
    samples_.clear();
}

void DialogueSkipper::note_line(const Statement& statement, bool humdrum, bool fitted) {
    const auto* line = statement.as<SayStatement>();
    if (!humdrum || line == nullptr) return invalidate();
    quiet_ = true;
    for (const Listener& listener : engine_.stage.focus.listeners()) {
        Node& shown = *listener.node;
        if (shown.kind() != NodeKind::kText || !shown.flag(Prop::dialogue)) continue;
        const Value& markup = shown.markup();
        const std::size_t at = markup.text().find(line->what);
        if (at == std::string_view::npos || line->what.empty() || line->arguments) continue;
        Vec2& largest = largest_shown_[line->who.text];
        if (fitted) largest = {std::max(largest.x, shown.size().x), std::max(largest.y, shown.size().y)};
        Sample& sample =
            samples_[line->who.text] = {make_text_node(engine_.stage), std::string(markup.text().substr(0, at)),
                                        std::string(markup.text().substr(at + line->what.size())), shown.offered()};
        if (const Style* style = engine_.stage.styles.find(shown.style().name())) sample.node->set_style(*style);
        Settings settings = shown.settings();
        for (const Prop prop : {Prop::slow_done, Prop::source}) settings.erase(prop);
        sample.node->assign(settings);
    }
}

/// Whether it is no larger than the speaker's lines that have been seen to stay in their box.
bool DialogueSkipper::fits(const SayStatement& line) {
    const auto known = samples_.find(line.who.text);
    if (known == samples_.end() || line.what.find('{') != std::string::npos) return false;
    const Sample& sample = known->second;
    Settings settings = sample.node->settings();
    settings.erase(Prop::text);
    settings.set(Prop::text, sample.prefix + line.what + sample.suffix);
    sample.node->assign(settings);
    const Vec2 size = engine_.stage.measure(*sample.node, sample.room);
    const Vec2 largest = largest_shown_[line.who.text];
    return size.x <= largest.x && size.y <= largest.y;
}

void DialogueSkipper::allow_transitions(bool allowed) {
    if (std::exchange(transitions_, allowed) != allowed) engine_.explorer.auto_play.allow_transitions(allowed);
}

/// A line and those that extend it are left out together, or not at all.
bool DialogueSkipper::can_leave_out(const Statement& statement, const SayStatement& line) const {
    if (!quiet_ || !is_plain_line(line)) return false;
    for (const Statement* more = extension_of(statement); more != nullptr; more = extension_of(*more)) {
        if (!map_.is_reached(*more) || !is_plain_line(*more->as<SayStatement>())) return false;
    }
    if (extends(&statement)) return skipped_ && map_.is_reached(statement);
    const bool has_spoken = samples_.contains(line.who.text);
    return engine_.explorer.auto_play.is_plain_speaker(line.who.text, has_spoken);
}

bool DialogueSkipper::skips(const Statement& statement, bool is_needed) {
    const auto* line = statement.as<SayStatement>();
    const bool seen = map_.is_reached(statement);
    if (line == nullptr && !only_leads_on(statement) && !(seen && only_stages(statement))) invalidate();
    allow_transitions(!quiet_ || !seen);
    if (line == nullptr) return false;
    const bool left_out = !is_needed && can_leave_out(statement, *line) && (seen || fits(*line));
    if (!extends(&statement)) skipped_ = left_out;
    return left_out;
}

}  // namespace emaki::explore
