// A document's text, and positions in it.
#include "language_server/document.h"

#include <algorithm>

#include "language_server/protocol.h"
#include "script/script_names.h"

namespace emaki::lsp {
namespace {

int units_of(unsigned char byte, Encoding encoding) {
    if (encoding == Encoding::utf8) return 1;
    if ((byte & 0xC0) == 0x80) return 0;
    return byte >= 0xF0 && encoding == Encoding::utf16 ? 2 : 1;
}

}  // namespace

int last_line_of(const LogicalLine& line) {
    const LogicalLine* last = &line;
    while (!last->block.empty()) last = &last->block.back();
    return last->place.line - 1 + static_cast<int>(std::ranges::count(last->text, '\n'));
}

Document::Document(std::string name, std::string uri, std::string text, Encoding encoding)
    : uri(std::move(uri)), name_(std::move(name)), encoding_(encoding) {
    set_text(std::move(text));
}

bool Document::is_module() const { return name_.ends_with(".py") && !is_python_script(name_); }

bool Document::is_loaded_later() const { return name_.ends_with(".rpym") && !is_script(name_); }

std::vector<std::uint32_t> Document::starts_between(std::size_t from, std::size_t to) const {
    std::vector<std::uint32_t> starts;
    for (std::size_t at = from; at < to; ++at) {
        if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) starts.push_back(at + 1);
    }
    return starts;
}

void Document::set_text(std::string text) {
    if (text == text_ && !line_starts_.empty()) return;
    text_ = std::move(text);
    line_starts_ = starts_between(0, text_.size());
    line_starts_.insert(line_starts_.begin(), 0);
    is_stale_ = true;
}

void Document::apply(const Json& change) {
    const auto& inserted = change.at("text").get_ref<const std::string&>();
    if (!change.contains("range") || change["range"].is_null()) return set_text(inserted);
    const std::size_t one = text_offset(change["range"].at("start"));
    const std::size_t other = text_offset(change["range"].at("end"));
    const auto [start, end] = std::minmax(one, other);
    text_.replace(start, end - start, inserted);
    is_stale_ = true;
    // The byte before may be a CR that has gained or lost its LF.
    const std::size_t from = start > 0 ? start - 1 : 0;
    const auto kept =
        line_starts_.erase(std::ranges::upper_bound(line_starts_, from), std::ranges::upper_bound(line_starts_, end));
    for (std::uint32_t& later : std::span(kept, line_starts_.end())) later += inserted.size() - (end - start);
    const std::vector<std::uint32_t> fresh = starts_between(from, start + inserted.size());
    line_starts_.insert(kept, fresh.begin(), fresh.end());
}

std::string_view Document::line(int number) const {
    if (number < 0 || number >= line_count()) return {};
    const std::string_view rest = std::string_view(text_).substr(line_starts_[number]);
    std::string_view line =
        number + 1 < line_count() ? rest.substr(0, line_starts_[number + 1] - line_starts_[number]) : rest;
    while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

int Document::byte_column(int number, int character) const {
    if (number < 0 || character < 0) throw RequestError(ErrorCode::invalid_params, "a position cannot be negative");
    const std::string_view text = line(number);
    int at = 0;
    while (at < std::ssize(text) && (character > 0 || (text[at] & 0xC0) == 0x80))
        character -= units_of(text[at++], encoding_);
    return at;
}

std::size_t Document::text_offset(const Json& position) const {
    const int number = position.at("line");
    const int column = byte_column(number, position.at("character"));
    return number < line_count() ? line_starts_[number] + column : text_.size();
}

/// What the script has before the text of a line.
int Document::margin(int number) const {
    const std::string_view script = source_->line(number + 1);
    return script.empty() ? 0 : static_cast<int>(std::ssize(script) - std::ssize(line(number)));
}

Point Document::point(const Json& position) const {
    const int number = std::min(position.at("line").get<int>(), line_count());
    const int column = byte_column(number, position.at("character")) + margin(number);
    return {number, std::clamp(column, 0, static_cast<int>(source_->line(number + 1).size()))};
}

std::size_t Document::offset(Point point) const {
    if (point.line >= line_count()) return text_.size();
    return line_starts_[point.line] +
           std::clamp<std::ptrdiff_t>(point.column - margin(point.line), 0, std::ssize(line(point.line)));
}

int Document::character(Point point) const {
    int units = 0;
    for (const char byte : line(point.line).substr(0, std::max(point.column - margin(point.line), 0)))
        units += units_of(byte, encoding_);
    return units;
}

Json Document::range(const Span& span) const {
    return {{"start", position({span.line, span.column})}, {"end", position({span.line, span.column + span.length})}};
}

Json Document::range(Point first, int last) const {
    const auto end = static_cast<int>(source_->line(last + 1).size());
    return {{"start", position(first)}, {"end", position({last, end})}};
}

std::string_view Document::text_of(const Span& span) const {
    const std::string_view script = source_->line(span.line + 1);
    return script.substr(std::min<std::size_t>(span.column, script.size()), span.length);
}

const PlacedPassage* Document::passage_at(int line) const {
    const auto after = std::ranges::upper_bound(passages_, line, {}, &PlacedPassage::line);
    return after != passages_.begin() ? &after[-1] : nullptr;
}

std::vector<const LogicalLine*> Document::statements_at(int line) const {
    std::vector<const LogicalLine*> path;
    for (const std::vector<LogicalLine>* block = &lines_;; block = &path.back()->block) {
        const auto after =
            std::ranges::upper_bound(*block, line + 1, {}, [](const LogicalLine& one) { return one.place.line; });
        if (after == block->begin()) return path;
        path.push_back(&after[-1]);
    }
}

}  // namespace emaki::lsp
