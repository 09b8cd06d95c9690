// What may stand for a name that is renamed, where only playing would tell.
#include <algorithm>

#include "base/unicode.h"
#include "language_server/name_patterns.h"
#include "language_server/passage_builder.h"
#include "language_server/renaming.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

/// Only a pattern's `*` fits it.
constexpr const char* kAnyWord = "\x01";

/// Whether a string that is written in no telling place may be used as such a name.
bool is_worked_out(const Renaming& old) {
    const auto computes = [&](std::string_view kind) { return old.project.has_fact(Kind::computed, kind); };
    if (old.kind == Kind::label) return computes("label");
    if (old.kind == Kind::variable) return computes("variable");
    if (old.kind == Kind::screen) return computes("screen");
    if (old.kind == Kind::local) return computes("screen_variable");
    return old.is_image();
}

bool may_mean(const Renaming& old, const NamePattern& pattern) {
    using enum Meaning;
    switch (pattern.meaning) {
        case label:
            return old.kind == Kind::label;
        case screen:
            return old.kind == Kind::screen;
        case menu:
            return old.kind == Kind::label || old.kind == Kind::screen;
        case style:
            return old.kind == Kind::style;
        case variable:
        case code:
            return old.kind == Kind::variable;
        case screen_variable:
            return old.kind == Kind::local;
        case shown_image:
        case displayable:
        case tag:
        case file:
            return old.is_image();
        case unknown:
            // `word + "s"` is a plural.
            return (is_worked_out(old) || old.name.starts_with("persistent.")) &&
                   (!pattern.text.starts_with('*') || std::ranges::count_if(pattern.text, is_word_byte) > 1);
        default:
            return false;
    }
}

/// Each way in which the game may ask for it, with the same where kAnyWord takes the word's place.
std::vector<std::pair<std::string, std::string>> spellings_of(const Renaming& old) {
    if (!old.is_image()) {
        const std::string_view owner = old.name.substr(0, old.name.size() - old.word.size());
        std::vector<std::pair<std::string, std::string>> all{{std::string(old.name), std::string(owner) + kAnyWord}};
        if (!owner.empty() && old.kind == Kind::label)
            all.emplace_back(fmt::format(".{}", old.word), fmt::format(".{}", kAnyWord));
        if (!owner.empty() && old.kind == Kind::variable) all.emplace_back(old.word, kAnyWord);
        return all;
    }
    std::vector<std::pair<std::string, std::string>> all;
    for (const ImageIndex::Image* image : images_of(old)) {
        ImageName name = image->name;
        std::ranges::replace(name, std::string(old.word), std::string(kAnyWord));
        all.emplace_back(join_image_name(image->name), join_image_name(name));
    }
    for (const auto& [file, masked] : image_files_of(old, kAnyWord)) {
        for (const std::size_t start : {std::size_t{0}, file.find('/') + 1})
            all.emplace_back(file.substr(start), masked.substr(start));
    }
    return all;
}

Span part_of(const Span& span, std::string_view text, std::string_view part) {
    return {span.line, span.column + static_cast<int>(part.data() - text.data()), static_cast<int>(part.size())};
}

/// The word in a pattern that starts with a whole tag or global label: "bg" in "bg [time]". Empty if it is not there.
std::string_view word_in_pattern(const Renaming& old, std::string_view pattern, std::string_view written) {
    const std::string stem = old.is_image() ? fmt::format("{} ", old.tag()) : fmt::format("{}.", old.name);
    if (!pattern.starts_with(stem) || !written.starts_with(stem)) return {};
    if (old.kind == Kind::label) return written.substr(old.name.size() - old.word.size(), old.word.size());
    if (!old.is_image() || pattern.find('.') != std::string_view::npos) return {};
    if (old.kind == Kind::tag) return written.substr(0, old.word.size());
    const std::size_t at = fmt::format("{} ", written).find(fmt::format(" {} ", old.word));
    return at != std::string::npos && std::ranges::count(split_image_name(pattern), old.word) > 0
               ? written.substr(at + 1, old.word.size())
               : "";
}

bool spells_it(const Renaming& old, std::string_view text) {
    if (text == old.name || text == old.word) return true;
    if (old.kind == Kind::label)
        return text.starts_with(fmt::format("{}.", old.name)) || text == fmt::format(".{}", old.word);
    return old.is_image() && text.starts_with(fmt::format("{} ", old.tag())) &&
           !old.project.images().matches(split_image_name(text)).empty();
}

/// A label that may be made from a piece that is kept for later, as in `prefix = "ending_"`.
void check_piece(const Renaming& old, const Mention& mention, std::string_view text) {
    if (old.kind == Kind::label && text.size() > 1 && text != old.name &&
        ((text.ends_with('_') && old.name.starts_with(text)) || (text.starts_with('_') && old.name.ends_with(text))))
        refuse("the game may put this name together from '{}' at {}", text,
               place_text(*mention.document, mention.span()));
}

/// Whether a keyword such as "Hero hp" may be handed on to what has the renamed parameter, as by a subclass.
bool may_be_handed_on(const Renaming& old, const Mention& mention) {
    const Symbol keyword = mention.occurrence->symbol;
    if (std::ranges::any_of(mention.twins(), &Occurrence::defines)) return false;  // Another function's parameter.
    const Project& project = old.project;
    const auto callee_of = [&](Symbol argument, Kind kind) {
        return project.main_definition(old.symbols.find(kind, owner_part(old.symbols.name(argument))));
    };
    const auto is_of_class = [&](const Target& target) {
        const Found* callee =
            old.symbols.kind(target.symbol) == Kind::argument ? callee_of(target.symbol, Kind::variable) : nullptr;
        return callee != nullptr && callee->definition->sort == Sort::python_class;
    };
    if (owner_part(old.symbols.name(keyword)) == "__init__") return std::ranges::any_of(old.targets, is_of_class);
    return std::ranges::any_of(std::array{Kind::variable, Kind::screen, Kind::label}, [&](Kind kind) {
        const Found* callee = callee_of(keyword, kind);
        return callee != nullptr && !callee->document->is_stock && callee->definition->sort != Sort::imported &&
               WordFinder(callee->definition->detail).next(old.word).empty();
    });
}

}  // namespace

void follow_patterns(const Renaming& old, const std::string& word, EditPlan& plan) {
    const std::vector<std::pair<std::string, std::string>> spellings = spellings_of(old);
    const auto follow = [&](const Document& document, const NamePattern& pattern, const Span& span) {
        const std::string_view written = document.text_of(span);
        if (const std::string_view at = word_in_pattern(old, pattern.text, written); !at.empty())
            return plan.replace(document, part_of(span, written, at), word, pattern.meaning == Meaning::unknown);
        const auto fits = [&](std::string_view name) {
            // A file is found in any case.
            return old.is_image() && name.find('.') != name.npos
                       ? fits_pattern(lower_case(name), lower_case(pattern.text))
                       : fits_pattern(name, pattern.text);
        };
        for (const auto& [name, masked] : spellings) {
            // Where a field gives the whole word, that comes from a string, which is asked about.
            if (fits(name) && (!fits(masked) || is_digit_byte(old.word.front())))
                refuse("the game may put this name together from '{}' at {}", written, place_text(document, span));
        }
    };
    for (const auto& [name, document] : old.project.documents()) {
        for (const auto& [line, key, passage] : document.passages()) {
            for (const NamePattern& pattern : passage->patterns) {
                if (may_mean(old, pattern)) follow(document, pattern, pattern.span.moved(line));
            }
        }
    }
}

void add_doubtful(const Renaming& old, const std::string& word, EditPlan& plan) {
    const bool is_parameter = std::ranges::any_of(
        old.targets, [&](const Target& target) { return old.symbols.kind(target.symbol) == Kind::argument; });
    const bool is_shared = old.is_variable() && old.targets.size() > 1;
    const bool reads_strings = is_worked_out(old) || is_shared || old.kind == Kind::screen || old.kind == Kind::style;
    old.project.each_mention([&](const Mention& mention) {
        if (mention.document->is_stock) return;
        const Symbol symbol = mention.occurrence->symbol;
        const Kind kind = old.symbols.kind(symbol);
        const std::string_view text = mention.document->text_of(mention.span());
        bool is_doubtful = false;
        if (kind == Kind::string && reads_strings) {
            check_piece(old, mention, text);
            is_doubtful = spells_it(old, text);
        } else if (text == old.word && kind == Kind::label) {
            // Several global labels have a local one of this name.
            is_doubtful = old.kind == Kind::label && old.name != old.word &&
                          old.symbols.name(old.project.resolve(*mention.occurrence)).starts_with('.');
        } else if (text == old.word && kind == Kind::screen_variable) {
            is_doubtful = old.kind == Kind::local || old.kind == Kind::argument;
        } else if (text == old.word && kind == Kind::argument) {
            is_doubtful = is_parameter && may_be_handed_on(old, mention);
        }
        if (const std::string_view at = is_doubtful ? WordFinder(text).next(old.word) : ""; !at.empty())
            plan.replace(*mention.document, part_of(mention.span(), text, at), word, true);
    });
}

}  // namespace emaki::lsp
