#pragma once

#include <memory>

namespace emaki {

template <auto Destroy>
struct CallsFunction {
    void operator()(auto* object) const { Destroy(object); }
};

/// Owns an object of a C library.
template <class Object, auto Destroy>
using CPointer = std::unique_ptr<Object, CallsFunction<Destroy>>;

}  // namespace emaki
