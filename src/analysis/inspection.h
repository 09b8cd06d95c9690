#pragma once

#include <map>

#include "analysis/hooks.h"
#include "analysis/unknown_names.h"
#include "bind/module.h"
#include "report/findings.h"

namespace emaki {

/// What the parts of `emaki check` share: the game after its init code, and what has been found.
///
/// Whether a name is unknown can be told only when all the scripts have been read, since a later line may define it or
/// ask whether it exists. Until then it is a doubt.
class Inspection {
public:
    Inspection(const Engine& engine, CheckHooks hooks, std::vector<Diagnostic>& findings)
        : engine(engine), hooks(std::move(hooks)), findings_(findings) {}

    void report(const Place& place, std::string code, std::string message, Severity severity = Severity::error);
    /// Runs `work`, and reports what it throws. Returns whether it ran to its end.
    bool attempt(const Place& place, const char* code, const std::function<void()>& work);

    /// Notes that the script counts on this name.
    void expect(NameKind kind, std::string_view name, const Place& place);
    /// Notes one that is known to be absent now.
    void doubt(NameKind kind, std::string_view name, const Place& place);
    /// The name may exist by the time that it is used, or the game is ready for it not to.
    void excuse(NameKind kind, std::string_view name) { excused_[kind].emplace(name); }
    /// Reports the doubts that nothing has excused, each with the nearest name.
    void settle();

    /// Of a pair of a file's name and a line, or of None.
    [[nodiscard]] Place place_of(const Object& place) const;

    const Engine& engine;
    const CheckHooks hooks;
    /// Where warnings that name no line come from.
    Place here;
    /// The strings of the game's Python, and the words of its own statements: any may name a label or a tag.
    StringSet mentioned;
    /// The words of lines that could not be read. They might have defined anything that they name.
    StringSet spoiled;
    /// Some jump or call works its label out.
    bool computes_labels = false;

private:
    struct UnresolvedName {
        NameKind kind;
        std::string name;
        Place place;
    };

    [[nodiscard]] bool exists(NameKind kind, std::string_view name) const;
    [[nodiscard]] bool is_excused(const UnresolvedName& doubt);
    [[nodiscard]] std::vector<std::string> known_names(NameKind kind);

    std::vector<Diagnostic>& findings_;
    std::vector<UnresolvedName> unresolved_;
    std::map<NameKind, StringSet> excused_;
};

/// Calls `take(word)` for each run of letters, digits and underscores.
void each_word(std::string_view text, const std::function<void(std::string_view)>& take);

}  // namespace emaki
