#include "interact/wrapping.h"

#include <algorithm>

#include "scene/nodes/transform_node.h"

namespace emaki {
namespace {

TransformNode* as_transform(const Slot& slot) {
    return slot && slot->kind() == NodeKind::kTransform ? static_cast<TransformNode*>(&*slot) : nullptr;
}

Value to_pairs(const Settings& settings) {
    std::vector<Value> pairs;
    for (const Setting& entry : settings.entries()) {
        if (entry.prefix == StatePrefix())
            pairs.emplace_back(std::vector<Value>{property_info(entry.prop).name, entry.value});
    }
    return pairs;
}

Settings from_pairs(const Value& pairs) {
    Settings settings;
    for (const Value& pair : pairs.items()) {
        if (const auto key = find_property(pair[0].text(), prop_group::kTransform | prop_group::kInternal))
            settings.set(*key, pair[1]);
    }
    return settings;
}

}  // namespace

Wrapping::Wrapping(Stage& stage, const Value& child, std::span<const Value> at_list, const Value& inherited) {
    slots_.emplace_back().update(stage, child);
    std::size_t from_outside = at_list.size();
    for (const Value& transform : at_list) {
        const Value wrapped = apply_transform(stage, transform, slots_.back() ? Value(slots_.back().node()) : Value());
        slots_.emplace_back().update(stage, wrapped.is_none() ? Value(Description{NodeKind::kTransform}) : wrapped);
        const Value& pairs = inherited[--from_outside];
        TransformNode* node = as_transform(slots_.back());
        if (node != nullptr && pairs.truthy()) node->inherit(from_pairs(pairs));
    }
}

void Wrapping::take_over(const Wrapping& old) const {
    for (std::size_t index = 1; index < std::min(slots_.size(), old.slots_.size()); ++index) {
        const TransformNode* before = as_transform(old.slots_[index]);
        TransformNode* now = as_transform(slots_[index]);
        if (before != nullptr && now != nullptr) now->take_over(*before);
    }
}

void Wrapping::begin_at(double time) const {
    for (const Slot& slot : slots_) {
        if (slot) slot->begin_at(time);
    }
}

Value Wrapping::legacy() const {
    std::vector<Value> all;
    for (std::size_t index = 1; index < slots_.size(); ++index) {
        TransformNode* node = as_transform(slots_[index]);
        all.push_back(node != nullptr ? to_pairs(node->legacy()) : Value());
    }
    std::ranges::reverse(all);
    return all;
}

bool Wrapping::show_cancels_hide() const {
    return std::ranges::none_of(slots_, [](const Slot& slot) {
        const TransformNode* node = as_transform(slot);
        return node != nullptr && node->present(Prop::show_cancels_hide) == Value(false);
    });
}

}  // namespace emaki
