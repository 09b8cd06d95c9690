#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/color.h"

namespace emaki {

class Foreign;
class Node;
struct Description;

/// Pixels plus a share of some room. An `int` is all pixels and a `float` all share.
struct Position {
    double pixels = 0;
    double share = 0;

    bool operator==(const Position&) const = default;
    [[nodiscard]] double in(double room) const { return pixels + share * room; }
};

/// A copy of one of the author's values that the scene can read without Python. Immutable and cheap to copy.
class Value {
public:
    enum class Type : std::uint8_t {
        kNone,
        kBool,
        kInt,
        kFloat,
        kPosition,  ///< `absolute` or `position`.
        kColor,
        kString,
        kList,
        kDescription,
        kNode,     ///< A live node, handed to Python and back.
        kForeign,  ///< Anything else, such as an action.
    };

    Value() = default;
    Value(bool flag) : type_(Type::kBool), number_(flag ? 1 : 0) {}
    Value(int number) : type_(Type::kInt), number_(number) {}
    Value(double number) : type_(Type::kFloat), number_(number) {}
    Value(Position at) : type_(Type::kPosition), share_(static_cast<float>(at.share)), number_(at.pixels) {}
    Value(Color color);
    Value(std::string text);
    Value(std::string_view text) : Value(std::string(text)) {}
    Value(const char* text) : Value(std::string(text)) {}
    Value(std::vector<Value> items);
    Value(Description description);
    Value(std::shared_ptr<Node> node) : type_(Type::kNode), pointer_(std::move(node)) {}
    Value(std::shared_ptr<const Foreign> object) : type_(Type::kForeign), pointer_(std::move(object)) {}
    /// A whole number too large for an `int`.
    static Value whole(double number);

    [[nodiscard]] Type type() const { return type_; }
    [[nodiscard]] bool is(Type type) const { return type_ == type; }
    [[nodiscard]] bool is_none() const { return type_ == Type::kNone; }
    [[nodiscard]] bool is_number() const { return type_ >= Type::kBool && type_ <= Type::kPosition; }
    [[nodiscard]] bool is_text(std::string_view wanted) const { return is(Type::kString) && text() == wanted; }

    // Each of these gives an empty result for a value of another type.
    [[nodiscard]] bool truthy() const;
    [[nodiscard]] double number(double otherwise = 0) const { return is_number() ? number_ : otherwise; }
    [[nodiscard]] Position position() const {
        return type_ == Type::kFloat ? Position{0, number_} : Position{number(), share_};
    }
    [[nodiscard]] Color color() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::span<const Value> items() const;
    [[nodiscard]] const Description* description() const;
    [[nodiscard]] std::shared_ptr<Node> node() const;
    [[nodiscard]] const Foreign* foreign() const;
    /// None past the end.
    [[nodiscard]] const Value& operator[](std::size_t index) const;

    bool operator==(const Value& other) const {
        return type_ == other.type_ && number_ == other.number_ && share_ == other.share_ &&
               (pointer_ == other.pointer_ || same_contents(other));
    }

    /// For error messages.
    [[nodiscard]] std::string describe() const;

private:
    [[nodiscard]] bool same_contents(const Value& other) const;

    Type type_ = Type::kNone;
    float share_ = 0;
    double number_ = 0;
    std::shared_ptr<const void> pointer_;
};

inline const Value kNoValue;

/// Reads a colour in any of the ways that authors write one. Throws GameError.
Color to_color(const Value& value);

/// An object of the author's Python. Calls may throw whatever that code raises.
class Foreign {
public:
    virtual ~Foreign() = default;
    virtual Value call(std::initializer_list<Value> arguments) const = 0;
    [[nodiscard]] virtual bool equals(const Foreign& other) const = 0;
    [[nodiscard]] virtual bool truthy() const = 0;
    [[nodiscard]] virtual std::string describe() const = 0;
};

}  // namespace emaki
