#pragma once

#include "embed/object.h"

namespace emaki {

/// A name in a module of emaki.hooks, which is imported when the name is first used.
class LazyObject {
public:
    LazyObject() = default;
    /// For a fake.
    LazyObject(Object object) : object_(std::move(object)) {}
    /// Both texts must outlive it.
    LazyObject(std::string_view module, std::string_view name) : module_(module), name_(name) {}

    const Object& operator*() const { return object_ ? object_ : look_up(); }
    const Object* operator->() const { return &**this; }

private:
    const Object& look_up() const;

    std::string_view module_;
    std::string_view name_;
    mutable Object object_;
};

}  // namespace emaki
