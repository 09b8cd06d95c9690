#pragma once

#include "language_server/project.h"

namespace emaki::lsp {

/// The key of a picture that stands for the image, or "". Of a layered image it is the first layer.
std::string picture_key(Project& project, const ImageName& name);

/// Markdown: a small copy of the picture, and its size. For one that cannot be made, why not.
std::string thumbnail(Project& project, const std::string& key);

/// Markdown that shows the text as it is.
std::string as_plain_markdown(std::string_view text);
std::string as_code_block(std::string_view code, std::string_view language);

}  // namespace emaki::lsp
