#include "language_server/project.h"

#include <fmt/core.h>

#include <algorithm>

#include "language_server/lexical.h"
#include "language_server/media.h"
#include "language_server/passage_builder.h"
#include "platform/utf8_path.h"
#include "script/script_names.h"

namespace emaki::lsp {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kThumbnailCacheBytes = std::size_t{64} << 20;

bool is_code_file(std::string_view name) {
    return is_script(name) || name.ends_with(".rpym") ||
           (name.ends_with(".py") && !name.starts_with("python-packages/"));
}

/// The word or the string that follows `keyword=` in a call.
std::string_view keyword_value(std::string_view call, std::string_view keyword) {
    std::string_view value;
    int matched = 0;
    each_lexeme(call, [&](Lexeme lexeme, std::string_view piece) {
        if (matched == 2 && value.empty()) value = lexeme == Lexeme::string ? first_string_body(piece) : piece;
        matched = piece == keyword ? 1 : piece == "=" && matched == 1 ? 2 : 0;
    });
    return value == "None" ? "" : value;
}

}  // namespace

std::span<const Occurrence> Mention::twins() const {
    const std::vector<Occurrence>& all = passage->passage->occurrences;
    return {std::ranges::lower_bound(all, occurrence->span, {}, &Occurrence::span),
            std::ranges::upper_bound(all, occurrence->span, {}, &Occurrence::span)};
}

Project::Project(Stock& stock, std::span<const Document> stock_documents, fs::path folder, Encoding encoding)
    : stock(stock),
      symbols(stock.symbols),
      stock_documents_(stock_documents),
      folder_(std::move(folder)),
      encoding_(encoding) {
    if (folder_.empty()) return;
    scripts_ = fs::is_directory(folder_ / "game") ? folder_ / "game" : folder_;
    files_ = std::make_unique<GameFiles>(scripts_);
    follow_disk({});
}

SurfaceCache& Project::surfaces() {
    if (!surfaces_) surfaces_ = std::make_unique<SurfaceCache>(*files_, workers_, kThumbnailCacheBytes);
    return *surfaces_;
}

std::string Project::document_name(std::string_view file) const {
    return fmt::format("{}{}", scripts_ == folder_ ? "" : "game/", file);
}

std::string Project::uri_of_file(std::string_view name) const {
    return stock.hooks.uri_of_path(scripts_ / utf8_path(name));
}

const std::string& Project::file_of(Symbol symbol) {
    const auto [entry, is_new] = found_files_.try_emplace(symbol);
    if (!is_new || !is_game()) return entry->second;
    const std::string_view name = symbols.name(symbol);
    std::optional<GameFile> file = files_->find(name, folder_of(symbols.kind(symbol)));
    if (!file) file = files_->find(name.substr(0, name.rfind('?')), folder_of(symbols.kind(symbol)));
    if (file) entry->second = file->name();
    return entry->second;
}

void Project::read_from_disk(const std::string& file) {
    const std::string name = document_name(file);
    const auto known = documents_.find(name);
    if (known != documents_.end() && known->second.version) return;
    const std::optional<GameFile> found = files_->find(file);
    std::string text;
    try {
        if (found) text = without_bom(found->read(max_script_bytes));
    } catch (const GameError&) {
        text.assign(1, '\0');  // No script holds this, so the file counts as unread.
    }
    if (known != documents_.end()) return known->second.set_text(std::move(text));
    documents_.try_emplace(name, name, found && found->disk_path() ? uri_of_file(file) : "", std::move(text),
                           encoding_);
}

void Project::follow_disk(const std::vector<fs::path>& changed) {
    if (!is_game()) return;
    if (!changed.empty()) files_->rescan();
    file_names_ = files_->list();
    found_files_.clear();
    surfaces_.reset();
    images_.set_files(file_names_);
    StringSet edited;
    for (const fs::path& path : changed) edited.insert(to_utf8(path.lexically_relative(scripts_)));
    StringSet present;
    for (const std::string& file : file_names_) {
        if (!is_code_file(file)) continue;
        const std::string& name = *present.insert(document_name(file)).first;
        if (edited.contains(file) || !documents_.contains(name)) read_from_disk(file);
    }
    std::erase_if(documents_,
                  [&](const auto& entry) { return !entry.second.version && !present.contains(entry.first); });
    is_stale_ = true;
}

Document& Project::open(const std::string& name, std::string uri, std::string text, int version) {
    Document& document = documents_.try_emplace(name, name, "", "", encoding_).first->second;
    document.uri = std::move(uri);
    document.version = version;
    document.set_text(std::move(text));
    is_stale_ = true;
    return document;
}

void Project::close(const std::string& name) {
    documents_.at(name).version.reset();
    follow_disk({folder_ / utf8_path(name)});
}

void Project::set_checked_images(StringMap<std::string> images) {
    images_.set_checked(std::move(images));
    is_stale_ = true;
}

bool Project::refresh() {
    for (auto& [name, document] : documents_) is_stale_ = document.refresh(stock, grammar_) || is_stale_;
    if (!std::exchange(is_stale_, false)) return false;
    gather();
    const std::vector<std::string_view> added = facts(Kind::grammar);
    if (std::set<std::string> additions(added.begin(), added.end()); additions != grammar_.additions) {
        grammar_ = Grammar(std::move(additions));
        for (auto& [name, document] : documents_) document.refresh(stock, grammar_, true);
        gather();
    }
    return true;
}

void Project::gather() {
    all_.clear();
    for (const auto& [name, document] : documents_) all_.push_back(&document);
    for (const Document& document : stock_documents_) all_.push_back(&document);
    definitions_.clear();
    flags_.assign(symbols.size(), 0);
    for (const Document* document : all_) {
        for (const auto& [line, key, passage] : document->passages()) {
            for (const Definition& one : passage->definitions) {
                definitions_.push_back({one.symbol, document, &one, one.span.moved(line)});
                flags_[one.symbol] |= kDefined;
            }
            // What the engine's scripts work out is never a game's name.
            for (const Symbol fact : passage->facts) {
                const Kind kind = symbols.kind(fact);
                if (!document->is_stock || (kind != Kind::open && kind != Kind::computed && kind != Kind::excused))
                    flags_[fact] |= kFact;
            }
        }
    }
    std::ranges::stable_sort(definitions_, {}, &Found::symbol);
    starred_ = facts(Kind::starred);
    images_.begin_scripts(stock.engine.stage.images.names());
    for (const Found& found : definitions_) {
        if (found.definition->sort == Sort::image) images_.add(symbols.name(found.symbol), *found.definition);
    }
}

std::span<const Found> Project::definitions(Symbol symbol) const {
    return {std::ranges::lower_bound(definitions_, symbol, {}, &Found::symbol),
            std::ranges::upper_bound(definitions_, symbol, {}, &Found::symbol)};
}

const Found* Project::main_definition(Symbol symbol) const {
    const std::span<const Found> all = definitions(symbol);
    const auto declared =
        std::ranges::find_if(all, [](const Found& one) { return one.definition->sort > Sort::parameter; });
    return declared != all.end() ? &*declared : all.empty() ? nullptr : &all.front();
}

std::vector<std::string_view> Project::facts(Kind kind) const {
    std::vector<std::string_view> names;
    for (Symbol symbol = 0; symbol < flags_.size(); ++symbol) {
        if (has_fact(symbol) && symbols.kind(symbol) == kind) names.push_back(symbols.name(symbol));
    }
    return names;
}

bool Project::is_store(std::string_view name) const {
    if (has_fact(Kind::store, name)) return true;
    const std::string_view root = name.substr(0, name.find('.'));
    if (is_defined(symbols.find(Kind::variable, root))) return false;
    const EngineName* stock_name = stock.find_name(root);
    return stock_name != nullptr && stock_name->sort == Sort::store;
}

/// ".end" in a string, if only one global label has such a local one.
Symbol Project::resolve_local_label(Symbol symbol) const {
    Symbol meant = symbol;
    for (const Found& found : definitions_) {
        if (found.definition->sort != Sort::label || !symbols.name(found.symbol).ends_with(symbols.name(symbol)))
            continue;
        if (meant != symbol) return symbol;
        meant = found.symbol;
    }
    return meant;
}

/// "shop.stock" is a variable if `shop` is a store, or a name that one was imported by.
Symbol Project::resolve_attribute(const Occurrence& occurrence) const {
    const std::string_view name = symbols.name(occurrence.symbol);
    if (is_store(owner_part(name))) return occurrence.symbol;
    const Found* owner = main_definition(symbols.find(Kind::variable, owner_part(name)));
    if (owner == nullptr || owner->definition->sort != Sort::imported) return occurrence.fallback;
    const std::string& store = owner->definition->detail;
    if (store == "store") return symbols.get(Kind::variable, last_part(name));
    return has_fact(Kind::store, store) ? symbols.get(Kind::variable, fmt::format("{}.{}", store, last_part(name)))
                                        : occurrence.fallback;
}

Symbol Project::resolve_starred(Symbol symbol) const {
    if (starred_.empty() || symbols.kind(symbol) != Kind::variable || is_defined(symbol)) return symbol;
    for (const std::string_view store : starred_) {
        const Symbol other = symbols.find(Kind::variable, fmt::format("{}.{}", store, symbols.name(symbol)));
        if (is_defined(other)) return other;
    }
    return symbol;
}

Symbol Project::resolve(const Occurrence& occurrence) const {
    const Symbol symbol = occurrence.symbol;
    if (symbols.kind(symbol) == Kind::spoken) {
        const std::string tag = tag_of(owner_part(symbols.name(symbol)));
        return tag.empty() ? symbol
                           : symbols.get(Kind::attribute, fmt::format("{} {}", tag, last_part(symbols.name(symbol))));
    }
    if (symbols.kind(symbol) == Kind::label && symbols.name(symbol).starts_with('.'))
        return resolve_local_label(symbol);
    if (occurrence.fallback == 0) return resolve_starred(symbol);
    const Kind other = symbols.kind(occurrence.fallback);
    if (other == Kind::member) return resolve_attribute(occurrence);
    if (is_defined(symbol)) return symbol;
    // A sound's file gives it a name in `audio`.
    const bool stays = other == Kind::label || symbols.name(symbol).starts_with("audio.");
    return stays && !is_defined(occurrence.fallback) ? symbol : resolve_starred(occurrence.fallback);
}

std::string Project::tag_of(std::string_view speaker) const {
    constexpr int kMostKinds = 8;
    for (int step = 0; step < kMostKinds && !speaker.empty(); ++step) {
        const Found* found = main_definition(symbols.find(Kind::variable, fmt::format("character.{}", speaker)));
        if (found == nullptr) found = main_definition(symbols.find(Kind::variable, speaker));
        if (found == nullptr || found->definition->sort != Sort::character) break;
        if (const std::string_view tag = keyword_value(found->definition->detail, "image"); !tag.empty())
            return std::string(tag);
        speaker = keyword_value(found->definition->detail, "kind");
    }
    return {};
}

void Project::each_mention(const std::function<void(const Mention&)>& visit) const {
    for (const Document* document : all_) {
        for (const PlacedPassage& placed : document->passages()) {
            for (const Occurrence& occurrence : placed.passage->occurrences) visit({document, &placed, &occurrence});
        }
    }
}

std::vector<Mention> Project::mentions_at(const Document& document, Point point) const {
    std::vector<Mention> found;
    const PlacedPassage* placed = document.passage_at(point.line);
    if (placed == nullptr) return found;
    for (const Occurrence& one : placed->passage->occurrences) {
        const Span span = one.span.moved(placed->line);
        if (span.line == point.line && span.column <= point.column && point.column <= span.column + span.length)
            found.push_back({&document, placed, &one});
    }
    std::ranges::stable_sort(found, std::greater(), [&](const Mention& one) {
        const Kind kind = symbols.kind(one.occurrence->symbol);
        return std::tuple(kind != Kind::string, kind == Kind::image, one.occurrence->defines);
    });
    return found;
}

}  // namespace emaki::lsp
