#include "audio/audio_system.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "audio/mixer.h"
#include "audio/on_demand_decoder.h"
#include "audio/system_decoders.h"
#include "base/clock.h"
#include "base/errors.h"
#include "base/log.h"
#include "files/game_files.h"
#include "platform/page.h"

namespace emaki {
namespace {

/// A volume above 1 amplifies, within reason.
double sane_volume(double volume) { return volume > 0 ? std::min(volume, 100.0) : 0; }

}  // namespace

/// The output's thread shares `mixer`, and changes only its playlists and ramps: the rest is read without the lock.
struct AudioSystem::Parts {
    const AudioSystem& owner;
    const GameFiles& files;
    const Clock& clock;
    Log& log;
    std::mutex mutex;
    Mixer mixer;
    bool needs_pump = false;
    bool output_keeps_time = false;
    std::int64_t clock_frames = 0;
    double last_block_end = 0;            // On the clock: when the output will have used up what it was last given.
    std::map<std::string, bool> watched;  // Whether each queue's being empty is news.
    std::unique_ptr<AudioOutput> output;  // Last, so that its thread ends first.

    /// Locks the mixer, having brought it up to the clock's time if no device does.
    [[nodiscard]] std::unique_lock<std::mutex> lock() {
        std::unique_lock guard(mutex);
        catch_up(output && output->is_running());
        return guard;
    }

    /// The mixer is locked. Time counts by the clock unless a device has run ever since the last call.
    void catch_up(bool output_runs) {
        const std::int64_t now = frames_in(clock.now());
        if (!(output_keeps_time && output_runs) && now > clock_frames) mixer.skip(now - clock_frames);
        output_keeps_time = output_runs;
        clock_frames = now;
    }

    [[nodiscard]] MediaSource find(ChosenFile file) const {
        if (file.bytes) return memory_source(std::move(*file.bytes));
        const auto found = files.find(file.name, "audio");
        if (!found) throw GameError(Diagnostic{.code = codes::kMissingFile, .message = "there is no such file"});
        return file_source(*found);
    }

    /// Null, after a warning, if it cannot play.
    [[nodiscard]] std::shared_ptr<Track> open(const std::string& name, const ChannelOptions& channel, bool loops,
                                              bool on_demand) const {
        const TrackName parts = parse_track_name(name);
        if (parts.silence) {
            return std::make_shared<Track>(name, parts, make_silence(kMixRate, frames_in(*parts.silence)), log);
        }
        ChosenFile chosen{channel.file_prefix + parts.file + channel.file_suffix};
        if (owner.choose_file) chosen = owner.choose_file(chosen.name);
        const std::string file = chosen.name;
        try {
            const MediaSource source = find(std::move(chosen));
            const auto decoder = [source, movie = channel.movie] {
                return movie ? open_video_sound(source) : open_audio(source);
            };
            auto track = std::make_shared<Track>(name, parts, on_demand ? open_on_demand(decoder) : decoder(), log);
            if (channel.movie) track->set_video(file, source, loops);
            return track;
        } catch (const GameError& error) {
            log.warn(error.reworded(fmt::format("cannot play '{}': {}", file, error.what()), codes::kBadFile, file));
            return nullptr;
        }
    }

    /// Runs before the lock is taken, so that a slow disk does not interrupt what is playing.
    [[nodiscard]] TrackList open(const std::vector<std::string>& names, const PlayOptions& options,
                                 const Channel& channel) const {
        constexpr std::size_t kMostHeldOpen = 16;  // A long playlist would use up the process's descriptors.
        TrackList list{.loop = options.loop.value_or(channel.options.loop), .fadein_frames = frames_in(options.fadein)};
        list.tight = options.tight.value_or(list.loop || channel.options.tight);
        for (const std::string& name : names) {
            // A page has no descriptors, and cannot wait for a download while it mixes.
            const bool on_demand = list.tracks.size() >= kMostHeldOpen && !is_in_page();
            if (auto track = open(name, channel.options, list.loop, on_demand)) {
                track->set_relative_volume(sane_volume(options.relative_volume));
                track->filter = channel.filter;
                list.tracks.push_back(std::move(track));
            }
        }
        return list;
    }

    void start_what_waits() {
        auto guard = lock();
        mixer.release();
        if (!output || !mixer.is_playing()) return;
        output_keeps_time = true;  // The time that a device takes to open is not cut from the sound.
        guard.unlock();
        output->start([this, device = output.get()](std::span<float> stereo) {
            const std::scoped_lock mixing(mutex);
            catch_up(!stereo.empty());
            if (stereo.empty()) return mixer.is_playing();
            mixer.mix(stereo);
            last_block_end = clock.now() + device->queued_seconds() + static_cast<double>(stereo.size()) / 2 / kMixRate;
            return mixer.is_playing();
        });
    }

    /// Returns when that is next due.
    double feed_output() {
        const std::optional<AudioOutput::Feeding> fed = output ? output->feed() : std::nullopt;
        if (!fed) return kNever;
        last_block_end = clock.now() + fed->queued_seconds;
        return clock.now() + fed->due_seconds;
    }
};

AudioSystem::AudioSystem(const GameFiles& files, const Clock& clock, Log& log, std::unique_ptr<AudioOutput> output)
    : parts_(new Parts{.owner = *this, .files = files, .clock = clock, .log = log, .output = std::move(output)}),
      state_(std::make_shared<AudioState>()) {
    register_channel("music", {.mixer = "music", .loop = true});
    register_channel("sound", {});
    register_channel("voice", {.mixer = "voice"});
    register_channel("audio", {.overlapping = true});
    register_channel("movie", {.mixer = "music", .movie = true});
}

AudioSystem::~AudioSystem() = default;

double AudioSystem::pump() {
    constexpr double kSecondsBetweenLooks = 0.05;
    if (!parts_->watched.empty()) report_empty_queues();
    if (std::exchange(parts_->needs_pump, false)) parts_->start_what_waits();
    const bool may_empty = std::ranges::any_of(parts_->watched, [](const auto& queue) { return queue.second; });
    return std::min(parts_->feed_output(), may_empty ? parts_->clock.now() + kSecondsBetweenLooks : kNever);
}

void AudioSystem::report_empty_queues() {
    std::vector<std::string> emptied;
    {
        const auto lock = parts_->lock();
        for (auto& [name, is_news] : parts_->watched) {
            const bool has_next = parts_->mixer.channel(name).has_next();
            if (std::exchange(is_news, has_next) && !has_next) emptied.push_back(name);
        }
    }
    for (const std::string& name : emptied) on_queue_empty(name);
}

void AudioSystem::watch_queue(const std::string& channel, bool watched) {
    static_cast<void>(channel_options(channel));  // Throws for an unknown name.
    parts_->watched.erase(channel);
    if (watched) parts_->watched.emplace(channel, true);
}

void AudioSystem::configure(AudioSettings settings) {
    settings.emphasis_volume = sane_volume(settings.emphasis_volume);
    settings.backdrop_volume = sane_volume(settings.backdrop_volume);
    const auto lock = parts_->lock();
    parts_->mixer.settings = std::move(settings);
}

bool AudioSystem::note_window(bool minimized, bool unfocused) {
    const AudioSettings& settings = parts_->mixer.settings;
    const bool suspended = (minimized && !settings.when_minimized) || (unfocused && !settings.when_unfocused);
    if (suspended == parts_->mixer.suspended) return false;
    const auto lock = parts_->lock();
    parts_->mixer.suspended = suspended;
    parts_->needs_pump = true;  // The device may have closed meanwhile.
    return true;
}

bool AudioSystem::has_output() const { return parts_->output != nullptr; }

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
    const TrackList list = parts_->open(files, options, target);
    const auto lock = parts_->lock();
    target.play(list, frames_in(options.fadeout), options.if_changed);
    remember_loop(channel, files, options);
}

void AudioSystem::queue(std::string_view channel, const std::vector<std::string>& files, const PlayOptions& options) {
    Channel& target = parts_->mixer.channel(channel);
    const TrackList list = parts_->open(files, options, target);
    const auto lock = parts_->lock();
    target.queue(list, options.clear_queue);
    remember_loop(channel, files, options);
}

void AudioSystem::stop(std::string_view channel, double fadeout) {
    const auto lock = parts_->lock();
    parts_->mixer.channel(channel).stop(frames_in(fadeout));
    const ChannelState old = state_of(channel);
    remember(channel, {.volume = old.volume, .pan = old.pan, .paused = old.paused, .filter = old.filter});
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

void AudioSystem::set_filter(std::string_view channel, const std::string& recipe, bool replace, double fade) {
    ChannelState state = state_of(channel);
    state.filter = recipe;
    auto filter = make_filter(recipe);
    const auto lock = parts_->lock();
    Channel& target = parts_->mixer.channel(channel);
    target.filter = std::move(filter);
    if (replace) target.replace_filter(frames_in(fade));
    remember(channel, state);
}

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

VideoMoment AudioSystem::video_moment(std::string_view channel) {
    if (!has_channel(channel)) return {};
    const auto lock = parts_->lock();
    const Channel& playing = parts_->mixer.channel(channel);
    if (playing.track() == nullptr) return {};
    const bool paused = playing.paused || parts_->mixer.suspended;
    const double unheard = paused ? 0 : std::max(parts_->last_block_end - parts_->clock.now(), 0.0);
    VideoMoment moment = playing.track()->video_moment(unheard);
    moment.running = !paused;
    return moment;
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
        if (wanted.filter != present.filter) set_filter(name, wanted.filter, true);
        if (wanted.loop.empty() && !present.loop.empty()) {
            stop(name, fadeout);
        } else if (!named.second.options.transient &&
                   (wanted.loop != present.loop || wanted.relative_volume != present.relative_volume)) {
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
    const auto watched = parts_->watched.find(std::string(channel));
    if (watched != parts_->watched.end() && target.has_next()) watched->second = true;
    const ChannelState old = state_of(channel);
    ChannelState state{.volume = old.volume, .pan = old.pan, .filter = old.filter};
    if (options.loop.value_or(target.options.loop) && !files.empty() && !target.options.transient) {
        state.loop = files;
        state.relative_volume = sane_volume(options.relative_volume);
        state.tight = options.tight.value_or(true);
    }
    remember(channel, state);
}

}  // namespace emaki
