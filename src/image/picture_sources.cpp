#include "image/picture_sources.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>

#include "files/game_files.h"
#include "image/decode.h"
#include "image/op.h"
#include "image/op_string.h"
#include "image/sparse.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kSubfolder = "images";

bool is_data(std::string_view key) { return key.starts_with(kDataKeyStart) && is_op_string(key); }

std::string read_start(const GameFile& file, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(file.open()->read(bytes.data(), static_cast<std::streamsize>(count)).gcount());
    return bytes;
}

}  // namespace

FileList joined(const FileList& first, const FileList& second) {
    if (!first || !second || first == second) return first ? first : second;
    std::vector<GameFile> files = *first;
    for (const GameFile& file : *second) {
        if (!contains(first, file)) files.push_back(file);
    }
    return std::make_shared<const std::vector<GameFile>>(std::move(files));
}

bool contains(const FileList& files, const GameFile& file) {
    return files && std::ranges::find(*files, file) != files->end();
}

std::string PictureSources::add_data(std::string bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    std::string key = fmt::format("{}{:016x}{:016x})", kDataKeyStart, hash.high64, hash.low64);
    const std::scoped_lock lock(mutex_);
    data_.try_emplace(key, std::move(bytes));
    return key;
}

PixelSize PictureSources::measure(std::string_view key, FileList& read) const {
    if (is_data(key)) return measure_picture(data(key));
    const GameFile file = locate(key, read);
    try {
        return measure_picture(read_start(file, 16 << 10));
    } catch (const ImageError&) {
        return measure_picture(file.read());  // Thumbnails and profiles may come before a JPEG's size.
    }
}

Surface PictureSources::decode(std::string_view key, const PixelPool& pool, FileList& read) const {
    if (is_data(key)) return made_sparse(decode_picture(data(key), pool));
    // A copy, not a mapping: the file may be cut short while it is decoded.
    return made_sparse(decode_picture(locate(key, read).read(), pool));
}

std::vector<PictureFile> PictureSources::files_of(std::string_view key) const {
    std::vector<PictureFile> found;
    collect_files(key, found);
    return found;
}

std::optional<PictureFile> PictureSources::find(std::string_view key) const {
    // The longest name wins, since a file's own name may hold a "?".
    for (std::size_t end = key.size(); end != std::string_view::npos && end > 0; end = key.rfind('?', end - 1)) {
        if (auto file = files_.find(key.substr(0, end), kSubfolder))
            return PictureFile{std::move(*file), end < key.size()};
    }
    return std::nullopt;
}

GameFile PictureSources::locate(std::string_view key, FileList& read) const {
    std::optional<PictureFile> found = find(key);
    if (!found) throw ImageError(Diagnostic{.code = codes::kMissingFile, .message = "there is no such file"});
    read = std::make_shared<const std::vector<GameFile>>(1, found->file);
    return std::move(found->file);
}

std::string_view PictureSources::data(std::string_view key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = data_.find(key);
    if (found == data_.end()) throw ImageError("im.Data has not been given these bytes since the game started");
    return found->second;
}

void PictureSources::collect_files(std::string_view key, std::vector<PictureFile>& found) const {
    const auto add = [&](const PictureFile& read) {
        const auto known = std::ranges::find(found, read.file, &PictureFile::file);
        (known == found.end() ? found.emplace_back(read) : *known).suffixed |= read.suffixed;
    };
    if (is_operation(key)) {
        std::vector<std::string> operands;
        try {
            operands = Op(key).operands();
        } catch (const ImageError&) {
            return;  // It reads nothing, and `resolve` tells why.
        }
        for (const std::string& operand : operands) collect_files(operand, found);
    } else if (is_data(key)) {
        return;
    } else if (const std::optional<PictureFile> file = find(key)) {
        add(*file);
    } else {
        const std::string_view name = key.substr(0, key.rfind('?'));
        for (const fs::path& folder : {files_.root(), files_.root() / kSubfolder}) {
            add({folder / utf8_path(name), name.size() < key.size()});
        }
    }
}

}  // namespace emaki
