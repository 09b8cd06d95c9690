#include "language_server/workspace.h"

#include <algorithm>

#include "files/paths.h"
#include "language_server/protocol.h"
#include "platform/utf8_path.h"
#include "script/script_names.h"

namespace emaki::lsp {
namespace fs = std::filesystem;
namespace {

/// More would only slow the editor down.
constexpr std::size_t kMostDiagnostics = 1000;

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code ignored;
    return {fs::directory_iterator(folder, ignored), fs::directory_iterator()};
}

bool has_game_folder(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_directory(folder / "game", ignored);
}

bool has_scripts(const fs::path& folder) {
    return std::ranges::any_of(entries_of(folder), [](const fs::path& path) { return is_script(to_utf8(path)); });
}

}  // namespace

Workspace::Workspace(Stock& stock, const fs::path& resources, Encoding encoding, Notify notify,
                     std::function<void()> wake)
    : stock_(stock),
      encoding_(encoding),
      notify_(std::move(notify)),
      watcher_(make_file_watcher(std::move(wake), stock.engine.stage.log)) {
    const Grammar grammar;
    for (const fs::path& path : entries_of(resources)) {
        if (path.extension() != ".rpy") continue;
        Document& document = stock_documents_.emplace_back("emaki/resources/" + to_utf8(path.filename()),
                                                           stock.hooks.uri_of_path(path), read_file(path), encoding);
        document.is_stock = true;
        document.refresh(stock, grammar);
    }
}

fs::path Workspace::path_of(const std::string& uri) const {
    const fs::path path = utf8_path(stock_.hooks.path_of_uri(uri)).lexically_normal();
    return !path.is_absolute() ? fs::path() : path.has_filename() ? path : path.parent_path();
}

/// Empty if the file is in no game.
fs::path Workspace::game_folder_of(const fs::path& file) const {
    if (file.empty()) return {};
    for (const Game& game : games_) {
        if (game.project.is_game() && lies_inside(game.project.scripts_folder(), file)) return game.project.folder();
    }
    // Of a game with no folder `game`, the outermost folder that has scripts in it.
    fs::path outermost;
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder.filename() == "game") return folder.parent_path();
        const auto holds_it = [&](const fs::path& root) { return lies_inside(root, folder); };
        if (has_game_folder(folder)) break;
        if (fs::exists(in_any_case(folder, "params.conf"))) return folder;
        if (std::ranges::any_of(folders_, holds_it) && (outermost.empty() || has_scripts(folder))) outermost = folder;
    }
    return outermost;
}

Workspace::Game& Workspace::game_in(const fs::path& folder) {
    for (Game& game : games_) {
        if (!folder.empty() && game.project.folder() == folder) return game;
    }
    Game& game = games_.emplace_back(stock_, stock_documents_, folder, encoding_);
    if (game.project.is_game()) watcher_->watch_tree(game.project.scripts_folder());
    return game;
}

void Workspace::add_folder(const std::string& uri) {
    const fs::path folder = path_of(uri);
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) return;
    folders_.push_back(folder);
    if (has_game_folder(folder)) {
        game_in(folder);
    } else if (has_scripts(folder) || folder.filename() == "game") {
        game_in(game_folder_of(folder / "script.rpy"));
    }
}

void Workspace::remove_folder(const std::string& uri) {
    const fs::path folder = path_of(uri);
    std::erase(folders_, folder);
    games_.remove_if([&](Game& game) {
        const bool is_open =
            std::ranges::any_of(opened_, [&](const auto& entry) { return entry.second.game == &game; });
        if (is_open || folder.empty() || !lies_inside(folder, game.project.scripts_folder())) return false;
        for (const auto& [name, document] : game.project.documents()) {
            if (published_.erase(document.uri) > 0) send(document.uri, nullptr, {});
        }
        return true;
    });
}

void Workspace::set_trusted(bool is_trusted) {
    is_trusted_ = is_trusted;
    if (is_trusted) return;
    for (Game& game : games_) {
        game.full.stop();
        game.is_due = true;
    }
}

void Workspace::open(const std::string& uri, std::string text, int version) {
    if (opened_.contains(uri)) close(uri);
    const fs::path path = path_of(uri);
    const bool is_stock =
        std::ranges::any_of(stock_documents_, [&](const Document& one) { return path_of(one.uri) == path; });
    const fs::path folder = is_stock ? fs::path() : game_folder_of(path);
    Game& game = game_in(folder);
    const std::string name = to_utf8(folder.empty() ? path.filename() : path.lexically_relative(folder));
    Document& document = game.project.open(name.empty() ? "untitled.rpy" : name, uri, std::move(text), version);
    opened_[uri] = {&game, &document};
    published_[uri] = {&game};
    game.is_due = true;
}

Workspace::Opened Workspace::opened(const std::string& uri) {
    const auto found = opened_.find(uri);
    if (found == opened_.end()) throw RequestError(ErrorCode::invalid_params, uri + " is not open");
    return found->second;
}

void Workspace::change(const std::string& uri, const Json& changes, int version) {
    const auto [game, document] = opened(uri);
    game->is_due = true;
    document->version = version;
    for (const Json& one : changes) document->apply(one);
}

void Workspace::save(const std::string& uri) {
    follow_files();
    Game* game = find(uri).game;
    if (game == nullptr) return;
    game->live.forget_hints();
    game->is_due = true;
    if (is_trusted_ && game->project.is_game()) game->full.start(game->live.run());
}

void Workspace::close(const std::string& uri) {
    const auto [game, document] = opened(uri);
    opened_.erase(uri);
    if (game->project.is_game()) {
        game->project.close(std::string(document->name()));
        game->is_due = true;
        return;
    }
    published_.erase(uri);
    send(uri, nullptr, {});
    games_.remove_if([game = game](const Game& other) { return &other == game; });
}

void Workspace::touch(const std::string& uri) { touched_.push_back(path_of(uri)); }

void Workspace::follow_files() {
    std::vector<fs::path> changed = std::exchange(touched_, {});
    std::ranges::move(watcher_->take_changes(), std::back_inserter(changed));
    for (Game& game : games_) {
        std::vector<fs::path> own;
        std::ranges::copy_if(changed, std::back_inserter(own), [&](const fs::path& path) {
            return game.project.is_game() && lies_inside(game.project.scripts_folder(), path);
        });
        if (own.empty()) continue;
        game.project.follow_disk(own);
        game.live.forget_hints();
        game.is_due = true;
    }
}

Workspace::Opened Workspace::find(const std::string& uri) {
    follow_files();
    Opened found;
    if (opened_.contains(uri)) {
        found = opened_.at(uri);
    } else if (const fs::path path = path_of(uri), folder = game_folder_of(path); !folder.empty()) {
        Game& game = game_in(folder);
        const auto known = game.project.documents().find(to_utf8(path.lexically_relative(folder)));
        if (known != game.project.documents().end()) found = {&game, &known->second};
    }
    if (found.game != nullptr) found.game->project.refresh();
    return found;
}

std::list<Workspace::Game>& Workspace::games() {
    follow_files();
    for (Game& game : games_) game.project.refresh();
    return games_;
}

bool Workspace::is_checking() const {
    return std::ranges::any_of(games_, [](const Game& game) { return game.full.is_running(); });
}

void Workspace::catch_up() {
    for (Game& game : games()) {
        if (game.full.poll()) {
            game.project.refresh();
            game.is_due = true;
        }
        if (std::exchange(game.is_due, false)) publish(game);
    }
}

void Workspace::publish(Game& game) {
    FullCheck::Problems found = game.live.run();
    StringSet present;
    for (const auto& [name, document] : game.project.documents()) {
        if (document.uri.empty()) continue;
        present.insert(document.uri);
        std::vector<Problem>& problems = found[name];
        game.full.add_findings(document, problems);
        std::ranges::stable_sort(problems, {}, &Problem::span);
        problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
        std::ranges::stable_sort(problems, {}, &Problem::severity);
        problems.resize(std::min(problems.size(), kMostDiagnostics));
        Published& last = published_[document.uri];
        last.game = &game;
        const bool is_edited = std::exchange(last.version, document.version) != document.version && document.version;
        if (!is_edited && last.problems == problems) continue;
        send(document.uri, &document, problems);
        last.problems = std::move(problems);
    }
    std::erase_if(published_, [&](const auto& entry) {
        const bool is_gone = entry.second.game == &game && !present.contains(entry.first);
        if (is_gone) send(entry.first, nullptr, {});
        return is_gone;
    });
}

void Workspace::send(const std::string& uri, const Document* document, const std::vector<Problem>& problems) {
    Json params{{"uri", uri}, {"diagnostics", Json::array()}};
    if (document != nullptr && document->version) params["version"] = *document->version;
    for (const Problem& problem : document != nullptr ? std::span(problems) : std::span<const Problem>()) {
        params["diagnostics"].push_back({{"range", document->range(problem.span)},
                                         {"severity", static_cast<int>(problem.severity) + 1},
                                         {"code", problem.code},
                                         {"source", "emaki"},
                                         {"message", problem.message}});
    }
    notify_("textDocument/publishDiagnostics", std::move(params));
}

}  // namespace emaki::lsp
