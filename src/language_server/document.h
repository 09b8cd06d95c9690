#pragma once

#include <nlohmann/json.hpp>

#include "language_server/grammar.h"
#include "language_server/stock.h"
#include "report/findings.h"

namespace emaki::lsp {

/// What a column of the protocol counts.
enum class Encoding : std::uint8_t { utf8, utf16, utf32 };

/// A place in a document's script, as in Span.
struct Point {
    int line = 0;
    int column = 0;
};

struct PlacedPassage {
    int line = 0;
    std::uint64_t key = 0;
    std::shared_ptr<const Passage> passage;
};

/// Editors do not count a file's BOM, so their positions are in the text without it.
inline std::string without_bom(std::string text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

/// The last line of a statement with its block, counted from 0.
int last_line_of(const LogicalLine& line);

/// One file as the editor has it. Its script differs from its text only in `_ren.py` files, and by a BOM.
class Document {
public:
    /// `name` is as `emaki check` shows it.
    Document(std::string name, std::string uri, std::string text, Encoding encoding);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool is_module() const;
    /// A `.rpym`, which is no part of the game until its code loads it.
    [[nodiscard]] bool is_loaded_later() const;
    [[nodiscard]] int line_count() const { return static_cast<int>(line_starts_.size()); }
    /// Without its ending. Empty if there is none.
    [[nodiscard]] std::string_view line(int number) const;

    void set_text(std::string text);
    /// One of the protocol's `contentChanges`.
    void apply(const Json& change);

    /// Reads the passages that have changed, or all with `anew`. Returns whether it had anything to do.
    bool refresh(Stock& stock, const Grammar& grammar, bool anew = false);

    /// In the place of refresh(), for a file that is no script.
    void read_as_plain_text() { source_ = std::make_shared<const SourceFile>(name_, text_); }

    // These hold as of the last refresh().
    [[nodiscard]] const SourceFile& source() const { return *source_; }
    [[nodiscard]] const std::vector<LogicalLine>& lines() const { return lines_; }
    [[nodiscard]] const std::vector<PlacedPassage>& passages() const { return passages_; }
    /// Those of no passage.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    /// It is too large, or no UTF-8.
    [[nodiscard]] bool is_unread() const { return is_unread_; }
    /// Null if no passage starts at or above that line.
    [[nodiscard]] const PlacedPassage* passage_at(int line) const;
    /// The statement that starts on that line or last above it, after those that it stands in.
    [[nodiscard]] std::vector<const LogicalLine*> statements_at(int line) const;
    [[nodiscard]] std::string_view text_of(const Span& span) const;

    [[nodiscard]] Point point(const Json& position) const;
    /// The protocol's column.
    [[nodiscard]] int character(Point point) const;
    [[nodiscard]] Json position(Point point) const { return {{"line", point.line}, {"character", character(point)}}; }
    [[nodiscard]] Json range(const Span& span) const;
    /// From the start of `first` to the end of the line `last`.
    [[nodiscard]] Json range(Point first, int last) const;
    [[nodiscard]] Json location(const Span& span) const { return {{"uri", uri}, {"range", range(span)}}; }
    /// Into text().
    [[nodiscard]] std::size_t offset(Point point) const;

    std::string uri;             ///< Empty for a script in an archive.
    std::optional<int> version;  ///< Set while the editor has it open.
    bool is_stock = false;

private:
    class Cutter;

    [[nodiscard]] int margin(int line) const;
    [[nodiscard]] int byte_column(int line, int character) const;
    [[nodiscard]] std::size_t text_offset(const Json& position) const;
    [[nodiscard]] std::vector<std::uint32_t> starts_between(std::size_t from, std::size_t to) const;

    std::string name_;
    std::string text_;
    Encoding encoding_;
    std::vector<std::uint32_t> line_starts_;
    bool is_stale_ = true;
    bool is_unread_ = false;
    std::shared_ptr<const SourceFile> source_;
    std::vector<LogicalLine> lines_;
    std::vector<PlacedPassage> passages_;
    std::vector<Problem> problems_;
};

}  // namespace emaki::lsp
