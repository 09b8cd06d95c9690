#pragma once

#include <filesystem>
#include <string>

// What the engine does otherwise when it runs in a web page.
namespace emaki {

[[nodiscard]] bool is_in_page();

/// Whether opening the file would not wait for a download. If it would, that download starts, and its end wakes
/// whatever waits for events.
bool request_file(const std::filesystem::path& file);

/// Calls one of the page's services and waits for it. Both ways the text is JSON. Throws where there is no page.
[[nodiscard]] std::string ask_page(const std::string& service, const std::string& arguments);

}  // namespace emaki
