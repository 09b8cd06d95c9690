#include "embed/object.h"

#include <cstring>
#include <stdexcept>

#include "base/errors.h"
#include "embed/diagnostics.h"
#include "embed/hooks.h"

namespace emaki {
namespace {

using Body = std::function<Object(FunctionArguments)>;

struct Function {
    PyMethodDef definition;
    Body body;
};

PyObject* call_body(PyObject* capsule, PyObject* const* arguments, Py_ssize_t count) {
    try {
        const auto* function = static_cast<const Function*>(PyCapsule_GetPointer(capsule, nullptr));
        return function->body({arguments, static_cast<std::size_t>(count)}).release();
    } catch (...) {
        raise_in_python();
        return nullptr;
    }
}

void check(int status) {
    if (status < 0) throw PythonError();
}

void raise(PyObject* type, const char* message) {
    if (PyObject* text = PyUnicode_DecodeUTF8(message, static_cast<Py_ssize_t>(std::strlen(message)), "replace")) {
        PyErr_SetObject(type, text);
        Py_DECREF(text);
    }
}

/// PyImport_ImportModule goes through the builtins of the running code, and a named tuple's code has none. The
/// watchdog may call the engine from there.
PyObject* import_module(const char* name) {
    // With a list of names to take, the result is the module itself and not its top package.
    PyObject* names = Py_BuildValue("(s)", "__name__");
    PyObject* module = names != nullptr ? PyImport_ImportModuleLevel(name, nullptr, nullptr, names, 0) : nullptr;
    Py_XDECREF(names);
    return module;
}

void raise_engine_error(const LazyObject& type, const GameError& error) {
    try {
        const Object exception = make_engine_exception(*type, error);
        PyErr_SetObject(PyExceptionInstance_Class(exception.get()), exception.get());
    } catch (const PythonError& failure) {
        failure.restore();
    }
}

}  // namespace

Object Object::steal(PyObject* result) {
    if (result == nullptr) throw PythonError();
    return Object(result);
}

Object Object::import(const char* module) { return steal(import_module(module)); }

Object Object::string(std::string_view text) {
    return steal(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

Object Object::name(std::string_view text) {
    PyObject* interned = string(text).release();
    PyUnicode_InternInPlace(&interned);
    return Object(interned);
}

Object Object::tuple(std::span<const Object> items) {
    Object tuple = steal(PyTuple_New(std::ssize(items)));
    for (Py_ssize_t index = 0; index < std::ssize(items); ++index) {
        PyTuple_SET_ITEM(tuple.get(), index, Py_NewRef(items[index] ? items[index].get() : Py_None));
    }
    return tuple;
}

Object Object::strings(std::span<const std::string> texts) {
    std::vector<Object> items;
    for (const std::string& text : texts) items.push_back(string(text));
    return tuple(items);
}

void Object::set_attr(const char* name, const Object& value) const {
    check(PyObject_SetAttrString(pointer_, name, value.pointer_));
}

Object Object::call(std::span<const Object> arguments) const {
    constexpr std::size_t kMostOnStack = 8;
    if (arguments.size() > kMostOnStack) return call(tuple(arguments), {});
    PyObject* pointers[kMostOnStack];
    for (std::size_t at = 0; at < arguments.size(); ++at) pointers[at] = arguments[at] ? arguments[at].get() : Py_None;
    return steal(PyObject_Vectorcall(pointer_, pointers, arguments.size(), nullptr));
}

bool Object::truthy() const {
    const int truth = pointer_ != nullptr ? PyObject_IsTrue(pointer_) : 0;
    check(truth);
    return truth != 0;
}

bool Object::equals(const Object& other) const {
    const int same = PyObject_RichCompareBool(pointer_, other.pointer_, Py_EQ);
    check(same);
    return same != 0;
}

std::size_t Object::hash() const {
    const Py_hash_t value = PyObject_Hash(pointer_);
    if (value == -1) PyErr_Clear();
    return static_cast<std::size_t>(value);
}

double Object::as_number() const {
    const double number = PyFloat_AsDouble(pointer_);
    if (number == -1 && PyErr_Occurred() != nullptr) throw PythonError();
    return number;
}

std::uint64_t Object::as_unsigned() const {
    const std::uint64_t number = PyLong_AsUnsignedLongLong(pointer_);
    if (PyErr_Occurred() != nullptr) throw PythonError();
    return number;
}

std::string Object::text() const { return std::string(utf8_of(steal(PyObject_Str(pointer_)).get())); }

std::vector<Object> Object::items() const {
    const Object sequence = steal(PySequence_Tuple(pointer_));
    std::vector<Object> items;
    items.reserve(PyTuple_GET_SIZE(sequence.get()));
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(sequence.get()); ++index) {
        items.push_back(borrow(PyTuple_GET_ITEM(sequence.get(), index)));
    }
    return items;
}

void Object::set(const Object& key, const Object& value) const {
    check(PyDict_SetItem(pointer_, key.pointer_, value.pointer_));
}

Object Object::dict_of(const Object& mapping) { return borrow(reinterpret_cast<PyObject*>(&PyDict_Type))({mapping}); }

void Object::update(const Object& other) const { check(PyDict_Update(pointer_, other.pointer_)); }

void Object::restore(const Object& key, const Object& value) const noexcept {
    if ((value ? PyDict_SetItem(pointer_, key.pointer_, value.pointer_) : PyDict_DelItem(pointer_, key.pointer_)) < 0)
        PyErr_Clear();
}

void Object::erase(const Object& key) const {
    if (PyDict_DelItem(pointer_, key.pointer_) < 0) PyErr_Clear();
}

std::vector<std::pair<Object, Object>> Object::pairs() const {
    if (!PyDict_Check(pointer_)) return dict_of(*this).pairs();
    std::vector<std::pair<Object, Object>> pairs;
    pairs.reserve(PyDict_GET_SIZE(pointer_));
    PyObject* key = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t at = 0; PyDict_Next(pointer_, &at, &key, &value) != 0;)
        pairs.emplace_back(borrow(key), borrow(value));
    return pairs;
}

std::string_view utf8_of(PyObject* text) {
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text, &size);
    if (bytes == nullptr) throw PythonError();
    return {bytes, static_cast<std::size_t>(size)};
}

PythonError::PythonError() {
    PyObject* type = nullptr;
    PyObject* value = nullptr;
    PyObject* traceback = nullptr;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    if (traceback != nullptr) PyException_SetTraceback(value, traceback);
    exception_ = Object::borrow(value);
    for (PyObject* part : {type, value, traceback}) Py_XDECREF(part);
}

void PythonError::restore() const {
    PyObject* value = exception_.get();
    PyErr_Restore(Py_NewRef(Py_TYPE(value)), Py_NewRef(value), PyException_GetTraceback(value));
}

void throw_python_error(const Object& type) {
    PyErr_SetNone(type.get());
    throw PythonError();
}

void raise_in_python() {
    try {
        throw;
    } catch (const PythonError& error) {
        error.restore();
    } catch (const ScriptError& error) {
        raise_engine_error(error_hooks().ScriptError, error);
    } catch (const GameError& error) {
        raise_engine_error(error_hooks().GameError, error);
    } catch (const std::invalid_argument& error) {
        raise(PyExc_ValueError, error.what());
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& error) {
        raise(PyExc_RuntimeError, error.what());
    }
}

Object make_function(Body body) {
    // The C API takes every kind of function as this one type.
    auto* entry = reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call_body));
    auto* function = new Function{{"engine", entry, METH_FASTCALL, nullptr}, std::move(body)};
    const Object capsule = Object::steal(PyCapsule_New(function, nullptr, [](PyObject* dying) {
        delete static_cast<Function*>(PyCapsule_GetPointer(dying, nullptr));
    }));
    return Object::steal(PyCFunction_New(&function->definition, capsule.get()));
}

}  // namespace emaki
