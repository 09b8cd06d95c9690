#include "analysis/assets.h"

#include <fmt/format.h>

#include <algorithm>

#include "audio/system_decoders.h"
#include "audio/track_name.h"
#include "base/unicode.h"
#include "files/game_files.h"
#include "image/decode.h"
#include "image/op.h"
#include "image/op_string.h"
#include "image/surface_cache.h"
#include "platform/utf8_path.h"
#include "scene/slot.h"
#include "text/font_library.h"

namespace emaki {
namespace {

constexpr int kDeepestLook = 40;
constexpr std::size_t kSparePixelBytes = std::size_t{64} << 20;

bool has_word(const ImageName& name, std::string_view word) {
    return std::find(name.begin() + 1, name.end(), word) != name.end();
}

}  // namespace

AssetChecker::AssetChecker(Inspection& inspection) : inspection_(inspection), stage_(inspection.engine.stage) {
    inspection.excuse(NameKind::tag, "text");  // Of `show text`, which needs no definition.
    for (const std::string& text : stage_.images.names()) {
        ImageName name = split_image_name(text);
        inspection.excuse(NameKind::tag, name.front());
        by_tag_[name.front()].push_back(std::move(name));
    }
}

void AssetChecker::displayable(const Value& value, const Place& place, int depth) {
    // What brackets stand for is known only in play.
    const bool dynamic = value.text().find('[') != std::string_view::npos && !is_op_string(value.text());
    if (dynamic && depth <= kDeepestLook) by_state(value.text(), place, depth);
    if (depth > kDeepestLook || value.is_none() || dynamic || value.is(Value::Type::kList)) return;
    if (value.foreign() != nullptr) return parts(value, place, depth);
    if (value.is(Value::Type::kString) && !stage_.images.resolve(value.text()).is_none()) {
        first_shown_.emplace_back(value.text(), place);
        return;
    }
    const Value resolved = resolve_displayable(stage_, value);
    const Description* description = resolved.description();
    if (description == nullptr) return;
    if (description->kind == NodeKind::kPicture) {
        const std::string_view key = description->settings[Prop::picture].text();
        if (description->settings[Prop::text].is_none())
            return picture(stage_.oversampling.choose(stage_.files, key), place);
        return inspection_.doubt(NameKind::image, key, place);
    }
    settings(description->settings, place, depth);
    if (description->kind == NodeKind::kDynamic || description->kind == NodeKind::kMovie)
        parts(description->settings[Prop::source], place, depth);
    for (const Value& child : description->children) displayable(child, place, depth + 1);
}

/// A name whose only field is `[prefix_]` must give a picture for some state.
void AssetChecker::by_state(std::string_view pattern, const Place& place, int depth) {
    constexpr std::string_view kField = "[prefix_]";
    const std::size_t at = pattern.find(kField);
    if (at == std::string_view::npos || std::ranges::count(pattern, '[') > 1) return;
    const auto named = [&](const char* prefix) { return std::string(pattern).replace(at, kField.size(), prefix); };
    bool any = false;
    for (const char* prefix : {"", "idle_", "hover_", "insensitive_", "selected_", "selected_idle_", "selected_hover_",
                               "selected_insensitive_"}) {
        if (!stage_.files.find(named(prefix), "images") && stage_.images.resolve(named(prefix)).is_none()) continue;
        any = true;
        displayable(named(prefix), place, depth + 1);
    }
    if (!any) displayable(named("idle_"), place, depth + 1);
}

void AssetChecker::shader(const Value& parts, const Place& place) {
    inspection_.attempt(place, "bad_shader", [&] { inspection_.hooks.check_shader_names(parts); });
}

void AssetChecker::check_python_objects() {
    for (const Object& asset : inspection_.hooks.listed_assets()) {
        const std::vector<Object> parts = asset.items();
        const Place place = inspection_.place_of(parts.at(2));
        inspection_.attempt(place, "bad_value", [&] {
            const Value value = inspection_.engine.bridge.to_value(parts[0]);
            parts[1].is_none() ? displayable(value, place) : sound(value, parts[1].text(), place);
        });
    }
    for (const Object& problem : inspection_.hooks.shader_problems())
        inspection_.report(inspection_.place_of(problem.items().at(1)), "bad_shader", problem.items().at(0).text());
}

void AssetChecker::parts(const Value& object, const Place& place, int depth) {
    const Value found = inspection_.hooks.parts_of(object);
    for (const Value& child : found[0].items()) displayable(child, place, depth + 1);
    for (const Value& video : found[1].items()) track(video.text(), {.movie = true}, place);
}

void AssetChecker::settings(const Settings& settings, const Place& place, int depth) {
    for (const Setting& entry : settings.entries()) {
        const std::string_view text = entry.value.text();
        if (property_info(entry.prop).type == PropType::kDisplayable) {
            displayable(entry.value, place, depth + 1);
        } else if (entry.prop == Prop::shader) {
            shader(entry.value, place);
        } else if (text.empty()) {
            continue;
        } else if (entry.prop == Prop::font) {
            font(text, place);
        } else if (entry.prop == Prop::hover_sound || entry.prop == Prop::activate_sound) {
            sound(entry.value, "audio", place);
        } else if (entry.prop == Prop::style) {
            inspection_.expect(NameKind::style, text, place);
        } else if (const std::size_t mark = text.find("%s"); entry.prop == Prop::auto_ && mark != text.npos) {
            const auto named = [&](const char* state) { return std::string(text).replace(mark, 2, state); };
            if (!stage_.files.find(named("ground"), "images") && stage_.images.find(named("ground")) == nullptr)
                displayable(named("idle"), place, depth + 1);
        }
    }
}

void AssetChecker::definition(const std::string& name, const Place& place) {
    const Value* image = stage_.images.find(name);
    if (image != nullptr && defined_.insert(name).second)
        inspection_.attempt(place, "bad_image", [&] { displayable(*image, place); });
}

bool AssetChecker::can_show(const ImageName& name) const {
    const auto candidates = by_tag_.find(name.front());
    if (candidates == by_tag_.end()) return false;
    return std::ranges::any_of(candidates->second, [&](const ImageName& candidate) {
        const auto fits = [&](const std::string& word) { return word.starts_with('-') || has_word(candidate, word); };
        if (std::all_of(name.begin() + 1, name.end(), fits)) return true;
        if (stage_.images.find(join_image_name(candidate))->foreign() == nullptr) return false;
        try {
            return stage_.images.choose(name, candidate).has_value();
        } catch (const GameError&) {
            return true;  // Several fit, and what is on the screen decides.
        } catch (const PythonError&) {
            return true;  // It stands for an image that a variable names.
        }
    });
}

void AssetChecker::shown(const ImageName& name, const Place& place) {
    const std::string text = join_image_name(name);
    const auto [entry, is_new] = showable_.try_emplace(text, true);
    bool& showable = entry->second;
    if (is_new && stage_.images.find(text) != nullptr) {
        first_shown_.emplace_back(text, place);
    } else if (is_new) {
        inspection_.attempt(place, "python", [&] {
            const Value adjusted = inspection_.engine.hooks.staging.adjust_attributes(name, true);
            ImageName wanted;
            for (const Value& word : adjusted[0].items()) wanted.emplace_back(word.text());
            showable = !wanted.empty() && can_show(wanted);
        });
    }
    if (!showable) inspection_.doubt(NameKind::image, text, place);
}

void AssetChecker::spoken(const std::string& tag, std::span<const std::string> attributes, const Place& place) {
    ImageName name{tag};
    name.insert(name.end(), attributes.begin(), attributes.end());
    if (showable_.contains(join_image_name(name)) && showable_.at(join_image_name(name))) return;
    // A side image needs only some of the attributes.
    const auto is_of_side = [&](const std::string& word) { return can_show({"side", tag, word}); };
    if (std::ranges::none_of(attributes, is_of_side)) shown(name, place);
}

void AssetChecker::note_case(std::string_view name, const GameFile& found, const Place& place) {
    const std::string& path = found.location();
    if (path.ends_with(name)) return;
    std::string written(name);
    std::ranges::replace(written, '\\', '/');
    written.erase(0, written.find_first_not_of("./"));
    if (path.ends_with(written) || !folded_case(path).ends_with(folded_case(written))) return;
    inspection_.report(place, "letter_case",
                       fmt::format("'{}' differs in letter case from the file's name, '{}'", name,
                                   to_utf8(utf8_path(path).lexically_relative(stage_.files.root()))),
                       Severity::warning);
}

std::optional<GameFile> AssetChecker::file(std::string_view name, std::string_view subfolder, const Place& place) {
    const auto [entry, is_new] = found_.try_emplace(fmt::format("{}:{}", subfolder, name));
    std::optional<GameFile>& found = entry->second;
    if (is_new) found = stage_.files.find(name, subfolder);
    if (found) {
        note_case(name, *found, place);
    } else {
        inspection_.doubt(NameKind::file, name, place);
    }
    return found;
}

void AssetChecker::picture(std::string_view key, const Place& place) {
    if (is_operation(key)) {
        inspection_.attempt(place, "bad_op", [&] {
            const Op op(key);
            for (const std::string& operand : op.operands()) picture(operand, place);
            std::vector<PixelSize> sizes;
            try {
                for (const std::string& operand : op.operands()) sizes.push_back(stage_.surfaces.size_of(operand));
            } catch (const ImageError&) {
                return;  // Told of the operand.
            }
            std::ignore = op.measure(sizes);
        });
    } else if (!key.starts_with(kDataKeyStart)) {
        const bool literal = stage_.files.find(key, "images").has_value();
        if (const std::size_t bar = key.find("|("); !literal && bar != std::string_view::npos) {
            const std::string_view name = key.substr(0, bar);
            return inspection_.report(place, "bad_op",
                                      is_op_name(name) ? fmt::format("the op string '{}' is cut short", key)
                                                       : fmt::format("there is no op '{}', in '{}'", name, key));
        }
        const std::string_view name = literal ? key : key.substr(0, key.rfind('?'));
        if (const auto found = file(name, "images", place))
            to_open_.try_emplace(*found, Use{Medium::picture, std::string(name), place});
    }
}

void AssetChecker::track(std::string_view name, const ChannelOptions& channel, const Place& place) {
    inspection_.attempt(place, "bad_sound", [&] {
        const TrackName parts = parse_track_name(name);
        if (parts.silence || parts.file.empty()) return;
        ChosenFile chosen{channel.file_prefix + parts.file + channel.file_suffix};
        if (const auto& choose = inspection_.engine.audio.choose_file) chosen = choose(chosen.name);
        if (chosen.bytes) return;
        if (const auto found = file(chosen.name, "audio", place))
            to_open_.try_emplace(*found, Use{channel.movie ? Medium::video : Medium::sound, chosen.name, place});
    });
}

void AssetChecker::sound(const Value& files, std::string_view channel, const Place& place) {
    const AudioSystem& audio = inspection_.engine.audio;
    if (!audio.has_channel(channel)) return;
    for (const Value& name : files.is(Value::Type::kList) ? files.items() : std::span(&files, 1)) {
        if (name.is(Value::Type::kString)) track(name.text(), audio.channel_options(channel), place);
    }
}

void AssetChecker::font(std::string_view name, const Place& place) {
    if (inspection_.hooks.is_font_name(name)) return;
    if (const std::optional<GameFile> found = stage_.fonts.find(name)) return note_case(name, *found, place);
    const Object elsewhere = inspection_.hooks.absent_search_folder();
    if (elsewhere.is_none()) return inspection_.doubt(NameKind::file, name, place);
    inspection_.report(place, "missing_font",
                       fmt::format("DejaVu Sans stands in for '{}': config.searchpath names '{}', which is not there",
                                   name, elsewhere.text()),
                       Severity::note);
}

void AssetChecker::compare_file_names() {
    StringMap<std::string> by_folded;
    for (const std::string& name : stage_.files.list()) {
        const auto [other, is_new] = by_folded.try_emplace(folded_case(name), name);
        if (is_new) continue;
        inspection_.report(
            {}, "letter_case",
            fmt::format("the files '{}' and '{}' differ only in letter case, so Windows and macOS can keep only one",
                        other->second, name),
            Severity::warning);
    }
}

void AssetChecker::finish(WorkerPool& workers, bool headers_only, Progress& progress) {
    check_python_objects();
    // Images that Python or the images folder defined have no line of their own.
    while (!first_shown_.empty()) {
        for (const auto& [name, place] : std::exchange(first_shown_, {})) definition(name, place);
    }
    for (const std::string& name : stage_.images.names()) definition(name, {});
    compare_file_names();

    const std::vector<std::pair<GameFile, Use>> uses(to_open_.begin(), to_open_.end());
    std::vector<std::string> problems(uses.size());
    const PixelPool pool(kSparePixelBytes);
    const auto open = [&](const GameFile& asset, Medium medium) {
        if (medium == Medium::picture && headers_only) {
            stage_.surfaces.size_of(file_key(asset.disk_path() ? asset.location() : asset.name()));
        } else if (medium == Medium::picture) {
            decode_picture(asset.read(), pool);
        } else {
            std::ignore =
                medium == Medium::video ? open_video_sound(file_source(asset)) : open_audio(file_source(asset));
        }
    };
    constexpr int kFilesBetweenReports = 32;
    for (int start = 0; start < std::ssize(uses); start += kFilesBetweenReports) {
        if (progress.due()) progress.show(fmt::format("opening file {} of {}", start + 1, uses.size()));
        const int count = std::min(kFilesBetweenReports, static_cast<int>(uses.size()) - start);
        workers.parallel_for(count, 1, [&](int begin, int end) {
            for (int index = start + begin; index < start + end; ++index) {
                try {
                    open(uses[index].first, uses[index].second.medium);
                } catch (const GameError& error) {
                    problems[index] = error.what();
                }
            }
        });
    }
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const Use& use = uses[index].second;
        if (!problems[index].empty())
            inspection_.report(use.place, "undecodable_file",
                               fmt::format("cannot decode '{}': {}", use.name, problems[index]));
    }
}

}  // namespace emaki
