#include "script/source.h"

#include <algorithm>

namespace emaki {

SourceFile::SourceFile(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text_.starts_with(byte_order_mark)) text_.erase(0, byte_order_mark.size());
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
}

std::string_view SourceFile::line(int number) const {
    if (number < 1) return {};
    std::string_view rest = text_;
    for (; number > 1 && !rest.empty(); --number) rest.remove_prefix(rest.find('\n') + 1);
    return rest.substr(0, rest.find('\n'));
}

namespace {

SourceLocation locate_in(const Place& place, std::string_view line) {
    if (place.file == nullptr) return {"<unknown>", place.line, 0};
    if (place.column < 1) return {place.file->name(), place.line, 0};
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto characters = std::ranges::count_if(line.substr(0, place.column - 1), starts_character);
    return {place.file->name(), place.line, static_cast<int>(characters) + 1};
}

}  // namespace

SourceLocation Place::location() const { return locate_in(*this, file != nullptr ? file->line(line) : ""); }

ScriptError Place::error(std::string_view problem) const {
    const std::string_view text = file != nullptr ? file->line(line) : "";
    return {locate_in(*this, text), problem, text};
}

}  // namespace emaki
