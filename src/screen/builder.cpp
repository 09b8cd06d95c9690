#include "screen/builder.h"

#include <algorithm>

#include "base/scoped_value.h"
#include "embed/placed.h"
#include "screen/compiler.h"
#include "screen/key_map.h"
#include "screen/repeats.h"

namespace emaki {
namespace {

/// Turns of a loop that await their keys. Of those with one key, the earliest is last.
using WaitingTurns = KeyMap<std::vector<RetainedBlock>>;

/// Puts the turn with `key`, or else a fresh one, at `turn`. From the first that is out of order, all go by `waiting`.
void bring_turn(RetainedList& kept, std::size_t turn, const Object& key, WaitingTurns& waiting) {
    if (turn < kept.keys.size() && KeysEqual()(kept.keys[turn], key)) return;
    for (; kept.keys.size() > turn; kept.keys.pop_back(), kept.blocks.pop_back())
        waiting[kept.keys.back()].push_back(std::move(kept.blocks.back()));
    const auto found = waiting.empty() ? waiting.end() : waiting.find(key);
    kept.keys.push_back(key);
    kept.blocks.emplace_back();
    if (found == waiting.end() || found->second.empty()) return;
    kept.blocks.back() = std::move(found->second.back());
    found->second.pop_back();
}

}  // namespace

WidgetDraft& ScreenBuilder::build(const ScreenPlan& plan, const Object& values, const Object& outside) {
    earlier_ = std::exchange(run_, {library_.number_run(), values});
    read_ = 0;
    outside_ = outside;
    widgets_.clear();
    event_handlers_.clear();
    earlier_uses_ = std::exchange(named_uses_, {});
    WidgetDraft& draft = draft_at(0);
    draft.begin(screen_widget_type(), nullptr);
    walk(plan.items, retained_, {draft, nullptr, true});
    earlier_uses_.clear();
    earlier_ = {};
    return draft;
}

NodePtr ScreenBuilder::widget(const Value& id) const {
    const auto found = std::ranges::find(widgets_, id, &std::pair<Value, NodePtr>::first);
    return found != widgets_.end() ? found->second : nullptr;
}

Value ScreenBuilder::id_of(const Node& widget) const {
    const auto found = std::ranges::find_if(widgets_, [&](const auto& entry) { return entry.second.get() == &widget; });
    return found != widgets_.end() ? found->first : Value();
}

bool ScreenBuilder::is_outdated() const {
    return !std::ranges::all_of(used_screens_, [&](const auto& used) { return library_.holds(*used); });
}

void ScreenBuilder::forget_nodes() {
    retained_.clear();
    named_uses_.clear();
    used_screens_.clear();
}

RetainedItem& ScreenBuilder::named_use(const Value& id) {
    const auto found = std::ranges::find(earlier_uses_, id, &NamedUse::first);
    if (found == earlier_uses_.end()) return *named_uses_.emplace_back(id, std::make_shared<RetainedItem>()).second;
    named_uses_.push_back(std::move(*found));
    earlier_uses_.erase(found);
    return *named_uses_.back().second;
}

WidgetDraft& ScreenBuilder::draft_at(std::size_t depth) {
    if (depth == drafts_.size()) drafts_.emplace_back();
    return drafts_[depth];
}

PyObject* ScreenBuilder::next_value() {
    if (read_ == run_.size()) throw GameError("the screen's Python left it early, by 'return', 'break' or 'continue'");
    return *run_.from(read_++);
}

const std::string* ScreenBuilder::intern_prefix(const Value& prefix) {
    return prefix.text().empty() ? nullptr : &*prefixes_.emplace(prefix.text()).first;
}

bool ScreenBuilder::walk(const PlanBlock& block, RetainedBlock& kept, const Walk& at) {
    std::size_t slot = 0;
    for (const PlanItem& item : block) {
        const bool whole = placed(item.place, [&] {
            return std::visit(
                [&]<class Item>(const Item& node) {
                    if constexpr (std::is_same_v<Item, PlanProperty>) {
                        read_property(node, at);
                        return true;
                    } else {
                        if (slot == kept.size()) kept.emplace_back();
                        return walk(node, kept[slot++], at);
                    }
                },
                item.node);
        });
        if (!whole) return false;
    }
    return true;
}

void ScreenBuilder::read_property(const PlanProperty& property, const Walk& at) {
    const RoutedProperty& route = property.route;
    PyObject* emitted = property.is_constant ? nullptr : next_value();
    if (!at.takes_properties && !route.key.is(Prop::style_prefix)) return;
    Value value = emitted != nullptr ? bridge_.to_value(emitted, *route.key.info) : property.constant;
    if (property.steers) {
        steer(route, std::move(value), at.draft);
    } else {
        at.draft.of(route.part).set(route.key, std::move(value));
    }
}

void ScreenBuilder::steer(RoutedProperty route, Value value, WidgetDraft& draft) {
    const Prop prop = route.key.info->parts.front().prop;
    if (prop == Prop::image) {
        draft.image = std::move(value);
        return;
    }
    draft.steered = true;
    if (prop == Prop::style) {
        draft.styles[static_cast<int>(route.part)] = std::move(value);
    } else if (prop == Prop::style_prefix) {
        draft.prefix = intern_prefix(value);
    } else if (prop == Prop::style_suffix) {
        draft.suffix = std::move(value);
    } else if (prop == Prop::id) {
        draft.id = std::move(value);
    } else if (prop == Prop::prefer_screen_to_id) {
        draft.prefers_own = value.truthy();
    } else if (prop == Prop::properties) {
        if (!value.is_none()) read_dict(bridge_.to_python(value), draft, false);
    } else if (prop != Prop::at) {
        draft.of(route.part).set(route.key, std::move(value));
    } else if (value.is(Value::Type::kList)) {
        draft.transforms.insert(draft.transforms.end(), value.items().begin(), value.items().end());
    } else if (!value.is_none()) {
        draft.transforms.push_back(std::move(value));
    }
}

/// A `lenient` dict may also hold style properties that mean nothing to this statement.
void ScreenBuilder::read_dict(const Object& properties, WidgetDraft& draft, bool lenient) {
    for (const auto& [name, value] : properties.pairs()) {
        const std::string_view word = utf8_of(name.get());
        const bool foreign =
            !find_property(word, draft.type->groups) && !(draft.type->has_caption && word.starts_with("text_"));
        const auto other = foreign
                               ? find_property(word, prop_group::kStyle |
                                                         (lenient ? prop_group::kInternal | prop_group::kTextKeys : 0U))
                               : std::nullopt;
        if (lenient && foreign && !other && (draft.type->groups & prop_group::kViewport) == 0) {
            bridge_.pass_over_property(word, draft.type->groups, fmt::format("'{}'", draft.type->word));
            continue;
        }
        const RoutedProperty route = other ? RoutedProperty{*other} : route_property(*draft.type, word);
        steer(route, bridge_.to_value(value.get(), *route.key.info), draft);
    }
}

void ScreenBuilder::take_outside_properties(WidgetDraft& draft) {
    const Object properties = outside_.is_none() ? Object() : outside_.find(bridge_.to_python(draft.id));
    if (!properties) return;
    const Settings own = draft.prefers_own ? draft.of(WidgetPart::kMain) : Settings();
    const Value own_style = draft.styles[0];
    read_dict(properties, draft, true);
    draft.of(WidgetPart::kMain).merge(own);
    if (draft.prefers_own && !own_style.is_none()) draft.styles[0] = own_style;
}

bool ScreenBuilder::walk(const PlanWidget& widget, RetainedItem& item, const Walk& at) {
    auto& kept = item.as<RetainedWidget>();
    const bool settled = kept.run != 0 && kept.prefix == at.draft.prefix;
    const std::size_t first_value = read_;
    const bool whole = (settled && repeat(widget, kept, at)) || assemble(widget, kept, settled, at);
    kept.run = run_.number;
    kept.first_value = first_value;
    if (kept.outer) at.draft.children.push_back(kept.outer);
    return whole;
}

/// Returns false, having read nothing, if the widget must be assembled.
bool ScreenBuilder::repeat(const PlanWidget& widget, RetainedWidget& kept, const Walk& at) {
    if (!widget.value_count) return false;
    const std::size_t count = *widget.value_count;
    if (count == 0) return true;
    if (kept.run != earlier_.number || read_ + count > run_.size()) return false;
    const Repeat repeat = repeat_widget(bridge_, widget, kept, earlier_.from(kept.first_value), run_.from(read_));
    at.draft.children_changed |= repeat.changed;
    if (repeat.done) read_ += count;
    return repeat.done;
}

bool ScreenBuilder::assemble(const PlanWidget& widget, RetainedWidget& kept, bool settled, const Walk& at) {
    const ScopedValue deeper(depth_, depth_ + 1);
    WidgetDraft& draft = draft_at(depth_);
    draft.begin(*widget.type, at.draft.prefix);
    // Only a plain container can be given new children and nothing else.
    const bool keep_properties =
        settled && widget.fixed_properties && !kept.extras && widget.type->kind != NodeKind::kTransform;
    const bool whole = walk(widget.items, kept.children, {draft, at.transclusion, !keep_properties});
    if (!draft.id.is_none()) take_outside_properties(draft);
    at.draft.children_changed |= assembler_.assemble(widget, draft, kept, keep_properties);
    kept.prefix = at.draft.prefix;
    if (!draft.id.is_none()) widgets_.emplace_back(draft.id, kept.node ? kept.node : kept.outer);
    if (widget.type->kind == NodeKind::kOn) event_handlers_.push_back(kept.node);
    return whole;
}

bool ScreenBuilder::walk_choice(const PlanBlock& block, RetainedItem& item, const Walk& at) {
    auto& kept = item.as<RetainedChoice>();
    if (std::exchange(kept.chosen, &block) != &block) kept.block.clear();
    return walk(block, kept.block, at);
}

bool ScreenBuilder::walk(const PlanIf& choice, RetainedItem& kept, const Walk& at) {
    if (choice.showif) return walk_showif(choice, kept.as<RetainedList>(), at);
    const auto branch = static_cast<std::size_t>(bridge_.to_value(next_value()).number() + 1);
    if (branch > 0) return walk_choice(choice.branches.at(branch - 1), kept, at);
    kept.state = {};
    return true;
}

bool ScreenBuilder::walk_showif(const PlanIf& choice, RetainedList& kept, const Walk& at) {
    kept.blocks.resize(choice.branches.size());
    kept.switches.resize(choice.branches.size());
    std::vector<NodePtr>& children = at.draft.children;
    for (std::size_t branch = 0; branch < choice.branches.size(); ++branch) {
        const bool shown = next_value() == Py_True;
        const std::size_t first = children.size();
        const bool earlier_change = std::exchange(at.draft.children_changed, false);
        const bool whole = walk(choice.branches[branch], kept.blocks[branch], at);
        const bool inner_change = at.draft.children_changed;
        std::vector<NodePtr>& switches = kept.switches[branch];
        switches.resize(children.size() - first);
        for (std::size_t index = 0; index < switches.size(); ++index) {
            NodePtr& node = switches[index];
            if (!node) node = assembler_.make(NodeKind::kShowIf);
            Settings settings;
            settings.set(Prop::condition, shown);
            at.draft.children_changed |= node->assign(settings);
            at.draft.children_changed |= node->set_children({children[first + index]});
            if (inner_change) node->invalidate();
            children[first + index] = node;
        }
        at.draft.children_changed |= earlier_change;
        if (!whole) return false;
    }
    return true;
}

bool ScreenBuilder::walk(const PlanFor& loop, RetainedItem& item, const Walk& at) {
    auto& kept = item.as<RetainedList>();
    WaitingTurns waiting;
    std::size_t turn = 0;
    for (PyObject* key = next_value(); key != Py_Ellipsis; key = next_value(), ++turn) {
        if (loop.keyed) {
            bring_turn(kept, turn, Object::borrow(key), waiting);
        } else if (turn == kept.blocks.size()) {
            kept.blocks.emplace_back();
        }
        kept.fetch_ahead(turn);
        walk(loop.body, kept.blocks[turn], at);
    }
    kept.blocks.resize(turn);
    if (loop.keyed) kept.keys.resize(turn);
    return true;
}

bool ScreenBuilder::walk(const PlanUse& use, RetainedItem& kept, const Walk& at) {
    // The used screen's own prefix ends with it.
    const ScopedValue prefix(at.draft.prefix,
                             use.has_prefix ? intern_prefix(bridge_.to_value(next_value())) : at.draft.prefix);
    const Value id = use.has_id ? bridge_.to_value(next_value()) : Value();
    Screen& screen = library_.at(static_cast<int>(bridge_.to_value(next_value()).number()));
    if (std::ranges::none_of(used_screens_, [&](const auto& used) { return used.get() == &screen; }))
        used_screens_.push_back(screen.shared_from_this());
    const Transclusion transclusion{&use.block, at.transclusion, at.draft.prefix};
    return walk_choice(screen.plan().items, use.has_id ? named_use(id) : kept,
                       {at.draft, use.has_block ? &transclusion : nullptr, false});
}

bool ScreenBuilder::walk(const PlanTransclude& /*transclude*/, RetainedItem& kept, const Walk& at) {
    if (at.transclusion == nullptr) return true;
    const ScopedValue prefix(at.draft.prefix, at.transclusion->prefix);
    return walk_choice(*at.transclusion->block, kept, {at.draft, at.transclusion->outer, false});
}

}  // namespace emaki
