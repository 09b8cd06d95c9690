#include "screen/repeats.h"

#include <algorithm>

#include "embed/bridge.h"
#include "embed/placed.h"

namespace emaki {
namespace {

std::optional<std::size_t> count_values(const PlanWidget& widget) {
    // The screen must be told of each `on`, and of each id, each time.
    if (widget.type->kind == NodeKind::kOn) return std::nullopt;
    std::size_t count = 0;
    for (const PlanItem& item : widget.items) {
        const auto* property = std::get_if<PlanProperty>(&item.node);
        const auto* child = std::get_if<PlanWidget>(&item.node);
        if (property != nullptr && !property->route.key.is(Prop::id) && !property->route.key.is(Prop::properties)) {
            count += property->is_constant ? 0 : 1;
        } else if (child != nullptr && child->value_count) {
            count += *child->value_count;
        } else {
            return std::nullopt;
        }
    }
    return count;
}

bool is_lone_number(const PlanProperty& property, const PlanBlock& beside) {
    const auto is_lone = [&](const PropertyInfo::Part& part) {
        const auto sets_it = [&](const PlanItem& item) {
            const auto* other = std::get_if<PlanProperty>(&item.node);
            return other != nullptr &&
                   std::ranges::count(other->route.key.info->parts, part.prop, &PropertyInfo::Part::prop) > 0;
        };
        const PropType type = property_info(part.prop).type;
        return (type == PropType::kPosition || type == PropType::kNumber) &&
               std::ranges::count_if(beside, sets_it) == 1;
    };
    return property.route.part == WidgetPart::kMain && std::ranges::all_of(property.route.key.info->parts, is_lone);
}

/// True only for values that cannot have changed inside. An `int` and a `float` differ, as they do in a position.
bool is_same_value(PyObject* before, PyObject* now, int depth = 0) {
    if (Py_TYPE(before) != Py_TYPE(now)) return false;
    if (PyLong_CheckExact(now)) {
        if (before == now) return true;
        int overflows[2] = {};
        return PyLong_AsLongAndOverflow(before, &overflows[0]) == PyLong_AsLongAndOverflow(now, &overflows[1]) &&
               overflows[0] == 0 && overflows[1] == 0;
    }
    if (PyUnicode_CheckExact(now)) return before == now || PyUnicode_Compare(before, now) == 0;
    if (PyFloat_CheckExact(now)) return PyFloat_AS_DOUBLE(before) == PyFloat_AS_DOUBLE(now);
    if (now == Py_None || PyBool_Check(now)) return before == now;
    if (!PyTuple_CheckExact(now) || depth > 0) return false;
    const auto items = [](PyObject* tuple) {
        return std::span(PySequence_Fast_ITEMS(tuple), static_cast<std::size_t>(PyTuple_GET_SIZE(tuple)));
    };
    return std::ranges::equal(items(before), items(now),
                              [](PyObject* a, PyObject* b) { return is_same_value(a, b, 1); });
}

}  // namespace

void plan_repeats(PlanWidget& widget) {
    widget.value_count = count_values(widget);
    for (PlanItem& item : widget.items) {
        if (auto* property = std::get_if<PlanProperty>(&item.node))
            property->stands_alone = is_lone_number(*property, widget.items);
    }
}

Repeat repeat_widget(Bridge& bridge, const PlanWidget& widget, RetainedWidget& kept, PyObject* const* before,
                     PyObject* const* now) {
    // With more nodes than one, the assembler says which takes a property.
    const bool one_node = kept.node && kept.outer == kept.node && !kept.extras;
    Repeat repeat;
    for (const PlanItem& item : widget.items) {
        if (const auto* child = std::get_if<PlanWidget>(&item.node)) {
            for (std::size_t left = child->value_count.value_or(0); left > 0; --left) {
                if (!is_same_value(*before++, *now++)) return repeat;
            }
            continue;
        }
        const auto& property = std::get<PlanProperty>(item.node);
        if (property.is_constant) continue;
        PyObject* value = *now++;
        if (is_same_value(*before++, value)) continue;
        if (!one_node || !property.stands_alone) return repeat;
        placed(item.place, [&] { kept.node->set(property.route.key, bridge.to_value(value)); });
        repeat.changed = true;
    }
    repeat.done = true;
    return repeat;
}

}  // namespace emaki
