#pragma once

#include <map>

#include "files/game_files.h"
#include "image/surface_cache.h"
#include "language_server/document.h"
#include "language_server/image_index.h"

namespace emaki::lsp {

/// A definition, where it stands now.
struct Found {
    Symbol symbol = 0;
    const Document* document = nullptr;
    const Definition* definition = nullptr;
    Span span;
};

/// An occurrence, where it stands now.
struct Mention {
    const Document* document = nullptr;
    const PlacedPassage* passage = nullptr;
    const Occurrence* occurrence = nullptr;

    [[nodiscard]] Span span() const { return occurrence->span.moved(passage->line); }
    /// All that have its span, itself among them.
    [[nodiscard]] std::span<const Occurrence> twins() const;
};

/// One game's scripts and files, with what they define. A script that is in no game is a project of its own.
class Project {
public:
    /// `folder` is the game's, or empty. `stock_documents` are the engine's scripts, and must outlive it.
    Project(Stock& stock, std::span<const Document> stock_documents, std::filesystem::path folder, Encoding encoding);

    [[nodiscard]] bool is_game() const { return files_ != nullptr; }
    /// These two are spelt as the editor spells them.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const std::filesystem::path& scripts_folder() const { return scripts_; }
    /// Only a game has these two.
    [[nodiscard]] const GameFiles& files() const { return *files_; }
    SurfaceCache& surfaces();
    [[nodiscard]] const std::vector<std::string>& file_names() const { return file_names_; }
    /// Of a name in file_names().
    [[nodiscard]] std::string uri_of_file(std::string_view name) const;
    /// The name in file_names() that a picture, a sound or a file stands for. Empty if there is none.
    const std::string& file_of(Symbol symbol);

    /// It stays as the editor has it until close().
    Document& open(const std::string& name, std::string uri, std::string text, int version);
    void close(const std::string& name);
    /// Lists the files again, and reads the scripts among `changed` and those that are new.
    void follow_disk(const std::vector<std::filesystem::path>& changed);
    /// Brings all below up to date with the documents. Returns whether any had changed.
    bool refresh();

    [[nodiscard]] std::map<std::string, Document>& documents() { return documents_; }
    /// The game's, then the engine's.
    [[nodiscard]] const std::vector<const Document*>& all_documents() const { return all_; }
    [[nodiscard]] Encoding encoding() const { return encoding_; }
    [[nodiscard]] const Grammar& grammar() const { return grammar_; }
    [[nodiscard]] const ImageIndex& images() const { return images_; }
    /// By symbol, and then the game's before the engine's.
    [[nodiscard]] const std::vector<Found>& definitions() const { return definitions_; }
    [[nodiscard]] std::span<const Found> definitions(Symbol symbol) const;
    /// The one that says most: a `define` or a `def` before an assignment. Null if there is none.
    [[nodiscard]] const Found* main_definition(Symbol symbol) const;
    [[nodiscard]] bool is_defined(Symbol symbol) const { return has_flag(symbol, kDefined); }
    [[nodiscard]] bool has_fact(Symbol symbol) const { return has_flag(symbol, kFact); }
    [[nodiscard]] bool has_fact(Kind kind, std::string_view name) const { return has_fact(symbols.find(kind, name)); }
    [[nodiscard]] std::vector<std::string_view> facts(Kind kind) const;
    /// Whether variables are kept under that name, as under `persistent`.
    [[nodiscard]] bool is_store(std::string_view name) const;

    /// What it stands for. An attribute after a speaker is that of the speaker's images.
    [[nodiscard]] Symbol resolve(const Occurrence& occurrence) const;
    /// The tag of a character's images, or "".
    [[nodiscard]] std::string tag_of(std::string_view speaker) const;
    /// Calls `visit(mention)` for every occurrence in all_documents().
    void each_mention(const std::function<void(const Mention&)>& visit) const;
    /// Those that cover a point, the most telling first.
    [[nodiscard]] std::vector<Mention> mentions_at(const Document& document, Point point) const;

    /// The images that the game had when its init code last ran, with the op strings of those that are pictures.
    void set_checked_images(StringMap<std::string> images);

    Stock& stock;
    SymbolTable& symbols;

private:
    enum Flag : std::uint8_t { kDefined = 1, kFact = 2 };

    [[nodiscard]] bool has_flag(Symbol symbol, Flag flag) const {
        return symbol < flags_.size() && (flags_[symbol] & flag) != 0;
    }
    [[nodiscard]] std::string document_name(std::string_view file) const;
    void read_from_disk(const std::string& file);
    void gather();
    [[nodiscard]] Symbol resolve_local_label(Symbol symbol) const;
    [[nodiscard]] Symbol resolve_attribute(const Occurrence& occurrence) const;
    [[nodiscard]] Symbol resolve_starred(Symbol symbol) const;

    std::span<const Document> stock_documents_;
    std::filesystem::path folder_;
    std::filesystem::path scripts_;
    Encoding encoding_;
    std::unique_ptr<GameFiles> files_;
    std::vector<std::string> file_names_;
    std::unordered_map<Symbol, std::string> found_files_;
    WorkerPool workers_{0};
    std::unique_ptr<SurfaceCache> surfaces_;
    std::map<std::string, Document> documents_;
    bool is_stale_ = true;
    Grammar grammar_;
    std::vector<const Document*> all_;
    std::vector<Found> definitions_;
    std::vector<std::uint8_t> flags_;  // By symbol.
    std::vector<std::string_view> starred_;
    ImageIndex images_;
};

}  // namespace emaki::lsp
