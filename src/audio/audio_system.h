#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "audio/options.h"
#include "audio/output.h"
#include "audio/video_moment.h"

namespace emaki {

class Clock;
class GameFiles;
class Log;

/// What a game's own code makes of a file's name: another name, or the bytes themselves.
struct ChosenFile {
    std::string name;
    std::optional<std::string> bytes;
};

/// A game's channels and mixers. Call it from one thread.
///
/// It starts with the channels music, sound, voice, audio and movie, on the mixers music, sfx and voice; the mixer
/// "main" scales them all.
/// An unknown channel or a malformed `<...>` prefix throws GameError, and changes nothing.
/// A missing or broken file is a warning, and is passed over.
class AudioSystem {
public:
    /// With a null `output`, or one that finds no device, tracks advance by `clock`, at no cost between calls.
    AudioSystem(const GameFiles& files, const Clock& clock, Log& log, std::unique_ptr<AudioOutput> output);
    ~AudioSystem();

    /// Starts, on one sample, all that was played, queued or restored since the last call: NOTHING SOUNDS BEFORE IT.
    /// Call it whenever the event loop is about to wait; with nothing new it only tests a flag.
    /// Returns the time by which it must be called again, for `on_queue_empty` or to feed an output that has no thread.
    double pump();

    /// Null leaves names as they are.
    std::function<ChosenFile(const std::string& name)> choose_file;
    /// Called by `pump`, for a watched channel that has nothing to follow its track.
    std::function<void(const std::string& channel)> on_queue_empty;
    /// A queue is reported once each time that it empties, and once more for each call of this.
    void watch_queue(const std::string& channel, bool watched);

    void configure(AudioSettings settings);
    /// Returns whether that held or released the channels.
    bool note_window(bool minimized, bool unfocused);
    [[nodiscard]] bool has_output() const;

    /// Registering a name again changes its options.
    void register_channel(const std::string& name, const ChannelOptions& options);
    [[nodiscard]] bool has_channel(std::string_view name) const;
    [[nodiscard]] const ChannelOptions& channel_options(std::string_view channel) const;

    void play(std::string_view channel, const std::vector<std::string>& files, const PlayOptions& options = {});
    /// `clear_queue` spares what was played or queued since the last `pump`.
    void queue(std::string_view channel, const std::vector<std::string>& files, const PlayOptions& options = {});
    void stop(std::string_view channel, double fadeout = kDefaultFadeout);

    void set_volume(std::string_view channel, double volume, double delay = 0);
    /// From -1, all left, to 1, all right.
    void set_pan(std::string_view channel, double pan, double delay = 0);
    void set_pause(std::string_view channel, bool paused);
    [[nodiscard]] bool get_pause(std::string_view channel) const;
    /// For what is played or queued from now on, and with `replace` for the rest too. The recipe is `make_filter`'s.
    void set_filter(std::string_view channel, const std::string& recipe, bool replace, double fade = kDefaultFadeout);

    /// The name as it was given, of the file that sounds (even as it fades out), else of the one about to.
    [[nodiscard]] std::optional<std::string> get_playing(std::string_view channel);
    /// Empty if nothing loops.
    [[nodiscard]] std::vector<std::string> get_loop(std::string_view channel) const;
    /// Seconds from the start of that file.
    [[nodiscard]] std::optional<double> get_position(std::string_view channel);
    /// Of the whole of that file; 0 if there is none.
    [[nodiscard]] double get_duration(std::string_view channel);

    /// Empty for an unknown channel. Unlike the position, it moves evenly between the sound card's blocks.
    [[nodiscard]] VideoMoment video_moment(std::string_view channel);

    /// A mixer exists once it is named. Volumes are amplitudes, 1 at first.
    void set_mixer_volume(std::string_view mixer, double volume);
    [[nodiscard]] double mixer_volume(std::string_view mixer) const;
    void set_mixer_mute(std::string_view mixer, bool muted);
    [[nodiscard]] bool mixer_muted(std::string_view mixer) const;
    /// The mixers that channels use, sorted.
    [[nodiscard]] std::vector<std::string> mixers() const;

    /// The same pointer until something changes, so it is free to take at every statement.
    [[nodiscard]] const std::shared_ptr<const AudioState>& state() const { return state_; }
    /// A loop that is the same in `state` plays on undisturbed, as does a sound that plays once.
    /// Channels that are not registered are ignored.
    void restore(const AudioState& state, double fadeout = kDefaultFadeout);

private:
    struct Parts;

    void report_empty_queues();
    [[nodiscard]] ChannelState state_of(std::string_view channel) const;
    void remember(std::string_view channel, const ChannelState& state);
    void remember_loop(std::string_view channel, const std::vector<std::string>& files, const PlayOptions& options);

    std::unique_ptr<Parts> parts_;
    std::shared_ptr<const AudioState> state_;
};

}  // namespace emaki
