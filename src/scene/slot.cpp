#include "scene/slot.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "files/game_files.h"
#include "image/op_string.h"
#include "scene/atl.h"
#include "scene/stage.h"

namespace emaki {
namespace {

constexpr int kDeepestDisplayable = 200;

[[noreturn]] void refuse_depth(const Value& displayable) {
    throw GameError(fmt::format("{} contains itself, or displayables more than {} deep", displayable.describe(),
                                kDeepestDisplayable));
}

Value leaf(NodeKind kind, Prop prop, Value value) {
    Description description{kind};
    description.settings.set(prop, std::move(value));
    return description;
}

bool is_dynamic(const Value& value) {
    if (value.is(Value::Type::kList)) return !value[0].is_number();
    return value.text().find('[') != std::string_view::npos && !is_op_string(value.text());
}

/// None unless `value` names an image.
Value named_image(const Stage& stage, const Value& value) {
    return value.is(Value::Type::kString) ? stage.images.resolve(value.text()) : Value();
}

Value undefined_image(const Stage& stage, const Value& name) {
    Description description{NodeKind::kPicture};
    description.settings.set(Prop::picture, name);
    description.settings.set(Prop::text,
                             fmt::format("there is no image '{}'.{}", name.text(), stage.images.hint(name.text())));
    return description;
}

void collect(Stage& stage, const Value& value, std::vector<std::string>& keys, int depth) {
    // Each level can branch, and a name can lead back to itself: a guess is not worth a long search.
    constexpr int kDeepestGuess = 12;
    constexpr std::size_t kMostKeys = 500;
    if (depth > kDeepestGuess || keys.size() >= kMostKeys || value.is_none() || is_dynamic(value)) return;
    if (const Value image = named_image(stage, value); !image.is_none()) return collect(stage, image, keys, depth + 1);
    const Value resolved = resolve_displayable(stage, value);
    const Description* description = resolved.description();
    if (description == nullptr) return;
    for (const Setting& entry : description->settings.entries()) {
        if (entry.prop == Prop::picture && description->settings[Prop::text].is_none()) {
            if (std::ranges::count(keys, entry.value.text()) == 0) keys.emplace_back(entry.value.text());
        } else if (entry.prop == Prop::atl) {
            const auto program = stage.compile_atl(entry.value);
            for (const Value& child : program->children) collect(stage, child, keys, depth + 1);
        } else if (property_info(entry.prop).type == PropType::kDisplayable) {
            collect(stage, entry.value, keys, depth + 1);
        }
    }
    if (description->kind == NodeKind::kDynamic) {
        const Value choices = stage.hooks.displayables.predict_dynamic(description->settings[Prop::source]);
        for (const Value& choice : choices.items()) collect(stage, choice, keys, depth + 1);
    }
    for (const Value& child : description->children) collect(stage, child, keys, depth + 1);
}

}  // namespace

Value resolve_displayable(Stage& stage, const Value& value) {
    const Value* at = &value;
    Value image;
    int hops = 0;
    for (Value next; !(next = named_image(stage, *at)).is_none(); at = &image) {
        if (++hops > kDeepestDisplayable) refuse_depth(value);
        image = std::move(next);
    }
    if (at->is_none() || at->is(Value::Type::kDescription) || at->is(Value::Type::kNode)) return *at;
    if (at->is_number() || at->is(Value::Type::kForeign)) {
        throw GameError(fmt::format("{} is not a displayable", at->describe()));
    }
    if (at->text().find(':') != std::string_view::npos && !is_op_string(at->text())) {
        if (Value made = stage.hooks.displayables.prefixed_displayable(*at); !made.is_none()) return made;
    }
    if (is_dynamic(*at)) {
        // A file may have a bracket in its name.
        if (!stage.files.find(at->text(), "images")) return stage.hooks.displayables.dynamic_image(*at);
    } else if (!at->is(Value::Type::kString) || (at->text().starts_with('#') && parse_color(at->text()))) {
        return leaf(NodeKind::kSolid, Prop::fill, to_color(*at));
    }
    const bool file =
        at->text().find_first_of(".|") != std::string_view::npos || stage.files.find(at->text(), "images");
    return file ? leaf(NodeKind::kPicture, Prop::picture, *at) : undefined_image(stage, *at);
}

Value apply_transform(Stage& stage, const Value& transform, const Value& child) {
    const Description* description = transform.description();
    if (description == nullptr) return stage.hooks.transforms.apply_transform(transform, child);
    if (description->kind != NodeKind::kTransform) throw GameError("'at' takes transforms, not other displayables");
    // A transform that wants its child as a parameter must be called.
    if (const Value& source = description->settings[Prop::source]; !source.is_none()) {
        return stage.hooks.transforms.apply_transform(source, child);
    }
    return Description{NodeKind::kTransform, description->settings, {child}};
}

void collect_pictures(Stage& stage, const Value& displayable, std::vector<std::string>& keys) {
    collect(stage, displayable, keys, 0);
}

Value measure_for_python(Stage& stage, const NodePtr& node, double width, double height) {
    if (!node) throw GameError("None is not a displayable");
    const Vec2 room{static_cast<float>(width), static_cast<float>(height)};
    const Vec2 size = stage.measure(*node, room);
    const Vec2 corner = node->placement().corner(size, room);
    return std::vector<Value>{node, size.x, size.y, corner.x, corner.y};
}

bool Slot::update(Stage& stage, const Value& displayable) { return update(stage, displayable, 0); }

bool Slot::update(Stage& stage, const Value& displayable, int depth) {
    if (displayable == source_) return false;
    if (depth > kDeepestDisplayable) refuse_depth(displayable);
    const Value resolved = resolve_displayable(stage, displayable);
    const Description* description = resolved.description();
    if (description == nullptr) {
        source_ = displayable;
        children_.clear();
        owns_node_ = false;
        stage.request_frame();
        return std::exchange(node_, resolved.node()) != node_;
    }
    bool changed = false;
    if (!owns_node_ || node_->kind() != description->kind) {
        node_ = make_node(stage, description->kind);
        node_->invalidate();
        owns_node_ = changed = true;
    }
    const Value& style = description->settings[Prop::style];
    changed |= node_->set_style(style.is_none() ? stage.bare_style() : stage.styles.require(style.text()));
    Settings settings = description->settings;
    changed |= node_->assign(settings);

    children_.resize(description->children.size());
    std::vector<NodePtr> children;
    bool child_changed = false;
    for (std::size_t index = 0; index < children_.size(); ++index) {
        child_changed |= children_[index].update(stage, description->children[index], depth + 1);
        if (children_[index]) children.push_back(children_[index].node_);
    }
    changed |= node_->set_children(children);
    if (child_changed) node_->invalidate();
    source_ = displayable;
    return changed || child_changed;
}

void Slot::invalidate() {
    if (owns_node_) node_->invalidate();
    for (Slot& child : children_) child.invalidate();
}

}  // namespace emaki
