#include "scene/nodes/transform_node.h"

#include "render/renderer.h"
#include "scene/stage.h"
#include "scene/tween.h"
#include "scene/uniforms.h"

namespace emaki {
namespace {

bool is_place(Prop prop) { return prop <= Prop::yanchor; }

bool is_polar(Prop prop) {
    return prop == Prop::angle || prop == Prop::radius || prop == Prop::anchorangle || prop == Prop::anchorradius;
}

Value default_of(Prop prop) {
    using enum Prop;
    if (prop == alpha || prop == zoom || prop == xzoom || prop == yzoom || prop == xtile || prop == ytile) return 1.0;
    if (prop == xsize || prop == ysize || prop == delay || prop == fps) return {};
    if (prop == around || prop == anchoraround) return std::vector<Value>{0, 0};
    if (prop == matrixanchor) return std::vector<Value>{0.5, 0.5};
    const PropType type = property_info(prop).type;
    return type == PropType::kNumber ? Value(0.0) : type == PropType::kPosition ? Value(0) : Value();
}

}  // namespace

TransformNode::TransformNode(Stage& stage) : Node(stage, NodeKind::kTransform) {}

TransformNode::~TransformNode() = default;

TransformNode::Motion& TransformNode::motion() {
    if (!motion_) motion_ = std::make_unique<Motion>();
    only_places_ = false;
    return *motion_;
}

Node* TransformNode::child() const {
    if (motion_ && motion_->swapped) return &*motion_->swapped;
    return children().empty() ? nullptr : children().front().get();
}

const Value& TransformNode::value(Prop prop) const {
    const Value* found = motion_ ? motion_->moved.find(prop) : nullptr;
    if (found == nullptr) found = settings().find(prop, state());
    // An inherited place ranks below the child's own: see `placement`.
    if (found == nullptr && motion_ && !is_place(prop)) found = motion_->inherited.find(prop);
    return found != nullptr ? *found : kNoValue;
}

Settings TransformNode::legacy() {
    if (AtlRun* run = atl_run(); run != nullptr && motion_->started == kNever) run->advance(stage(), *this, 0);
    Settings legacy = motion_ ? motion_->inherited : Settings();
    const Placement below = child() != nullptr ? child()->placement() : Placement();
    for (int axis = 0; axis < 2; ++axis) {
        if (const auto& pos = below.pos[axis]) legacy.set(Prop::xpos + axis, *pos);
        if (const auto& anchor = below.anchor[axis]) legacy.set(Prop::xanchor + axis, *anchor);
    }
    const auto add = [&](const Settings& given) {
        for (const Setting& entry : given.entries()) {
            const bool passes =
                (property_info(entry.prop).groups & prop_group::kTransform) != 0 && entry.prop != Prop::delay;
            if (passes || entry.prop == Prop::uniforms) legacy.set(entry.prop, entry.value, entry.prefix);
        }
    };
    add(settings());
    if (motion_) add(motion_->moved);
    return legacy;
}

void TransformNode::inherit(Settings legacy) {
    if (!settings()[Prop::reset].truthy()) motion().inherited = std::move(legacy);
}

void TransformNode::take_over(const TransformNode& old) {
    begin_at(old.birth_time());
    if (old.motion_) motion() = *old.motion_;
}

void TransformNode::inherit_state(const Node& old) {
    begin_at(old.birth_time());
    if (settings()[Prop::atl] == old.settings()[Prop::atl]) take_over(static_cast<const TransformNode&>(old));
}

void TransformNode::on_changed() {
    only_places_ = !motion_ && std::ranges::all_of(settings().entries(),
                                                   [](const Setting& entry) { return entry.prop <= Prop::yoffset; });
    if (motion_) motion_->function_due = -kNever;
}

AtlRun* TransformNode::atl_run() {
    const Value& atl = settings()[Prop::atl];
    if (atl.is_none() && !motion_) return nullptr;
    Motion& now = motion();
    if (now.atl != atl) {
        now.run.reset();
        now.frames.clear();
        now.swapped = now.incoming = {};
        if (!atl.is_none()) {
            now.run.emplace(stage().compile_atl(atl));
            for (const Value& frame : now.run->program().children) collect_pictures(stage(), frame, now.frames);
            now.frames = stage().oversampling.choose_each(stage().files, std::move(now.frames));
        }
        now.restarted = now.started != kNever;
        now.atl = atl;
        now.started = kNever;
    }
    return now.run ? &*now.run : nullptr;
}

void TransformNode::notify(std::string_view event) {
    if (AtlRun* run = atl_run()) {
        run->raise(event);
        if (run->responding()) invalidate();
    }
    if (!settings()[Prop::function].is_none()) {
        // The function has its say before the transform goes.
        motion().hide_request = event == "hide";
        motion().hide_response = event != "hide";
        motion().function_due = -kNever;
        invalidate();
    }
    if (child() == nullptr) return;
    child()->notify(event);
    if (child()->busy()) invalidate();
}

bool TransformNode::busy() const {
    if (motion_ && motion_->hide_request && !motion_->hide_response) return true;
    return (motion_ && motion_->run && motion_->run->responding()) || (child() != nullptr && child()->busy());
}

std::optional<WidgetState> TransformNode::button_state() const {
    return child() != nullptr ? child()->button_state() : std::nullopt;
}

void TransformNode::report_state(WidgetState state) {
    if (!motion_ || !motion_->run || std::exchange(motion_->reported_state, state) == state) return;
    const StringSet& events = motion_->run->program().events;
    // A selected button without a handler of its own moves as any other does.
    const auto plain = static_cast<WidgetState>(static_cast<int>(state) % 3);
    const std::string_view event = state_name(events.contains(state_name(state)) ? state : plain);
    if (!events.contains(event)) return;
    motion_->run->raise(event);
    animate();
}

void TransformNode::animate() {
    const LayoutPass& pass = stage().pass();
    if (AtlRun* run = atl_run()) {
        if (motion_->started == kNever)
            motion_->started =
                run->program().animation ? pass.shown_since : pass.now - (motion_->restarted ? 0 : age());
        const double step = value(Prop::fps).number() > 0 ? 1 / value(Prop::fps).number() : 0;
        double time = pass.now - motion_->started;
        if (step > 0) time = std::floor(time / step + 1e-6) * step;
        const double next = run->advance(stage(), *this, time + 1e-9);
        wake_at(next <= time + 1e-9 && step == 0 ? pass.now : motion_->started + std::max(next, time + step));
    }
    if (const Value function = settings()[Prop::function]; !function.is_none()) {
        if (game_changed() || pass.now >= motion().function_due) {
            motion().hide_response = true;
            motion().function_due = pass.now + call_function(function, age()).number(kNever);
        }
        wake_at(motion().function_due);
    }
}

Value TransformNode::call_function(const Value& function, double time) {
    const LayoutPass& pass = stage().pass();
    return stage().hooks.transforms.call_function(function, shared_from_this(), time, pass.now - pass.shown_since);
}

Vec2 TransformNode::measure(Vec2 room) {
    if (only_places_) {
        shape_.reset();
        return children().empty() ? Vec2{} : lay_out(*children().front(), room);
    }
    place_polar();
    animate();
    if (child() == nullptr || !child()->button_state()) {
        if (stage().pass().in_button) report_state(state());
        return measure_shape(room);
    }
    // A button inside learns its state only as it is laid out.
    measure_shape(room);
    report_state(*child()->button_state());
    return measure_shape(room);
}

Placement TransformNode::placement() const {
    if (only_places_) {
        const Placement own = Node::placement();
        return children().empty() ? own : own.over(children().front()->placement());
    }
    // A camera's position moves the eye.
    return shape_ && shape_->space && shape_->space->lens ? Placement() : own_placement();
}

Placement TransformNode::own_placement() const {
    Placement own;
    Placement inherited;
    const auto position = [](const Value& given) {
        return given.is_none() ? std::nullopt : std::optional(given.position());
    };
    for (int axis = 0; axis < 2; ++axis) {
        own.pos[axis] = position(value(Prop::xpos + axis));
        own.anchor[axis] = position(value(Prop::xanchor + axis));
        own.offset[axis] = amount(Prop::xoffset + axis, 0);
        if (!motion_) continue;
        inherited.pos[axis] = position(motion_->inherited[Prop::xpos + axis]);
        inherited.anchor[axis] = position(motion_->inherited[Prop::xanchor + axis]);
    }
    own.subpixel = value(Prop::subpixel).truthy();
    own = (child() != nullptr ? own.over(child()->placement()) : own).over(inherited);
    if (shape_ && own.anchor[0] && own.anchor[1] && value(Prop::transform_anchor).truthy()) {
        const auto inner = [&](int axis) { return static_cast<float>(own.anchor[axis]->in(shape_->inner_size[axis])); };
        const Vec2 anchor = shape_->to_node.apply({inner(0), inner(1)});
        for (int axis = 0; axis < 2; ++axis) own.anchor[axis] = Position{anchor[axis], 0};
        // Rounding the corner of a turning box would make its anchor wobble.
        own.subpixel = own.subpixel || amount(Prop::rotate, 0) != 0;
    }
    return own;
}

void TransformNode::paint(DrawPass& pass, const Paint& paint) {
    if (child() == nullptr) return;
    if (!shape_) return paint.depth == nullptr ? child()->draw(pass, paint) : draw_in_depth(*child(), pass, paint);
    if (motion_ && motion_->frames.size() > 1 && wake_time() != kNever) {
        for (const std::string& key : motion_->frames) stage().renderer().keep_animating(key);
    }
    DrawPass deaf{pass.painter};
    paint_shape(value(Prop::events).is_none() || value(Prop::events).truthy() ? pass : deaf, paint);
}

Value TransformNode::present(Prop prop) const {
    if (is_polar(prop)) return present_polar(prop);
    Value now = value(prop);
    if (now.is_none() && is_place(prop)) {
        const Placement below = child() != nullptr ? child()->placement() : Placement();
        const int at = static_cast<int>(prop) - static_cast<int>(Prop::xpos);
        const std::optional<Position>& own = at < 2 ? below.pos[at] : below.anchor[at - 2];
        now = own ? Value(*own) : motion_ ? motion_->inherited[prop] : Value();
    }
    return now.is_none() ? default_of(prop) : mixable(prop, now);
}

void TransformNode::move(Prop prop, Value value) {
    if (is_polar(prop)) return move_polar(prop, value);
    if (prop == Prop::uniforms) {
        const Value given = std::exchange(value, this->value(prop));
        for (const Value& pair : given.items()) value = with_pair(value, pair[0].text(), pair[1]);
    }
    Settings& moved = motion().moved;
    if (const Value* before = moved.find(prop); before != nullptr && *before == value) return;
    moved.set(prop, std::move(value));
    stage().request_frame();
}

void TransformNode::swap_child(const Value& displayable, const Value& transition) {
    // Each transition holds the one before it, so a loop must let go of them at some point.
    constexpr int kMostUnderWay = 4;
    Motion& now = motion();
    if (now.incoming && (stage().pass().now >= now.swap_end || now.swaps_under_way == kMostUnderWay)) {
        now.swapped = std::exchange(now.incoming, {});
        now.swaps_under_way = 0;
    }
    Slot next;
    next.update(stage(), displayable);
    if (transition.is_none() || child() == nullptr || !next) {
        now.swapped = std::move(next);
        now.incoming = {};
        return;
    }
    const Value begun = stage().hooks.transforms.start_transition(transition, child()->shared_from_this(), next.node());
    now.swapped = {};
    now.swapped.update(stage(), begun[0]);
    now.incoming = std::move(next);
    now.swap_end = stage().pass().now + begun[1].number();
    ++now.swaps_under_way;
}

std::optional<Value> TransformNode::attribute(std::string_view name) {
    if (name == "child") return child() != nullptr ? Value(child()->shared_from_this()) : Value();
    if (name == "original_child") return children().empty() ? Value() : Value(children().front());
    if (name == "hide_request") return motion_ && motion_->hide_request;
    if (name == "hide_response") return !motion_ || motion_->hide_response;
    if (is_uniform_name(name)) return uniform(name);
    const auto key = find_property(name, prop_group::kTransform);
    if (!key) return Node::attribute(name);
    std::vector<Value> items;
    for (const PropertyInfo::Part& part : key->info->parts) {
        if (part.index < 0 && items.empty()) return present(part.prop);
        if (part.index == std::ssize(items)) items.push_back(present(part.prop));
    }
    return items;
}

bool TransformNode::set_attribute(std::string_view name, const Value& value) {
    if (name == "hide_response") {
        motion().hide_response = value.truthy();
        return true;
    }
    const auto key = find_property(name, prop_group::kTransform);
    if (!key) return false;
    Settings given;
    given.set(*key, is_uniform_name(name) ? with_pair({}, name, value) : value);
    for (const Setting& entry : given.entries()) move(entry.prop, entry.value);
    if (stage().pass().depth == 0) stage().invalidate_all();
    return true;
}

std::optional<Value> TransformNode::invoke(std::string_view method, const Value& arguments) {
    if (method == "set_child") {
        swap_child(arguments[0], {});
    } else if (method != "update") {
        return std::nullopt;
    }
    if (stage().pass().depth == 0) stage().invalidate_all();
    return Value();
}

}  // namespace emaki
