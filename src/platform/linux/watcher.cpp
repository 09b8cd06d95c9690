// FileWatcher for Linux. It watches folders, since editors replace a file as often as they rewrite it.
#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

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
            if (is_new) folder->second.watch = add_watch(folder->first);
        }
    }

    /// The watch comes before the listing, so that no file slips between them.
    void add_tree(const fs::path& path, bool reports) {
        const auto [entry, is_new] = folders_.try_emplace(path);
        Folder& folder = entry->second;
        if (is_new) folder.watch = add_watch(path);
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
        if ((event.mask & (IN_ISDIR | IN_IGNORED | IN_MOVE_SELF | IN_Q_OVERFLOW)) != 0) {
            follow_folders((event.mask & IN_Q_OVERFLOW) != 0);
            for (const fs::path& tree : trees_) add_tree(tree, true);
            return;
        }
        for (auto& [path, folder] : folders_) {
            if (folder.watch != event.wd || event.len == 0) continue;
            if (folder.in_tree && !is_hidden(event.name)) folder.files[event.name].insert(path / event.name);
            const auto file = folder.files.find(event.name);
            if (file == folder.files.end()) continue;
            std::error_code ignored;
            if ((event.mask & kFinished) != 0 || fs::is_symlink(path / file->first, ignored)) {
                report(file->second);
            } else {
                for (const fs::path& spelling : file->second) changes_.erase(spelling);  // Its close will come.
            }
        }
    }

    /// After folders came, went or moved. Their files did so with them, without events of their own.
    void follow_folders(bool events_were_lost) {
        for (auto& [path, folder] : folders_) {
            const int old_watch = std::exchange(folder.watch, add_watch(path));
            if (folder.watch == old_watch && !events_were_lost) continue;
            for (const auto& [name, spellings] : folder.files) {
                std::error_code ignored;
                if (fs::exists(path / name, ignored) ? is_whole(path / name) : old_watch >= 0) report(spellings);
            }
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
