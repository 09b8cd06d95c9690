#include "session/reloader.h"

#include <algorithm>
#include <array>

#include "base/ascii.h"
#include "base/scoped_value.h"
#include "files/paths.h"
#include "image/decode.h"
#include "platform/memory.h"
#include "platform/utf8_path.h"
#include "scene/projector.h"
#include "script/script_names.h"
#include "session/session.h"
#include "story/warp.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

using Reach = Redefinition::Reach;

/// An editor that deletes or empties a file before it writes it is given this long.
constexpr double kScriptGraceSeconds = 0.5;
/// An export from a painting program may take a while.
constexpr double kAssetGraceSeconds = 2;

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool has_bytes(const fs::path& path) {
    std::error_code failure;
    return fs::file_size(path, failure) > 0 && !failure;
}

}  // namespace

Reloader::Reloader(Platform& platform, const Engine& engine, Language& language, const ReloadHooks& hooks)
    : platform_(platform),
      engine_(engine),
      hooks_(hooks),
      script_reloader_(engine, engine.story, language, platform.files, platform.workers) {}

void Reloader::start() {
    if (!engine_.interaction_loop.pictures.developer || engine_.interaction_loop.follow_files) return;
    FileWatcher& watcher = engine_.interaction_loop.pictures.watcher();
    watcher.watch_tree(platform_.files.root());
    watcher.watch(in_any_case(platform_.folders.game, "params.conf"));
    if (accepts_remote_starts_ && !remote_start_.emplace(platform_.folders.game).request_file().empty())
        watcher.watch(remote_start_->request_file());
    engine_.interaction_loop.follow_files = [this] { return catch_up(); };
    // What was saved while the game was starting.
    for (const std::string& name : platform_.files.list()) {
        const Path path = platform_.files.root() / utf8_path(name);
        std::error_code ignored;
        if (kind_of(path) != Kind::kScript || fs::last_write_time(path, ignored) < platform_.began) continue;
        edited_scripts_.insert(path);
        scripts_due_ = true;
    }
}

Reloader::Kind Reloader::kind_of(const Path& path) const {
    if (path.parent_path() == platform_.folders.game && ascii_lower(to_utf8(path.filename())) == "params.conf")
        return Kind::kParams;
    if (is_script(to_utf8(path))) return Kind::kScript;
    const std::string extension = ascii_lower(to_utf8(path.extension()));
    const auto among = [&](std::initializer_list<std::string_view> all) {
        return std::ranges::count(all, extension) > 0;
    };
    if (among({".py", ".rpym"})) return Kind::kModule;
    if (among({".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".avif"})) return Kind::kPicture;
    if (is_font_file(extension)) return Kind::kFont;
    if (among({".webm", ".mp4", ".mkv", ".ogv", ".avi", ".mov", ".mpg", ".mpeg"})) return Kind::kVideo;
    return among({".ogg", ".opus", ".mp2", ".mp3", ".m4a", ".wav", ".flac"}) ? Kind::kSound : Kind::kOther;
}

bool Reloader::is_whole(const Path& path, Kind kind) const {
    if (kind == Kind::kOther) return true;
    if (!has_bytes(path)) return false;
    // Only decoding tells that a picture is cut short. That is worth doing twice for those on screen.
    const auto reads_it = [&](const std::string& key) {
        return std::ranges::count(platform_.surfaces.files_of(key), GameFile(path), &PictureFile::file) > 0;
    };
    if (kind != Kind::kPicture || std::ranges::none_of(platform_.display.renderer().drawn_keys(), reads_it))
        return true;
    try {
        decode_picture(read_file(path), PixelPool(0));
        return true;
    } catch (const GameError&) {
        return false;
    }
}

std::vector<Reloader::Path> Reloader::take_ready() {
    const double now = platform_.clock.now();
    std::vector<Path> ready;
    for (Path& path : engine_.interaction_loop.pictures.watcher().take_changes()) {
        const Kind kind = kind_of(path);
        if (is_whole(path, kind)) {
            held_back_.erase(path);
            ready.push_back(std::move(path));
        } else {
            held_back_[path] = now + (kind <= Kind::kParams ? kScriptGraceSeconds : kAssetGraceSeconds);
        }
    }
    std::erase_if(held_back_, [&](const auto& entry) {
        const auto& [path, until] = entry;
        if (now < until) return false;
        // A script that is back, but was not reported, is still being written.
        if (kind_of(path) > Kind::kParams || !has_bytes(path)) ready.push_back(path);
        return true;
    });
    return ready;
}

std::vector<Reloader::Path> Reloader::members_of(std::span<const Path> archives) const {
    std::vector<Path> members;
    for (const std::string& name : archives.empty() ? std::vector<std::string>() : platform_.files.list()) {
        const std::optional<GameFile> file = platform_.files.find(name);
        // An archive is like a folder in its files' locations.
        for (const Path& archive : archives) {
            if (file && file->location().starts_with(to_utf8(archive) + '/'))
                members.push_back(utf8_path(file->location()));
        }
    }
    return members;
}

bool Reloader::follow_listing(std::vector<Path>& paths) {
    std::vector<Path> archives;
    std::ranges::copy_if(paths, std::back_inserter(archives),
                         [](const Path& path) { return path.extension() == ".rpa"; });
    const std::vector<std::string> names = platform_.files.list();
    const bool differs = !archives.empty() || std::ranges::any_of(paths, [&](const Path& path) {
        const std::string name = to_utf8(path.lexically_relative(platform_.files.root()));
        return !name.starts_with("..") && is_file(path) != std::ranges::binary_search(names, name);
    });
    if (!differs) return false;
    std::set<Path> members;
    std::ranges::move(members_of(archives), std::inserter(members, members.end()));
    platform_.files.rescan();
    std::ranges::move(members_of(archives), std::inserter(members, members.end()));
    paths.insert(paths.end(), members.begin(), members.end());
    return true;
}

void Reloader::run_again(Reach reach) {
    reach_wanted_ = std::max(reach_wanted_, reach);
    scripts_due_ = true;
}

void Reloader::follow_assets(const std::vector<Path>& paths, bool listing_changed) {
    bool looks_differ = engine_.interaction_loop.pictures.forget(paths);
    bool needs_new_nodes = false;
    bool has_sounds = false;
    for (const Path& path : paths) {
        const Kind kind = kind_of(path);
        looks_differ = looks_differ || (kind == Kind::kPicture && listing_changed) || kind == Kind::kVideo;
        needs_new_nodes = needs_new_nodes || kind == Kind::kFont;
        has_sounds = has_sounds || kind == Kind::kSound;
        if (kind == Kind::kFont) platform_.fonts.forget_file(path);
        if (kind == Kind::kSound || kind == Kind::kVideo) replay(path);
    }
    if (has_sounds && listing_changed && hooks_.has_unnamed_sounds()) run_again(Reach::kVariables);
    if (looks_differ && listing_changed && engine_.staging.define_file_images()) needs_new_nodes = true;
    if (looks_differ && hooks_.init_would_find_other_pictures()) run_again(Reach::kInit);
    if (looks_differ || needs_new_nodes) engine_.interaction_loop.follow_edit(needs_new_nodes);
}

bool Reloader::names_file(const std::string& track, const std::string& channel, const Path& file) const {
    const ChannelOptions& options = engine_.audio.channel_options(channel);
    const std::string bare = track.starts_with('<') ? track.substr(track.find('>') + 1) : track;
    return std::ranges::any_of(std::array{"audio", "images"}, [&](const char* folder) {
        return platform_.files.find(options.file_prefix + bare + options.file_suffix, folder) == file;
    });
}

void Reloader::replay(const Path& file) const {
    const std::shared_ptr<const AudioState> channels = engine_.audio.state();
    for (const auto& entry : *channels) {
        const ChannelState& state = entry.second;
        if (std::ranges::any_of(state.loop,
                                [&](const std::string& track) { return names_file(track, entry.first, file); }))
            engine_.audio.play(entry.first, state.loop,
                               {.loop = true, .tight = state.tight, .relative_volume = state.relative_volume});
    }
    engine_.stage.projector->start_again([&](const std::string& channel) {
        const std::optional<std::string> track = engine_.audio.get_playing(channel);
        // One that plays nothing may have lacked this very file.
        return track ? names_file(*track, channel, file) : kind_of(file) == Kind::kVideo;
    });
}

void Reloader::follow_params() {
    try {
        const Params old = std::exchange(platform_.params, load_params(platform_.folders, platform_.log));
        const Params& fresh = platform_.params;
        platform_.surfaces.set_budget(budget_of(fresh.max_size_surfaces_cache));
        platform_.display.change_params(old, fresh);
        engine_.interaction_loop.set_params(fresh);
        engine_.interaction_loop.follow_edit(false);
        params_mistake_.clear();
    } catch (const GameError& error) {
        params_mistake_ = error.what();
    }
    tell(false);
}

void Reloader::follow_scripts(bool everything) {
    scripts_due_ = false;
    ScriptEdit edit{.at_least = everything ? Reach::kLanguage : reach_wanted_, .may_start_over = everything};
    ScriptReloader::Outcome outcome = ScriptReloader::Outcome::kRefused;
    try {
        edit.all = list_sources(platform_.files, platform_.folders.game, platform_.folders.resources);
    } catch (const GameError& error) {
        script_mistake_ = error.what();
    }
    for (const ScriptSource& source : edit.all) {
        if (edited_scripts_.contains(source.file)) edit.changed.push_back(source);
    }
    if (!edit.all.empty()) outcome = script_reloader_.revise(edit, script_mistake_);
    if (outcome != ScriptReloader::Outcome::kRefused) {
        script_mistake_.clear();
        edited_scripts_.clear();
        reach_wanted_ = Reach::kLooks;
    }
    tell(outcome == ScriptReloader::Outcome::kApplied || outcome == ScriptReloader::Outcome::kPlaceIsGone);
    if (outcome == ScriptReloader::Outcome::kPlaceIsGone) hooks_.start_over();
}

void Reloader::tell(bool applied) {
    const char* gap = script_mistake_.empty() || params_mistake_.empty() ? "" : "\n";
    hooks_.note_reload(script_mistake_ + gap + params_mistake_, applied);
}

void Reloader::follow_remote_start() {
    const std::optional<std::string> place = remote_start_ ? remote_start_->take() : std::nullopt;
    if (!remote_start_ || !place) return;
    // The place is one of the scripts as they were saved, which the game may have refused.
    std::string refusal = script_mistake_;
    try {
        if (refusal.empty()) find_warp_target(engine_.story.program(), *place);
    } catch (const GameError& error) {
        refusal = error.what();
    }
    remote_start_->answer(refusal);
    if (refusal.empty()) hooks_.start_at(*place);
}

double Reloader::catch_up(bool everything) {
    // A screen that is running cannot be replaced.
    const bool in_screen = engine_.runner.local_scope() || engine_.stage.pass().depth > 0;
    if (busy_ || in_screen || !engine_.interaction_loop.follow_files) return kNever;
    const ScopedValue busy(busy_, true);
    std::vector<Path> ready = take_ready();
    if (remote_start_ && std::erase(ready, remote_start_->request_file()) > 0) remote_start_due_ = true;
    if (everything) {
        platform_.files.rescan();
        for (const auto& entry : std::exchange(held_back_, {})) ready.push_back(entry.first);
        ready.push_back(in_any_case(platform_.folders.game, "params.conf"));
    }
    if (!ready.empty()) {
        const bool listing_changed = follow_listing(ready);
        follow_assets(ready, listing_changed);
    }
    for (const Path& path : ready) {
        const Kind kind = kind_of(path);
        if (kind == Kind::kParams) follow_params();
        if (kind == Kind::kScript) edited_scripts_.insert(path);
        const bool is_loaded = kind == Kind::kModule && hooks_.is_loaded_module(path);
        if (is_loaded) reach_wanted_ = Reach::kInit;
        // A module that failed to load is not among those loaded.
        scripts_due_ |= kind == Kind::kScript || is_loaded || (kind == Kind::kModule && !script_mistake_.empty());
    }
    double due = kNever;
    bool awaits_script = false;
    for (const auto& [path, until] : held_back_) {
        due = std::min(due, until);
        awaits_script = awaits_script || kind_of(path) <= Kind::kModule;
    }
    if (everything || (scripts_due_ && !awaits_script)) follow_scripts(everything);
    for (const Path& path : ready) {
        if (kind_of(path) > Kind::kParams && is_file(path)) hooks_.note_file_saved(path);
    }
    if (!awaits_script && std::exchange(remote_start_due_, false)) follow_remote_start();
    return due;
}

}  // namespace emaki
