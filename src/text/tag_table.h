#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace emaki {

enum class TagKind : std::uint8_t {
    kUnknown,
    // These take a closing tag.
    kLink,
    kAlpha,
    kAlt,
    kAltRuby,
    kAxis,
    kBold,
    kColor,
    kCps,
    kFeature,
    kFont,
    kHorizontal,
    kItalic,
    kInstance,
    kKerning,
    kNoAlt,
    kOutlineColor,
    kPlain,
    kRubyBase,
    kRuby,
    kStrike,
    kShader,
    kSize,
    kStyle,
    kUnderline,
    kVertical,
    // These, from kComment on, do not.
    kComment,
    kClear,
    kDone,
    kFast,
    kImage,
    kNoWait,
    kParagraphWait,
    kSpace,
    kVerticalSpace,
    kWait,
};

/// `name` is as split_text_tag gives it.
TagKind tag_kind(std::string_view name);

std::vector<std::string> tag_names();

inline bool is_self_closing(TagKind kind) { return kind >= TagKind::kComment; }

std::string unknown_tag_problem(std::string_view name);
std::string closes_nothing_problem(std::string_view tag);

}  // namespace emaki
