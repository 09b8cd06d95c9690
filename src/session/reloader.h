#pragma once

#include <map>
#include <set>

#include "bind/module.h"
#include "session/hooks.h"
#include "session/remote_start.h"
#include "story/script_reloader.h"

namespace emaki {

struct Platform;

/// Developer mode: follows the game's folder, and applies each file that is saved. docs/reload.md gives the rules.
class Reloader {
public:
    Reloader(Platform& platform, const Engine& engine, Language& language, const ReloadHooks& hooks);

    /// Starts to watch, once init code has run. Does nothing outside developer mode.
    void start();
    /// From then on it also follows `emaki run --reuse`. Before `start`.
    void accept_remote_starts() { accepts_remote_starts_ = true; }
    /// Applies what has changed, or with `everything` reads all anew. Returns when it is next due.
    double catch_up(bool everything = false);

private:
    using Path = std::filesystem::path;
    enum class Kind : std::uint8_t { kScript, kModule, kParams, kPicture, kFont, kSound, kVideo, kOther };

    [[nodiscard]] Kind kind_of(const Path& path) const;
    /// The files that are ready to be applied. One that is missing or unfinished is held back for a moment.
    std::vector<Path> take_ready();
    [[nodiscard]] bool is_whole(const Path& path, Kind kind) const;
    /// Returns whether a file has come or gone. Adds what the archives among them held and hold.
    bool follow_listing(std::vector<Path>& paths);
    [[nodiscard]] std::vector<Path> members_of(std::span<const Path> archives) const;
    void follow_assets(const std::vector<Path>& paths, bool listing_changed);
    [[nodiscard]] bool names_file(const std::string& track, const std::string& channel, const Path& file) const;
    void replay(const Path& file) const;
    void run_again(Redefinition::Reach reach);
    void follow_params();
    void follow_scripts(bool everything);
    void tell(bool applied);
    void follow_remote_start();

    Platform& platform_;
    const Engine& engine_;
    const ReloadHooks& hooks_;
    ScriptReloader script_reloader_;
    std::map<Path, double> held_back_;   // Until when.
    std::set<GameFile> edited_scripts_;  // Since the last good edit.
    Redefinition::Reach reach_wanted_ = Redefinition::Reach::kLooks;
    bool scripts_due_ = false;
    bool busy_ = false;
    bool accepts_remote_starts_ = false;
    bool remote_start_due_ = false;
    std::optional<RemoteStart> remote_start_;
    std::string script_mistake_;
    std::string params_mistake_;
};

}  // namespace emaki
