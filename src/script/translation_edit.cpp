#include "script/translation_edit.h"

#include <fmt/core.h>

#include <algorithm>

#include "script/characters.h"

namespace emaki {

std::string_view indentation_at(const SourceFile& file, const char* byte) {
    const std::string_view line = file.line(file.place_of(byte).line);
    return line.substr(0, line.find_first_not_of(" \t"));
}

void TranslationEdit::replace(const SourceFile& file, std::string_view piece, std::string text) {
    if (piece == text) return;
    file_ = &file;
    replacements_.push_back({piece, std::move(text)});
}

void TranslationEdit::insert_above(const SourceFile& file, const char* byte, std::string_view line) {
    const std::string_view indentation = indentation_at(file, byte);
    replace(file, indentation.substr(0, 0), fmt::format("{}{}\n", indentation, line));
}

std::map<int, std::string> TranslationEdit::replaced_lines() const {
    std::vector<Replacement> sorted = replacements_;
    std::ranges::stable_sort(sorted, {},
                             [](const Replacement& one) { return std::pair(one.piece.data(), one.piece.size()); });
    const auto line_at = [&](const char* byte) { return file_->place_of(byte).line; };
    std::map<int, std::string> lines;
    for (auto next = sorted.begin(); next != sorted.end();) {
        const int first = line_at(next->piece.data());
        int last = first;
        const char* copied = file_->line(first).data();
        std::string text;
        for (; next != sorted.end() && line_at(next->piece.data()) == last; ++next) {
            text.append(copied, next->piece.data()).append(next->text);
            copied = next->piece.data() + next->piece.size();
            last += static_cast<int>(std::ranges::count(next->piece, '\n'));
        }
        text.append(copied, file_->line(last).data() + file_->line(last).size());
        const std::size_t last_start = text.rfind('\n') + 1;
        if (without_outer_spaces(std::string_view(text).substr(last_start)).empty())
            text.resize(last_start > 0 ? last_start - 1 : 0);
        lines[first] = std::move(text);
        for (int number = first + 1; number <= last; ++number) lines[number] = "";
    }
    return lines;
}

std::string TranslationEdit::excerpt(const SourceFile& file, int first_line, int last_line) const {
    const std::map<int, std::string> lines = replaced_lines();
    std::string text;
    for (int number = first_line; number <= last_line; ++number) {
        const auto replaced = lines.find(number);
        if (replaced == lines.end()) {
            text.append(file.line(number)) += '\n';
        } else if (!replaced->second.empty()) {
            text.append(replaced->second) += '\n';
        }
    }
    return text;
}

std::string TranslationEdit::applied_to(std::string_view bytes) const {
    constexpr std::string_view kBom = "\xEF\xBB\xBF";
    const std::string_view ending = bytes.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    const std::map<int, std::string> lines = replaced_lines();
    std::string result;
    const auto write = [&](std::string_view text) {
        for (const char byte : text) result += byte == '\n' ? ending : std::string_view(&byte, 1);
    };
    if (bytes.starts_with(kBom)) result = kBom;
    bytes.remove_prefix(result.size());
    const bool fresh = bytes.empty();
    for (int number = 1; !bytes.empty(); ++number) {
        std::size_t size = std::min(bytes.find_first_of("\r\n"), bytes.size());
        size += bytes.substr(size).starts_with("\r\n") ? 2 : 1;
        const std::string_view line = bytes.substr(0, size);
        bytes.remove_prefix(line.size());
        const auto replaced = lines.find(number);
        if (replaced == lines.end()) {
            result += line;
            if (size > line.size()) result += ending;
        } else if (!replaced->second.empty()) {
            write(replaced->second + '\n');
        }
    }
    write(std::string_view(appended_).substr(fresh && !appended_.empty() ? 1 : 0));
    return result;
}

}  // namespace emaki
