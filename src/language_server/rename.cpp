#include <fmt/core.h>

#include <algorithm>

#include "analysis/reachability.h"
#include "base/unicode.h"
#include "language_server/edit_plan.h"
#include "language_server/keywords.h"
#include "language_server/passage_builder.h"
#include "language_server/requests.h"
#include "language_server/targets.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> reason, Values&&... values) {
    throw RequestError(fmt::format(reason, std::forward<Values>(values)...));
}

/// The engine shows these if a game has them, and has none of its own.
bool is_optional_screen(std::string_view name) {
    return name == "ctc" || name == "nvl_choice" || name == "yesno_prompt" || name == "game_menu" ||
           name.starts_with("multiple_");
}

/// One rename. Each step throws RequestError where the game would not stay the same.
class Renamer {
public:
    Renamer(const Request& request, Point point)
        : project_(request.project), symbols_(project_.symbols), plan_(project_) {
        std::vector<Mention> here = project_.mentions_at(request.document, point);
        std::erase_if(here, [&](const Mention& one) {
            const Kind kind = symbols_.kind(one.occurrence->symbol);
            return kind == Kind::image || kind == Kind::string || kind == Kind::property || kind == Kind::test;
        });
        if (here.empty()) refuse("there is no name here that can be renamed");
        start = here.front().span();
        targets_ = {target_of(project_, here.front())};
        kind_ = symbols_.kind(targets_.front().symbol);
        name_ = symbols_.name(targets_.front().symbol);
        word_ = request.document.text_of(start);
        mentions_ = mentions_of(project_, targets_);
        check_target();
    }

    Json rename(const std::string& word, const ClientAbilities& client) {
        if (word == word_) return plan_.as_json(client);
        check_new_word(word);
        for (const Mention& mention : mentions_) plan_.replace(*mention.document, mention.span(), word);
        if (kind_ == Kind::tag || kind_ == Kind::attribute) rename_image_files(word);
        add_doubtful(word);
        std::deque<Document> others;
        carry_identifiers(project_, plan_, others);
        return plan_.as_json(client);
    }

    Span start;

private:
    [[nodiscard]] std::string_view tag() const { return name_.substr(0, name_.find(' ')); }

    void check_target() const {
        if (kind_ == Kind::member)
            refuse("'{}' is an attribute, and the objects that have it cannot be told without playing", word_);
        if (kind_ == Kind::picture || kind_ == Kind::sound || kind_ == Kind::file) refuse("'{}' is a file", name_);
        if (kind_ == Kind::tag || kind_ == Kind::attribute) return check_image();
        const bool is_defined =
            std::ranges::any_of(
                mentions_, [&](const Mention& one) { return one.occurrence->defines && !one.document->is_stock; }) ||
            std::ranges::any_of(targets_, [&](const Target& one) { return one.scope != 0; });
        if (!is_defined) refuse("the game does not define '{}'", word_);
        for (const Target& target : targets_) {
            if (is_the_engines(symbols_.kind(target.symbol), symbols_.name(target.symbol)))
                refuse("the engine looks for '{}' by that name", word_);
        }
        const std::span<const Found> definitions = project_.definitions(targets_.front().symbol);
        if (targets_.size() == 1 &&
            std::ranges::any_of(definitions, [](const Found& one) { return one.definition->sort == Sort::imported; }))
            refuse("'{}' is the name of a module", word_);
        if (kind_ == Kind::style) check_style();
        if (kind_ == Kind::local && targets_.size() == 1 && is_read_by_other_screens())
            refuse("another screen may read '{}' through `use`", word_);
    }

    [[nodiscard]] bool is_the_engines(Kind kind, std::string_view name) const {
        if (kind == Kind::label)
            return is_called_by_engine(name) &&
                   (!name.starts_with('_') || name.starts_with("_after") || name.starts_with("_game"));
        if (kind == Kind::style)
            return project_.stock.engine.stage.styles.find(name) != nullptr && name.find('_') == name.npos;
        if (kind == Kind::screen) return is_optional_screen(name) || is_stock(kind, name);
        if (kind == Kind::argument)
            return is_optional_screen(owner_part(name)) || is_stock(Kind::screen, owner_part(name));
        if (kind != Kind::variable) return false;
        const std::string_view root = name.substr(0, name.find('.'));
        if (root == "persistent" || root == "audio" || root == "character") return false;
        return name == "quick_menu" || project_.stock.engine.python.globals().find(Object::string(root));
    }

    [[nodiscard]] bool is_stock(Kind kind, std::string_view name) const {
        return std::ranges::any_of(project_.definitions(symbols_.find(kind, name)),
                                   [](const Found& one) { return one.document->is_stock; });
    }

    [[nodiscard]] bool is_read_by_other_screens() const {
        const Symbol variable = symbols_.find(Kind::variable, name_);
        bool is_read = false;
        project_.each_mention([&](const Mention& one) {
            is_read = is_read || (one.occurrence->symbol == variable && !one.document->is_stock);
        });
        return is_read && !project_.is_defined(variable) && project_.has_fact(Kind::screen_variable, name_);
    }

    /// Widgets and other styles find some styles by the parts of their names.
    void check_style() const {
        for (const std::string_view prefix : project_.facts(Kind::style_prefix)) {
            if (name_.starts_with(fmt::format("{}_", prefix)))
                refuse("the style_prefix '{}' finds '{}' by that name", prefix, name_);
        }
        for (const Found& found : project_.definitions()) {
            const std::string_view other = symbols_.name(found.symbol);
            if (found.definition->sort != Sort::style || other == name_) continue;
            const bool is_heir = other.ends_with(fmt::format("_{}", name_)) && found.definition->detail.empty();
            if (other == fmt::format("{}_text", name_) || name_ == fmt::format("{}_text", other) || is_heir)
                refuse("the style '{}' is tied to '{}' by their names", other, name_);
        }
        if (name_.starts_with("say_") || name_.starts_with("nvl_") || name_ == "namebox")
            refuse("the engine looks for '{}' by that name", name_);
    }

    [[nodiscard]] bool has_word(const ImageIndex::Image& image) const {
        return kind_ == Kind::tag || std::ranges::count(project_.images().attributes_of(image), word_) > 0;
    }

    /// With the side images that go with them.
    [[nodiscard]] std::vector<const ImageIndex::Image*> images() const {
        std::vector<const ImageIndex::Image*> all = project_.images().with_tag(tag());
        for (const ImageIndex::Image* side : project_.images().with_tag("side")) {
            if (side->name.size() > 1 && side->name[1] == tag()) all.push_back(side);
        }
        std::erase_if(all, [&](const ImageIndex::Image* image) { return !has_word(*image); });
        return all;
    }

    void check_image() const {
        const std::vector<const ImageIndex::Image*> all = images();
        if (all.empty() && !project_.is_defined(targets_.front().symbol))
            refuse("no image has '{}' in its name", word_);
        for (const ImageIndex::Image* image : all) {
            if (image->definition != nullptr && image->definition->is_layered)
                refuse("'{}' is a layered image, which finds its layers by their names", tag());
            if (image->definition == nullptr && image->file.empty())
                refuse("no script defines '{}'", join_image_name(image->name));
        }
        for (const Found& found : project_.definitions()) {
            const std::string stem = fmt::format("{}_", symbols_.name(found.symbol));
            if (found.definition->is_layered && tag().starts_with(stem))
                refuse("the layered image '{}' may find '{}' by that name", symbols_.name(found.symbol), tag());
        }
    }

    void check_new_word(const std::string& word) const {
        const bool is_image = kind_ == Kind::tag || kind_ == Kind::attribute;
        if (word.empty() || end_of_word(word, 0) != word.size() || (is_digit_byte(word[0]) && !is_image) ||
            is_reserved_word(word))
            refuse("'{}' cannot be a name", word);
        if (word.starts_with("__") != word_.starts_with("__"))
            refuse("a name that starts with __ is private to its file");
        for (const Target& target : targets_) {
            const Kind kind = symbols_.kind(target.symbol);
            const std::string_view old = symbols_.name(target.symbol);
            const std::string name = fmt::format("{}{}", old.substr(0, old.size() - word_.size()), word);
            bool is_taken = project_.is_defined(symbols_.find(kind, name)) || is_the_engines(kind, name);
            if (kind == Kind::variable) is_taken = is_taken || project_.stock.has_variable(name);
            if (is_image) is_taken = !project_.images().matches(split_image_name(name)).empty();
            if (is_taken) refuse("'{}' is taken", name);
        }
        const Found* main = project_.main_definition(targets_.front().symbol);
        if (kind_ == Kind::style && main->definition->detail.empty() &&
            word.substr(std::min(word.find('_'), word.size())) !=
                name_.substr(std::min(name_.find('_'), name_.size())) &&
            (has_style_ending(word) || has_style_ending(name_)))
            refuse("a style with no `is` takes its parent from the end of its name");
        check_shadows(word);
    }

    [[nodiscard]] bool has_style_ending(std::string_view name) const {
        const std::string_view ending = name.substr(std::min(name.find('_'), name.size() - 1) + 1);
        return !ending.empty() && (project_.stock.engine.stage.styles.find(ending) != nullptr ||
                                   project_.is_defined(symbols_.find(Kind::style, ending)));
    }

    /// A local and a variable of one name would hide each other. Code in one statement is taken to be in one scope.
    void check_shadows(const std::string& word) const {
        const Symbol local = symbols_.find(Kind::local, word);
        const Symbol variable = kind_ == Kind::local ? symbols_.find(Kind::variable, word) : 0;
        for (const Mention& mention :
             kind_ == Kind::local || kind_ == Kind::variable ? std::span(mentions_) : std::span<const Mention>()) {
            for (const Occurrence& other : mention.passage->passage->occurrences) {
                if (other.symbol != local && other.symbol != variable) continue;
                const Span span = other.span.moved(mention.passage->line);
                const auto outermost = [&](int line) { return mention.document->statements_at(line).front(); };
                if (outermost(span.line) == outermost(mention.span().line))
                    refuse("'{}' is in use at {}", word, place_text(*mention.document, span));
            }
        }
    }

    void rename_image_files(const std::string& word) {
        StringMap<std::string> renamed;
        for (const ImageIndex::Image* image : images()) {
            // One that a script has defined anew gives its name to nothing.
            if (image->file.empty() || project_.is_defined(symbols_.find(Kind::image, join_image_name(image->name))))
                continue;
            if (word != lower_case(word)) refuse("the images that files make have no capitals in their names");
            const std::string lower = lower_case(image->file);
            WordFinder words(std::string_view(lower).substr(lower.rfind('/') + 1));
            if (kind_ == Kind::attribute) words.next(tag());
            const std::string_view old = words.next(word_);
            if (old.empty() || lower.size() != image->file.size()) refuse("{} would need a new name", image->file);
            renamed[image->file] = std::string(image->file).replace(old.data() - lower.data(), old.size(), word);
        }
        for (const std::string& file : project_.file_names()) {
            const std::size_t start = file.starts_with("tl/") ? file.find('/', 3) + 1 : 0;
            if (const auto found = renamed.find(std::string_view(file).substr(start)); found != renamed.end())
                plan_.rename_file(file, file.substr(0, start) + found->second);
        }
        project_.each_mention([&](const Mention& mention) {
            if (symbols_.kind(mention.occurrence->symbol) != Kind::picture) return;
            const auto found = renamed.find(project_.file_of(mention.occurrence->symbol));
            if (found == renamed.end()) return;
            const std::string_view old = mention.document->text_of(mention.span());
            const std::string_view fresh = std::string_view(found->second).substr(found->second.rfind('/') + 1);
            plan_.replace(*mention.document, mention.span(),
                          fmt::format("{}{}", old.substr(0, old.rfind('/') + 1), fresh));
        });
    }

    /// Strings that spell the name, where the game works such names out.
    void add_doubtful(const std::string& word) {
        const bool is_variable = kind_ == Kind::variable || kind_ == Kind::local || kind_ == Kind::argument;
        const bool computes = kind_ == Kind::label ? project_.has_fact(Kind::computed, "label")
                              : is_variable        ? targets_.size() > 1 || (kind_ == Kind::variable &&
                                                                      project_.has_fact(Kind::computed, "variable"))
                                                   : true;
        const Symbol excuse = symbols_.find(Kind::excused, word_);
        const PlacedPassage* last = nullptr;
        project_.each_mention([&](const Mention& mention) {
            const Document& document = *mention.document;
            if (document.is_stock) return;
            if (std::exchange(last, mention.passage) != mention.passage) check_readable(document, *last, excuse);
            if (!computes || symbols_.kind(mention.occurrence->symbol) != Kind::string) return;
            const std::string_view text = document.text_of(mention.span());
            if (kind_ == Kind::label && text.size() > 1 && text != name_ &&
                ((text.ends_with('_') && name_.starts_with(text)) || (text.starts_with('_') && name_.ends_with(text))))
                refuse("the game may put this name together from '{}' at {}", text,
                       place_text(document, mention.span()));
            const bool spells_it =
                text == name_ || text == word_ ||
                (kind_ == Kind::label &&
                 (text.starts_with(fmt::format("{}.", name_)) || text == fmt::format(".{}", word_))) ||
                (!is_variable && kind_ != Kind::label && text.starts_with(fmt::format("{} ", tag())) &&
                 !project_.images().matches(split_image_name(text)).empty());
            const std::string_view at = spells_it ? WordFinder(text).next(word_) : "";
            if (at.empty()) return;
            const Span span{mention.span().line, mention.span().column + static_cast<int>(at.data() - text.data()),
                            static_cast<int>(at.size())};
            plan_.replace(document, span, word, true);
        });
    }

    void check_readable(const Document& document, const PlacedPassage& placed, Symbol excuse) const {
        const Passage& passage = *placed.passage;
        const auto broken = std::ranges::find(passage.problems, "syntax", &Problem::code);
        if (broken != passage.problems.end() && std::ranges::count(passage.facts, excuse) > 0)
            refuse("first mend the mistake at {}", place_text(document, broken->span.moved(placed.line)));
        for (const Problem& problem :
             &placed == document.passages().data() ? std::span(document.problems()) : std::span<const Problem>()) {
            if (!WordFinder(document.source().line(problem.span.line + 1)).next(word_).empty())
                refuse("first mend the mistake at {}", place_text(document, problem.span));
        }
    }

    Project& project_;
    SymbolTable& symbols_;
    EditPlan plan_;
    std::vector<Target> targets_;
    std::vector<Mention> mentions_;
    Kind kind_ = Kind::none;
    std::string_view name_;
    std::string_view word_;  // Its last part, as the script spells it.
};

}  // namespace

Json prepare_rename(const Request& request) {
    const Renamer renamer(request, request.point());
    return {{"range", request.document.range(renamer.start)}, {"placeholder", request.document.text_of(renamer.start)}};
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
    return Renamer(request, point).rename(word, request.client);
}

}  // namespace emaki::lsp
