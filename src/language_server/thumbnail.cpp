#include "language_server/thumbnail.h"

#include <fmt/core.h>

#include <algorithm>

#include "image/encode.h"
#include "image/op_string.h"

namespace emaki::lsp {

std::string picture_key(Project& project, const ImageName& wanted) {
    constexpr int kMostAliases = 8;
    ImageName name = wanted;
    for (int step = 0; step < kMostAliases && project.is_game(); ++step) {
        const std::vector<const ImageIndex::Image*> images = project.images().matches(name);
        if (images.empty()) break;
        const ImageIndex::Image& image = *images.front();
        if (image.definition == nullptr) return image.file.empty() ? image.key : file_key(image.file);
        if (image.definition->is_layered) {
            const std::vector<std::string> tags = project.images().tags();
            const std::string ending = name.size() > 1 ? '_' + name.back() : "";
            const auto layer = std::ranges::find_if(tags, [&](const std::string& tag) {
                return tag.starts_with(name.front() + '_') && tag.ends_with(ending);
            });
            if (layer == tags.end()) break;
            name = {*layer};
            continue;
        }
        std::string text = project.stock.hooks.picture_of(image.definition->detail);
        if (text.starts_with('#')) break;
        if (text.find_first_of(".|") != std::string::npos) return text;
        name = split_image_name(text);
    }
    return {};
}

std::string thumbnail(Project& project, const std::string& key) {
    constexpr int kLongestSide = 320;
    // Editors cut a hover short at about 100,000 characters.
    constexpr std::size_t kMostBytes = 60'000;
    try {
        SurfaceCache& surfaces = project.surfaces();
        const PixelSize size = surfaces.size_of(key);
        if (size.width == 0 || size.height == 0) return {};
        std::string bytes;
        bool is_opaque = false;
        for (int side = kLongestSide; bytes.empty() || bytes.size() > kMostBytes; side = side * 3 / 4) {
            const double ratio = std::min(1.0, static_cast<double>(side) / std::max(size.width, size.height));
            const auto scaled = [&](int length) { return std::max(1, static_cast<int>(length * ratio)); };
            const SurfacePtr small = surfaces.resolve(
                fmt::format("scale|{}|{}|{}", operand_text(key), scaled(size.width), scaled(size.height)));
            bytes = encode_png(*small);
            is_opaque = small->opaque && bytes.size() > kMostBytes;
            if (is_opaque) bytes = encode_jpeg(*small, 85);
        }
        surfaces.trim();
        return fmt::format("![](data:image/{};base64,{})\n\n{} × {}", is_opaque ? "jpeg" : "png",
                           project.stock.hooks.base64_of(Object::bytes(bytes)), size.width, size.height);
    } catch (const GameError& error) {
        return as_plain_markdown(error.what());
    }
}

std::string as_plain_markdown(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        if (std::string_view("\\`*_[]()<>#!|~&:").find(byte) != std::string_view::npos) escaped += '\\';
        escaped += byte;
    }
    return escaped;
}

std::string as_code_block(std::string_view code, std::string_view language) {
    std::string fence = "```";
    while (code.find(fence) != std::string_view::npos) fence += '`';
    return fmt::format("{0}{1}\n{2}\n{0}", fence, language, code);
}

}  // namespace emaki::lsp
