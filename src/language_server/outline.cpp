// A game's parts: the outline, the workspace's symbols, folding, and the list of tests.
#include "language_server/outline.h"

#include <algorithm>

#include "base/unicode.h"
#include "language_server/lexical.h"
#include "language_server/requests.h"
#include "platform/utf8_path.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

/// The protocol's SymbolKind, or 0 for what no outline shows.
int outline_kind(Sort sort) {
    using enum Sort;
    // clang-format off
    switch (sort) {
        case python_class: return 5;
        case method: return 6;
        case screen: return 11;
        case function: case label: return 12;
        case variable: return 13;
        case constant: case transition: return 14;
        case character: return 19;
        case image: return 22;
        case style: return 23;
        case testcase: case testsuite: return 24;
        case transform: return 25;
        default: return 0;
    }
    // clang-format on
}

/// Null in a module whose lines could not be split.
const LogicalLine* statement_of(const Document& document, const Span& span) {
    const std::vector<const LogicalLine*> around = document.statements_at(span.line);
    return around.empty() ? nullptr : around.back();
}

bool is_label_statement(const Document& document, const Span& span) {
    const LogicalLine* statement = statement_of(document, span);
    return statement != nullptr && statement_word(statement->text) == "label";
}

bool is_listed(const Found& found) {
    const LogicalLine* statement = statement_of(*found.document, found.span);
    return outline_kind(found.definition->sort) != 0 && statement != nullptr && found.span.length > 0 &&
           statement_word(statement->text) != "call";
}

std::string shown_name(const Project& project, const Found& found) {
    const std::string_view name = project.symbols.name(found.symbol);
    return std::string(name.find("_m1_") == std::string_view::npos ? name : found.document->text_of(found.span));
}

Json symbol_information(const Project& project, const Found& found) {
    return {{"name", shown_name(project, found)},
            {"kind", outline_kind(found.definition->sort)},
            {"location", found.document->location(found.span)}};
}

struct OutlineEntry {
    Found found;
    int last_line = 0;
};

Json nest(const Project& project, std::span<const OutlineEntry>& entries, int last_line) {
    Json symbols = Json::array();
    while (!entries.empty() && entries.front().found.span.line <= last_line) {
        const auto& [found, own_last] = entries.front();
        entries = entries.subspan(1);
        const Document& document = *found.document;
        const Place& place = statement_of(document, found.span)->place;
        const std::string& detail = found.definition->detail;
        const int end = std::min(own_last, last_line);
        symbols.push_back({{"name", shown_name(project, found)},
                           {"detail", detail.starts_with('(') ? detail : ""},
                           {"kind", outline_kind(found.definition->sort)},
                           {"range", document.range({place.line - 1, place.column - 1}, end)},
                           {"selectionRange", document.range(found.span)},
                           {"children", nest(project, entries, end > found.span.line ? end : -1)}});
    }
    return symbols;
}

void fold_blocks(const std::vector<LogicalLine>& lines, Json& ranges) {
    for (const LogicalLine& line : lines) {
        if (const int last = last_line_of(line); last >= line.place.line)
            ranges.push_back({{"startLine", line.place.line - 1}, {"endLine", last}});
        fold_blocks(line.block, ranges);
    }
}

}  // namespace

int last_line_of_label(const Project& project, const Found& label) {
    const Document& document = *label.document;
    const LogicalLine* statement = statement_of(document, label.span);
    if (!is_label_statement(document, label.span))
        return statement != nullptr ? last_line_of(*statement) : label.span.line;
    const std::string own = std::string(project.symbols.name(label.symbol)) + '.';
    const std::vector<const LogicalLine*> around = document.statements_at(label.span.line);
    const std::vector<LogicalLine>& block = around.size() > 1 ? around[around.size() - 2]->block : document.lines();
    // The story goes on below a label's block, until something that is no part of a story.
    const LogicalLine* last = statement;
    for (const LogicalLine& next : std::span(block).subspan(statement - block.data() + 1)) {
        const std::string_view word = next.text.substr(0, end_of_word(next.text, 0));
        const std::string_view name = without_outer_spaces(next.text.substr(word.size()));
        const bool is_own = name.starts_with(own) || (name.starts_with('.') && own.find('.') == own.size() - 1);
        constexpr std::string_view kApart[] = {"init",         "define",    "default",   "image",
                                               "layeredimage", "transform", "translate", "screen",
                                               "style",        "testcase",  "testsuite"};
        if (word == "label" && !is_own) break;
        if (std::ranges::count(kApart, word) == 0) last = &next;
    }
    return last_line_of(*last);
}

DialogueSize words_between(const Document& document, int first, int last) {
    DialogueSize count;
    const PlacedPassage* start = document.passage_at(first);
    if (start == nullptr) return count;
    for (const PlacedPassage& placed : std::span(document.passages()).subspan(start - document.passages().data())) {
        if (placed.line > last) break;
        for (const auto& [line, words] : placed.passage->words) {
            if (line + placed.line >= first && line + placed.line <= last)
                count = {count.words + words, count.lines + 1};
        }
    }
    return count;
}

Json document_symbol(const Request& request) {
    const Project& project = request.project;
    std::vector<OutlineEntry> entries;
    for (const Found& found : project.definitions()) {
        if (found.document != &request.document || !is_listed(found)) continue;
        entries.push_back({found, found.definition->sort == Sort::label
                                      ? last_line_of_label(project, found)
                                      : last_line_of(*statement_of(request.document, found.span))});
    }
    std::ranges::sort(entries, {}, [](const OutlineEntry& entry) { return entry.found.span; });
    std::span<const OutlineEntry> rest = entries;
    if (request.client.nests_symbols) return nest(project, rest, request.document.line_count());
    Json flat = Json::array();
    for (const OutlineEntry& entry : entries) flat.push_back(symbol_information(project, entry.found));
    return flat;
}

void workspace_symbols(const Project& project, std::string_view query, Json& found) {
    constexpr std::size_t kMostSymbols = 2000;
    const std::string wanted = folded_case(query);
    for (const Found& one : project.definitions()) {
        if (found.size() == kMostSymbols) return;
        if (one.document->is_stock || one.document->uri.empty() || !is_listed(one)) continue;
        if (has_letters_in_order(folded_case(shown_name(project, one)), wanted))
            found.push_back(symbol_information(project, one));
    }
}

Json folding_range(const Request& request) {
    Json ranges = Json::array();
    const Document& document = request.document;
    fold_blocks(document.lines(), ranges);
    const auto is_comment = [&](int line) { return without_outer_spaces(document.line(line)).starts_with('#'); };
    for (int line = 0; line < document.line_count(); ++line) {
        const int first = line;
        while (is_comment(line) && is_comment(line + 1)) ++line;
        if (line > first) ranges.push_back({{"startLine", first}, {"endLine", line}, {"kind", "comment"}});
    }
    return ranges;
}

void list_tests(const Project& project, Json& found) {
    for (const Document* document : project.all_documents()) {
        for (const auto& [line, key, passage] : document->passages()) {
            for (const Definition& test : passage->definitions) {
                if (project.symbols.kind(test.symbol) != Kind::test || document->uri.empty()) continue;
                found.push_back({{"folder", to_utf8(project.folder())},
                                 {"name", project.symbols.name(test.symbol)},
                                 {"isSuite", test.sort == Sort::testsuite},
                                 {"location", document->location(test.span.moved(line))}});
            }
        }
    }
}

}  // namespace emaki::lsp
