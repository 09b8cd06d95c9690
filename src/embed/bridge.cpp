#include "embed/bridge.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "embed/atl_compiler.h"
#include "scene/node.h"
#include "scene/uniforms.h"
#include "scene/widgets.h"

namespace emaki {
namespace {

constexpr int kDeepestValue = 200;
constexpr const char* kStrongHandle = "emaki.value";
constexpr const char* kWeakHandle = "emaki.node";

class PythonForeign final : public Foreign {
public:
    PythonForeign(Bridge& bridge, Object object) : bridge_(bridge), object_(std::move(object)) {}

    [[nodiscard]] const Object& object() const { return object_; }
    Value call(std::initializer_list<Value> arguments) const override {
        return bridge_.to_value(bridge_.invoke(object_, arguments));
    }
    [[nodiscard]] bool equals(const Foreign& other) const override {
        const int same =
            PyObject_RichCompareBool(object_.get(), static_cast<const PythonForeign&>(other).object_.get(), Py_EQ);
        if (same < 0) PyErr_Clear();  // Objects that refuse to be compared differ.
        return same > 0;
    }
    [[nodiscard]] bool truthy() const override { return object_.truthy(); }
    [[nodiscard]] std::string describe() const override {
        constexpr std::size_t kLongest = 120;
        return object_.repr().substr(0, kLongest);
    }

private:
    Bridge& bridge_;
    Object object_;
};

bool is_a(PyObject* object, const Object& type) {
    return PyObject_TypeCheck(object, reinterpret_cast<PyTypeObject*>(type.get())) != 0;
}

template <class Held>
Object make_capsule(Held held, const char* name) {
    return Object::steal(PyCapsule_New(new Held(std::move(held)), name, [](PyObject* dying) {
        delete static_cast<Held*>(PyCapsule_GetPointer(dying, PyCapsule_GetName(dying)));
    }));
}

}  // namespace

Value Bridge::integer_value(PyObject* object) {
    int overflow = 0;
    const std::int64_t number = PyLong_AsLongLongAndOverflow(object, &overflow);
    return Value::whole(overflow != 0 ? overflow * std::numeric_limits<double>::max() : static_cast<double>(number));
}

Value Bridge::to_opaque(PyObject* object) {
    if (object == Py_None || PyBool_Check(object) || PyFloat_CheckExact(object)) return to_value(object);
    return std::shared_ptr<const Foreign>(std::make_shared<PythonForeign>(*this, Object::borrow(object)));
}

Value Bridge::convert(PyObject* object, int depth) {
    if (PyUnicode_CheckExact(object)) return utf8_of(object);
    if (object == Py_None) return {};
    if (PyBool_Check(object)) return object == Py_True;
    if (PyLong_Check(object)) return integer_value(object);
    if (PyFloat_Check(object)) {
        const double number = PyFloat_AS_DOUBLE(object);
        return !PyFloat_CheckExact(object) && is_a(object, *hooks_.absolute) ? Value(Position{number, 0})
                                                                             : Value(number);
    }
    if (depth > kDeepestValue) throw GameError(fmt::format("a value is nested more than {} deep", kDeepestValue));
    const Object held = Object::borrow(object);
    if (PyUnicode_Check(object)) {
        if (!is_a(object, *hooks_.Picture)) return utf8_of(object);
        return describe(hooks_.picture_displayable(held), depth);
    }
    if (PyTuple_Check(object) || PyList_Check(object) || PyAnySet_Check(object) || PyDict_Check(object)) {
        std::vector<Value> items;
        for (const Object& item : (PyDict_Check(object) ? Object::steal(PyDict_Items(object)) : held).items()) {
            items.push_back(convert(item.get(), depth + 1));
        }
        return items;
    }
    if (is_a(object, *hooks_.Handle)) return read_handle(held.attr("_capsule").get());
    if (is_a(object, *hooks_.Displayable)) return describe(held, depth);
    if (is_a(object, *hooks_.position))
        return Position{held.attr("absolute").as_number(), held.attr("relative").as_number()};
    if (is_a(object, *hooks_.Style)) return held.attr("name").text();
    return to_opaque(object);
}

Value Bridge::describe(const Object& displayable, int depth) {
    const std::vector<Object> parts = displayable.attr("_describe")({}).items();
    const WidgetType* type = find_widget_type(utf8_of(parts.at(0).get()));
    if (type == nullptr) throw GameError(fmt::format("there is no kind of displayable '{}'", parts[0].text()));
    Description description{.kind = type->kind, .origin = to_opaque(displayable.get())};
    if (!type->style.empty()) description.settings.set(Prop::style, type->style);
    // In Python any displayable takes any style property, though a transform's `size` is not that of a font.
    const bool is_transform = (type->groups & prop_group::kTransform) != 0;
    const PropGroups groups =
        type->groups | prop_group::kInternal | (is_transform ? 0 : PropGroups{prop_group::kStyle});
    const std::string_view owner = Py_TYPE(displayable.get())->tp_name;
    for (const auto& [name, value] : parts.at(1).pairs()) {
        const std::string_view word = utf8_of(name.get());
        if (const auto key = is_transform ? require_property(word, groups, owner) : find_property(word, groups)) {
            read_property(*key, word, value, description.settings, depth);
        } else {
            pass_over_property(word, groups, owner);
        }
    }
    for (const Object& child : parts.at(2).items()) description.children.push_back(convert(child.get(), depth + 1));
    return description;
}

void Bridge::read_properties(const Object& dict, PropGroups groups, std::string_view owner, Settings& settings) {
    for (const auto& [name, value] : dict.pairs()) {
        const std::string_view word = utf8_of(name.get());
        read_property(require_property(word, groups, owner), word, value, settings, 0);
    }
}

void Bridge::read_property(PropertyKey key, std::string_view name, const Object& value, Settings& settings, int depth) {
    if (key.is(Prop::uniforms))
        return settings.set(key, with_pair(settings[Prop::uniforms], name, convert(value.get(), depth + 1)));
    const bool opaque = key.info->type == PropType::kObject || key.is(Prop::source) || key.is(Prop::atl);
    settings.set(key, opaque ? to_opaque(value.get()) : convert(value.get(), depth + 1));
}

void Bridge::pass_over_property(std::string_view name, PropGroups groups, std::string_view owner) {
    if (!passed_over_.emplace(fmt::format("{} {}", owner, name)).second) return;
    hooks_.warn_at_line(describe_unknown_property(name, groups, owner) + " It has no effect.", codes::kNoEffect);
}

void Bridge::check_supported(std::string_view name, PropertyKey key) {
    if (key.is(Prop::uniforms)) log_.warn(fmt::format("'{}' has an effect only in a transform given with 'at'", name));
}

Object Bridge::to_python(const Value& value) {
    using enum Value::Type;
    switch (value.type()) {
        case kNone:
            return Object::none();
        case kBool:
            return Object::boolean(value.truthy());
        case kInt:
            return Object::steal(PyLong_FromDouble(value.number()));
        case kFloat:
            return Object::number(value.number());
        case kPosition: {
            const Position at = value.position();
            if (at.share == 0) return (*hooks_.absolute)({Object::number(at.pixels)});
            return at.pixels == 0 ? Object::number(at.share)
                                  : (*hooks_.position)({Object::number(at.pixels), Object::number(at.share)});
        }
        case kColor:
            return (*hooks_.Color)(
                {to_python(std::vector<Value>{value.color().r, value.color().g, value.color().b, value.color().a})});
        case kString:
            return Object::string(value.text());
        case kList: {
            std::vector<Object> items;
            for (const Value& item : value.items()) items.push_back(to_python(item));
            return Object::tuple(items);
        }
        case kForeign:
            return static_cast<const PythonForeign*>(value.foreign())->object();
        default:
            if (value.is(kDescription) && !value.description()->origin.is_none())
                return to_python(value.description()->origin);
            return (*hooks_.Handle)({make_capsule(value, kStrongHandle)});
    }
}

Value Bridge::read_handle(PyObject* capsule) {
    if (PyCapsule_IsValid(capsule, kStrongHandle) != 0)
        return *static_cast<Value*>(PyCapsule_GetPointer(capsule, kStrongHandle));
    if (PyCapsule_IsValid(capsule, kWeakHandle) == 0) return {};
    const NodePtr node = static_cast<std::weak_ptr<Node>*>(PyCapsule_GetPointer(capsule, kWeakHandle))->lock();
    return node ? Value(node) : Value();
}

Object Bridge::weak_capsule(const Value& node) { return make_capsule(std::weak_ptr<Node>(node.node()), kWeakHandle); }

Object Bridge::invoke(const Object& function, std::initializer_list<Value> arguments) {
    std::vector<Object> objects;
    objects.reserve(arguments.size());
    for (const Value& argument : arguments) objects.push_back(to_python(argument));
    return function.call(objects);
}

int Bridge::atl_number(const AtlBlock& block) {
    const auto [entry, added] = atl_numbers_.emplace(&block, static_cast<int>(atl_blocks_.size()));
    if (added) atl_blocks_.push_back(&block);
    return entry->second;
}

void Bridge::rebind_atl(const std::function<const AtlBlock*(const AtlBlock&)>& successor) {
    for (std::size_t number = 0; number < atl_blocks_.size(); ++number) {
        const AtlBlock* block = successor(*atl_blocks_[number]);
        if (block == atl_blocks_[number]) continue;
        atl_numbers_.erase(std::exchange(atl_blocks_[number], block));
        atl_numbers_.emplace(block, static_cast<int>(number));
    }
}

std::vector<std::string> Bridge::atl_variables(const AtlBlock& block) { return list_atl_variables(python_, block); }

std::shared_ptr<const AtlProgram> Bridge::compile_atl(const Value& atl) {
    const std::vector<Object> parts = to_python(atl).items();
    return evaluate_atl(*this, *atl_blocks_.at(static_cast<std::size_t>(parts.at(0).as_number())), parts.at(1));
}

}  // namespace emaki
