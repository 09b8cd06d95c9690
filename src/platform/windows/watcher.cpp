// FileWatcher for Windows. The system does not say when a file is closed, so one that has changed is tried again and
// again until nothing has it open for writing.
#include "platform/watcher.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <utility>

#include "base/log.h"
#include "base/threads.h"
#include "platform/utf8_path.h"
#include "platform/windows/win32.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

constexpr DWORD kMillisecondsBetweenTries = 20;

/// One spelling for all that name the same file.
std::wstring key_of(const fs::path& path) {
    std::error_code ignored;
    std::wstring key = fs::absolute(path, ignored).lexically_normal().make_preferred().native();
    CharLowerBuffW(key.data(), static_cast<DWORD>(key.size()));
    return key;
}

/// Null while it is being written, and all zeros if it is not there.
std::optional<std::array<DWORD, 4>> stamp_of(const fs::path& path) {
    const Handle file = owned(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                          OPEN_EXISTING, 0, nullptr));
    if (!file && GetLastError() == ERROR_SHARING_VIOLATION) return std::nullopt;
    BY_HANDLE_FILE_INFORMATION facts{};
    if (file) GetFileInformationByHandle(file.get(), &facts);
    return std::array{facts.ftLastWriteTime.dwLowDateTime, facts.ftLastWriteTime.dwHighDateTime, facts.nFileSizeLow,
                      facts.nFileIndexLow};
}

class DirectoryWatcher final : public FileWatcher {
public:
    DirectoryWatcher(std::function<void()> wake, Log& log) : wake_(std::move(wake)), log_(log) {}

    ~DirectoryWatcher() override {
        if (thread_.joinable()) {
            PostQueuedCompletionStatus(port_.get(), 0, 0, nullptr);
            thread_.join();
        }
        // The system writes to a buffer until its read has ended.
        for (Folder& folder : folders_) {
            DWORD size = 0;
            if (folder.handle && CancelIoEx(folder.handle.get(), &folder.reading) != FALSE)
                GetOverlappedResult(folder.handle.get(), &folder.reading, &size, TRUE);
        }
    }

    void watch(const fs::path& file) override {
        const std::scoped_lock lock(mutex_);
        if (!asked_.insert(file.native()).second) return;
        files_[key_of(file)].spellings.insert(file);
        watch_folder_of(file);
    }

    void watch_tree(const fs::path& folder) override {
        const std::scoped_lock lock(mutex_);
        trees_.push_back(folder);
        open(folder, true);
        list_tree(folder, false);
    }

    std::vector<fs::path> take_changes() override {
        const std::scoped_lock lock(mutex_);
        while (!has_threads() && take_event(0)) continue;
        settle();
        std::vector<fs::path> changes(changes_.begin(), changes_.end());
        changes_.clear();
        return changes;
    }

private:
    struct Folder {
        fs::path path;
        bool with_subfolders = false;
        Handle handle;
        OVERLAPPED reading{};
        alignas(DWORD) std::array<char, 32'768> buffer{};
    };

    struct File {
        std::set<fs::path> spellings;
        std::optional<std::array<DWORD, 4>> reported;  ///< One write makes several events.
    };

    /// For a missing folder, the nearest one above it, with all that is below that.
    void watch_folder_of(const fs::path& file) {
        std::error_code ignored;
        const fs::path parent = fs::absolute(file, ignored).parent_path();
        fs::path folder = parent;
        while (!fs::is_directory(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
        open(folder, folder != parent);
    }

    void open(const fs::path& path, bool with_subfolders) {
        const std::wstring key = key_of(path);
        if (std::ranges::any_of(folders_, [&](const Folder& other) {
                const std::wstring theirs = key_of(other.path);
                return other.handle && (theirs == key ? other.with_subfolders >= with_subfolders
                                                      : other.with_subfolders && key.starts_with(theirs + L'\\'));
            }))
            return;
        Folder& folder = folders_.emplace_back(path, with_subfolders);
        folder.handle = owned(CreateFileW(path.c_str(), FILE_LIST_DIRECTORY, kShareAll, nullptr, OPEN_EXISTING,
                                          FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, nullptr));
        if (!folder.handle ||
            CreateIoCompletionPort(folder.handle.get(), port_.get(), reinterpret_cast<ULONG_PTR>(&folder), 0) ==
                nullptr ||
            !read(folder)) {
            log_.warn(fmt::format("changed files may go unnoticed in '{}': {}", to_utf8(path),
                                  last_system_error().message()));
            folder.handle.reset();
        }
        if (has_threads() && !thread_.joinable()) thread_ = std::thread([this] { run(); });
    }

    static bool read(Folder& folder) {
        constexpr DWORD kKinds = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                                 FILE_NOTIFY_CHANGE_LAST_WRITE;
        folder.reading = {};
        return ReadDirectoryChangesW(folder.handle.get(), folder.buffer.data(), folder.buffer.size(),
                                     folder.with_subfolders ? TRUE : FALSE, kKinds, nullptr, &folder.reading,
                                     nullptr) != FALSE;
    }

    void list_tree(const fs::path& folder, bool reports) {
        std::error_code failure;
        for (fs::directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
            std::error_code ignored;
            if (at->path().filename().native().starts_with(L'.')) continue;
            if (at->is_directory(ignored)) {
                list_tree(at->path(), reports);
                continue;
            }
            files_[key_of(at->path())].spellings.insert(at->path());
            if (reports) unsettled_.insert(key_of(at->path()));
        }
    }

    [[nodiscard]] bool is_in_tree(const fs::path& path) const {
        return std::ranges::any_of(trees_, [&](const fs::path& tree) {
            const std::wstring key = key_of(path) + L'\\';
            const std::wstring top = key_of(tree);
            return key.starts_with(top + L'\\') && key.find(L"\\.", top.size()) == std::wstring::npos;
        });
    }

    /// It may be a folder, whose files have come or gone with it.
    void note(const fs::path& path, bool was_only_written) {
        std::error_code ignored;
        const std::wstring key = key_of(path);
        const bool is_folder = fs::is_directory(path, ignored);
        if (is_folder && was_only_written) return;
        const auto first_below = files_.lower_bound(key + L'\\');
        bool had_files = false;
        for (auto at = first_below; at != files_.end() && at->first.starts_with(key + L'\\'); ++at) {
            unsettled_.insert(at->first);
            had_files = true;
        }
        if (is_in_tree(path) && is_folder) list_tree(path, true);
        if (is_in_tree(path) && !is_folder && !had_files) files_[key].spellings.insert(path);
        if (files_.contains(key)) unsettled_.insert(key);
    }

    /// Returns false if there was none in that time, or the watcher is to end. It unlocks while it waits.
    bool take_event(DWORD milliseconds, std::unique_lock<std::mutex>* lock = nullptr) {
        DWORD size = 0;
        ULONG_PTR key = 0;
        OVERLAPPED* reading = nullptr;
        if (lock != nullptr) lock->unlock();
        const BOOL succeeded = GetQueuedCompletionStatus(port_.get(), &size, &key, &reading, milliseconds);
        if (lock != nullptr) lock->lock();
        is_ending_ = succeeded != FALSE && reading == nullptr;
        if (reading == nullptr) return false;
        Folder& folder = *reinterpret_cast<Folder*>(key);
        // With no size, events were lost, or the folder itself has gone.
        if (size == 0) note(folder.path, false);
        for (const char* at = folder.buffer.data(); size > 0;) {
            const auto& event = *reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(at);
            note(folder.path / std::wstring_view(event.FileName, event.FileNameLength / sizeof(wchar_t)),
                 event.Action == FILE_ACTION_MODIFIED);
            if (event.NextEntryOffset == 0) break;
            at += event.NextEntryOffset;
        }
        if (!read(folder)) {
            folder.handle.reset();
            watch_folder_of(folder.path / "any");
        }
        return true;
    }

    /// Returns whether there is news.
    bool settle() {
        bool has_news = false;
        std::erase_if(unsettled_, [&](const std::wstring& key) {
            File& file = files_[key];
            const auto stamp = stamp_of(key);
            if (!stamp) {
                for (const fs::path& spelling : file.spellings) changes_.erase(spelling);
                file.reported.reset();
            } else if (std::exchange(file.reported, stamp) != stamp) {
                changes_.insert(file.spellings.begin(), file.spellings.end());
                has_news = true;
            }
            return stamp.has_value();
        });
        return has_news;
    }

    void run() {
        std::unique_lock lock(mutex_);
        while (!is_ending_) {
            if (take_event(unsettled_.empty() ? INFINITE : kMillisecondsBetweenTries, &lock) || !settle() || !wake_)
                continue;
            lock.unlock();
            wake_();
            lock.lock();
        }
    }

    std::function<void()> wake_;
    Log& log_;
    std::mutex mutex_;
    Handle port_ = owned(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1));
    std::list<Folder> folders_;
    std::vector<fs::path> trees_;
    std::set<std::wstring> asked_;
    std::map<std::wstring, File> files_;
    std::set<std::wstring> unsettled_;
    std::set<fs::path> changes_;
    bool is_ending_ = false;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<FileWatcher> make_file_watcher(std::function<void()> wake, Log& log) {
    return std::make_unique<DirectoryWatcher>(std::move(wake), log);
}

}  // namespace emaki
