#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <cstdint>
#include <exception>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace emaki {

/// Owns one reference to a Python object, or nothing. For the main thread. Operations throw PythonError.
class Object {
public:
    Object() = default;
    Object(const Object& other) : pointer_(Py_XNewRef(other.pointer_)) {}
    Object(Object&& other) noexcept : pointer_(std::exchange(other.pointer_, nullptr)) {}
    Object& operator=(Object other) noexcept {
        std::swap(pointer_, other.pointer_);
        return *this;
    }
    ~Object() { Py_XDECREF(pointer_); }

    /// Takes the result of a C API call, and throws if it failed.
    static Object steal(PyObject* result);
    static Object borrow(PyObject* pointer) { return Object(Py_XNewRef(pointer)); }
    static Object none() { return borrow(Py_None); }
    static Object boolean(bool flag) { return borrow(flag ? Py_True : Py_False); }
    static Object ellipsis() { return borrow(Py_Ellipsis); }
    static Object unsigned_integer(std::uint64_t number) { return steal(PyLong_FromUnsignedLongLong(number)); }
    static Object integer(std::int64_t number) { return steal(PyLong_FromLongLong(number)); }
    static Object number(double number) { return steal(PyFloat_FromDouble(number)); }
    static Object string(std::string_view text);
    static Object bytes(std::string_view data) {
        return steal(PyBytes_FromStringAndSize(data.data(), std::ssize(data)));
    }
    /// An interned string, for look-ups in dicts.
    static Object name(std::string_view text);
    static Object dict() { return steal(PyDict_New()); }
    static Object tuple(std::span<const Object> items);
    static Object tuple(std::initializer_list<Object> items) { return tuple(std::span(items.begin(), items.size())); }
    static Object strings(std::span<const std::string> texts);
    static Object import(const char* module);
    /// One of the builtins of the running code. Empty if there is no such name.
    static Object builtin(const Object& name) { return borrow(PyEval_GetBuiltins()).find(name); }

    [[nodiscard]] PyObject* get() const { return pointer_; }
    [[nodiscard]] PyObject* release() { return std::exchange(pointer_, nullptr); }
    explicit operator bool() const { return pointer_ != nullptr; }
    /// True when empty, too.
    [[nodiscard]] bool is_none() const { return pointer_ == nullptr || pointer_ == Py_None; }
    // These count subclasses too. It must not be empty.
    [[nodiscard]] bool is_string() const { return PyUnicode_Check(pointer_); }
    [[nodiscard]] bool is_tuple() const { return PyTuple_Check(pointer_); }
    [[nodiscard]] bool is_list() const { return PyList_Check(pointer_); }
    [[nodiscard]] bool is_dict() const { return PyDict_Check(pointer_); }
    [[nodiscard]] bool is_code() const { return PyCode_Check(pointer_); }

    [[nodiscard]] Object attr(const char* name) const { return steal(PyObject_GetAttrString(pointer_, name)); }
    [[nodiscard]] bool has_attr(const char* name) const { return PyObject_HasAttrString(pointer_, name) != 0; }
    void set_attr(const char* name, const Object& value) const;
    Object operator()(std::initializer_list<Object> arguments) const {
        return call({arguments.begin(), arguments.size()});
    }
    Object call(std::span<const Object> arguments) const;
    /// `keywords` may be empty.
    Object call(const Object& positional, const Object& keywords) const {
        return steal(PyObject_Call(pointer_, positional.pointer_, keywords.pointer_));
    }
    [[nodiscard]] bool truthy() const;
    /// Python's `==`.
    [[nodiscard]] bool equals(const Object& other) const;
    /// All that Python cannot hash, such as lists, get one value.
    [[nodiscard]] std::size_t hash() const;
    [[nodiscard]] double as_number() const;
    [[nodiscard]] std::uint64_t as_unsigned() const;
    [[nodiscard]] std::string repr() const { return steal(PyObject_Repr(pointer_)).text(); }
    /// `str(object)`.
    [[nodiscard]] std::string text() const;
    /// What iterating over it gives.
    [[nodiscard]] std::vector<Object> items() const;

    // For lists.
    static Object list() { return steal(PyList_New(0)); }
    static Object list_of(const Object& iterable) { return steal(PySequence_List(iterable.pointer_)); }
    [[nodiscard]] bool is_empty_list() const { return PyList_GET_SIZE(pointer_) == 0; }

    // For dicts.
    /// `dict(mapping)`.
    static Object dict_of(const Object& mapping);
    [[nodiscard]] bool is_empty_dict() const { return PyDict_GET_SIZE(pointer_) == 0; }
    /// Empty if there is no such key.
    [[nodiscard]] Object find(const Object& key) const { return borrow(PyDict_GetItem(pointer_, key.pointer_)); }
    [[nodiscard]] Object find(const char* key) const { return borrow(PyDict_GetItemString(pointer_, key)); }
    void set(const Object& key, const Object& value) const;
    void set(std::string_view key, const Object& value) const { set(name(key), value); }
    /// Does nothing if there is no such key.
    void erase(const Object& key) const;
    /// Puts back what `find` gave, and never throws.
    void restore(const Object& key, const Object& value) const noexcept;
    void update(const Object& other) const;
    /// `visit` must not change the dict.
    template <class Visitor>
    void for_each_key(const Visitor& visit) const {
        PyObject* key = nullptr;
        for (Py_ssize_t at = 0; PyDict_Next(pointer_, &at, &key, nullptr) != 0;) visit(borrow(key));
    }
    [[nodiscard]] Object copy() const { return steal(PyDict_Copy(pointer_)); }
    [[nodiscard]] std::vector<std::pair<Object, Object>> pairs() const;

private:
    explicit Object(PyObject* pointer) : pointer_(pointer) {}

    PyObject* pointer_ = nullptr;
};

/// The UTF-8 of a `str`, valid while it lives.
std::string_view utf8_of(PyObject* text);

/// A Python exception on its way through C++. Jumps and calls made from Python travel so too.
class PythonError : public std::exception {
public:
    /// Takes the exception that is set.
    PythonError();

    [[nodiscard]] const char* what() const noexcept override { return "Python raised an exception"; }
    [[nodiscard]] const Object& exception() const { return exception_; }
    [[nodiscard]] bool is(PyObject* type) const { return PyErr_GivenExceptionMatches(exception_.get(), type) != 0; }
    [[nodiscard]] bool is(const Object& type) const { return is(type.get()); }
    /// False for quitting, jumps and the like, which are not derived from `Exception`.
    [[nodiscard]] bool is_failure() const { return is(PyExc_Exception); }
    [[nodiscard]] bool is_unknown_name() const { return is(PyExc_NameError) || is(PyExc_AttributeError); }
    [[nodiscard]] bool is_missing_file() const { return is(PyExc_FileNotFoundError); }
    void restore() const;

private:
    Object exception_;
};

/// Throws a new exception of that class, as a PythonError.
[[noreturn]] void throw_python_error(const Object& type);

/// Sets Python's error from the C++ exception that is being handled.
void raise_in_python();

using FunctionArguments = std::span<PyObject* const>;

/// A Python function that runs `body` on its positional arguments. Far cheaper to call than one bound by pybind11.
Object make_function(std::function<Object(FunctionArguments)> body);

/// Lets the author's own threads run while the main one sleeps.
class PythonPause {
public:
    PythonPause() : state_(PyEval_SaveThread()) {}
    PythonPause(const PythonPause&) = delete;
    PythonPause& operator=(const PythonPause&) = delete;
    ~PythonPause() { PyEval_RestoreThread(state_); }

private:
    PyThreadState* state_;
};

}  // namespace emaki
