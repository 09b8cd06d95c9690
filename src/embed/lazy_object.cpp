#include "embed/lazy_object.h"

#include <stdexcept>

namespace emaki {

const Object& LazyObject::look_up() const {
    if (name_.empty()) throw std::logic_error("a hook was used that is not connected");
    const std::string module = "emaki.hooks." + std::string(module_);
    return object_ = Object::import(module.c_str()).attr(std::string(name_).c_str());
}

}  // namespace emaki
