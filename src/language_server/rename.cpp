#include <algorithm>

#include "language_server/passage_builder.h"
#include "language_server/renaming.h"
#include "language_server/requests.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

Json workspace_edit(const Renaming& old, const std::string& word, const ClientAbilities& client) {
    EditPlan plan(old.project);
    if (word == old.word) return plan.as_json(client);
    check_new_name(old, word);
    if (old.is_variable()) check_scopes(old, word);
    // Of two edits at one place the first counts, so the sure ones come first.
    for (const Mention& mention : old.mentions) plan.replace(*mention.document, mention.span(), word);
    if (old.is_image()) rename_image_files(old, word, plan);
    follow_patterns(old, word, plan);
    add_doubtful(old, word, plan);
    std::deque<Document> others;
    carry_identifiers(old.project, plan, others);
    return plan.as_json(client);
}

}  // namespace

Renaming::Renaming(Project& project, const Document& document, Point point)
    : project(project), symbols(project.symbols) {
    std::vector<Mention> here = project.mentions_at(document, point);
    std::erase_if(here, [&](const Mention& one) {
        const Kind other = symbols.kind(one.occurrence->symbol);
        return other == Kind::image || other == Kind::string || other == Kind::property || other == Kind::test;
    });
    if (here.empty()) refuse("there is no name here that can be renamed");
    start = here.front().span();
    targets = {target_of(project, here.front())};
    kind = symbols.kind(targets.front().symbol);
    name = symbols.name(targets.front().symbol);
    word = document.text_of(start);
    mentions = mentions_of(project, targets);
    check_old_name(*this);
}

Json prepare_rename(const Request& request) {
    const Renaming old(request.project, request.document, request.point());
    return {{"range", request.document.range(old.start)}, {"placeholder", old.word}};
}

Json rename(const Request& request) {
    std::string word(without_outer_spaces(request.params.at("newName").get_ref<const std::string&>()));
    Point point = request.point();
    const std::vector<Mention> here = request.project.mentions_at(request.document, point);
    const Kind kind = here.empty() ? Kind::none : request.project.symbols.kind(here.front().occurrence->symbol);
    const std::string_view old = here.empty() ? "" : request.project.symbols.name(here.front().occurrence->symbol);
    // The new name may be given whole: "bg hall" for "bg room", and ".end" or "start.end" for a local label.
    if (const ImageName fresh = split_image_name(word); kind == Kind::image && fresh.size() > 1) {
        const ImageName words = split_image_name(old);
        const auto [from, to] = std::ranges::mismatch(words, fresh);
        if (words.size() != fresh.size() || from == words.end() || !std::equal(from + 1, words.end(), to + 1))
            refuse("an image is renamed one word at a time");
        const std::string_view written = request.document.text_of(here.front().span());
        point.column =
            here.front().span().column + static_cast<int>(WordFinder(written).next(*from).data() - written.data());
        word = *to;
    } else if (word.find('.') != std::string::npos &&
               (owner_part(word).empty() || owner_part(word) == owner_part(old))) {
        word = std::string(last_part(word));
    }
    return workspace_edit(Renaming(request.project, request.document, point), word, request.client);
}

}  // namespace emaki::lsp
