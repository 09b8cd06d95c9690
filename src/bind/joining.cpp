#include "bind/joining.h"

#include "embed/python_versions.h"

namespace emaki {
namespace {

/// Plain strings cost one more look each, and nothing else.
PyObject* join_keeping_typed_text(PyObject* separator, PyObject* iterable) {
    try {
        const Object parts = Object::steal(PySequence_Fast(iterable, "can only join an iterable"));
        Object joined = Object::steal(PyUnicode_Join(separator, parts.get()));
        for (Py_ssize_t index = 0; index < PySequence_Fast_GET_SIZE(parts.get()); ++index) {
            PyObject* part = PySequence_Fast_GET_ITEM(parts.get(), index);
            auto* kind = reinterpret_cast<PyObject*>(Py_TYPE(part));
            if (PyUnicode_CheckExact(part) || PyObject_HasAttrString(kind, "_rejoined") == 0) continue;
            return Object::borrow(part).attr("_rejoined")({Object::borrow(separator), parts, joined}).release();
        }
        return joined.release();
    } catch (const PythonError& error) {
        error.restore();
        return nullptr;
    }
}

}  // namespace

void protect_typed_text_in_joins() {
    static PyMethodDef method{"join", join_keeping_typed_text, METH_O, "Concatenate any number of strings."};
    dict_of_type(&PyUnicode_Type).set("join", Object::steal(PyDescr_NewMethod(&PyUnicode_Type, &method)));
    PyType_Modified(&PyUnicode_Type);
}

}  // namespace emaki
