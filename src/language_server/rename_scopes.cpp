// Whether each mention of a variable would still mean the same one after a rename.
#include <algorithm>
#include <set>

#include "language_server/lexical.h"
#include "language_server/live_check.h"
#include "language_server/passage_builder.h"
#include "language_server/renaming.h"

namespace emaki::lsp {
namespace {

/// The outermost statement that has locals of its own. Outside any, its own statement, for a lambda or a comprehension.
const LogicalLine* scope_around(const Document& document, const Span& span) {
    const std::vector<const LogicalLine*> around = document.statements_at(span.line);
    const auto scope = std::ranges::find_if(around, [](const LogicalLine* line) {
        constexpr std::string_view kScopes[] = {"def",   "async", "screen", "transform",
                                                "image", "show",  "scene",  "camera"};
        const std::string_view word = statement_word(line->text);
        return word == "python" ? !WordFinder(line->text).next("hide").empty() : std::ranges::count(kScopes, word) > 0;
    });
    return scope != around.end() ? *scope : around.empty() ? nullptr : around.back();
}

/// A screen with no parameter list reads the locals of the screens that `use` it.
class SharedScopes {
public:
    explicit SharedScopes(const Project& project) {
        project.each_mention([&](const Mention& mention) {
            const Symbol symbol = mention.occurrence->symbol;
            const Found* used =
                project.symbols.kind(symbol) == Kind::screen ? project.main_definition(symbol) : nullptr;
            if (used == nullptr || !used->definition->detail.empty()) return;
            const std::vector<const LogicalLine*> around = mention.document->statements_at(mention.span().line);
            if (!around.empty() && statement_word(around.back()->text) == "use")
                uses_.emplace(scope_around(*mention.document, mention.span()),
                              scope_around(*used->document, used->span));
        });
    }

    /// The scopes in which the locals of `outer` can be read, itself among them.
    [[nodiscard]] std::set<const LogicalLine*> reach_of(const LogicalLine* outer) const {
        std::set<const LogicalLine*> reach{outer};
        for (std::vector<const LogicalLine*> pending{outer}; !pending.empty();) {
            const auto [first, last] = uses_.equal_range(pending.back());
            pending.pop_back();
            for (auto use = first; use != last; ++use) {
                if (reach.insert(use->second).second) pending.push_back(use->second);
            }
        }
        return reach;
    }

private:
    std::multimap<const LogicalLine*, const LogicalLine*> uses_;
};

/// Whether `attribute` is set in the body of a class that also has the old name, outside its methods.
bool is_read_beside(const Renaming& old, const Mention& attribute) {
    const auto class_around = [](const Mention& mention) -> const LogicalLine* {
        const LogicalLine* found = nullptr;
        for (const LogicalLine* line : mention.document->statements_at(mention.span().line)) {
            if (statement_word(line->text) == "class") found = line;
            if (statement_word(line->text) == "def") found = nullptr;
        }
        return found;
    };
    const LogicalLine* owner = class_around(attribute);
    return owner != nullptr &&
           std::ranges::any_of(old.mentions, [&](const Mention& mention) { return class_around(mention) == owner; });
}

void check_locals(const Renaming& old, const std::string& word) {
    std::set<const LogicalLine*> with_mention;
    std::set<const LogicalLine*> in_reach;  // Of the locals that are renamed.
    const SharedScopes shared(old.project);
    for (const Mention& mention : old.mentions) {
        const LogicalLine* scope = scope_around(*mention.document, mention.span());
        // A keyword in a call reads nothing.
        if (old.symbols.kind(mention.occurrence->symbol) != Kind::argument) with_mention.insert(scope);
        if (mention.occurrence->scope != 0 && !in_reach.contains(scope)) in_reach.merge(shared.reach_of(scope));
    }
    old.project.each_mention([&](const Mention& other) {
        const Kind kind = old.symbols.kind(other.occurrence->symbol);
        const std::string_view name = last_part(old.symbols.name(other.occurrence->symbol));
        // The rest of a class's body reads its attribute in the place of a global.
        if (kind == Kind::member && other.occurrence->defines && name == word && old.kind == Kind::variable &&
            is_read_beside(old, other)) {
            refuse("'{}' is in use at {}", word, place_text(*other.document, other.span()));
        }
        if ((kind != Kind::local && kind != Kind::variable) || (name != word && name != old.word)) return;
        if (old.symbols.kind(old.project.resolve(*other.occurrence)) == Kind::member) return;
        const Target target = target_of(old.project, other);
        const LogicalLine* scope = scope_around(*other.document, other.span());
        // Within one scope, the two of the old name have been told apart already.
        const auto is_met = [&](const LogicalLine* inner) {
            return (name == word || inner != scope) && with_mention.contains(inner);
        };
        const bool is_hidden = in_reach.contains(scope) && (name == word || !with_mention.contains(scope));
        const bool hides = kind == Kind::local && std::ranges::any_of(shared.reach_of(scope), is_met);
        if ((!is_hidden && !hides) || std::ranges::count(old.targets, target) > 0) return;
        if (name == word) refuse("'{}' is in use at {}", word, place_text(*other.document, other.span()));
        refuse("the screen at {} shares '{}' through `use`", place_text(*other.document, other.span()), name);
    });
}

/// A speaker, a sound and code in a named store look in their own store first, and then in the main one.
void check_stores(const Renaming& old, const std::string& word) {
    const Project& project = old.project;
    const auto is_renamed = [&](Symbol symbol) { return std::ranges::count(old.targets, symbol, &Target::symbol) > 0; };
    project.each_mention([&](const Mention& mention) {
        const Occurrence& one = *mention.occurrence;
        const std::string_view main_name = old.symbols.name(one.fallback);
        if (old.symbols.kind(one.fallback) != Kind::variable || (main_name != word && main_name != old.word)) return;
        const std::string_view store = owner_part(old.symbols.name(one.symbol));
        const auto in_own_store = [&](std::string_view name) {
            return old.symbols.find(Kind::variable, fmt::format("{}.{}", store, name));
        };
        const bool clashes = main_name == word ? is_renamed(in_own_store(old.word))
                                               : is_renamed(project.resolve(one)) &&
                                                     (project.is_defined(in_own_store(word)) ||
                                                      (store == "audio" && file_sounds(project).contains(word)));
        if (clashes)
            refuse("'{}' would mean '{}.{}' at {}", word, store, word, place_text(*mention.document, mention.span()));
    });
}

}  // namespace

void check_scopes(const Renaming& old, const std::string& word) {
    check_locals(old, word);
    check_stores(old, word);
}

}  // namespace emaki::lsp
