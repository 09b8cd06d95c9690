#include "story/statement_kind.h"

namespace emaki {
namespace {

std::string by_verb(auto verb, std::initializer_list<const char*> names) {
    return std::data(names)[static_cast<int>(verb)];
}

struct KindNamer {
    std::string operator()(const PythonStatement& /*unused*/) const { return "python"; }
    std::string operator()(const IfStatement& /*unused*/) const { return "if"; }
    std::string operator()(const WhileStatement& /*unused*/) const { return "while"; }
    std::string operator()(const LabelStatement& /*unused*/) const { return "label"; }
    std::string operator()(const JumpStatement& /*unused*/) const { return "jump"; }
    std::string operator()(const CallStatement& /*unused*/) const { return "call"; }
    std::string operator()(const ReturnStatement& /*unused*/) const { return "return"; }
    std::string operator()(const PassStatement& /*unused*/) const { return "pass"; }
    std::string operator()(const WithStatement& /*unused*/) const { return "with"; }
    std::string operator()(const PauseStatement& /*unused*/) const { return "pause"; }
    std::string operator()(const VoiceStatement& voice) const { return voice.file ? "voice" : "voice sustain"; }
    std::string operator()(const LayerStatement& layer) const { return layer.camera ? "camera" : "show layer"; }
    std::string operator()(const ShowStatement& show) const { return by_verb(show.verb, {"", "show", "hide"}); }
    std::string operator()(const ShowScreenStatement& screen) const {
        using enum ShowScreenStatement::Verb;
        return screen.verb == call ? "" : (screen.verb == hide ? "hide screen" : "show screen");
    }
    std::string operator()(const WindowStatement& window) const {
        return "window " + by_verb(window.verb, {"show", "hide", "auto", "auto", "auto"});
    }
    std::string operator()(const NvlStatement& nvl) const {
        return "nvl " + by_verb(nvl.verb, {"clear", "show", "hide"});
    }
    std::string operator()(const AudioStatement& sound) const {
        const bool own_statement = sound.channel == "music" || sound.channel == "sound";
        return by_verb(sound.verb, {"play", "queue", "stop"}) + (own_statement ? " " + sound.channel : "");
    }
    std::string operator()(const auto& /*other*/) const { return {}; }
};

}  // namespace

std::string statement_kind(const Statement& statement) { return statement.visit(KindNamer()); }

}  // namespace emaki
