#include "text/font_cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/errors.h"
#include "base/log.h"
#include "files/game_files.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace {

constexpr std::string_view kDefaultBoldFont = "DejaVuSans-Bold.ttf";
constexpr std::size_t kMaxFontBytes = std::size_t{256} << 20;
constexpr std::size_t kMaxSizedFonts = 256;
constexpr std::size_t kMaxVariations = 1024;

/// Takes the "N@" off `name` and returns N.
int take_collection_index(std::string_view& name) {
    std::uint16_t index = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), index);
    const auto digits = static_cast<std::size_t>(end - name.data());
    if (error != std::errc() || !name.substr(digits).starts_with('@')) return 0;
    name.remove_prefix(digits + 1);
    return index;
}

}  // namespace

FontCache::FontCache(const GameFiles& files, Log& log) : files_(files), log_(log) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library)) throw std::bad_alloc();
    freetype_.reset(library);
}

std::optional<GameFile> FontCache::find(std::string_view name) {
    take_collection_index(name);
    if (auto file = files_.find(name, "fonts")) return file;
    return system_.by_file_name(name);
}

void FontCache::forget_file(const GameFile& file) {
    // The old face stays, since text that has been laid out knows it by its id.
    std::erase_if(by_file_, [&](const auto& entry) { return entry.first.first == file; });
    forget_names();
}

void FontCache::define_group(std::string_view name, std::vector<FontRange> ranges) {
    groups_.insert_or_assign(std::string(name), std::move(ranges));
}

void FontCache::add_picture_font(PictureFont font) {
    faces_.push_back(std::make_unique<FontFace>(faces_.size(), std::move(font)));
    picture_faces_.insert(picture_faces_.begin(), faces_.back().get());
}

/// Of those with that name, the nearest in size, and then in manner.
FontFace* FontCache::picture_face(std::string_view name, const FontRequest& request) const {
    const auto nearest = std::ranges::min_element(picture_faces_, {}, [&](const FontFace* face) {
        const PictureFont& font = *face->pictures();
        return std::tuple(font.name != name, std::abs(font.size - request.size), font.bold != request.bold,
                          font.italic != request.italic);
    });
    return nearest != picture_faces_.end() && (*nearest)->pictures()->name == name ? *nearest : nullptr;
}

std::span<const FontRange> FontCache::group(std::string_view name) const {
    const auto found = groups_.find(name);
    return found == groups_.end() ? std::span<const FontRange>() : found->second;
}

FontFace& FontCache::open(const GameFile& file, int index, bool belongs_to_game) {
    FontFace*& face = by_file_[{file, index}];
    if (!face) {
        // A mapped file that its author overwrites would crash the game.
        auto bytes = belongs_to_game ? std::make_shared<std::string>(file.read(kMaxFontBytes)) : nullptr;
        faces_.push_back(std::make_unique<FontFace>(freetype_.get(), faces_.size(),
                                                    FontFile{file.disk_path().value_or(""), index}, std::move(bytes)));
        face = faces_.back().get();
    }
    return *face;
}

FontFace& FontCache::load(std::string_view name) {
    const int index = take_collection_index(name);
    if (const auto file = files_.find(name, "fonts")) return open(*file, index, /*belongs_to_game=*/true);
    if (const auto path = system_.by_file_name(name)) return open(*path, index, /*belongs_to_game=*/false);
    throw GameError(Diagnostic{.code = codes::kMissingFile, .message = "was not found"});
}

FontFace& FontCache::named_face(std::string_view name) {
    if (const auto found = by_name_.find(name); found != by_name_.end()) return *found->second;
    FontFace* face = nullptr;
    try {
        face = &load(name);
    } catch (const GameError& error) {
        const auto stand_in = system_.by_file_name(kDefaultFont);
        if (!stand_in) {
            throw GameError(
                error.reworded(fmt::format("The font '{}' {}, and DejaVu Sans is not installed.", name, error.what()),
                               codes::kBadFile, name));
        }
        log_.warn(error.reworded(fmt::format("The font '{}' {}. DejaVu Sans is shown instead.", name, error.what()),
                                 codes::kBadFile, name));
        face = &open(*stand_in, 0, /*belongs_to_game=*/false);
    }
    by_name_.emplace(name, face);
    return *face;
}

/// Clears `bold` if the font has a bold instance to use.
FontFace& FontCache::varied(FontFace& face, const FontRequest& request, bool& bold) {
    std::vector<FT_Fixed> coordinates;
    if (!request.instance.empty()) {
        coordinates = face.coordinates(request.instance, request.axis);
        if (coordinates.empty()) {
            log_.warn(Diagnostic{
                .code = codes::kBadFile,
                .message = fmt::format("The font '{}' has no instance '{}'.", request.name, request.instance)});
        }
    } else if (bold) {
        coordinates = face.coordinates("bold", request.axis);
        bold = coordinates.empty();
    }
    if (coordinates.empty()) coordinates = face.coordinates("regular", request.axis);
    if (coordinates.empty()) coordinates = face.coordinates({}, request.axis);
    const std::pair key(face.id(), coordinates);
    if (const auto found = variations_.find(key); found != variations_.end()) return *found->second;
    if (variations_.size() >= kMaxVariations) {
        log_.warn(fmt::format("Only {} settings of variable fonts can be used in one run.", kMaxVariations));
        return face;
    }
    faces_.push_back(face.varied(faces_.size(), std::move(coordinates)));
    return *(variations_[key] = faces_.back().get());
}

SizedFont& FontCache::sized(FontFace& face, const FontRequest& request, bool bold, bool italic) {
    FontFace& chosen = face.is_variable() ? varied(face, request, bold) : face;
    GlyphKey key;
    key.size_64ths = static_cast<std::uint32_t>(std::lround(request.size * 64));
    key.face = chosen.id();
    key.flags =
        (bold ? GlyphKey::kBold : 0) | (italic ? GlyphKey::kItalic : 0) | (request.antialias ? 0 : GlyphKey::kAliased);
    key.hinting = request.hinting;
    return sized_.try_emplace(key, chosen, key).first->second;
}

SizedFont& FontCache::sized(std::string_view name, const FontRequest& request) {
    if (FontFace* face = picture_face(name, request)) return sized(*face, request, /*bold=*/false, /*italic=*/false);
    for (const auto& [from, to] : replacements_) {
        if (from.bold == request.bold && from.italic == request.italic && from.font == name) {
            return sized(named_face(to.font), request, to.bold, to.italic);
        }
    }
    if (request.bold && !request.italic && name == kDefaultFont) {
        return sized(named_face(kDefaultBoldFont), request, /*bold=*/false, /*italic=*/false);
    }
    return sized(named_face(name), request, request.bold, request.italic);
}

FontFace* FontCache::game_face_with(char32_t character) {
    if (!game_faces_) {
        game_faces_.emplace();
        for (const std::string& name : files_.list()) {
            const std::optional<GameFile> file = is_font_file(name) ? files_.find(name) : std::nullopt;
            try {
                if (file) game_faces_->push_back(&open(*file, 0, /*belongs_to_game=*/true));
            } catch (const GameError&) {
                continue;  // It is told of where the game names it.
            }
        }
        // A font with few letters is mostly one of symbols or of ornaments.
        std::ranges::stable_sort(*game_faces_, std::greater(),
                                 [](const FontFace* face) { return face->freetype()->num_glyphs; });
    }
    const auto found =
        std::ranges::find_if(*game_faces_, [&](FontFace* face) { return face->glyph_of(character) != 0; });
    return found != game_faces_->end() ? *found : nullptr;
}

SizedFont* FontCache::fallback(char32_t character, std::string_view language, const FontRequest& request) {
    if (language != kEmojiLanguage) {
        SizedFont& usual = sized(kDefaultFont, request);
        if (usual.character(character).glyph != 0) return &usual;
    }
    const auto [entry, is_new] = fallbacks_.try_emplace({character, std::string(language)});
    if (is_new && language != kEmojiLanguage) entry->second = game_face_with(character);
    if (const auto file = is_new && !entry->second ? system_.with_character(character, language) : std::nullopt) {
        try {
            entry->second = &open(file->path, file->index, /*belongs_to_game=*/false);
        } catch (const GameError& error) {
            log_.warn(fmt::format("The system's font '{}' {}.", to_utf8(file->path), error.what()));
        }
    }
    return entry->second ? &sized(*entry->second, request, request.bold, request.italic) : nullptr;
}

void FontCache::trim() {
    if (sized_.size() > kMaxSizedFonts) sized_.clear();
}

}  // namespace emaki
