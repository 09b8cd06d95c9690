#include "audio/mixer.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {

Channel& Mixer::channel(std::string_view name) {
    if (const auto found = channels.find(name); found != channels.end()) return found->second;
    std::vector<std::string> names;
    names.reserve(channels.size());
    for (const auto& known : channels) names.push_back(known.first);
    throw GameError(fmt::format("there is no audio channel named '{}'.{}", name, suggestion(name, names)));
}

MixerLevel Mixer::level(std::string_view name) const {
    const auto found = levels.find(name);
    return found != levels.end() ? found->second : MixerLevel{};
}

float Mixer::gain(std::string_view mixer) const {
    const MixerLevel main = level("main");
    const MixerLevel own = mixer == "main" ? MixerLevel{} : level(mixer);
    return main.muted || own.muted ? 0 : static_cast<float>(main.volume * own.volume);
}

void Mixer::release() {
    std::int64_t longest_fade = 0;
    for (const auto& [name, channel] : channels) {
        if (channel.options.loop && channel.is_starting()) {
            longest_fade = std::max(longest_fade, channel.fade_frames_left());
        }
    }
    for (auto& [name, channel] : channels) {
        const std::int64_t wait = channel.options.loop ? longest_fade : channel.fade_frames_left();
        for (Track* track : channel.waiting()) {
            const auto leader = channels.find(track->sync_channel());
            const Track* lead = leader != channels.end() ? leader->second.track() : nullptr;
            if (lead == nullptr || lead->duration() == 0 || leader->second.is_starting()) continue;
            track->start_at(std::fmod(lead->position() + static_cast<double>(wait) / kMixRate, lead->duration()));
        }
    }
    for (auto& [name, channel] : channels) {
        channel.release(channel.options.loop ? longest_fade - channel.fade_frames_left() : 0);
    }
}

bool Mixer::is_playing() const {
    return !suspended && std::ranges::any_of(channels, [](const auto& named) { return named.second.is_sounding(); });
}

void Mixer::emphasize() {
    const auto stands_out = [&](const auto& named) { return std::ranges::count(settings.emphasized, named.first) > 0; };
    const bool wanted = std::ranges::any_of(
        channels, [&](const auto& named) { return stands_out(named) && named.second.is_sounding(); });
    for (auto& named : channels) {
        Ramp& emphasis = named.second.emphasis;
        const double usual = named.second.options.mixer == "voice" ? 1 : settings.backdrop_volume;
        const double target = usual * (wanted && !stands_out(named) ? settings.emphasis_volume : 1);
        if (emphasis.target() != target) emphasis.move_to(target, frames_in(settings.emphasis_time));
    }
}

void Mixer::mix(std::span<float> stereo) {
    std::ranges::fill(stereo, 0.0F);
    if (suspended) return;
    emphasize();
    for (auto& [name, channel] : channels) channel.mix(std::ssize(stereo) / 2, stereo, gain(channel.options.mixer));
    for (std::size_t left = 0; settings.mono && left < stereo.size(); left += 2) {
        stereo[left] = stereo[left + 1] = (stereo[left] + stereo[left + 1]) / 2;
    }
    for (float& sample : stereo) sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
}

void Mixer::skip(std::int64_t frames) {
    if (suspended) return;
    for (auto& [name, channel] : channels) channel.mix(frames, {}, 0);
}

}  // namespace emaki
