#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

namespace emaki {

class Log;

/// Notices when files change. Any thread may call it.
class FileWatcher {
public:
    virtual ~FileWatcher() = default;

    /// The file need not exist yet, nor the folders above it. Watching a file again costs one look-up.
    virtual void watch(const std::filesystem::path& file) = 0;

    /// Watches every file below a folder that exists, those yet to come too, but for hidden files and folders.
    virtual void watch_tree(const std::filesystem::path& folder) = 0;

    /// The watched files that were closed after writing, renamed into place or removed since the last call:
    /// each once, spelt as it was given to `watch`. A file that is still being written is not among them.
    [[nodiscard]] virtual std::vector<std::filesystem::path> take_changes() = 0;
};

/// The system's watcher. Its thread starts at the first `watch`, sleeps until something happens, and then calls
/// `wake` if there are changes to take. Where the system refuses to watch, `log` gets a warning.
/// Where the engine has no threads, `wake` is never called, and the owner must ask now and then.
[[nodiscard]] std::unique_ptr<FileWatcher> make_file_watcher(std::function<void()> wake, Log& log);

}  // namespace emaki
