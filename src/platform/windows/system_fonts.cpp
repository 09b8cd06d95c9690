#include "platform/system_fonts.h"

#include "platform/windows/win32.h"
// After windows.h.
#include <dwrite.h>
#include <wrl/client.h>

#include <cstdlib>
#include <vector>

#include "platform/folders.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

using Microsoft::WRL::ComPtr;

fs::path brought_fonts() { return program_file().parent_path() / "emaki" / "fonts"; }

/// The families that Windows itself prefers. Han characters differ between the languages that share them.
std::vector<const wchar_t*> usual_families(std::string_view language) {
    if (language == kEmojiLanguage) return {L"Segoe UI Emoji"};
    std::wstring tag = widened(language);
    if (tag.empty()) {
        tag.resize(LOCALE_NAME_MAX_LENGTH);
        GetUserDefaultLocaleName(tag.data(), LOCALE_NAME_MAX_LENGTH);
    }
    CharLowerW(tag.data());
    const bool is_traditional = tag.starts_with(L"zh-tw") || tag.starts_with(L"zh-hk");
    const wchar_t* han = tag.starts_with(L"ja")   ? L"Yu Gothic"
                         : tag.starts_with(L"ko") ? L"Malgun Gothic"
                         : is_traditional         ? L"Microsoft JhengHei"
                                                  : L"Microsoft YaHei";
    return {L"Segoe UI",      han,           L"Microsoft YaHei", L"Yu Gothic",
            L"Malgun Gothic", L"Nirmala UI", L"Leelawadee UI",   L"Segoe UI Symbol"};
}

std::optional<FontFile> file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 count = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    UINT32 length = 0;
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&count, &file)) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local)) || FAILED(local->GetFilePathLengthFromKey(key, key_size, &length)))
        return std::nullopt;
    std::wstring path(length, 0);
    if (FAILED(local->GetFilePathFromKey(key, key_size, path.data(), length + 1))) return std::nullopt;
    return FontFile{path, static_cast<int>(face->GetIndex())};
}

}  // namespace

struct SystemFonts::Session {
    Session() {
        if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory), &factory))) return;
        factory->GetSystemFontCollection(&installed);
        std::error_code failure;
        for (fs::directory_iterator at(brought_fonts(), failure), end; at != end; at.increment(failure))
            bring(at->path());
    }

    void bring(const fs::path& path) {
        ComPtr<IDWriteFontFile> file;
        ComPtr<IDWriteFontFace> face;
        BOOL is_font = FALSE;
        DWRITE_FONT_FILE_TYPE file_type{};
        DWRITE_FONT_FACE_TYPE face_type{};
        UINT32 faces = 0;
        if (SUCCEEDED(factory->CreateFontFileReference(path.c_str(), nullptr, &file)) &&
            SUCCEEDED(file->Analyze(&is_font, &file_type, &face_type, &faces)) && is_font != FALSE &&
            SUCCEEDED(
                factory->CreateFontFace(face_type, 1, file.GetAddressOf(), 0, DWRITE_FONT_SIMULATIONS_NONE, &face)))
            brought.emplace_back(path, face);
    }

    [[nodiscard]] std::optional<FontFile> in_family(UINT32 index, char32_t character) const {
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        BOOL has_it = FALSE;
        if (FAILED(installed->GetFontFamily(index, &family)) ||
            FAILED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                                DWRITE_FONT_STYLE_NORMAL, &font)) ||
            FAILED(font->HasCharacter(character, &has_it)) || has_it == FALSE)
            return std::nullopt;
        return file_of(*font.Get());
    }

    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> installed;
    std::vector<std::pair<fs::path, ComPtr<IDWriteFontFace>>> brought;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

SystemFonts::Session& SystemFonts::session() {
    if (!session_) session_ = std::make_unique<Session>();
    return *session_;
}

std::optional<fs::path> SystemFonts::find_installed(std::string_view file_name) {
    const auto under = [](const wchar_t* variable, const char* folder) {
        const wchar_t* root = _wgetenv(variable);
        return root != nullptr ? fs::path(root) / folder : brought_fonts();
    };
    for (const fs::path& folder :
         {brought_fonts(), under(L"WINDIR", "Fonts"), under(L"LOCALAPPDATA", "Microsoft/Windows/Fonts")}) {
        std::error_code unreadable;
        if (fs::is_regular_file(folder / utf8_path(file_name), unreadable)) return folder / utf8_path(file_name);
    }
    return std::nullopt;
}

std::optional<FontFile> SystemFonts::with_character(char32_t character, std::string_view language) {
    // Its bitmaps are of a kind that DirectWrite may refuse.
    if (const auto emoji = language == kEmojiLanguage ? find_installed("NotoColorEmoji.ttf") : std::nullopt)
        return FontFile{*emoji};
    const Session& fonts = session();
    for (const auto& [path, face] : fonts.brought) {
        const UINT32 code = character;
        UINT16 glyph = 0;
        if (language != kEmojiLanguage && SUCCEEDED(face->GetGlyphIndices(&code, 1, &glyph)) && glyph != 0)
            return FontFile{path};
    }
    if (!fonts.installed) return std::nullopt;
    for (const wchar_t* name : usual_families(language)) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        if (FAILED(fonts.installed->FindFamilyName(name, &index, &exists)) || exists == FALSE) continue;
        if (auto file = fonts.in_family(index, character)) return file;
    }
    for (UINT32 index = 0; index < fonts.installed->GetFontFamilyCount(); ++index) {
        if (auto file = fonts.in_family(index, character)) return file;
    }
    return std::nullopt;
}

}  // namespace emaki
