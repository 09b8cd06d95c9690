#include "script/logical_line.h"

#include <fmt/core.h>

#include <algorithm>

#include "script/characters.h"

namespace emaki {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// In columns, so that a file that mixes kinds of space means what its editor showed: tab stops are one customary level
/// apart, a no-break space is one wide, and an ideographic one two.
int indentation_of(const Place& place, const char* first_byte) {
    constexpr int tab_width = 4;
    int width = 0;
    for (const char byte : std::string_view(first_byte - (place.column - 1), place.column - 1)) {
        const bool starts_wide_space = (byte & 0xC0) == 0xC0;  // Each of the bytes that follow it counts as one.
        width += byte == '\t' ? tab_width - width % tab_width : starts_wide_space ? 0 : 1;
    }
    return width;
}

class Splitter {
public:
    Splitter(const SourceFile& file, std::vector<ScriptError>& errors)
        : file_(file), text_(file.text()), errors_(errors) {}

    std::vector<LogicalLine> split() {
        // Each unreadable line may cost a search to the end of the file.
        constexpr std::size_t most_errors = 20;
        const std::size_t earlier_errors = errors_.size();
        for (int count = 0; skip_blank_lines() && errors_.size() - earlier_errors < most_errors; ++count) {
            const Place place = file_.place_of(&text_[at_], line_);
            line_ = place.line;
            if (count == max_script_statements) {
                errors_.push_back(place.error(fmt::format("a script may hold at most {} statements", count)));
                return {};
            }
            std::vector<LogicalLine>* const block = block_for(place, indentation_of(place, &text_[at_]));
            if (block == nullptr) return {};
            block->push_back({read_line(), place, {}});
        }
        return std::move(top_);
    }

private:
    struct Level {
        int indentation;
        std::vector<LogicalLine>* lines;
    };

    bool skip_blank_lines() {
        while (at_ < text_.size()) {
            const char byte = text_[at_];
            if (is_space_byte(byte)) {
                line_ += byte == '\n' && at_ + 1 < text_.size() ? 1 : 0;
                ++at_;
            } else if (byte == '#') {
                at_ = text_.find('\n', at_);
            } else if (const std::size_t bytes = wide_space_bytes(text_.substr(at_)); bytes > 0) {
                at_ += bytes;
            } else {
                return true;
            }
        }
        return false;
    }

    /// Null if it lies too deep.
    std::vector<LogicalLine>* block_for(const Place& place, int indentation) {
        if (levels_.empty()) levels_.push_back({indentation, &top_});
        if (indentation > levels_.back().indentation) {
            if (levels_.size() > max_script_nesting) {
                errors_.push_back(place.error(fmt::format("blocks are nested more than {} deep", max_script_nesting)));
                return nullptr;
            }
            levels_.push_back({indentation, &levels_.back().lines->back().block});
        }
        while (levels_.size() > 1 && indentation <= levels_[levels_.size() - 2].indentation) levels_.pop_back();
        if (indentation != levels_.back().indentation) {
            errors_.push_back(levels_.size() == 1
                                  ? top_.front().place.error("the first statement of a file may not be indented")
                                  : place.error("this indentation matches no block around it"));
            // The lines that follow are likely to share the mistake.
            levels_.back().indentation = indentation;
        }
        return levels_.back().lines;
    }

    std::string_view read_line() {
        const std::size_t start = at_;
        std::size_t end = at_;
        std::size_t outer_bracket = npos;
        int depth = 0;
        for (; at_ < text_.size() && (text_[at_] != '\n' || depth > 0); ++at_) {
            const char byte = text_[at_];
            if (is_space_byte(byte)) continue;
            end = is_word_byte(byte) ? at_ + 1 : end;
            if (end > at_) continue;
            if (byte == '#') {
                at_ = text_.find('\n', at_) - 1;
                continue;
            }
            if (byte == '\\' && text_[at_ + 1] == '\n') {
                ++at_;
                continue;
            }
            if (is_quote_byte(byte)) {
                const std::size_t past = end_of_string(text_, at_);
                if (past == npos) return give_up(start, first_open_string(start), "this string is never closed");
                at_ = past - 1;
            } else if (is_opening_bracket(byte)) {
                if (depth == 0) outer_bracket = at_;
                if (++depth > max_script_nesting) return give_up_on_bracket(start, outer_bracket);
            } else if (is_closing_bracket(byte) && depth > 0) {
                --depth;
            }
            end = at_ + 1;
        }
        return depth > 0 ? give_up_on_bracket(start, outer_bracket) : text_.substr(start, end - start);
    }

    /// A missing quote pairs all later ones wrongly, so the culprit is the first string that runs past its line.
    [[nodiscard]] std::size_t first_open_string(std::size_t at) const {
        for (; at < at_; ++at) {
            if (text_[at] == '#') at = text_.find('\n', at);
            if (!is_quote_byte(text_[at])) continue;
            const std::string_view string = text_.substr(at, end_of_string(text_, at) - at);
            if (quote_bytes(text_, at) == 1 && string.find('\n') != npos) return at;
            at += string.size() - 1;
        }
        return at_;
    }

    std::string_view give_up_on_bracket(std::size_t start, std::size_t bracket) {
        if (at_ < text_.size()) {
            return give_up(start, bracket, fmt::format("brackets are nested more than {} deep", max_script_nesting));
        }
        return give_up(start, bracket, fmt::format("this '{}' is never closed", text_[bracket]));
    }

    std::string_view give_up(std::size_t start, std::size_t culprit, std::string_view problem) {
        errors_.push_back(file_.place_of(&text_[culprit]).error(problem));
        at_ = text_.find('\n', culprit);
        return text_.substr(start, 0);
    }

    const SourceFile& file_;
    std::string_view text_;
    std::vector<ScriptError>& errors_;
    std::vector<LogicalLine> top_;
    std::vector<Level> levels_;
    std::size_t at_ = 0;
    int line_ = 1;  // never past the line of at_
};

class PythonBlockWriter {
public:
    explicit PythonBlockWriter(const LogicalLine& first)
        : file_(*first.place.file), margin_(indentation_of(first.place, first.text.data())) {}

    void write(const std::vector<LogicalLine>& lines) {
        for (const LogicalLine& line : lines) {
            if (written_ != nullptr) write_comments({written_, line.text.data()});
            text_.append(std::max(0, indentation_of(line.place, line.text.data()) - margin_), ' ');
            text_ += python_text(file_, line.text);
            written_ = line.text.data() + line.text.size();
            write(line.block);
        }
    }

    std::string finish() {
        const std::string_view rest(written_, file_.text().data() + file_.text().size());
        write_comments(rest.substr(0, rest.find('\n') + 1));
        return std::move(text_);
    }

private:
    /// Writes the whole lines of what stands between two statements.
    void write_comments(std::string_view between) {
        for (std::size_t end = between.find('\n'); end != npos; end = between.find('\n')) {
            const std::string_view line = between.substr(0, end);
            if (const std::size_t comment = line.find('#'); comment != npos) {
                if (!text_.ends_with('\n')) text_ += "  ";
                text_ += line.substr(comment);
            }
            text_ += '\n';
            between.remove_prefix(end + 1);
        }
    }

    const SourceFile& file_;
    int margin_;
    const char* written_ = nullptr;
    std::string text_;
};

}  // namespace

std::vector<LogicalLine> split_logical_lines(const SourceFile& file, std::vector<ScriptError>& errors) {
    return Splitter(file, errors).split();
}

Code python_block(const LogicalLine& header) {
    if (header.block.empty()) return {};
    PythonBlockWriter writer(header.block.front());
    writer.write(header.block);
    return {writer.finish(), header.block.front().place};
}

std::string python_text(const SourceFile& file, std::string_view piece) {
    if (piece.find('\n') == npos) return file.mangled(piece);
    std::string text;
    for (std::size_t at = 0; at < piece.size();) {
        std::size_t end = at + 1;
        if (piece[at] == '#') end = piece.find('\n', at);
        if (is_quote_byte(piece[at])) end = end_of_string(piece, at);
        const bool short_string = is_quote_byte(piece[at]) && quote_bytes(piece, at) == 1;
        for (bool escaped = false; at < std::min(end, piece.size()); ++at) {
            if (short_string && piece[at] == '\n' && !escaped) text += '\\';
            escaped = !escaped && piece[at] == '\\';
            text += piece[at];
        }
    }
    return file.mangled(text);
}

}  // namespace emaki
