#include "bind/audio.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "audio/audio_system.h"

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

void bind_channels(pybind11::module_& module, AudioSystem& audio) {
    module.def("register_channel", [&audio](const std::string& name, const std::string& mixer, bool loop, bool tight,
                                            const std::string& prefix, const std::string& suffix) {
        const bool overlapping = audio.has_channel(name) && audio.channel_options(name).overlapping;
        audio.register_channel(name, {mixer, loop, tight, overlapping, prefix, suffix});
    });
    module.def("set_channel_mixer", [&audio](const std::string& channel, const std::string& mixer) {
        ChannelOptions options = audio.channel_options(channel);
        options.mixer = mixer;
        audio.register_channel(channel, options);
    });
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
    module.def("stop_all", on(audio, &AudioSystem::stop_all));
    module.def("set_volume", on(audio, &AudioSystem::set_volume));
    module.def("set_pan", on(audio, &AudioSystem::set_pan));
    module.def("set_pause", on(audio, &AudioSystem::set_pause));
    module.def("get_pause", on(audio, &AudioSystem::get_pause));
    module.def("get_playing", on(audio, &AudioSystem::get_playing));
    module.def("get_loop", on(audio, &AudioSystem::get_loop));
    module.def("get_position", on(audio, &AudioSystem::get_position));
    module.def("get_duration", on(audio, &AudioSystem::get_duration));
}

void bind_mixers(pybind11::module_& module, AudioSystem& audio) {
    module.def("set_mixer_volume", on(audio, &AudioSystem::set_mixer_volume));
    module.def("mixer_volume", on(audio, &AudioSystem::mixer_volume));
    module.def("set_mixer_mute", on(audio, &AudioSystem::set_mixer_mute));
    module.def("mixer_muted", on(audio, &AudioSystem::mixer_muted));
    module.def("mixers", on(audio, &AudioSystem::mixers));
}

}  // namespace

void bind_audio(pybind11::module_& module, AudioSystem& audio) {
    pybind11::module_ submodule = module.def_submodule("audio");
    bind_channels(submodule, audio);
    bind_playback(submodule, audio);
    bind_mixers(submodule, audio);
}

}  // namespace emaki
