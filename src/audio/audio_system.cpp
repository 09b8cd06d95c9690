#include "audio/audio_system.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "audio/mixer.h"
#include "base/clock.h"
#include "base/errors.h"
#include "base/log.h"
#include "files/game_files.h"

namespace emaki {
namespace {

/// A volume above 1 amplifies, within reason.
double sane_volume(double volume) { return volume > 0 ? std::min(volume, 100.0) : 0; }

}  // namespace

/// The output's thread shares `mixer`, and changes only its playlists and ramps: the rest is read without the lock.
struct AudioSystem::Parts {
    const GameFiles& files;
    const Clock& clock;
    Log& log;
    std::mutex mutex;
    Mixer mixer;
    bool needs_pump = false;
    bool output_keeps_time = false;
    std::int64_t clock_frames = 0;
    std::unique_ptr<AudioOutput> output;  // Last, so that its thread ends first.

    /// Locks the mixer, having brought it up to the clock's time if no device does.
    [[nodiscard]] std::unique_lock<std::mutex> lock() {
        std::unique_lock guard(mutex);
        const std::int64_t now = frames_in(clock.now());
        if (!output_keeps_time && now > clock_frames) mixer.skip(now - clock_frames);
        clock_frames = now;
        return guard;
    }

    [[nodiscard]] std::unique_ptr<AudioDecoder> open(const TrackName& name, const ChannelOptions& channel) const {
        if (name.silence) return make_silence(kMixRate, frames_in(*name.silence));
        const std::string file = channel.file_prefix + name.file + channel.file_suffix;
        try {
            const auto path = files.find(file, "audio");
            if (!path) throw GameError("there is no such file");
            return open_audio(*path);
        } catch (const GameError& error) {
            log.warn(fmt::format("cannot play '{}': {}", file, error.what()));
            return nullptr;
        }
    }

    /// Runs before the lock is taken, so that a slow disk does not interrupt what is playing.
    [[nodiscard]] TrackList open(const std::vector<std::string>& names, const PlayOptions& options,
                                 const ChannelOptions& channel) const {
        TrackList list{.loop = options.loop.value_or(channel.loop), .fadein_frames = frames_in(options.fadein)};
        list.tight = options.tight.value_or(list.loop || channel.tight);
        for (const std::string& name : names) {
            const TrackName parts = parse_track_name(name);
            if (auto decoder = open(parts, channel)) {
                list.tracks.push_back(std::make_shared<Track>(name, parts, std::move(decoder), log));
                list.tracks.back()->set_relative_volume(sane_volume(options.relative_volume));
            }
        }
        return list;
    }
};

AudioSystem::AudioSystem(const GameFiles& files, const Clock& clock, Log& log, std::unique_ptr<AudioOutput> output)
    : parts_(new Parts{.files = files, .clock = clock, .log = log, .output = std::move(output)}),
      state_(std::make_shared<AudioState>()) {
    register_channel("music", {.mixer = "music", .loop = true});
    register_channel("sound", {});
    register_channel("voice", {.mixer = "voice"});
    register_channel("audio", {.overlapping = true});
}

AudioSystem::~AudioSystem() = default;

void AudioSystem::pump() {
    Parts& parts = *parts_;
    if (!std::exchange(parts.needs_pump, false)) return;
    auto lock = parts.lock();
    parts.mixer.release();
    if (!parts.output || !parts.mixer.is_playing()) return;
    lock.unlock();
    parts.output_keeps_time = parts.output->start([&parts](std::span<float> stereo) {
        const std::scoped_lock mixing(parts.mutex);
        parts.mixer.mix(stereo);
        return parts.mixer.is_playing();
    });
}

void AudioSystem::register_channel(const std::string& name, const ChannelOptions& options) {
    const auto lock = parts_->lock();
    parts_->mixer.channels[name].options = options;
}

bool AudioSystem::has_channel(std::string_view name) const { return parts_->mixer.channels.contains(name); }

const ChannelOptions& AudioSystem::channel_options(std::string_view channel) const {
    return parts_->mixer.channel(channel).options;
}

void AudioSystem::play(std::string_view channel, const std::vector<std::string>& files, const PlayOptions& options) {
    Channel& target = parts_->mixer.channel(channel);
    const TrackList list = parts_->open(files, options, target.options);
    const auto lock = parts_->lock();
    target.play(list, frames_in(options.fadeout), options.if_changed);
    remember_loop(channel, files, options);
}

void AudioSystem::queue(std::string_view channel, const std::vector<std::string>& files, const PlayOptions& options) {
    Channel& target = parts_->mixer.channel(channel);
    const TrackList list = parts_->open(files, options, target.options);
    const auto lock = parts_->lock();
    target.queue(list, options.clear_queue);
    remember_loop(channel, files, options);
}

void AudioSystem::stop(std::string_view channel, double fadeout) {
    const auto lock = parts_->lock();
    parts_->mixer.channel(channel).stop(frames_in(fadeout));
    const ChannelState old = state_of(channel);
    remember(channel, {.volume = old.volume, .pan = old.pan, .paused = old.paused});
}

void AudioSystem::stop_all(double fadeout) {
    for (const auto& named : parts_->mixer.channels) stop(named.first, fadeout);
}

void AudioSystem::set_volume(std::string_view channel, double volume, double delay) {
    ChannelState state = state_of(channel);
    state.volume = sane_volume(volume);
    const auto lock = parts_->lock();
    parts_->mixer.channel(channel).volume.move_to(state.volume, frames_in(delay));
    remember(channel, state);
}

void AudioSystem::set_pan(std::string_view channel, double pan, double delay) {
    ChannelState state = state_of(channel);
    state.pan = std::isnan(pan) ? 0 : std::clamp(pan, -1.0, 1.0);
    const auto lock = parts_->lock();
    parts_->mixer.channel(channel).pan.move_to(state.pan, frames_in(delay));
    remember(channel, state);
}

void AudioSystem::set_pause(std::string_view channel, bool paused) {
    ChannelState state = state_of(channel);
    state.paused = paused;
    const auto lock = parts_->lock();
    parts_->mixer.channel(channel).paused = paused;
    parts_->needs_pump = true;  // The device may have closed during the pause.
    remember(channel, state);
}

bool AudioSystem::get_pause(std::string_view channel) const { return parts_->mixer.channel(channel).paused; }

std::optional<std::string> AudioSystem::get_playing(std::string_view channel) {
    const auto lock = parts_->lock();
    const Track* track = parts_->mixer.channel(channel).track();
    return track != nullptr ? std::optional(track->name()) : std::nullopt;
}

std::vector<std::string> AudioSystem::get_loop(std::string_view channel) const { return state_of(channel).loop; }

std::optional<double> AudioSystem::get_position(std::string_view channel) {
    const auto lock = parts_->lock();
    const Track* track = parts_->mixer.channel(channel).track();
    return track != nullptr ? std::optional(track->position()) : std::nullopt;
}

double AudioSystem::get_duration(std::string_view channel) {
    const auto lock = parts_->lock();
    const Track* track = parts_->mixer.channel(channel).track();
    return track != nullptr ? track->duration() : 0;
}

void AudioSystem::set_mixer_volume(std::string_view mixer, double volume) {
    const auto lock = parts_->lock();
    parts_->mixer.levels[std::string(mixer)].volume = sane_volume(volume);
}

double AudioSystem::mixer_volume(std::string_view mixer) const { return parts_->mixer.level(mixer).volume; }

void AudioSystem::set_mixer_mute(std::string_view mixer, bool muted) {
    const auto lock = parts_->lock();
    parts_->mixer.levels[std::string(mixer)].muted = muted;
}

bool AudioSystem::mixer_muted(std::string_view mixer) const { return parts_->mixer.level(mixer).muted; }

std::vector<std::string> AudioSystem::mixers() const {
    std::set<std::string> names;
    for (const auto& named : parts_->mixer.channels) names.insert(named.second.options.mixer);
    return {names.begin(), names.end()};
}

void AudioSystem::restore(const AudioState& state, double fadeout) {
    const auto keep_alive = state_;  // `state` may be the present one, which the calls below replace.
    for (const auto& named : parts_->mixer.channels) {
        const std::string& name = named.first;
        const auto found = state.find(name);
        const ChannelState wanted = found != state.end() ? found->second : ChannelState{};
        const ChannelState present = state_of(name);
        if (wanted.loop.empty() && !present.loop.empty()) {
            stop(name, fadeout);
        } else if (wanted.loop != present.loop || wanted.relative_volume != present.relative_volume) {
            play(name, wanted.loop,
                 {.loop = true,
                  .tight = wanted.tight,
                  .relative_volume = wanted.relative_volume,
                  .fadeout = fadeout,
                  .if_changed = true});
        }
        if (wanted.volume != present.volume) set_volume(name, wanted.volume, kDefaultFadeout);
        if (wanted.pan != present.pan) set_pan(name, wanted.pan, kDefaultFadeout);
        if (wanted.paused != get_pause(name)) set_pause(name, wanted.paused);
    }
}

ChannelState AudioSystem::state_of(std::string_view channel) const {
    static_cast<void>(channel_options(channel));  // Throws for an unknown name.
    const auto found = state_->find(channel);
    return found != state_->end() ? found->second : ChannelState{};
}

void AudioSystem::remember(std::string_view channel, const ChannelState& state) {
    if (state == state_of(channel)) return;
    auto changed = std::make_shared<AudioState>(*state_);
    changed->erase(std::string(channel));
    if (state != ChannelState{}) changed->emplace(channel, state);
    state_ = std::move(changed);
}

/// The common end of `play` and `queue`, which both lift a pause. The mixer is locked.
void AudioSystem::remember_loop(std::string_view channel, const std::vector<std::string>& files,
                                const PlayOptions& options) {
    Channel& target = parts_->mixer.channel(channel);
    target.paused = false;
    parts_->needs_pump = true;
    const ChannelState old = state_of(channel);
    ChannelState state{.volume = old.volume, .pan = old.pan};
    if (options.loop.value_or(target.options.loop) && !files.empty()) {
        state.loop = files;
        state.relative_volume = sane_volume(options.relative_volume);
        state.tight = options.tight.value_or(true);
    }
    remember(channel, state);
}

}  // namespace emaki
