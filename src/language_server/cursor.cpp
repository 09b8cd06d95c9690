#include "language_server/cursor.h"

#include "language_server/lexical.h"
#include "language_server/passage_builder.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

using Block = Cursor::Block;

Block block_under(std::string_view header, Block outer) {
    const std::string_view word = statement_word(header);
    if (outer == Block::python || outer == Block::atl) return outer;
    if (word == "python" || (word == "translate" && header.ends_with(" python:"))) return Block::python;
    if (outer != Block::story)
        return header.ends_with("at transform:") || (outer == Block::layered && header.ends_with("image:")) ? Block::atl
                                                                                                            : outer;
    if (word == "screen") return Block::screen;
    if (word == "style" || (word == "translate" && header.find(" style ") != std::string_view::npos))
        return Block::style;
    if (word == "translate" && header.ends_with(" strings:")) return Block::strings;
    if (word == "layeredimage") return Block::layered;
    if (word == "testcase" || word == "testsuite") return Block::test;
    const bool has_atl =
        word == "transform" || word == "image" || word == "show" || word == "scene" || word == "camera";
    return has_atl ? Block::atl : outer;
}

/// An unreadable line has no text of its own.
std::string_view header_of(const LogicalLine& line) {
    const std::string_view rest = text_from(line.place);
    return line.text.empty() ? without_outer_spaces(rest.substr(0, rest.find('\n'))) : line.text;
}

}  // namespace

std::string_view last_path(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && (is_word_byte(text[start - 1]) || text[start - 1] == '.')) --start;
    return text.substr(start);
}

Cursor::Cursor(const Document& document, Point point) {
    const std::string_view line = document.source().line(point.line + 1).substr(0, point.column);
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    before = line.substr(indent);
    if (document.is_module()) block = Block::python;
    for (const LogicalLine* statement : document.statements_at(point.line)) {
        const int first = statement->place.line - 1;
        if (first < point.line && point.line <= first + std::ranges::count(statement->text, '\n')) {
            // A string that is not closed yet takes in the lines below it.
            before = {statement->text.data(), line.data() + line.size()};
        } else if (first < point.line && statement->place.column <= static_cast<int>(indent)) {
            parents.push_back(header_of(*statement));
            block = block_under(parents.back(), block);
        }
    }
    const std::string_view path = last_path(before);
    word = path.substr(path.rfind('.') + 1);
    follows_dot = word.size() < path.size();
    owner = owner_part(path);

    std::string_view previous;
    each_lexeme(before, [&](Lexeme lexeme, std::string_view piece) {
        const bool is_last = piece.data() + piece.size() == before.data() + before.size();
        is_in_comment = lexeme == Lexeme::comment && is_last;
        if (string || lexeme == Lexeme::comment || (is_last && piece.data() == word.data())) return;
        if (lexeme == Lexeme::open_string) {
            string = before.substr(piece.data() - before.data() + quote_bytes(piece, 0));
            return;
        }
        if (calls.empty()) tokens.push_back(piece);
        if (!calls.empty()) {
            Call& call = calls.back();
            if (lexeme == Lexeme::string && call.index == 0) call.first_string = first_string_body(piece);
            if (piece == "=") call.keyword = previous;
            call.starts_argument = false;
            if (piece == ",") call = {call.function, call.index + 1, {}, call.first_string, true, call.start};
        }
        if (is_opening_bracket(piece[0])) {
            const std::string_view head = before.substr(0, piece.data() - before.data());
            calls.push_back({.function = piece == "(" ? last_path(head) : "", .start = piece.data()});
        } else if (is_closing_bracket(piece[0]) && !calls.empty()) {
            calls.pop_back();
        }
        previous = piece;
    });
}

}  // namespace emaki::lsp
