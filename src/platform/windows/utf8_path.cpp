#include "platform/utf8_path.h"

#include <algorithm>

#include "platform/windows/win32.h"

namespace emaki {

std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrowed(std::wstring_view text) {
    std::string bytes(3 * text.size(), 0);
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

std::string to_utf8(const std::filesystem::path& path) {
    std::string text = narrowed(path.native());
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::filesystem::path utf8_path(std::string_view text) { return widened(text); }

}  // namespace emaki
