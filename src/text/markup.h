#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/string_map.h"

namespace emaki {

struct TextToken {
    /// The values are those of renpy.TEXT_TEXT and its fellows.
    enum class Kind : std::uint8_t { kText = 1, kTag = 2, kParagraph = 3, kDisplayable = 4 };

    Kind kind = Kind::kText;
    std::string text;     ///< Text with its escapes undone, or what stands between a tag's braces.
    int displayable = 0;  ///< For kDisplayable: a number that means something to the caller.

    bool operator==(const TextToken&) const = default;
};

/// The inside of a tag, taken apart: "/b", "size=+10", "axis:width=125", "=style".
struct TextTag {
    std::string_view name;  ///< Without the slash. Empty for a style tag.
    std::string_view key;   ///< What follows the colon in {axis:...} and {feature:...}.
    std::optional<std::string_view> argument;
    bool closing = false;
};

TextTag split_text_tag(std::string_view tag);

/// Splits UTF-8 markup. Lenticular ruby becomes {rb} and {rt} tags. Throws GameError for an unfinished or empty tag;
/// unknown tags pass, since they may be custom ones.
std::vector<TextToken> tokenize(std::string_view markup);

/// Markup that shows `text` as it is.
std::string escape_markup(std::string_view text);

enum class TagFilter : std::uint8_t { kAllow, kDeny };

/// renpy.filter_text_tags: keeps only the tags in `names`, or all but those.
std::string filter_text_tags(std::string_view markup, TagFilter filter, const StringSet& names);

/// renpy.check_text_tags: the first mistake in `markup`, if any. A tag left open at the end is a mistake only if
/// `require_closed`. `custom` tags take a closing tag, and `self_closing_custom` ones do not.
std::optional<std::string> check_text_tags(std::string_view markup, const StringSet& custom = {},
                                           const StringSet& self_closing_custom = {}, bool require_closed = false);

/// What a reader sees, without tags, ruby, {alt} text and whatever follows {done}.
std::string plain_text(std::span<const TextToken> tokens);
std::string plain_text(std::string_view markup);

}  // namespace emaki
