// Cutting a document into passages, and reading those that are new.
#include <algorithm>

#include "language_server/document.h"
#include "language_server/passage_builder.h"
#include "language_server/story_reader.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

/// "game/shop/stock.py" is `shop.stock`.
std::string module_name(std::string_view path) {
    if (path.starts_with("game/")) path.remove_prefix(path.find('/') + 1);
    std::string name(path.substr(0, path.rfind(path.ends_with("/__init__.py") ? '/' : '.')));
    std::ranges::replace(name, '/', '.');
    return name;
}

std::string_view first_word(const LogicalLine& line) { return line.text.substr(0, end_of_word(line.text, 0)); }

/// The text decides, not the count of lines, so that a new line leaves the later passages as they were.
bool starts_passage(const LogicalLine& line, std::size_t lines_before) {
    constexpr std::size_t kUsualLines = 32;
    constexpr std::size_t kMostLines = 512;
    const std::string_view word = first_word(line);
    if (word == "elif" || word == "else" || word == "extend") return false;
    return word == "screen" || word == "init" || lines_before >= kMostLines ||
           StringHash()(line.text) % kUsualLines == 0;
}

}  // namespace

class Document::Cutter {
public:
    Cutter(Document& document, Stock& stock, const Grammar& grammar)
        : document_(document),
          stock_(stock),
          grammar_(grammar),
          old_(std::exchange(document.passages_, {})),
          slots_(2 * old_.size() + 1) {
        document.passages_.reserve(old_.size() + 1);
        for (std::uint32_t index = 0; index < old_.size(); ++index) slot_of(old_[index].key) = index + 1;
    }

    void cut(std::span<const LogicalLine> lines, LinesScope scope) {
        while (!lines.empty()) {
            const LogicalLine& first = lines.front();
            std::size_t count = 1;
            if (first_word(first) == "label") {
                // Its block is read apart, since that may be the whole story, and must survive a slip in its header.
                const LogicalLine header{first.text, first.place};
                add({&header, 1}, scope);
                cut(first.block, scope);
            } else {
                while (count < lines.size() && first_word(lines[count]) != "label" &&
                       !starts_passage(lines[count], count))
                    ++count;
                add(lines.first(count), scope);
            }
            lines = lines.subspan(count);
        }
    }

private:
    void add(std::span<const LogicalLine> lines, LinesScope& scope) {
        const SourceFile& file = *document_.source_;
        const std::string_view last = file.line(last_line_of(lines.back()) + 1);
        const std::string_view text(file.line(lines.front().place.line).data(), last.data() + last.size());
        // Whether a last line with an open bracket is readable depends on what follows it.
        const std::uint64_t key = (StringHash()(text) * 31 + StringHash()(scope.global_label)) * 31 +
                                  static_cast<std::uint64_t>(scope.monologue) * 2 + (lines.back().text.empty() ? 1 : 0);
        const std::uint32_t slot = slot_of(key);
        std::shared_ptr<const Passage> passage = slot != 0 ? old_[slot - 1].passage : nullptr;
        if (!passage)
            passage = std::make_shared<const Passage>(read_passage(stock_, grammar_, document_.source_, lines, scope));
        scope = passage->scope_after;
        document_.passages_.push_back({lines.front().place.line - 1, key, std::move(passage)});
    }

    /// The slot that has that key, or the empty one where it belongs. A node for each would cost more than all else.
    std::uint32_t& slot_of(std::uint64_t key) {
        std::size_t at = key % slots_.size();
        while (slots_[at] != 0 && old_[slots_[at] - 1].key != key) at = (at + 1) % slots_.size();
        return slots_[at];
    }

    Document& document_;
    Stock& stock_;
    const Grammar& grammar_;
    std::vector<PlacedPassage> old_;
    std::vector<std::uint32_t> slots_;  // Each is 0, or one more than an index into old_.
};

bool Document::refresh(Stock& stock, const Grammar& grammar, bool anew) {
    if (!std::exchange(is_stale_, false) && (!anew || is_module())) return false;
    ParsedFile file = open_script(name_, text_);
    source_ = file.source;
    is_unread_ = file.is_unread;
    lines_ = split_logical_lines(*source_, file.errors);
    problems_.clear();
    if (anew || is_module()) passages_.clear();
    if (is_module()) {
        passages_.push_back(
            {0, 0, std::make_shared<const Passage>(read_module(stock, grammar, *source_, module_name(name_)))});
        return true;
    }
    Cutter(*this, stock, grammar).cut(lines_, {});
    for (const ScriptError& error : file.errors)
        problems_.push_back({span_in(*source_, error.diagnostic().range), "syntax", error.problem()});
    return true;
}

}  // namespace emaki::lsp
