#include "text/markup.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "text/tag_table.h"

namespace emaki {
namespace {

using Kind = TextToken::Kind;

constexpr std::size_t kMaxTags = 1'000'000;
constexpr std::string_view kRubyOpen = "【";
constexpr std::string_view kRubyClose = "】";
constexpr std::string_view kWideBar = "｜";
/// A word joiner. After a bracket of any kind it says that the player typed that bracket.
constexpr std::string_view kTyped = "\u2060";

/// The bracket that `text` starts with, if the player typed it.
std::string_view typed_bracket(std::string_view text) {
    const std::size_t length = text.starts_with(kRubyOpen) ? kRubyOpen.size() : 1;
    return text.substr(length).starts_with(kTyped) ? text.substr(0, length) : std::string_view();
}

/// The inside of the tag whose brace is at `open`.
std::string_view tag_at(std::string_view markup, std::size_t open) {
    const std::size_t close = markup.find('}', open);
    if (close == std::string_view::npos) {
        const std::string_view rest = markup.substr(open);
        throw GameError(fmt::format("The text tag '{}' has no closing brace. To show a brace, write {{{{.",
                                    rest.substr(0, rest.find_first_of(" \n"))));
    }
    if (close == open + 1) throw GameError("The text tag {} is empty. To show a brace, write {{.");
    return markup.substr(open + 1, close - open - 1);
}

void add_text(std::vector<TextToken>& tokens, std::string_view text) {
    if (text.empty()) return;
    if (tokens.empty() || tokens.back().kind != Kind::kText) tokens.emplace_back();
    tokens.back().text += text;
}

void add_tagged(std::vector<TextToken>& tokens, const std::string& tag, std::string_view text) {
    tokens.push_back({Kind::kTag, tag});
    add_text(tokens, text);
    tokens.push_back({Kind::kTag, "/" + tag});
}

/// Reads what starts with a lenticular bracket, and returns how many bytes that took.
std::size_t read_lenticular(std::vector<TextToken>& tokens, std::string_view text) {
    const std::string_view rest = text.substr(kRubyOpen.size());
    if (rest.starts_with(kRubyOpen)) {
        add_text(tokens, kRubyOpen);
        return 2 * kRubyOpen.size();
    }
    const std::string_view reach = rest.substr(0, rest.find(kRubyOpen));
    const std::size_t close = reach.find(kRubyClose);
    const std::string_view inside = reach.substr(0, close);
    const std::size_t bar = std::min(inside.find('|'), inside.find(kWideBar));
    if (close == std::string_view::npos || bar == std::string_view::npos ||
        inside.find_first_of("{\n") != std::string_view::npos) {
        add_text(tokens, kRubyOpen);
        return kRubyOpen.size();
    }
    add_tagged(tokens, "rb", inside.substr(0, bar));
    add_tagged(tokens, "rt", inside.substr(bar + (inside[bar] == '|' ? 1 : kWideBar.size())));
    return kRubyOpen.size() + close + kRubyClose.size();
}

}  // namespace

TextTag split_text_tag(std::string_view tag) {
    TextTag parts;
    parts.closing = tag.starts_with('/');
    if (parts.closing) tag.remove_prefix(1);
    if (const std::size_t equals = tag.find('='); equals != std::string_view::npos) {
        parts.argument = tag.substr(equals + 1);
        tag = tag.substr(0, equals);
    }
    if (const std::size_t colon = tag.find(':'); colon != std::string_view::npos) {
        parts.key = tag.substr(colon + 1);
        tag = tag.substr(0, colon);
    }
    parts.name = tag;
    return parts;
}

std::vector<TextToken> tokenize(std::string_view markup) {
    std::vector<TextToken> tokens;
    std::size_t text_start = 0;
    std::size_t tags = 0;
    for (std::size_t at = 0; at < markup.size();) {
        const char byte = markup[at];
        if (byte != '{' && byte != '\n' && !(byte == '[' && !typed_bracket(markup.substr(at)).empty()) &&
            !(byte == kRubyOpen[0] && markup.substr(at).starts_with(kRubyOpen))) {
            ++at;
            continue;
        }
        add_text(tokens, markup.substr(text_start, at - text_start));
        if (byte == '\n') {
            tokens.push_back({Kind::kParagraph});
            ++at;
        } else if (const std::string_view bracket = typed_bracket(markup.substr(at)); !bracket.empty()) {
            add_text(tokens, bracket);
            at += bracket.size() + kTyped.size();
        } else if (byte != '{') {
            at += read_lenticular(tokens, markup.substr(at));
        } else if (markup.substr(at).starts_with("{{")) {
            add_text(tokens, "{");
            at += 2;
        } else {
            const std::string_view tag = tag_at(markup, at);
            if (++tags > kMaxTags) throw GameError(fmt::format("A text is over the limit of {} tags.", kMaxTags));
            tokens.push_back({Kind::kTag, std::string(tag)});
            at += tag.size() + 2;
        }
        text_start = at;
    }
    add_text(tokens, markup.substr(text_start));
    return tokens;
}

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '{') escaped += '{';
        if (text.substr(at).starts_with(kRubyOpen)) escaped += kRubyOpen;
        escaped += text[at];
    }
    return escaped;
}

std::string filter_text_tags(std::string_view markup, TagFilter filter, const StringSet& names) {
    std::string kept;
    for (std::size_t open = markup.find('{'); open != std::string_view::npos; open = markup.find('{')) {
        std::size_t length = 2;
        bool keep = true;
        if (!markup.substr(open).starts_with("{{") && typed_bracket(markup.substr(open)).empty()) {
            const std::string_view tag = tag_at(markup, open);
            length = tag.size() + 2;
            keep = names.contains(split_text_tag(tag).name) == (filter == TagFilter::kAllow);
        }
        kept += markup.substr(0, keep ? open + length : open);
        markup.remove_prefix(open + length);
    }
    return kept += markup;
}

std::optional<std::string> check_text_tags(std::string_view markup, const StringSet& custom,
                                           const StringSet& self_closing_custom, bool require_closed) {
    std::vector<TextToken> tokens;
    try {
        tokens = tokenize(markup);
    } catch (const GameError& error) {
        return error.what();
    }
    std::vector<std::string_view> open;
    for (const TextToken& token : tokens) {
        if (token.kind != Kind::kTag) continue;
        const TextTag tag = split_text_tag(token.text);
        const TagKind kind = tag_kind(tag.name);
        if (tag.closing) {
            if (open.empty()) return closes_nothing_problem(token.text);
            if (open.back() != tag.name) {
                return fmt::format("The text tag {{{}}} does not match the open {{{}}}.", token.text, open.back());
            }
            open.pop_back();
        } else if (custom.contains(tag.name)) {
            open.push_back(tag.name);
        } else if (!self_closing_custom.contains(tag.name)) {
            if (kind == TagKind::kUnknown) return unknown_tag_problem(tag.name);
            if (!is_self_closing(kind)) open.push_back(tag.name);
        }
    }
    if (require_closed && !open.empty())
        return fmt::format("The text tag {{{}}} is never closed.", open.back().empty() ? "=style" : open.back());
    return std::nullopt;
}

std::string plain_text(std::span<const TextToken> tokens) {
    std::string text;
    int hidden_depth = 0;
    for (const TextToken& token : tokens) {
        bool ends_line = token.kind == Kind::kParagraph;
        if (token.kind == Kind::kTag) {
            const TextTag tag = split_text_tag(token.text);
            const TagKind kind = tag_kind(tag.name);
            if (kind == TagKind::kDone) break;
            if (kind == TagKind::kAlt || kind == TagKind::kRuby || kind == TagKind::kAltRuby) {
                hidden_depth = std::max(0, hidden_depth + (tag.closing ? -1 : 1));
            }
            ends_line = kind == TagKind::kParagraphWait || kind == TagKind::kVerticalSpace;
        }
        if (hidden_depth > 0) continue;
        if (ends_line) text += '\n';
        if (token.kind == Kind::kText) text += token.text;
    }
    return text;
}

std::string plain_text(std::string_view markup) { return plain_text(tokenize(markup)); }

}  // namespace emaki
