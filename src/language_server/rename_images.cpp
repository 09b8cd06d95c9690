// The images that a renamed word is part of, and their files.
#include <algorithm>

#include "base/unicode.h"
#include "language_server/passage_builder.h"
#include "language_server/renaming.h"

namespace emaki::lsp {

std::vector<const ImageIndex::Image*> images_of(const Renaming& old) {
    const ImageIndex& images = old.project.images();
    std::vector<const ImageIndex::Image*> all = images.with_tag(old.tag());
    for (const ImageIndex::Image* side : images.with_tag("side")) {
        if (side->name.size() > 1 && side->name[1] == old.tag()) all.push_back(side);
    }
    std::erase_if(all, [&](const ImageIndex::Image* image) {
        return old.kind != Kind::tag && std::ranges::count(images.attributes_of(*image), old.word) == 0;
    });
    return all;
}

StringMap<std::string> image_files_of(const Renaming& old, const std::string& word) {
    StringMap<std::string> renamed;
    for (const ImageIndex::Image* image : images_of(old)) {
        // One that a script has defined anew gives its name to nothing.
        if (image->file.empty() || old.project.is_defined(old.symbols.find(Kind::image, join_image_name(image->name))))
            continue;
        if (word != lower_case(word)) refuse("the images that files make have no capitals in their names");
        const std::string lower = lower_case(image->file);
        WordFinder words(std::string_view(lower).substr(lower.rfind('/') + 1));
        if (old.kind == Kind::attribute) words.next(old.tag());
        const std::string_view at = words.next(old.word);
        if (at.empty() || lower.size() != image->file.size()) refuse("{} would need a new name", image->file);
        renamed[image->file] = std::string(image->file).replace(at.data() - lower.data(), at.size(), word);
    }
    return renamed;
}

void rename_image_files(const Renaming& old, const std::string& word, EditPlan& plan) {
    const StringMap<std::string> renamed = image_files_of(old, word);
    for (const std::string& file : old.project.file_names()) {
        const std::size_t start = file.starts_with("tl/") ? file.find('/', 3) + 1 : 0;
        if (const auto found = renamed.find(std::string_view(file).substr(start)); found != renamed.end())
            plan.rename_file(file, file.substr(0, start) + found->second);
    }
    old.project.each_mention([&](const Mention& mention) {
        if (old.symbols.kind(mention.occurrence->symbol) != Kind::picture) return;
        const auto found = renamed.find(old.project.file_of(mention.occurrence->symbol));
        if (found == renamed.end()) return;
        const std::string_view written = mention.document->text_of(mention.span());
        const std::string_view fresh = std::string_view(found->second).substr(found->second.rfind('/') + 1);
        plan.replace(*mention.document, mention.span(),
                     fmt::format("{}{}", written.substr(0, written.rfind('/') + 1), fresh));
    });
}

}  // namespace emaki::lsp
