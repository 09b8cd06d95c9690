#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

namespace emaki::lsp {

enum class Kind : std::uint8_t {
    none,
    label,
    screen,
    style,
    image,      ///< A whole name, as it is written: "ann happy".
    tag,        ///< "ann"
    attribute,  ///< With its tag: "ann happy".
    spoken,     ///< Attributes after their speaker: "a happy".
    variable,   ///< With its store: "gold", "shop.stock". Functions, classes and transforms are variables too.
    local,      ///< Of a function, a screen or a transform.
    member,     ///< Of any object, since types are not known.
    argument,   ///< A keyword after what takes it: "shop price".
    picture,    ///< This and the next two are files, which differ in the folder that may be left out.
    sound,
    file,
    property,
    test,
    string,           ///< A string or a word that may or may not stand for something.
    screen_variable,  ///< Of whichever screen is shown. As a fact: some screen has or is given it.

    // These are facts about a game, and have no place.
    store,
    starred,  ///< A store or a module that `import *` takes names from.
    style_prefix,
    layer,
    channel,
    excused,   ///< A word that the game tests for, or that an unreadable line might have defined.
    open,      ///< The game's code may define any name of that kind: "image".
    computed,  ///< The game works out names of that kind that it uses.
    grammar,   ///< An addition to the language. See Grammar.
};

/// A name of some kind. 0 is none.
using Symbol = std::uint32_t;

class SymbolTable {
public:
    SymbolTable() { keys_.emplace_back(1, static_cast<char>(Kind::none)); }

    Symbol get(Kind kind, std::string_view name) {
        if (const Symbol known = find(kind, name)) return known;
        const auto symbol = static_cast<Symbol>(keys_.size());
        by_key_.emplace(keys_.emplace_back(key_), symbol);
        return symbol;
    }
    /// 0 if nothing has named it.
    [[nodiscard]] Symbol find(Kind kind, std::string_view name) const {
        key_.assign(1, static_cast<char>(kind)).append(name);
        const auto found = by_key_.find(key_);
        return found != by_key_.end() ? found->second : 0;
    }

    [[nodiscard]] Kind kind(Symbol symbol) const { return static_cast<Kind>(keys_[symbol].front()); }
    /// Valid as long as the table.
    [[nodiscard]] std::string_view name(Symbol symbol) const { return std::string_view(keys_[symbol]).substr(1); }
    [[nodiscard]] std::size_t size() const { return keys_.size(); }

private:
    std::deque<std::string> keys_;  // The kind's byte, then the name.
    std::unordered_map<std::string_view, Symbol> by_key_;
    mutable std::string key_;
};

/// "stock" of "shop.stock", and "happy" of "ann happy".
inline std::string_view last_part(std::string_view name) { return name.substr(name.find_last_of(". ") + 1); }
/// "shop" of "shop.stock". Empty if there is only one part.
inline std::string_view owner_part(std::string_view name) {
    const std::size_t end = name.find_last_of(". ");
    return name.substr(0, end == std::string_view::npos ? 0 : end);
}

}  // namespace emaki::lsp
