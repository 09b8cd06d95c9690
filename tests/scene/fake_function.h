#pragma once

#include <functional>

#include "scene/value.h"

namespace emaki {

/// Stands in for a Python function of one number.
inline Value function_of(std::function<Value(double)> body) {
    struct Function final : Foreign {
        std::function<Value(double)> body;

        [[nodiscard]] Value call(std::initializer_list<Value> arguments) const override {
            return body(arguments.begin()->number());
        }
        [[nodiscard]] bool equals(const Foreign& other) const override { return this == &other; }
        [[nodiscard]] bool truthy() const override { return true; }
        [[nodiscard]] std::string describe() const override { return "<function>"; }
    };
    const auto function = std::make_shared<Function>();
    function->body = std::move(body);
    return std::shared_ptr<const Foreign>(function);
}

}  // namespace emaki
