// The names that cannot be given up, and those that cannot be taken.
#include <algorithm>

#include "analysis/reachability.h"
#include "language_server/keywords.h"
#include "language_server/live_check.h"
#include "language_server/passage_builder.h"
#include "language_server/renaming.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

bool is_engine_screen(const Project& project, std::string_view name) {
    // The engine shows these if a game has them, and has none of its own.
    if (name == "ctc" || name == "nvl_choice" || name == "yesno_prompt" || name == "game_menu" ||
        name.starts_with("multiple_"))
        return true;
    return std::ranges::any_of(project.definitions(project.symbols.find(Kind::screen, name)),
                               [](const Found& one) { return one.document->is_stock; });
}

bool is_the_engines(const Project& project, Kind kind, std::string_view name) {
    if (kind == Kind::label)
        return is_called_by_engine(name) &&
               (!name.starts_with('_') || name.starts_with("_after") || name.starts_with("_game"));
    if (kind == Kind::style) {
        return (project.stock.engine.stage.styles.find(name) != nullptr && name.find('_') == name.npos) ||
               name.starts_with("say_") || name.starts_with("nvl_") || name == "namebox";
    }
    if (kind == Kind::screen) return is_engine_screen(project, name);
    if (kind == Kind::argument) {
        const Found* screen = project.main_definition(project.symbols.find(Kind::screen, owner_part(name)));
        return screen != nullptr && !screen->document->is_stock && is_engine_screen(project, owner_part(name));
    }
    if (kind != Kind::variable) return false;
    const std::string_view root = name.substr(0, name.find('.'));
    if (root == "persistent" || root == "audio" || root == "character") return false;
    return name == "quick_menu" || project.stock.engine.python.globals().find(Object::string(root));
}

/// Widgets and other styles find some styles by the parts of their names. `name` is the old one or the new.
void check_style_ties(const Renaming& old, std::string_view name) {
    for (const std::string_view prefix : old.project.facts(Kind::style_prefix)) {
        if (name.starts_with(fmt::format("{}_", prefix)))
            refuse("the style_prefix '{}' finds '{}' by that name", prefix, name);
    }
    const std::string ending = fmt::format("_{}", name);
    old.project.each_mention([&](const Mention& mention) {
        const Symbol symbol = mention.occurrence->symbol;
        const std::string_view other = old.symbols.name(symbol);
        if (old.symbols.kind(symbol) != Kind::style || other == old.name) return;
        const auto has_parent = [](const Found& one) { return !one.definition->detail.empty(); };
        const bool is_heir =
            other.ends_with(ending) && std::ranges::none_of(old.project.definitions(symbol), has_parent);
        if (other == fmt::format("{}_text", name) || name == fmt::format("{}_text", other) || is_heir)
            refuse("the style '{}' is tied to '{}' by their names", other, name);
    });
}

void check_style_parent(const Renaming& old, std::string_view word) {
    const auto ending_of = [](std::string_view name) {
        return name.substr(std::min(name.find('_'), name.size() - 1) + 1);
    };
    const auto is_style = [&](std::string_view name) {
        return !name.empty() && (old.project.stock.engine.stage.styles.find(name) != nullptr ||
                                 old.project.is_defined(old.symbols.find(Kind::style, name)));
    };
    if (old.project.main_definition(old.targets.front().symbol)->definition->detail.empty() &&
        ending_of(word) != ending_of(old.name) && (is_style(ending_of(word)) || is_style(ending_of(old.name))))
        refuse("a style with no `is` takes its parent from the end of its name");
}

void check_image(const Renaming& old) {
    const std::vector<const ImageIndex::Image*> all = images_of(old);
    if (all.empty() && !old.project.is_defined(old.targets.front().symbol))
        refuse("no image has '{}' in its name", old.word);
    for (const ImageIndex::Image* image : all) {
        if (image->definition != nullptr && image->definition->is_layered)
            refuse("'{}' is a layered image, which finds its layers by their names", old.tag());
        if (image->definition == nullptr && image->file.empty())
            refuse("no script defines '{}'", join_image_name(image->name));
    }
    for (const Found& found : old.project.definitions()) {
        const std::string_view layered = old.symbols.name(found.symbol);
        if (found.definition->is_layered && old.tag().starts_with(fmt::format("{}_", layered)))
            refuse("the layered image '{}' may find '{}' by that name", layered, old.tag());
    }
}

/// A line with a syntax error hides what it names.
void check_readable(const Renaming& old, const Document& document) {
    const Symbol excuse = old.symbols.find(Kind::excused, old.word);
    for (const auto& [line, key, passage] : document.passages()) {
        const auto broken = std::ranges::find(passage->problems, "syntax", &Problem::code);
        if (broken != passage->problems.end() && std::ranges::count(passage->facts, excuse) > 0)
            refuse("first mend the mistake at {}", place_text(document, broken->span.moved(line)));
    }
    for (const Problem& problem : document.problems()) {
        if (!WordFinder(document.source().line(problem.span.line + 1)).next(old.word).empty())
            refuse("first mend the mistake at {}", place_text(document, problem.span));
    }
}

}  // namespace

void check_old_name(const Renaming& old) {
    if (old.kind == Kind::member)
        refuse("'{}' is an attribute, and the objects that have it cannot be told without playing", old.word);
    if (old.kind == Kind::picture || old.kind == Kind::sound || old.kind == Kind::file)
        refuse("'{}' is a file", old.name);
    for (const auto& [name, document] : old.project.documents()) check_readable(old, document);
    if (old.is_image()) return check_image(old);
    const bool is_defined =
        std::ranges::any_of(old.mentions,
                            [](const Mention& one) { return one.occurrence->defines && !one.document->is_stock; }) ||
        std::ranges::any_of(old.targets, [](const Target& one) { return one.scope != 0; });
    if (!is_defined) refuse("the game does not define '{}'", old.word);
    for (const Target& target : old.targets) {
        if (is_the_engines(old.project, old.symbols.kind(target.symbol), old.symbols.name(target.symbol)))
            refuse("the engine looks for '{}' by that name", old.word);
    }
    const auto is_import = [](const Found& one) { return one.definition->sort == Sort::imported; };
    if (old.targets.size() == 1 && std::ranges::any_of(old.project.definitions(old.targets.front().symbol), is_import))
        refuse("'{}' is the name of a module", old.word);
    if (old.kind == Kind::style) check_style_ties(old, old.name);
}

void check_new_name(const Renaming& old, const std::string& word) {
    if (word.empty() || end_of_word(word, 0) != word.size() || (is_digit_byte(word[0]) && !old.is_image()) ||
        is_reserved_word(word))
        refuse("'{}' cannot be a name", word);
    if (word.starts_with("__") != old.word.starts_with("__"))
        refuse("a name that starts with __ is private to its file");
    const Project& project = old.project;
    for (const Target& target : old.targets) {
        const Kind kind = old.symbols.kind(target.symbol);
        const std::string_view whole = old.symbols.name(target.symbol);
        const std::string name = fmt::format("{}{}", whole.substr(0, whole.size() - old.word.size()), word);
        bool is_taken = project.is_defined(old.symbols.find(kind, name)) || is_the_engines(project, kind, name);
        if (kind == Kind::variable) {
            is_taken = is_taken || project.stock.has_variable(name) || project.has_fact(Kind::store, name) ||
                       (owner_part(name) == "audio" && file_sounds(project).contains(word));
        }
        if (old.is_image()) is_taken = !project.images().matches(split_image_name(name)).empty();
        if (is_taken) refuse("'{}' is taken", name);
    }
    if (old.kind != Kind::style) return;
    check_style_parent(old, word);
    check_style_ties(old, word);
}

}  // namespace emaki::lsp
