#include "interact/picture_watch.h"

#include <algorithm>

#include "files/game_files.h"
#include "image/surface_cache.h"
#include "interact/display.h"
#include "text/font_library.h"

namespace emaki {

PictureWatch::PictureWatch(Stage& stage, GameFiles& files)
    : stage_(stage), files_(files), watcher_(make_file_watcher(Display::wake, stage.log)) {}

void PictureWatch::watch(const std::string& key, bool all_files) {
    // A screen may make new keys for ever. Forgetting them costs only a second look.
    constexpr std::size_t kMostKeys = 10'000;
    if (watched_keys_.size() == kMostKeys) watched_keys_.clear();
    if (!watched_keys_.insert(key).second) return;
    for (const PictureFile& read : stage_.surfaces.files_of(key)) {
        if (!all_files && !read.suffixed) continue;
        if (const auto path = read.file.disk_path()) watcher_->watch(*path);
    }
}

void PictureWatch::note_frame(const std::function<SourceLocation()>& where) {
    const Renderer& renderer = stage_.renderer();
    for (const std::string& key : std::exchange(stage_.failed_pictures, {})) {
        watched_keys_.erase(key);
        watch(key, true);
    }
    // Nothing could have been predicted for the first frame.
    if (!std::exchange(first_frame_, false) && developer) {
        for (const std::string& key : renderer.awaited_keys()) {
            // A save's thumbnail is outside the game, where its author can do nothing about it.
            if (key.starts_with('/') || stage_.surfaces.files_of(key).empty()) continue;
            constexpr std::size_t kMostListed = 8;
            std::erase_if(late_, [&](const auto& entry) { return entry.first == key; });
            if (late_.size() == kMostListed) late_.pop_front();
            late_.emplace_back(key, where());
        }
    }
    if (!renderer.drawn_keys_changed()) return;
    for (const std::string& key : renderer.drawn_keys()) {
        if (developer || key.find('?') != std::string::npos) watch(key, developer);
    }
}

std::vector<std::string> PictureWatch::set_language(std::string_view language) {
    const std::vector<GameFile> replaced = files_.set_language(language);
    if (replaced.empty()) return {};
    std::vector<std::string> stale;
    for (const GameFile& file : replaced)
        std::ranges::move(stage_.surfaces.forget_file(file), std::back_inserter(stale));
    watched_keys_.clear();
    stage_.fonts.forget_names();
    stage_.invalidate_all();
    return stale;
}

bool PictureWatch::take_changes() {
    const std::vector<std::filesystem::path> changes = watcher_->take_changes();
    if (changes.empty()) return false;
    files_.rescan();
    forget(changes);
    stage_.invalidate_all();
    return true;
}

bool PictureWatch::forget(const std::vector<std::filesystem::path>& paths) {
    bool used = false;
    for (const std::filesystem::path& path : paths) {
        const std::vector<std::string> keys =
            stage_.surfaces.forget_file(path, developer ? ForgetScope::kEverything : ForgetScope::kFailures);
        stage_.renderer().forget(keys);
        used = used || !keys.empty();
    }
    return used;
}

}  // namespace emaki
