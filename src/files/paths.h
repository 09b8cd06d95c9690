#pragma once

#include <filesystem>
#include <string_view>

namespace emaki {

/// Whether `path`, which may be relative to `folder`, is that folder or lies below it. `folder` must be absolute.
/// Links are not followed.
[[nodiscard]] bool lies_inside(const std::filesystem::path& folder, const std::filesystem::path& path);

/// `folder / name`, or if that is missing, a file there whose name differs only by having capitals.
[[nodiscard]] std::filesystem::path in_any_case(const std::filesystem::path& folder, std::string_view name);

}  // namespace emaki
