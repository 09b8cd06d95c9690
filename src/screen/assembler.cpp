#include "screen/assembler.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "scene/stage.h"

namespace emaki {
namespace {

const Value& style_given(const WidgetDraft& draft, WidgetPart part) { return draft.styles[static_cast<int>(part)]; }

RetainedExtras& extras_of(RetainedWidget& kept) {
    if (!kept.extras) kept.extras = std::make_unique<RetainedExtras>();
    return *kept.extras;
}

/// Moves the settings that `wanted` picks from one set to another, under those that are there.
void move_settings(Settings& from, Settings& to, bool (*wanted)(Prop)) {
    Settings moved;
    Settings left;
    for (const Setting& entry : from.entries())
        (wanted(entry.prop) ? moved : left).set(entry.prop, entry.value, entry.prefix);
    moved.merge(to);
    to = std::move(moved);
    from = std::move(left);
}

bool adopt(Node& node, const std::vector<NodePtr>& children, bool children_changed) {
    if (children_changed) node.invalidate();
    return node.set_children(children) || children_changed;
}

}  // namespace

const Style& WidgetAssembler::style_for(const WidgetDraft& draft, const Value& given, std::string_view suffix) {
    if (!given.is_none()) return stage_.styles.require(given.text());
    if (suffix.empty()) return stage_.bare_style();
    if (draft.prefix == nullptr) return stage_.styles.require(suffix);
    return stage_.styles.define(fmt::format("{}_{}", *draft.prefix, suffix));
}

Node& WidgetAssembler::part(RetainedWidget& kept, WidgetPart which, NodeKind kind) {
    NodePtr& node = extras_of(kept).parts[static_cast<int>(which)];
    if (!node) node = make_node(stage_, kind);
    return *node;
}

bool WidgetAssembler::assemble(const PlanWidget& plan, WidgetDraft& draft, RetainedWidget& kept, bool keep_properties) {
    const WidgetType& type = *plan.type;
    bool changed = kept.run == 0;
    if (type.kind == NodeKind::kTransform) {
        changed |= assemble_add(plan, draft, kept);
    } else if (keep_properties) {
        return adopt(*kept.node, draft.children, draft.children_changed);
    } else {
        if (!kept.node) kept.node = make_node(stage_, type.kind);
        Settings& own = draft.of(WidgetPart::kMain);
        std::string_view suffix = draft.suffix.is_none() ? type.style : draft.suffix.text();
        // A bar's value chooses between a bar, a slider and a scrollbar.
        const bool by_value =
            type.kind == NodeKind::kBar && draft.suffix.is_none() && own[Prop::value].foreign() != nullptr;
        const Value bar_style =
            by_value ? stage_.hooks.adjustments.bar_style(own[Prop::value], type.word == "vbar") : Value();
        if (by_value) suffix = bar_style.text();
        changed |= kept.node->set_style(style_for(draft, style_given(draft, WidgetPart::kMain), suffix));
        if (type.has_caption) draft.children_changed |= assemble_caption(draft, kept);
        changed |= adopt(*kept.node, draft.children, draft.children_changed);
        if (!own[Prop::scrollbars].is_none()) {
            changed |= assemble_scrollbars(draft, kept);
            if (changed) part(kept, WidgetPart::kSide, NodeKind::kSide).invalidate();
        } else {
            if ((type.groups & prop_group::kViewport) != 0) own.merge(draft.of(WidgetPart::kInner));
            changed |= kept.node->assign(own);
            kept.outer = kept.node;
        }
    }
    if (!draft.transforms.empty() || kept.extras) changed |= wrap(draft, kept, changed);
    return changed;
}

bool WidgetAssembler::assemble_add(const PlanWidget& plan, WidgetDraft& draft, RetainedWidget& kept) {
    const bool adds = !plan.type->positional.empty();
    bool changed = draft.children_changed;
    if (adds) changed |= kept.image.update(stage_, draft.image);
    if (adds && !kept.image) {
        kept.outer = nullptr;
        return changed;
    }
    // The commonest case in a long loop: the same picture, in another place.
    if (adds && !changed && !plan.has_children && kept.node && kept.outer == kept.node &&
        !draft.of(WidgetPart::kMain).empty()) {
        return kept.node->assign(draft.of(WidgetPart::kMain));
    }
    if (adds && plan.has_children) {
        // The picture is sized by itself, so that the children are laid out in its box and not scaled with it.
        Node& picture = part(kept, WidgetPart::kInner, NodeKind::kTransform);
        move_settings(draft.of(WidgetPart::kMain), draft.of(WidgetPart::kInner),
                      [](Prop prop) { return prop >= Prop::crop && prop <= Prop::ypan; });
        changed |= picture.assign(draft.of(WidgetPart::kInner));
        changed = adopt(picture, {kept.image.node()}, changed);
        draft.children.insert(draft.children.begin(), picture.shared_from_this());
        draft.of(WidgetPart::kSide).set(Prop::fit_first, true);
    } else if (adds) {
        draft.children.push_back(kept.image.node());
    }
    if (draft.children.size() > 1 || (adds && plan.has_children)) {
        Node& group = part(kept, WidgetPart::kSide, NodeKind::kFixed);
        changed |= group.assign(draft.of(WidgetPart::kSide));
        changed = adopt(group, draft.children, changed);
        draft.children = {group.shared_from_this()};
    }
    if (adds && draft.of(WidgetPart::kMain).empty()) {
        kept.node = nullptr;
        return std::exchange(kept.outer, draft.children.front()) != draft.children.front() || changed;
    }
    if (!kept.node) kept.node = make_node(stage_, NodeKind::kTransform);
    if (kept.outer != kept.node) kept.outer = kept.node;
    changed |= kept.node->assign(draft.of(WidgetPart::kMain));
    return adopt(*kept.node, draft.children, changed);
}

bool WidgetAssembler::assemble_caption(WidgetDraft& draft, RetainedWidget& kept) {
    Node& caption = part(kept, WidgetPart::kInner, NodeKind::kText);
    const Value& own_style = style_given(draft, WidgetPart::kMain);
    const std::string_view stem = !own_style.is_none()     ? own_style.text()
                                  : draft.suffix.is_none() ? draft.type->style
                                                           : draft.suffix.text();
    const Value name = fmt::format("{}_text", stem);
    const Value& given = style_given(draft, WidgetPart::kInner);
    const bool restyled =
        caption.set_style(style_for(draft, given.is_none() && !own_style.is_none() ? name : given, name.text()));
    draft.children = {caption.shared_from_this()};
    return caption.assign(draft.of(WidgetPart::kInner)) || restyled;
}

bool WidgetAssembler::assemble_scrollbars(WidgetDraft& draft, RetainedWidget& kept) {
    Settings& own = draft.of(WidgetPart::kMain);
    const Value which = own[Prop::scrollbars];
    if (!which.is_text("vertical") && !which.is_text("horizontal") && !which.is_text("both")) {
        throw GameError(
            fmt::format("'scrollbars' takes \"vertical\", \"horizontal\" or \"both\", not {}", which.describe()));
    }
    move_settings(own, draft.of(WidgetPart::kSide), [](Prop prop) { return prop <= Prop::yfill; });
    own.merge(draft.of(WidgetPart::kInner));
    bool changed = kept.node->assign(own);
    std::vector<NodePtr> children{kept.node};
    std::string places = "c";
    for (const bool vertical : {true, false}) {
        if (which.is_text(vertical ? "horizontal" : "vertical")) continue;
        const WidgetPart role = vertical ? WidgetPart::kVScrollbar : WidgetPart::kScrollbar;
        Node& bar = part(kept, role, NodeKind::kBar);
        draft.of(role).set(Prop::scrolls, std::vector<Value>{kept.node, vertical ? "yadjustment" : "xadjustment"});
        changed |= bar.set_style(style_for(draft, style_given(draft, role), vertical ? "vscrollbar" : "scrollbar"));
        changed |= bar.assign(draft.of(role));
        children.push_back(bar.shared_from_this());
        places += vertical ? " r" : " b";
    }
    Node& side = part(kept, WidgetPart::kSide, NodeKind::kSide);
    draft.of(WidgetPart::kSide).set(Prop::places, places);
    changed |= side.set_style(style_for(draft, style_given(draft, WidgetPart::kSide), "side"));
    changed |= side.assign(draft.of(WidgetPart::kSide));
    kept.outer = side.shared_from_this();
    return side.set_children(children) || changed;
}

bool WidgetAssembler::wrap(const WidgetDraft& draft, RetainedWidget& kept, bool inner_changed) {
    std::vector<Slot>& slots = extras_of(kept).transforms;
    bool changed = slots.size() != draft.transforms.size();
    slots.resize(kept.outer ? draft.transforms.size() : 0);
    for (std::size_t index = 0; index < slots.size(); ++index) {
        changed |= slots[index].update(stage_, apply_transform(stage_, draft.transforms[index], kept.outer));
        if (!slots[index]) throw GameError("a transform gave None");
        if (changed || inner_changed) slots[index].invalidate();
        kept.outer = slots[index].node();
    }
    return changed;
}

}  // namespace emaki
