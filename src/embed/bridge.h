#pragma once

#include "base/log.h"
#include "embed/interpreter.h"
#include "scene/atl.h"
#include "scene/description.h"
#include "script/atl_tree.h"

namespace emaki {

/// Carries values between Python and the scene.
class Bridge {
public:
    Bridge(Interpreter& python, Log& log, ValueHooks hooks) : python_(python), log_(log), hooks_(std::move(hooks)) {}

    [[nodiscard]] Interpreter& python() const { return python_; }

    /// Copies tuples, lists and dicts, and describes displayables.
    Value to_value(PyObject* object) { return PyLong_CheckExact(object) ? integer_value(object) : convert(object, 0); }
    Value to_value(const Object& object) { return to_value(object.get()); }
    /// Keeps anything but a plain number or string as the object that it is.
    Value to_opaque(PyObject* object);
    /// As suits the property.
    Value to_value(PyObject* object, const PropertyInfo& property) {
        return property.type == PropType::kObject ? to_opaque(object) : to_value(object);
    }
    Object to_python(const Value& value);

    /// Sets a dict of properties. Throws GameError for a name that `owner`, such as "a style", does not take.
    void read_properties(const Object& dict, PropGroups groups, std::string_view owner, Settings& settings);
    /// Warns, once, of an unknown name where Ren'Py passes over it: in a displayable made in Python, or a character.
    void pass_over_property(std::string_view name, PropGroups groups, std::string_view owner);
    /// Warns of a property that Emaki accepts and cannot draw.
    void check_supported(std::string_view name, PropertyKey key);

    /// What a handle stands for; None once a weak handle's node is gone.
    static Value read_handle(PyObject* capsule);
    /// A capsule that does not keep its node alive.
    static Object weak_capsule(const Value& node);

    /// The number by which Python refers to a block of ATL.
    int atl_number(const AtlBlock& block);
    [[nodiscard]] const AtlBlock& atl_block(std::size_t number) const { return *atl_blocks_.at(number); }
    /// Makes each number stand for the block that `successor` gives for its own.
    void rebind_atl(const std::function<const AtlBlock*(const AtlBlock&)>& successor);
    /// The variables that the block's expressions name.
    std::vector<std::string> atl_variables(const AtlBlock& block);

    /// Evaluates the expressions of an `atl` property.
    std::shared_ptr<const AtlProgram> compile_atl(const Value& atl);
    [[nodiscard]] const Object& custom_warpers() const { return *hooks_.custom_warpers; }

    Object invoke(const Object& function, std::initializer_list<Value> arguments);

private:
    static Value integer_value(PyObject* object);
    Value convert(PyObject* object, int depth);
    Value describe(const Object& displayable, int depth);
    void read_property(PropertyKey key, std::string_view name, const Object& value, Settings& settings, int depth);

    Interpreter& python_;
    Log& log_;
    ValueHooks hooks_;
    StringSet passed_over_;
    std::vector<const AtlBlock*> atl_blocks_;
    std::unordered_map<const AtlBlock*, int> atl_numbers_;
};

}  // namespace emaki
