#include "language_server/server.h"

#include "language_server/requests.h"
#include "language_server/transport.h"
#include "language_server/workspace.h"
#include "platform/utf8_path.h"

namespace emaki::lsp {
namespace {

using namespace std::chrono_literals;

/// Null if any step of the path is missing.
const Json& optional_at(const Json& json, const char* pointer) {
    static const Json missing;
    const Json::json_pointer path(pointer);
    return json.contains(path) ? json[path] : missing;
}

const StringMap<Json (*)(const Request&)>& document_requests() {
    static const StringMap<Json (*)(const Request&)> table{
        {"textDocument/completion", completion},
        {"textDocument/signatureHelp", signature_help},
        {"textDocument/hover", hover},
        {"textDocument/definition", definition},
        {"textDocument/references", references},
        {"textDocument/documentHighlight", document_highlight},
        {"textDocument/prepareRename", prepare_rename},
        {"textDocument/rename", rename},
        {"textDocument/codeAction", code_action},
        {"textDocument/documentSymbol", document_symbol},
        {"textDocument/foldingRange", folding_range},
        {"textDocument/semanticTokens/full", semantic_tokens},
        {"textDocument/semanticTokens/range", semantic_tokens},
        {"textDocument/documentColor", document_color},
        {"textDocument/colorPresentation", color_presentation},
    };
    return table;
}

Json capabilities(const std::string& encoding) {
    Json all = Json::parse(R"({
        "textDocumentSync": {"openClose": true, "change": 2, "save": {"includeText": false}},
        "completionProvider": {"triggerCharacters": [".", "\"", "'", "[", "{", "/", "=", ":", "("]},
        "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
        "hoverProvider": true, "definitionProvider": true, "referencesProvider": true,
        "documentHighlightProvider": true, "renameProvider": {"prepareProvider": true},
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
        "documentSymbolProvider": true, "workspaceSymbolProvider": true, "foldingRangeProvider": true,
        "colorProvider": true,
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
    })");
    all["semanticTokensProvider"] = {{"legend", semantic_legend()}, {"full", true}, {"range", true}};
    all["positionEncoding"] = encoding;
    return all;
}

class Server {
public:
    Server(const Engine& engine, std::filesystem::path resources) : stock_(engine), resources_(std::move(resources)) {}

    int run() {
        while (!transport_.has_ended()) {
            std::optional<Transport::Incoming> incoming =
                transport_.next(3ms);  // A completion follows its keystroke at once.
            if (!incoming) {
                catch_up();
                incoming = transport_.next(workspace_ && workspace_->is_checking() ? 20ms : 1000ms);
            }
            if (incoming) take(*incoming);
        }
        return is_shut_down_ ? 0 : 1;
    }

private:
    /// The error, or null if `work` ran to its end.
    static Json attempt(const std::function<void()>& work) {
        const auto error = [](auto code, const std::string& message) {
            return Json{{"code", static_cast<int>(code)}, {"message", message}};
        };
        try {
            work();
            return nullptr;
        } catch (const RequestError& problem) {
            return error(problem.code, problem.what());
        } catch (const Json::exception& problem) {
            return error(ErrorCode::invalid_params, problem.what());
        } catch (const PythonError& problem) {
            return error(ErrorCode::internal_error, problem.exception().repr());
        } catch (const std::exception& problem) {
            return error(ErrorCode::internal_error, problem.what());
        }
    }

    void notify(const char* method, Json params) const {
        transport_.send({{"method", method}, {"params", std::move(params)}});
    }

    void log(const Json& error) const {
        if (!error.is_null()) notify("window/logMessage", {{"type", 1}, {"message", error["message"]}});
    }

    void catch_up() {
        if (workspace_ && !is_shut_down_) log(attempt([&] { workspace_->catch_up(); }));
    }

    void take(const Transport::Incoming& incoming) {
        const Json& message = incoming.message;
        const Json& id = optional_at(message, "/id");
        const Json& method = optional_at(message, "/method");
        const Json& params = optional_at(message, "/params");
        const bool has_id = id.is_number_integer() || id.is_string();
        if (method.is_string() && !message.contains("id")) {
            if (workspace_ && !is_shut_down_) log(attempt([&] { notification(method, params); }));
            return;
        }
        if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
        Json result;
        const Json error = attempt([&] {
            if (!incoming.problem.empty()) throw RequestError(ErrorCode::parse_error, incoming.problem);
            if (!method.is_string() || !has_id)
                throw RequestError(ErrorCode::invalid_request, "a request needs a method and an id");
            result = request(method, params);
        });
        Json reply{{"id", has_id ? id : Json()}};
        error.is_null() ? reply["result"] = std::move(result) : reply["error"] = error;
        transport_.send(std::move(reply));
    }

    Json initialize(const Json& params) {
        if (workspace_) throw RequestError(ErrorCode::invalid_request, "the server is initialized already");
        const StringMap<Encoding> encodings{
            {"utf-8", Encoding::utf8}, {"utf-16", Encoding::utf16}, {"utf-32", Encoding::utf32}};
        std::string encoding;
        for (const Json& offered : optional_at(params, "/capabilities/general/positionEncodings")) {
            if (encoding.empty() && encodings.contains(offered.get<std::string>())) encoding = offered;
        }
        if (encoding.empty()) encoding = "utf-16";
        const Json& edits = optional_at(params, "/capabilities/workspace/workspaceEdit");
        const Json& operations = optional_at(edits, "/resourceOperations");
        client_.renames_files = std::find(operations.begin(), operations.end(), "rename") != operations.end();
        client_.document_changes = optional_at(edits, "/documentChanges") == true || client_.renames_files;
        client_.confirms_edits = client_.document_changes && optional_at(edits, "/changeAnnotationSupport").is_object();
        client_.nests_symbols =
            optional_at(params, "/capabilities/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true;
        workspace_.emplace(
            stock_, resources_, encodings.at(encoding),
            [this](const char* method, Json sent) { notify(method, std::move(sent)); }, [this] { transport_.wake(); });
        workspace_->set_trusted(optional_at(params, "/initializationOptions/trusted") == true);
        log(attempt([&] {
            const Json& folders = optional_at(params, "/workspaceFolders");
            for (const Json& folder : folders) workspace_->add_folder(folder.at("uri"));
            if (!folders.empty()) return;
            if (const Json& uri = optional_at(params, "/rootUri"); uri.is_string()) return workspace_->add_folder(uri);
            if (const Json& path = optional_at(params, "/rootPath"); path.is_string())
                workspace_->add_folder(stock_.hooks.uri_of_path(utf8_path(path.get<std::string>())));
        }));
        return {{"capabilities", capabilities(encoding)},
                {"serverInfo", {{"name", "emaki"}, {"version", EMAKI_VERSION}}}};
    }

    Json request(const std::string& method, const Json& params) {
        if (method == "initialize") return initialize(params);
        if (!workspace_) throw RequestError(ErrorCode::not_initialized, "the first request must be initialize");
        if (is_shut_down_) throw RequestError(ErrorCode::invalid_request, "the server is shut down");
        // These two come while the author types, and must not wait.
        if (method != "textDocument/completion" && method != "textDocument/signatureHelp") catch_up();
        if (const auto known = document_requests().find(method); known != document_requests().end()) {
            const auto [game, document] = workspace_->find(params.at("textDocument").at("uri"));
            return game != nullptr ? known->second({game->project, *document, params, client_}) : Json();
        }
        if (method == "shutdown") {
            is_shut_down_ = true;
            workspace_->set_trusted(false);
            return nullptr;
        }
        if (method == "emaki/place") {
            const auto [game, document] = workspace_->find(params.at("uri"));
            if (game == nullptr || !game->project.is_game()) return nullptr;
            return {{"folder", to_utf8(game->project.folder())}, {"file", document->name()}};
        }
        return request_of_games(method, params);
    }

    Json request_of_games(const std::string& method, const Json& params) {
        if (method != "workspace/symbol" && method != "emaki/games" && method != "emaki/tests" &&
            method != "emaki/graph")
            throw RequestError(ErrorCode::method_not_found, "there is no method " + method);
        Json found = Json::array();
        for (Workspace::Game& game : workspace_->games()) {
            Project& project = game.project;
            if (method == "workspace/symbol") workspace_symbols(project, params.at("query").get<std::string>(), found);
            if (!project.is_game()) continue;
            if (method == "emaki/games") found.push_back({{"folder", to_utf8(project.folder())}});
            if (method == "emaki/tests") list_tests(project, found);
            if (method == "emaki/graph" && params.at("folder") == to_utf8(project.folder()))
                return story_graph(project);
        }
        if (method == "emaki/graph") throw RequestError(ErrorCode::invalid_params, "no game is open in that folder");
        return found;
    }

    void notification(const std::string& method, const Json& params) {
        const Json& document = optional_at(params, "/textDocument");
        if (method == "textDocument/didOpen") {
            workspace_->open(document.at("uri"), document.at("text"), document.value("version", 0));
        } else if (method == "textDocument/didChange") {
            workspace_->change(document.at("uri"), params.at("contentChanges"), document.value("version", 0));
        } else if (method == "textDocument/didSave") {
            workspace_->save(document.at("uri"));
        } else if (method == "textDocument/didClose") {
            workspace_->close(document.at("uri"));
        } else if (method == "workspace/didChangeWatchedFiles") {
            for (const Json& change : params.at("changes")) workspace_->touch(change.at("uri"));
        } else if (method == "workspace/didChangeWorkspaceFolders") {
            for (const Json& folder : params.at("event").at("removed")) workspace_->remove_folder(folder.at("uri"));
            for (const Json& folder : params.at("event").at("added")) workspace_->add_folder(folder.at("uri"));
        } else if (method == "workspace/didChangeConfiguration") {
            if (const Json& trusted = optional_at(params, "/settings/emaki/trusted"); trusted.is_boolean())
                workspace_->set_trusted(trusted);
        }
    }

    Stock stock_;
    std::filesystem::path resources_;
    Transport transport_;
    ClientAbilities client_;
    std::optional<Workspace> workspace_;
    bool is_shut_down_ = false;
};

}  // namespace

int serve(const Engine& engine, const std::filesystem::path& resources) { return Server(engine, resources).run(); }

}  // namespace emaki::lsp
