#include "language_server/targets.h"

#include <algorithm>

namespace emaki::lsp {

Target target_of(const Project& project, const Mention& mention) {
    const Occurrence& occurrence = *mention.occurrence;
    return {project.resolve(occurrence), occurrence.scope != 0 ? mention.passage : nullptr, occurrence.scope};
}

std::vector<Mention> mentions_of(const Project& project, std::vector<Target>& targets) {
    const SymbolTable& symbols = project.symbols;
    const auto is_linked = [&](const Occurrence& one) {
        const Kind kind = symbols.kind(one.symbol);
        return kind == Kind::variable || kind == Kind::local || kind == Kind::argument;
    };
    std::vector<Mention> found;
    for (std::size_t searched = 0; searched < targets.size();) {
        searched = targets.size();
        found.clear();
        const std::string_view word = last_part(symbols.name(targets.front().symbol));
        project.each_mention([&](const Mention& mention) {
            if (!symbols.name(mention.occurrence->symbol).ends_with(word)) return;
            if (std::ranges::count(targets, target_of(project, mention)) == 0) return;
            if (found.empty() || found.back().document != mention.document || found.back().span() != mention.span())
                found.push_back(mention);
            if (!is_linked(*mention.occurrence)) return;
            for (const Occurrence& twin : mention.twins()) {
                const Target other = target_of(project, {mention.document, mention.passage, &twin});
                if (is_linked(twin) && std::ranges::count(targets, other) == 0) targets.push_back(other);
            }
        });
    }
    return found;
}

ImageName image_name_of(const Project& project, const Mention& mention) {
    const Symbol symbol = project.resolve(*mention.occurrence);
    const Kind kind = project.symbols.kind(symbol);
    const bool is_image = kind == Kind::image || kind == Kind::attribute || kind == Kind::tag;
    return is_image ? split_image_name(project.symbols.name(symbol)) : ImageName();
}

std::optional<Sort> sort_of(const Project& project, Symbol symbol) {
    if (const Found* found = project.main_definition(symbol)) return found->definition->sort;
    if (project.symbols.kind(symbol) != Kind::variable) return std::nullopt;
    if (project.has_fact(Kind::store, project.symbols.name(symbol))) return Sort::store;
    const EngineName* known = project.stock.find_name(project.symbols.name(symbol));
    return known != nullptr ? std::optional(known->sort) : std::nullopt;
}

}  // namespace emaki::lsp
