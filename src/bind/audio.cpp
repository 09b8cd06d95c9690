#include "bind/audio.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "audio/audio_system.h"
#include "bind/hooks.h"
#include "embed/object.h"
#include "embed/python_hooks.h"

namespace emaki {
namespace {

using Files = std::vector<std::string>;

/// A method of `audio`, as a plain function.
template <typename Result, typename... Arguments>
auto on(AudioSystem& audio, Result (AudioSystem::*method)(Arguments...)) {
    return [&audio, method](Arguments... arguments) { return (audio.*method)(arguments...); };
}

template <typename Result, typename... Arguments>
auto on(AudioSystem& audio, Result (AudioSystem::*method)(Arguments...) const) {
    return [&audio, method](Arguments... arguments) { return (audio.*method)(arguments...); };
}

/// Volumes, pans and filters stay as they are in `state`.
AudioState with_loops_of(const AudioState& kept, AudioState state) {
    for (auto& [name, channel] : state) channel.loop.clear();
    for (const auto& [name, was] : kept) {
        ChannelState& channel = state[name];
        channel.loop = was.loop;
        channel.relative_volume = was.relative_volume;
        channel.tight = was.tight;
        channel.paused = was.paused;
    }
    return state;
}

void bind_channels(pybind11::module_& module, AudioSystem& audio) {
    module.def("register_channel",
               [&audio](const std::string& name, const std::string& mixer, bool loop, bool tight,
                        const std::string& prefix, const std::string& suffix, bool movie, bool overlapping) {
                   audio.register_channel(name, {mixer, loop, tight, overlapping, prefix, suffix, movie});
               });
    module.def("set_channel_mixer", [&audio](const std::string& channel, const std::string& mixer) {
        ChannelOptions options = audio.channel_options(channel);
        options.mixer = mixer;
        audio.register_channel(channel, options);
    });
    module.def("set_transient", [&audio](const std::string& channel, bool transient) {
        ChannelOptions options = audio.channel_options(channel);
        options.transient = transient;
        audio.register_channel(channel, options);
    });
    module.def("plays_videos", [&audio](std::string_view channel) { return audio.channel_options(channel).movie; });
    module.def("has_channel", on(audio, &AudioSystem::has_channel));
    module.def("loops", [&audio](std::string_view channel) { return audio.channel_options(channel).loop; });
}

void bind_playback(pybind11::module_& module, AudioSystem& audio) {
    module.def("play",
               [&audio](std::string_view channel, const Files& files, std::optional<bool> loop,
                        std::optional<bool> tight, double fadein, double volume, double fadeout, bool if_changed) {
                   audio.play(channel, files, {loop, tight, fadein, volume, fadeout, if_changed});
               });
    module.def("queue", [&audio](std::string_view channel, const Files& files, std::optional<bool> loop,
                                 std::optional<bool> tight, double fadein, double volume, bool clear_queue) {
        audio.queue(
            channel, files,
            {.loop = loop, .tight = tight, .fadein = fadein, .relative_volume = volume, .clear_queue = clear_queue});
    });
    module.def("pump", on(audio, &AudioSystem::pump));
    module.def("stop", on(audio, &AudioSystem::stop));
    module.def("reset", [&audio](bool spares_music, double fadeout) {
        AudioState fresh;
        if (spares_music) fresh["music"] = {.loop = audio.get_loop("music"), .tight = true};
        audio.restore(fresh, fadeout);
    });
    module.def("keep_loops", [&audio] {
        return pybind11::cpp_function([&audio, kept = audio.state()](double fadeout) {
            audio.restore(with_loops_of(*kept, *audio.state()), fadeout);
        });
    });
    module.def("set_volume", on(audio, &AudioSystem::set_volume));
    module.def("set_pan", on(audio, &AudioSystem::set_pan));
    module.def("set_pause", on(audio, &AudioSystem::set_pause));
    module.def("set_filter", on(audio, &AudioSystem::set_filter));
    module.def("get_pause", on(audio, &AudioSystem::get_pause));
    module.def("get_playing", on(audio, &AudioSystem::get_playing));
    module.def("get_loop", on(audio, &AudioSystem::get_loop));
    module.def("get_position", on(audio, &AudioSystem::get_position));
    module.def("round_seconds", [&audio](std::string_view channel) {
        const VideoMoment moment = audio.video_moment(channel);
        return moment.video ? moment.video->end - moment.video->loop_start : 0;
    });
    module.def("get_duration", on(audio, &AudioSystem::get_duration));
}

void bind_mixers(pybind11::module_& module, AudioSystem& audio) {
    module.def("set_mixer_volume", on(audio, &AudioSystem::set_mixer_volume));
    module.def("mixer_volume", on(audio, &AudioSystem::mixer_volume));
    module.def("set_mixer_mute", on(audio, &AudioSystem::set_mixer_mute));
    module.def("mixer_muted", on(audio, &AudioSystem::mixer_muted));
    module.def("mixers", on(audio, &AudioSystem::mixers));
    module.def("configure", [&audio](bool mono, bool when_minimized, bool when_unfocused,
                                     std::vector<std::string> emphasized, double volume, double time, double backdrop) {
        audio.configure({mono, when_minimized, when_unfocused, std::move(emphasized), volume, time, backdrop});
    });
}

void bind_callbacks(pybind11::module_& module, AudioSystem& audio) {
    const auto hooks = python_hooks<AudioHooks>();
    audio.choose_file = [choose_file = hooks.choose_file](const std::string& name) {
        const Object chosen = choose_file(name);
        auto [file, bytes] = pybind11::handle(chosen.get()).cast<std::pair<std::string, std::optional<std::string>>>();
        return ChosenFile{std::move(file), std::move(bytes)};
    };
    audio.on_queue_empty = hooks.queue_emptied;
    module.def("watch_queue", on(audio, &AudioSystem::watch_queue));
}

}  // namespace

void bind_audio(pybind11::module_& module, AudioSystem& audio) {
    pybind11::module_ submodule = module.def_submodule("audio");
    bind_channels(submodule, audio);
    bind_playback(submodule, audio);
    bind_mixers(submodule, audio);
    bind_callbacks(submodule, audio);
}

}  // namespace emaki
