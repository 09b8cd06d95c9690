#pragma once

#include <deque>
#include <memory>

#include "platform/watcher.h"
#include "scene/stage.h"

namespace emaki {

/// Follows the files of the pictures on screen: those under a `?suffix` key or that failed, and for a developer all.
class PictureWatch {
public:
    PictureWatch(Stage& stage, GameFiles& files);

    bool developer = false;

    /// Call it after each frame. `where` is the script's place, for `late_pictures`.
    void note_frame(const std::function<SourceLocation()>& where);
    /// The last few that a frame had to wait for, oldest first, each with the script's place.
    [[nodiscard]] const std::deque<std::pair<std::string, SourceLocation>>& late_pictures() const { return late_; }
    /// Drops what was built on files that have changed. Returns whether any has.
    bool take_changes();

    /// For files that are known to have changed. Returns whether anything was built on them.
    bool forget(const std::vector<std::filesystem::path>& paths);
    [[nodiscard]] FileWatcher& watcher() { return *watcher_; }

    /// Takes pictures and fonts from tl/LANGUAGE from now on. Returns the keys whose textures must go.
    std::vector<std::string> set_language(std::string_view language);

private:
    void watch(const std::string& key, bool all_files);

    Stage& stage_;
    GameFiles& files_;
    std::unique_ptr<FileWatcher> watcher_;
    StringSet watched_keys_;
    std::deque<std::pair<std::string, SourceLocation>> late_;
    bool first_frame_ = true;
};

}  // namespace emaki
