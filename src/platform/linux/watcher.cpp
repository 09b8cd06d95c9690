// FileWatcher for Linux. It watches folders, since editors replace a file as often as they rewrite it.
#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "base/log.h"
#include "base/threads.h"
#include "platform/folders.h"
#include "platform/watcher.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

constexpr std::uint32_t kFinished = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE;
constexpr std::uint32_t kBegun = IN_CREATE | IN_MODIFY;
constexpr std::uint32_t kEvents = kFinished | kBegun | IN_MOVE_SELF | IN_ONLYDIR | IN_EXCL_UNLINK;

/// For a file that got into a folder before the folder's watch did. Linux refuses a read lease on an open file.
bool is_whole(const fs::path& file) {
    const int handle = open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (handle < 0) return false;
    fcntl(handle, F_SETSIG, SIGURG);  // A broken lease sends a signal, and the usual one is fatal.
    const bool being_written = fcntl(handle, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
    close(handle);
    return !being_written;
}

bool is_hidden(std::string_view name) { return name.starts_with('.'); }

class InotifyWatcher final : public FileWatcher {
public:
    InotifyWatcher(std::function<void()> wake, Log& log) : wake_(std::move(wake)), log_(log) {}

    ~InotifyWatcher() override {
        if (thread_.joinable()) {
            eventfd_write(quit_, 1);
            thread_.join();
        }
        for (const int handle : {inotify_, quit_}) {
            if (handle >= 0) close(handle);
        }
    }

    void watch(const fs::path& file) override {
        const std::scoped_lock lock(mutex_);
        if (start()) add_file(file);
    }

    void watch_tree(const fs::path& folder) override {
        const std::scoped_lock lock(mutex_);
        if (start()) add_tree(trees_.emplace_back(folder), false);
    }

    std::vector<fs::path> take_changes() override {
        const std::scoped_lock lock(mutex_);
        if (inotify_ >= 0) read_events();
        std::vector<fs::path> changes(changes_.begin(), changes_.end());
        changes_.clear();
        return changes;
    }

private:
    using Spellings = std::set<fs::path>;

    struct Folder {
        int watch = -1;  ///< Negative while the folder does not exist.
        std::map<fs::path, Spellings> files;
        bool in_tree = false;
    };

    void add_file(const fs::path& file) {
        if (!watched_.insert(file.native()).second) return;
        std::error_code ignored;
        const fs::path absolute = fs::absolute(file, ignored);
        // These two differ for a link, which changes when it is replaced and when its target does.
        for (const fs::path& place : {fs::weakly_canonical(absolute.parent_path(), ignored) / absolute.filename(),
                                      fs::weakly_canonical(absolute, ignored)}) {
            const auto [folder, is_new] = folders_.try_emplace(place.parent_path());
            folder->second.files[place.filename()].insert(file);
            if (is_new) watch_folder(folder->first, folder->second);
            watch_if_linked(place);
        }
    }

    /// The watch comes before the listing, so that no file slips between them.
    void add_tree(const fs::path& path, bool reports) {
        const auto [entry, is_new] = folders_.try_emplace(path);
        Folder& folder = entry->second;
        if (is_new) watch_folder(path, folder);
        folder.in_tree = true;
        std::error_code failure;
        for (fs::directory_iterator at(path, failure), end; at != end; at.increment(failure)) {
            std::error_code ignored;
            const fs::path name = at->path().filename();
            if (is_hidden(name.native())) continue;
            if (at->is_directory(ignored)) {
                if (!at->is_symlink(ignored) || !leads_back(at->path())) add_tree(at->path(), reports);
                continue;
            }
            const bool came = folder.files[name].insert(at->path()).second;
            if (came && reports && is_whole(at->path())) report(folder.files[name]);
            if (at->is_symlink(ignored)) add_file(at->path());
            watch_if_linked(at->path());
        }
    }

    bool start() {
        if (quit_ >= 0) return true;
        if (inotify_ < 0) inotify_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        if (inotify_ >= 0) quit_ = eventfd(0, EFD_CLOEXEC);
        if (quit_ < 0) {
            warn();
            return false;
        }
        if (has_threads()) thread_ = std::thread([this] { run(); });
        return true;
    }

    void warn() {
        log_.warn(fmt::format("changed files may go unnoticed: inotify: {}", std::generic_category().message(errno)));
    }

    /// Returns its old watch.
    int watch_folder(const fs::path& path, Folder& folder) {
        const int old = std::exchange(folder.watch, add_watch(path));
        by_watch_.erase({old, path});
        by_watch_.emplace(folder.watch, path);
        return old;
    }

    /// A folder hears nothing of a file that is written under its other name.
    void watch_if_linked(const fs::path& file) {
        struct stat status {};
        if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_nlink < 2) return;
        const int watch = inotify_add_watch(inotify_, file.c_str(), IN_CLOSE_WRITE);
        if (watch >= 0) linked_[watch].insert(file);
    }

    /// Links can give one folder several paths. Under -1 are the folders that are missing.
    [[nodiscard]] std::vector<fs::path> folders_watched_by(int watch) const {
        std::vector<fs::path> paths;
        for (auto at = by_watch_.lower_bound({watch, {}}); at != by_watch_.end() && at->first == watch; ++at)
            paths.push_back(at->second);
        return paths;
    }

    /// For a missing folder, watches the nearest one above it, to learn when it comes.
    int add_watch(const fs::path& folder) {
        int watch = inotify_add_watch(inotify_, folder.c_str(), kEvents);
        if (watch < 0 && (errno == ENOENT || errno == ENOTDIR)) {
            // The second try closes the gap in which the folder could have come unseen.
            if (folder.has_relative_path() && add_watch(folder.parent_path()) >= 0) {
                watch = inotify_add_watch(inotify_, folder.c_str(), kEvents);
            }
        } else if (watch < 0) {
            warn();
        }
        return watch;
    }

    void run() {
        std::array<pollfd, 2> sources{{{inotify_, POLLIN, 0}, {quit_, POLLIN, 0}}};
        while (sources[1].revents == 0) {
            if (poll(sources.data(), sources.size(), -1) <= 0) continue;
            std::unique_lock lock(mutex_);
            const bool has_news = read_events() && !changes_.empty();
            lock.unlock();
            if (has_news && wake_) wake_();
        }
    }

    /// Whether any of them was a change.
    bool read_events() {
        const std::size_t reports_before = reports_;
        alignas(inotify_event) std::array<char, 8192> buffer{};
        for (ssize_t size = 0; (size = read(inotify_, buffer.data(), buffer.size())) > 0;) {
            for (const char* at = buffer.data(); at < buffer.data() + size;) {
                const auto& event = *reinterpret_cast<const inotify_event*>(at);
                handle(event);
                at += sizeof(inotify_event) + event.len;
            }
        }
        return reports_ != reports_before;
    }

    void handle(const inotify_event& event) {
        if ((event.mask & IN_Q_OVERFLOW) != 0) {
            follow_folders("/", true);
            for (const fs::path& tree : trees_) add_tree(tree, true);
        } else if (const auto linked = linked_.find(event.wd); linked != linked_.end()) {
            for (const fs::path& file : linked->second) report(folders_[file.parent_path()].files[file.filename()]);
            if ((event.mask & IN_IGNORED) != 0) linked_.erase(linked);
        } else if ((event.mask & (IN_ISDIR | IN_IGNORED | IN_MOVE_SELF)) != 0) {
            handle_folder(event);
        } else if (event.len > 0) {
            for (const fs::path& path : folders_watched_by(event.wd)) handle_file(path, event);
        }
    }

    void handle_file(const fs::path& path, const inotify_event& event) {
        Folder& folder = folders_[path];
        if (folder.in_tree && !is_hidden(event.name)) folder.files[event.name].insert(path / event.name);
        const auto file = folder.files.find(event.name);
        if (file == folder.files.end()) return;
        std::error_code ignored;
        const fs::path place = path / file->first;
        // A new link is whole at once, and no close follows.
        const bool is_link = (event.mask & IN_CREATE) != 0 &&
                             (fs::is_symlink(place, ignored) || (fs::hard_link_count(place, ignored) > 1 && !ignored));
        if ((event.mask & kFinished) != 0 || is_link) {
            watch_if_linked(place);
            report(file->second);
        } else {
            for (const fs::path& spelling : file->second) changes_.erase(spelling);  // Its close will come.
        }
    }

    /// Only what lies below the folder that came, went or moved is looked at.
    void handle_folder(const inotify_event& event) {
        const std::vector<fs::path> parents = folders_watched_by(event.wd);
        for (const fs::path& parent : parents) {
            const fs::path path = event.len > 0 ? parent / event.name : parent;
            follow_folders(path, false);
            if (folders_[parent].in_tree && (event.len == 0 || !is_hidden(event.name))) add_tree(path, true);
        }
        if (!parents.empty() || (event.mask & (IN_CREATE | IN_MOVED_TO)) == 0) return;
        // It is above a folder that is missing.
        for (const fs::path& path : folders_watched_by(-1)) {
            follow_folder(path, folders_[path], false);
            if (folders_[path].in_tree) add_tree(path, true);
        }
    }

    void follow_folders(const fs::path& top, bool events_were_lost) {
        const auto is_below = [&](const fs::path& path) { return std::ranges::mismatch(top, path).in1 == top.end(); };
        for (auto at = folders_.lower_bound(top); at != folders_.end() && is_below(at->first); ++at)
            follow_folder(at->first, at->second, events_were_lost);
    }

    /// The files of a folder that came, went or moved did so with it, without events of their own.
    void follow_folder(const fs::path& path, Folder& folder, bool events_were_lost) {
        const int old_watch = watch_folder(path, folder);
        if (folder.watch == old_watch && !events_were_lost) return;
        for (const auto& [name, spellings] : folder.files) {
            std::error_code ignored;
            if (fs::exists(path / name, ignored) ? is_whole(path / name) : old_watch >= 0) report(spellings);
        }
    }

    void report(const Spellings& spellings) {
        changes_.insert(spellings.begin(), spellings.end());
        ++reports_;
    }

    std::function<void()> wake_;
    Log& log_;
    std::mutex mutex_;
    int inotify_ = -1;
    int quit_ = -1;
    StringSet watched_;
    std::map<fs::path, Folder> folders_;
    std::set<std::pair<int, fs::path>> by_watch_;
    std::map<int, std::set<fs::path>> linked_;  // Files with other names, by their own watches.
    std::vector<fs::path> trees_;
    Spellings changes_;
    std::size_t reports_ = 0;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<FileWatcher> make_file_watcher(std::function<void()> wake, Log& log) {
    return std::make_unique<InotifyWatcher>(std::move(wake), log);
}

}  // namespace emaki
