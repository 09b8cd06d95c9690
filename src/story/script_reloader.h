#pragma once

#include "story/language.h"
#include "story/loader.h"
#include "story/redefinition.h"

namespace emaki {

/// Once init code has run: tells `files` where else the game's `config` has them look.
void follow_search_path(const DefinitionHooks& hooks, GameFiles& files);

struct ScriptEdit {
    std::vector<ScriptSource> all;      ///< As they are now. Any other has been deleted.
    std::vector<ScriptSource> changed;  ///< The only ones to be read, short of `Reach::kLanguage`.
    Redefinition::Reach at_least = Redefinition::Reach::kLooks;
    bool may_start_over = false;  ///< If the story's place is gone, the game starts again.
};

/// Applies edited scripts to the running game, in the middle of an interaction. docs/reload.md gives the rules.
class ScriptReloader {
public:
    ScriptReloader(const StoryServices& services, Story& story, Language& language, GameFiles& files,
                   WorkerPool& workers)
        : services_(services), story_(story), language_(language), files_(files), workers_(workers) {}

    enum class Outcome : std::uint8_t { kUnchanged, kApplied, kPlaceIsGone, kRefused };

    /// For a refused edit, sets `mistake` and leaves the game on the scripts that it had. Throws ScriptError if
    /// those fail too.
    Outcome revise(const ScriptEdit& edit, std::string& mistake);

private:
    /// The files of an edit that may yet be undone.
    struct Exchange {
        std::vector<const Program*> old;
        std::vector<const SourceFile*> fresh;
    };

    bool read(const ScriptEdit& edit, Exchange& exchange);
    void put_in(std::vector<ParsedFile> files, const StringSet& gone, Exchange& exchange);
    Exchange take_out(const Exchange& exchange);
    [[nodiscard]] Redefinition plan_for(const Exchange& exchange, Redefinition::Reach at_least) const;
    void parse_anew(const ScriptEdit& edit, Exchange& exchange);

    /// `after_early` runs between `python early` and init code, if they run.
    void redefine(const Redefinition& plan, const Exchange& exchange, const std::function<void()>& after_early);
    void run_all_init(const Redefinition& plan, const std::function<void()>& after_early);
    void run_definitions(const Redefinition& plan, const Exchange& exchange);
    void revise_game_state();
    /// Makes the ATL that is in use that of the same statements now. Returns whether the text of any differs.
    bool rebind_atl(const Exchange& exchange);
    void rehearse(const Redefinition& plan);
    void settle(const Exchange& exchange, bool lines_differ);
    void each_scene(const std::function<void(SceneLists&)>& visit);

    StoryServices services_;
    Story& story_;
    Language& language_;
    GameFiles& files_;
    WorkerPool& workers_;
    /// The variables from before init code began to run again, until they are back in place.
    SnapshotPtr present_;
    std::vector<const SourceFile*> dropped_;  // Scripts that init code had loaded, and is to load again.
    bool moved_pictures_ = false;
};

}  // namespace emaki
