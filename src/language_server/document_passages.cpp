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
        : document_(document), stock_(stock), grammar_(grammar) {
        for (PlacedPassage& old : std::exchange(document.passages_, {}))
            known_.emplace(old.key, std::move(old.passage));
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
        std::shared_ptr<const Passage>& passage = known_[key];
        if (!passage)
            passage = std::make_shared<const Passage>(read_passage(stock_, grammar_, document_.source_, lines, scope));
        document_.passages_.push_back({lines.front().place.line - 1, key, passage});
        scope = passage->scope_after;
    }

    Document& document_;
    Stock& stock_;
    const Grammar& grammar_;
    std::unordered_map<std::uint64_t, std::shared_ptr<const Passage>> known_;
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
