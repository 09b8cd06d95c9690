// Keeping what hangs on the identifiers of lines, when a rename changes them.
#include <fmt/core.h>

#include <algorithm>

#include "analysis/inspection.h"
#include "language_server/edit_plan.h"
#include "language_server/whole_program.h"
#include "script/characters.h"
#include "script/translation_index.h"

namespace emaki::lsp {
namespace {

using Renamed = StringMap<std::string>;

Span span_of_piece(const Document& document, int line, std::string_view piece) {
    return {line, static_cast<int>(piece.data() - document.source().line(line + 1).data()),
            static_cast<int>(piece.size())};
}

/// Whole words only: `translate` headers, `id` clauses, the names of voice files in strings, and keys of JSON.
void replace_words(const Document& document, const Renamed& renamed, EditPlan& plan) {
    for (int line = 0; line < document.line_count(); ++line) {
        const std::string_view text = document.source().line(line + 1);
        // Their text is part of an identifier, and they name their files whatever those are called.
        if (without_outer_spaces(text).starts_with("voice ") || text.find("# voice ") != std::string_view::npos)
            continue;
        each_word(text, [&](std::string_view word) {
            if (const auto found = renamed.find(word); found != renamed.end())
                plan.replace(document, span_of_piece(document, line, word), found->second);
        });
    }
}

/// A translation's block opens with its original as a comment, from which a later rewording is told.
void follow_comments(Project& project, const Statement& block, const std::vector<std::string>& before,
                     const std::vector<std::string>& after, EditPlan& plan) {
    const Document& document = project.documents().at(block.place.file->name());
    const StoryBlock& body = block.as<TranslateStatement>()->block;
    for (int line = block.place.line; !body.empty() && line < body.front().place.line - 1; ++line) {
        const std::string_view comment = without_outer_spaces(document.source().line(line + 1));
        const auto old = comment.starts_with("# ") ? std::ranges::find(before, comment.substr(2)) : before.end();
        if (old == before.end()) continue;
        const std::string& fresh = after.at(old - before.begin());
        if (fresh != *old) plan.replace(document, span_of_piece(document, line, comment.substr(2)), fresh);
    }
}

/// The name of a file with the first identifier in it replaced, or "". One may stand among other words, as in
/// "fr_{id}_ann".
std::string with_new_identifier(const std::string& file, const Renamed& renamed, const TranslationIndex& index) {
    const auto is_letter = [&](std::size_t at) {
        return at < file.size() && is_word_byte(file[at]) && file[at] != '_';
    };
    for (std::size_t start = file.rfind('/') + 1; start < file.size(); ++start) {
        if (start > 0 && is_letter(start - 1)) continue;
        for (std::size_t end = end_of_word(file, start); end > start; --end) {
            const std::string_view word = std::string_view(file).substr(start, end - start);
            if (is_letter(end) || index.find(word) == nullptr) continue;
            const auto found = renamed.find(word);
            return found != renamed.end() ? std::string(file).replace(start, word.size(), found->second) : "";
        }
    }
    return {};
}

}  // namespace

void carry_identifiers(Project& project, EditPlan& plan, std::deque<Document>& others) {
    const Program before = whole_program(project, [](const Document& document) { return document.text(); });
    const Program after = whole_program(project, [&](const Document& document) { return plan.text_after(document); });
    const TranslationIndex old_index(before);
    const TranslationIndex new_index(after);
    if (after.errors().size() > before.errors().size() ||
        after.raw_statements().size() > before.raw_statements().size() ||
        old_index.units().size() != new_index.units().size())
        throw RequestError("with that name, the scripts would no longer mean the same");
    Renamed renamed;
    for (std::size_t at = 0; at < old_index.units().size(); ++at) {
        const TranslationUnit& old = old_index.units()[at];
        const TranslationUnit& fresh = new_index.units()[at];
        if (old.identifier != fresh.identifier) renamed.emplace(old.identifier, fresh.identifier);
        if (!old.alternate.empty() && old.alternate != fresh.alternate)
            renamed.emplace(old.alternate, fresh.alternate.empty() ? fresh.identifier : fresh.alternate);
    }
    for (const Statement* statement : before.translations()) {
        const auto* block = statement->as<TranslateStatement>();
        const TranslationUnit* unit =
            block != nullptr && !block->language.empty() ? old_index.find(block->identifier) : nullptr;
        if (unit == nullptr) continue;
        follow_comments(project, *statement, unit->code(), new_index.units()[unit - old_index.units().data()].code(),
                        plan);
    }
    if (renamed.empty()) return;
    for (const auto& [name, document] : project.documents()) replace_words(document, renamed, plan);
    StringSet named;
    project.each_mention([&](const Mention& mention) {
        if (project.symbols.kind(mention.occurrence->symbol) != Kind::sound) return;
        const std::string_view line = mention.document->source().line(mention.span().line + 1);
        if (without_outer_spaces(line).starts_with("voice "))
            named.emplace(project.symbols.name(mention.occurrence->symbol));
    });
    for (const std::string& file : project.file_names()) {
        if (const std::string fresh = with_new_identifier(file, renamed, old_index); !fresh.empty()) {
            const auto names_it = [&](const std::string& name) { return file.find(name) != std::string::npos; };
            if (std::ranges::none_of(named, names_it)) plan.rename_file(file, fresh);
        }
        const std::optional<GameFile> found = file.ends_with(".json") ? project.files().find(file) : std::nullopt;
        if (!found) continue;
        Document& data = others.emplace_back(file, found->disk_path() ? project.uri_of_file(file) : "",
                                             without_bom(found->read()), project.encoding());
        data.read_as_plain_text();
        replace_words(data, renamed, plan);
    }
}

}  // namespace emaki::lsp
