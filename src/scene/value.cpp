#include "scene/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/errors.h"
#include "scene/description.h"

namespace emaki {

Value::Value(Color color) : type_(Type::kColor), number_(std::bit_cast<std::uint32_t>(color)) {}

Value::Value(std::string text) : type_(Type::kString), pointer_(std::make_shared<std::string>(std::move(text))) {}

Value::Value(std::vector<Value> items)
    : type_(Type::kList), pointer_(std::make_shared<std::vector<Value>>(std::move(items))) {}

Value::Value(Description description)
    : type_(Type::kDescription), pointer_(std::make_shared<Description>(std::move(description))) {}

Value Value::whole(double number) {
    Value value(number);
    value.type_ = Type::kInt;
    return value;
}

bool Value::truthy() const {
    if (is_number()) return number_ != 0 || share_ != 0;
    if (is(Type::kString)) return !text().empty();
    if (is(Type::kList)) return !items().empty();
    if (is(Type::kForeign)) return foreign()->truthy();
    return !is_none();
}

Color Value::color() const {
    return is(Type::kColor) ? std::bit_cast<Color>(static_cast<std::uint32_t>(number_)) : Color{0, 0, 0, 0};
}

std::string_view Value::text() const {
    return is(Type::kString) ? *static_cast<const std::string*>(pointer_.get()) : std::string_view();
}

std::span<const Value> Value::items() const {
    return is(Type::kList) ? *static_cast<const std::vector<Value>*>(pointer_.get()) : std::span<const Value>();
}

const Description* Value::description() const {
    return is(Type::kDescription) ? static_cast<const Description*>(pointer_.get()) : nullptr;
}

std::shared_ptr<Node> Value::node() const {
    if (!is(Type::kNode)) return nullptr;
    return std::static_pointer_cast<Node>(std::const_pointer_cast<void>(pointer_));
}

const Foreign* Value::foreign() const {
    return is(Type::kForeign) ? static_cast<const Foreign*>(pointer_.get()) : nullptr;
}

const Value& Value::operator[](std::size_t index) const { return index < items().size() ? items()[index] : kNoValue; }

bool Value::same_contents(const Value& other) const {
    switch (type_) {
        case Type::kString:
            return text() == other.text();
        case Type::kList:
            return std::ranges::equal(items(), other.items());
        case Type::kDescription:
            return *description() == *other.description();
        case Type::kForeign:
            return foreign()->equals(*other.foreign());
        default:
            return false;
    }
}

std::string Value::describe() const {
    if (is(Type::kBool)) return truthy() ? "True" : "False";
    if (is_number()) return fmt::format("{}", number_);
    if (is(Type::kString)) return fmt::format("'{}'", text());
    if (is(Type::kForeign)) return foreign()->describe();
    if (is(Type::kColor)) return "a colour";
    if (is(Type::kList)) return fmt::format("a sequence of {}", items().size());
    return is_none() ? "None" : "a displayable";
}

Color to_color(const Value& value) {
    if (value.is(Value::Type::kColor)) return value.color();
    if (const auto parsed = parse_color(value.text())) return *parsed;
    const auto levels = value.items();
    if ((levels.size() == 3 || levels.size() == 4) && std::ranges::all_of(levels, &Value::is_number)) {
        const auto level = [&](int at) {
            return static_cast<std::uint8_t>(std::clamp(value[at].number(255), 0., 255.));
        };
        return {level(0), level(1), level(2), level(3)};
    }
    throw GameError(fmt::format("{} is not a colour", value.describe()));
}

}  // namespace emaki
