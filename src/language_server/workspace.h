#pragma once

#include <list>

#include "language_server/full_check.h"
#include "language_server/live_check.h"
#include "platform/watcher.h"

namespace emaki::lsp {

/// The games that the editor has open, and their diagnostics.
class Workspace {
public:
    using Notify = std::function<void(const char* method, Json params)>;

    struct Game {
        Game(Stock& stock, std::span<const Document> stock_documents, std::filesystem::path folder, Encoding encoding)
            : project(stock, stock_documents, std::move(folder), encoding) {}

        Project project;
        LiveCheck live{project};
        FullCheck full{project};
        bool is_due = true;
    };

    struct Opened {
        Game* game = nullptr;
        Document* document = nullptr;
    };

    /// `resources` holds the engine's scripts. `wake` is called on another thread when a file has changed.
    Workspace(Stock& stock, const std::filesystem::path& resources, Encoding encoding, Notify notify,
              std::function<void()> wake);

    void add_folder(const std::string& uri);
    void remove_folder(const std::string& uri);
    void set_trusted(bool is_trusted);

    void open(const std::string& uri, std::string text, int version);
    void change(const std::string& uri, const Json& changes, int version);
    void save(const std::string& uri);
    void close(const std::string& uri);
    /// For files that the editor says have changed.
    void touch(const std::string& uri);

    /// Up to date. Its game is null if no game has such a script.
    Opened find(const std::string& uri);
    /// Up to date.
    std::list<Game>& games();
    /// Takes in the files that have changed and the checks that have ended, and sends the diagnostics that differ.
    void catch_up();
    [[nodiscard]] bool is_checking() const;

private:
    [[nodiscard]] std::filesystem::path path_of(const std::string& uri) const;
    [[nodiscard]] std::filesystem::path game_folder_of(const std::filesystem::path& file) const;
    Game& game_in(const std::filesystem::path& folder);
    Opened opened(const std::string& uri);
    void follow_files();
    void publish(Game& game);
    void send(const std::string& uri, const Document* document, const std::vector<Problem>& problems);

    Stock& stock_;
    Encoding encoding_;
    Notify notify_;
    std::unique_ptr<FileWatcher> watcher_;
    std::vector<Document> stock_documents_;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::filesystem::path> touched_;
    std::list<Game> games_;
    StringMap<Opened> opened_;  // By URI.
    struct Published {
        const Game* game = nullptr;
        std::optional<int> version;
        std::vector<Problem> problems;
    };
    StringMap<Published> published_;  // By URI.
    bool is_trusted_ = false;
};

}  // namespace emaki::lsp
