#include "story/staging.h"

#include <algorithm>

#include "files/game_files.h"
#include "image/op_string.h"
#include "story/file_images.h"

namespace emaki {
namespace {

ImageName words_of(const Value& list) {
    ImageName name;
    for (const Value& word : list.items()) name.emplace_back(word.text());
    if (name.empty()) throw GameError("an image needs a name");
    return name;
}

}  // namespace

bool Staging::define_file_images() {
    // "a.png" may have given way to "a.webp".
    const auto is_free = [&](const Value* image) {
        const Description* known = image != nullptr ? image->description() : nullptr;
        if (known == nullptr || known->kind != NodeKind::kPicture) return image == nullptr;
        const std::string_view key = known->settings[Prop::picture].text();
        return key.starts_with("images/") && !stage_.files.find(key);
    };
    bool any = false;
    for (const auto& [name, file] : file_images(stage_.files.list())) {
        if (!is_free(stage_.images.find(join_image_name(name)))) continue;
        Description picture{NodeKind::kPicture};
        picture.settings.set(Prop::picture, file_key(file));
        stage_.images.define(name, std::move(picture));
        any = true;
    }
    return any;
}

std::string Staging::layer_of(std::string_view tag) const {
    for (const std::string& layer : sticky_layers) {
        if (interaction_loop_.scene().find(layer, tag)) return layer;
    }
    auto usual = tag_layers.find(tag);
    if (usual == tag_layers.end()) usual = tag_layers.find("");
    return usual != tag_layers.end() ? usual->second : "master";
}

std::optional<ImageName> Staging::choose(const ImageName& name, std::string_view tag, std::string_view layer) const {
    if (tag.empty()) tag = name.front();
    const ShownPtr old = interaction_loop_.scene().find(layer.empty() ? layer_of(tag) : layer, tag);
    const Value adjusted = hooks_.adjust_attributes(name, !old);
    return stage_.images.choose(words_of(adjusted[0]), old ? old->name : words_of(adjusted[1]));
}

void Staging::show(ShowRequest request) {
    if (request.name.empty()) throw GameError("an image needs a name");
    Shown thing{.tag = request.tag.empty() ? request.name.front() : request.tag,
                .name = request.name,
                .what = std::move(request.what),
                .at_list = std::move(request.at_list)};
    const std::string layer = request.layer.empty() ? layer_of(thing.tag) : request.layer;
    const ShownPtr old = interaction_loop_.scene().find(layer, thing.tag);
    if (old && !thing.at_list.empty())
        thing.inherited = interaction_loop_.presented().legacy(*old, interaction_loop_.default_transform);
    if (thing.what.is_none()) {
        const auto chosen = choose(request.name, thing.tag, layer);
        // A tag alone moves what `show expression` or `as` put there.
        const bool moves_old = !chosen && old && request.name.size() == 1;
        if (moves_old || chosen) thing.name = moves_old ? old->name : *chosen;
        thing.what = moves_old ? old->what : Value(join_image_name(thing.name));
    }
    if (!interaction_loop_.scene().find(layer, thing.tag)) {
        const Value usual = hooks_.tag_defaults(thing.tag);
        if (thing.at_list.empty()) thing.at_list.assign(usual[0].items().begin(), usual[0].items().end());
        if (!request.zorder) request.zorder = usual[1].number();
    }
    shown_names_.insert(thing.name);
    interaction_loop_.scene().show(layer, std::move(thing), request.zorder, request.behind);
    interaction_loop_.restart();
}

void Staging::transform_layer(std::string_view layer, std::vector<Value> at_list, bool camera, bool reset) {
    const LayerTransforms old =
        camera ? interaction_loop_.scene().layer(layer).camera : interaction_loop_.scene().layer(layer).shown_at;
    Value inherited = reset || at_list.empty() ? Value() : interaction_loop_.presented().legacy(old);
    interaction_loop_.scene().transform_layer(layer, std::move(at_list), std::move(inherited), camera);
    interaction_loop_.restart();
}

void Staging::hide(std::string_view tag, std::string_view layer) {
    interaction_loop_.scene().hide(layer.empty() ? layer_of(tag) : layer, tag);
    interaction_loop_.restart();
}

}  // namespace emaki
