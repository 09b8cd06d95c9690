// In the place of MinGW's own, through which std::filesystem lists a folder, and which stop at 260 characters.
#include <dirent.h>

#include <cerrno>
#include <cwchar>
#include <memory>
#include <string>

#include "platform/windows/win32.h"

namespace {

struct Listing {
    HANDLE search = INVALID_HANDLE_VALUE;
    WIN32_FIND_DATAW found{};
    bool has_begun = false;
    _wdirent entry{};
};

}  // namespace

extern "C" {

_WDIR* _wopendir(const wchar_t* folder) {
    auto listing = std::make_unique<Listing>();
    listing->search = FindFirstFileW((std::wstring(folder) + L"\\*").c_str(), &listing->found);
    if (listing->search != INVALID_HANDLE_VALUE) return reinterpret_cast<_WDIR*>(listing.release());
    errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    return nullptr;
}

_wdirent* _wreaddir(_WDIR* handle) {
    Listing& listing = *reinterpret_cast<Listing*>(handle);
    if (listing.has_begun && FindNextFileW(listing.search, &listing.found) == FALSE) return nullptr;
    listing.has_begun = true;
    std::wcscpy(listing.entry.d_name, listing.found.cFileName);
    return &listing.entry;
}

int _wclosedir(_WDIR* handle) {
    const std::unique_ptr<Listing> listing(reinterpret_cast<Listing*>(handle));
    return FindClose(listing->search) != FALSE ? 0 : -1;
}
}
