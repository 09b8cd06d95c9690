#include "scene/spoken_text.h"

#include "scene/stage.h"
#include "text/markup.h"

namespace emaki {
namespace {

std::string own_text(const Node& node) {
    if (node.kind() == NodeKind::kInput) return node.get(Prop::mask).is_none() ? escape_markup(node.shown_text()) : "";
    const Value& markup = node.markup();
    std::string text(markup.text());
    for (const Value& piece : markup.items()) text += piece.text();
    return text;
}

bool is_passed_over(const Node& node) {
    if (node.kind() == NodeKind::kShowIf) return !node.flag(Prop::condition);
    return node.kind() != NodeKind::kText && (node.kind() == NodeKind::kButton || !node.focus_boxes().empty());
}

}  // namespace

std::string spoken_text(Stage& stage, Node& node) {
    const bool is_text = node.kind() == NodeKind::kText || node.kind() == NodeKind::kInput;
    std::string text = is_text ? own_text(node) : "";
    for (const NodePtr& child : node.children()) {
        if (!is_passed_over(*child)) text += spoken_text(stage, *child) + "\n";
    }
    const Value& alt = node.get(Prop::alt);
    const Value control =
        node.focus_boxes().empty() ? Value() : node.get(node.kind() == NodeKind::kBar ? Prop::value : Prop::action);
    if (alt.is_none() && control.is_none()) return text;
    return std::string(stage.hooks.focus.alternative_text(alt, control, text).text());
}

}  // namespace emaki
