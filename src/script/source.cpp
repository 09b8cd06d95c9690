#include "script/source.h"

#include <fmt/core.h>

#include <algorithm>

#include "script/characters.h"
#include "script/script_names.h"

namespace emaki {
namespace {

std::string private_prefix_of(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    std::string prefix = "_m1_";
    for (const char byte : script_stem(path)) {
        if (byte == ' ') {
            prefix += '_';
        } else if (is_word_byte(byte) && (byte & 0x80) == 0) {
            prefix += byte;
        } else {
            prefix += fmt::format("{:#x}", static_cast<unsigned char>(byte));
        }
    }
    return prefix;
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::size_t marks = 0;  // Each editor that took the first for text may have added one.
    while (std::string_view(text_).substr(marks).starts_with(byte_order_mark)) marks += byte_order_mark.size();
    text_.erase(0, marks);
    if (std::size_t kept = text_.find('\r'); kept != std::string::npos) {
        for (std::size_t at = kept; at < text_.size(); ++at) {
            if (text_[at] != '\r') {
                text_[kept++] = text_[at];
            } else if (text_[at + 1] != '\n') {
                text_[kept++] = '\n';
            }
        }
        text_.resize(kept);
    }
    if (!text_.ends_with('\n')) text_ += '\n';

    for (std::size_t start = 0; start < text_.size(); start = text_.find('\n', start) + 1)
        line_starts_.push_back(start);
    line_starts_.push_back(text_.size());
    if (text_.find("__") != std::string::npos) private_prefix_ = private_prefix_of(name_);
}

std::string_view SourceFile::line(int number) const {
    if (number < 1 || static_cast<std::size_t>(number) >= line_starts_.size()) return {};
    const std::uint32_t start = line_starts_[number - 1];
    return std::string_view(text_).substr(start, line_starts_[number] - start - 1);
}

Place SourceFile::place_of(const char* byte, int from_line) const {
    const auto offset = static_cast<std::uint32_t>(byte - text_.data());
    auto next_start = line_starts_.begin() + from_line;
    if (offset >= *next_start) next_start = std::upper_bound(next_start, line_starts_.end() - 1, offset);
    return {this, static_cast<int>(next_start - line_starts_.begin()), static_cast<int>(offset - next_start[-1]) + 1};
}

std::string SourceFile::mangled(std::string_view piece) const {
    if (private_prefix_.empty()) return std::string(piece);
    std::string result;
    std::size_t copied = 0;
    for (std::size_t start = piece.find("__"); start != std::string_view::npos;) {
        const std::size_t end = end_of_word(piece, start);
        const std::string_view rest = piece.substr(start + 2, end - start - 2);
        const bool starts_word = start == 0 || !is_word_byte(piece[start - 1]);
        if (starts_word && !rest.empty() && rest[0] != '_' && rest.find("__") == std::string_view::npos) {
            result.append(piece.substr(copied, start - copied)).append(private_prefix_);
            copied = start;
        }
        start = piece.find("__", end);
    }
    return result.append(piece.substr(copied));
}

SourceLocation Place::location() const {
    if (file == nullptr) return {"<unknown>", line, 0};
    if (column < 1) return {file->name(), line, 0};
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto characters = std::ranges::count_if(file->line(line).substr(0, column - 1), starts_character);
    return {file->name(), line, static_cast<int>(characters) + 1};
}

SourceRange Place::range() const {
    const std::string_view text = file != nullptr ? file->line(line) : "";
    if (column < 1 || column > std::ssize(text)) return location();
    const int end = std::max(static_cast<int>(end_of_word(text, column - 1)), column) + 1;
    return {location(), line, Place{file, line, end}.location().column};
}

Diagnostic Place::diagnostic(std::string_view problem, std::string_view code) const {
    constexpr std::size_t longest_line_shown = 2000;
    Diagnostic diagnostic{range(), std::string(code), std::string(problem)};
    if (file != nullptr && file->line(line).size() <= longest_line_shown)
        diagnostic.detail = source_excerpt(file->line(line), diagnostic.where().column);
    return diagnostic;
}

ScriptError Place::error(std::string_view problem) const { return ScriptError(diagnostic(problem)); }

}  // namespace emaki
