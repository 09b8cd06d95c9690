#pragma once

#include <stdexcept>
#include <string_view>

namespace emaki {

/// In the system's own words.
class LibraryError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A library that is loaded as the program runs, and stays until it ends.
class SharedLibrary {
public:
    /// ("avutil", 57) is libavutil.so.57 on Linux. Throws LibraryError.
    SharedLibrary(std::string_view name, int major_version);

    /// Throws LibraryError if there is none of that name.
    template <class Function>
    [[nodiscard]] Function* function(const char* name) const {
        return reinterpret_cast<Function*>(address_of(name));
    }

private:
    [[nodiscard]] void* address_of(const char* name) const;

    void* handle_;
};

}  // namespace emaki
