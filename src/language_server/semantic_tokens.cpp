// Enough to colour a script in an editor that has no grammar for it.
#include <algorithm>

#include "language_server/keywords.h"
#include "language_server/lexical.h"
#include "language_server/passage_builder.h"
#include "language_server/requests.h"
#include "language_server/targets.h"
#include "scene/warpers.h"
#include "scene/widgets.h"

namespace emaki::lsp {
namespace {

/// In the order of the legend.
enum class Token : std::uint8_t {
    keyword,
    string,
    number,
    comment,
    macro,
    function,
    method,
    python_class,
    type,
    enum_member,
    structure,
    space,
    variable,
    parameter,
    property
};
constexpr int kDeclaration = 1;
constexpr int kDefaultLibrary = 2;

struct Coloured {
    Span span;
    Token token;
    int modifiers = 0;
};

std::optional<Token> token_of(const Project& project, Symbol symbol) {
    // clang-format off
    switch (project.symbols.kind(symbol)) {
        case Kind::label: case Kind::test: return Token::function;
        case Kind::screen: return Token::python_class;
        case Kind::style: return Token::structure;
        case Kind::tag: case Kind::attribute: case Kind::spoken: return Token::enum_member;
        case Kind::local: case Kind::argument: return Token::parameter;
        case Kind::property: return Token::property;
        case Kind::member: return sort_of(project, symbol) == Sort::method ? Token::method : Token::property;
        case Kind::variable: break;
        default: return std::nullopt;
    }
    switch (sort_of(project, symbol).value_or(Sort::variable)) {
        case Sort::function: case Sort::transform: case Sort::transition: return Token::function;
        case Sort::python_class: return Token::python_class;
        case Sort::character: return Token::type;
        case Sort::store: return Token::space;
        default: return Token::variable;
    }
    // clang-format on
}

bool is_any_keyword(std::string_view word) {
    static const StringSet all = [] {
        StringSet made;
        for (const Words& words :
             {story_keywords(), screen_keywords(), atl_keywords(), style_keywords(), layered_keywords(),
              test_keywords(), clause_keywords(), python_keywords(), warper_names()})
            made.insert(words.begin(), words.end());
        return made;
    }();
    return all.contains(word) || find_widget_type(word) != nullptr;
}

std::vector<Coloured> names_in(const Request& request, int first, int last) {
    const Project& project = request.project;
    std::vector<Coloured> names;
    std::unordered_map<Symbol, std::optional<Token>> tokens;
    for (const PlacedPassage& placed : request.document.passages()) {
        for (const Occurrence& one : placed.passage->occurrences) {
            const Span span = one.span.moved(placed.line);
            if (span.line < first || span.line > last) continue;
            const Symbol symbol = project.resolve(one);
            const auto [known, is_new] = tokens.try_emplace(symbol);
            if (is_new) known->second = token_of(project, symbol);
            const bool is_stock = project.symbols.kind(symbol) == Kind::variable && !project.is_defined(symbol);
            if (known->second)
                names.push_back(
                    {span, *known->second, (one.defines ? kDeclaration : 0) | (is_stock ? kDefaultLibrary : 0)});
        }
    }
    return names;
}

/// Writes tokens in order, each on one line and none over another, as the protocol wants them.
class TokenWriter {
public:
    TokenWriter(const Document& document, std::vector<Coloured> names)
        : document_(document), names_(std::move(names)) {}

    /// The names that lie in the piece show through it.
    void write(std::string_view piece, std::optional<Token> token) {
        for (; !piece.empty(); piece.remove_prefix(std::min(piece.find('\n'), piece.size() - 1) + 1)) {
            const Place place = document_.source().place_of(piece.data(), line_ + 1);
            const int line = place.line - 1;
            int start = place.column - 1;
            const int end = start + static_cast<int>(std::min(piece.find('\n'), piece.size()));
            for (; next_ < names_.size() && names_[next_].span < Span{line, end}; ++next_) {
                const Coloured& name = names_[next_];
                if (name.span.line < line || name.span.column < start) continue;
                if (token) emit({{line, start, name.span.column - start}, *token});
                emit(name);
                start = name.span.column + name.span.length;
            }
            if (token) emit({{line, start, end - start}, *token});
        }
    }

    std::vector<int> data;

private:
    void emit(const Coloured& one) {
        const int start = document_.character({one.span.line, one.span.column});
        const int end = document_.character({one.span.line, one.span.column + one.span.length});
        if (end <= start || (one.span.line == line_ && start < end_)) return;
        data.insert(data.end(), {one.span.line - line_, one.span.line == line_ ? start - start_ : start, end - start,
                                 static_cast<int>(one.token), one.modifiers});
        line_ = one.span.line;
        start_ = start;
        end_ = end;
    }

    const Document& document_;
    std::vector<Coloured> names_;
    std::size_t next_ = 0;
    int line_ = 0;
    int start_ = 0;
    int end_ = 0;
};

void write_string(TokenWriter& writer, std::string_view string) {
    const char* written = string.data();
    each_markup(first_string_body(string), [&](std::string_view markup) {
        writer.write({std::exchange(written, markup.data() + markup.size()), markup.data()}, Token::string);
        writer.write(markup, Token::macro);
    });
    writer.write({written, string.data() + string.size()}, Token::string);
}

}  // namespace

Json semantic_legend() {
    return {{"tokenTypes",
             {"keyword", "string", "number", "comment", "macro", "function", "method", "class", "type", "enumMember",
              "struct", "namespace", "variable", "parameter", "property"}},
            {"tokenModifiers", Json::array({"declaration", "defaultLibrary"})}};
}

Json semantic_tokens(const Request& request) {
    const Document& document = request.document;
    const bool has_range = request.params.contains("range");
    const int first = has_range ? document.point(request.params["range"].at("start")).line : 0;
    const int last = has_range ? document.point(request.params["range"].at("end")).line : document.line_count();
    const std::string_view all = document.source().text();
    const auto start_of = [&](int line) {
        const char* start = document.source().line(line + 1).data();
        return start != nullptr ? start : all.data() + all.size();
    };
    const std::vector<const LogicalLine*> around = document.statements_at(first);
    const char* from = around.empty() ? all.data() : start_of(around.back()->place.line - 1);
    TokenWriter writer(document, names_in(request, first, last));
    const char* const begin = start_of(first);
    const char* const end = start_of(last + 1);
    // A string that starts in the range may end below it.
    constexpr std::size_t kLongestOverhang = 100'000;
    each_lexeme(all.substr(from - all.data(), std::max(end, from) - from + kLongestOverhang),
                [&](Lexeme lexeme, std::string_view piece) {
                    if (piece.data() + piece.size() <= begin || piece.data() >= end) return;
                    if (lexeme == Lexeme::string || lexeme == Lexeme::open_string) return write_string(writer, piece);
                    if (lexeme == Lexeme::comment) return writer.write(piece, Token::comment);
                    if (lexeme == Lexeme::number) return writer.write(piece, Token::number);
                    if (lexeme == Lexeme::word)
                        writer.write(piece, is_any_keyword(piece) ? std::optional(Token::keyword) : std::nullopt);
                });
    return {{"data", writer.data}};
}

}  // namespace emaki::lsp
