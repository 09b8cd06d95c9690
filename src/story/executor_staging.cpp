#include <algorithm>

#include "story/executor.h"
#include "story/shown_text.h"

namespace emaki {
namespace {

std::optional<std::string_view> text_or_none(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

std::vector<Value> evaluate_transforms(Bridge& bridge, const std::vector<Code>& at) {
    std::vector<Value> transforms;
    for (const Code& transform : at) {
        const Value value = bridge.to_value(bridge.python().evaluate(transform));
        const auto several = value.is(Value::Type::kList) ? value.items() : std::span(&value, 1);
        for (const Value& one : several) {
            if (one.description() == nullptr && one.foreign() == nullptr)
                throw transform.place.error(one.describe() + " is not a transform");
            transforms.push_back(one);
        }
    }
    return transforms;
}

}  // namespace

Object Executor::speaker(const Code& who) {
    if (!who) return Object::none();
    // A name in the `character` store wins, so that a variable may share a character's name.
    const Object characters = hooks_.statements.speakers();
    // It is looked up first, since a character may be called `del` or `is`.
    for (const Object& variables : {characters, python_.globals()}) {
        if (Object found = variables.is_dict() ? variables.find(who.text.c_str()) : Object()) return found;
    }
    return python_.evaluate(who, characters);
}

void Executor::say(const SayStatement& line) {
    const Object who = speaker(line.who);
    const Object transition = python_.evaluate_optional(line.with);
    hooks_.statements.say_statement(who, line.what, line.interact, line.attributes, line.temporary_attributes,
                                    transition, python_.evaluate_arguments(line.arguments));
}

Executor::Next Executor::run(const SayStatement& line, const Statement& at) {
    if (line.interact) story_.take_checkpoint();
    say(line);
    return at.next;
}

Executor::Next Executor::run(const MenuStatement& menu, const Statement& at) {
    story_.take_checkpoint();
    std::vector<MenuEntry> entries;
    for (const MenuItem& item : menu.items) {
        const bool open = !item.condition || python_.evaluate(item.condition).truthy();
        entries.emplace_back(item.text, item.is_caption, open, python_.evaluate_arguments(item.arguments));
    }
    std::function<void()> say_prompt;
    if (menu.prompt) {
        say_prompt = [this, &menu, &at] {
            if (!translate_prompt(at)) say(*menu.prompt);
        };
    }
    const Object chosen_set = python_.evaluate_optional(menu.set);
    const Object transition = python_.evaluate_optional(menu.with);
    const std::optional<std::size_t> chosen = hooks_.statements.menu_statement(
        entries, say_prompt, chosen_set, transition, python_.evaluate_arguments(menu.arguments));
    if (!chosen) return at.next;
    const StoryBlock& block = menu.items.at(*chosen).block;
    return block.empty() ? at.next : &block.front();
}

void Executor::show(const ShowStatement& show) {
    const ImageSpecifier& image = show.image;
    Staging& staging = story_.services_.staging;
    ShowRequest request{.name = image.name, .tag = image.as, .layer = image.layer, .behind = image.behind};
    if (image.expression) {
        const Object shown = python_.evaluate(image.expression);
        request.what = bridge_.to_value(shown);
        if (request.what.is_none()) throw GameError("None is not a displayable");
        request.name = split_image_name(request.what.text());
        if (!request.name.empty() && staging.choose(request.name, image.as, image.layer)) {
            request.what = {};  // An image's name is shown as if it had been written out.
        } else {
            request.name = {image.expression.text};
        }
    } else if (ends_in_text(story_.services_.stage.images, image.name)) {
        request.name.pop_back();
        request.what = hooks_.staging.shown_text(image.name.back(), join_image_name(request.name));
    }
    const auto& replaced = hooks_.staging.replaced_staging;
    if (show.verb == ShowStatement::Verb::hide) {
        const std::string& tag = image.as.empty() ? request.name.front() : image.as;
        const Object own = replaced("hide");
        if (own.is_none()) return staging.hide(tag, image.layer);
        own({Object::string(tag), Object::string(image.layer.empty() ? staging.layer_of(tag) : image.layer)});
        return;
    }
    if (show.verb == ShowStatement::Verb::scene) {
        const std::string layer = image.layer.empty() ? "master" : image.layer;
        if (const Object own = replaced("scene"); !own.is_none()) {
            own({Object::string(layer)});
        } else {
            story_.services_.interaction_loop.scene().clear(layer);
            hooks_.staging.layer_cleared(layer);
        }
    }
    if (request.name.empty()) return;

    request.at_list = evaluate_transforms(bridge_, image.at);
    if (show.atl) request.at_list.push_back(bridge_.to_value(make_transform(*show.atl, {})));
    if (image.zorder) request.zorder = python_.evaluate(image.zorder).as_number();
    const Object own = replaced("show");
    if (own.is_none()) return staging.show(std::move(request));
    if (request.layer.empty()) request.layer = staging.layer_of(image.as.empty() ? request.name.front() : image.as);
    hooks_.staging.show_through(own, request.name, request.at_list, request.layer, request.what, request.zorder,
                                text_or_none(request.tag), request.behind);
}

Executor::Next Executor::run(const ShowStatement& statement, const Statement& at) {
    if (statement.with) story_.services_.interaction_loop.mark_old_scene();
    if (statement.verb == ShowStatement::Verb::scene) hooks_.staging.before_scene();
    show(statement);
    if (statement.with) {
        hooks_.statements.with_statement(python_.evaluate(statement.with));
    } else if (at.next != nullptr && at.next->as<ShowStatement>() == nullptr &&
               at.next->as<WithStatement>() == nullptr && at.next->as<WindowStatement>() == nullptr) {
        hooks_.staging.after_staging(at.next->is<SayStatement>());
    }
    return at.next;
}

Executor::Next Executor::run(const WithStatement& with, const Statement& at) {
    hooks_.statements.with_statement(python_.evaluate(with.transition));
    return at.next;
}

Executor::Next Executor::run(const ShowScreenStatement& show, const Statement& at) {
    using Verb = ShowScreenStatement::Verb;
    if (show.verb == Verb::call) story_.take_checkpoint();
    const char* verb = show.verb == Verb::show ? "show" : (show.verb == Verb::hide ? "hide" : "call");
    const Object name = show.expression ? python_.evaluate(show.expression) : Object::string(show.name);
    const CallArguments arguments = python_.evaluate_arguments(show.arguments);
    const Object zorder = python_.evaluate_optional(show.zorder);
    hooks_.statements.screen_statement(verb, name, arguments, text_or_none(show.as), text_or_none(show.layer), zorder,
                                       python_.evaluate_optional(show.with));
    return at.next;
}

Executor::Next Executor::run(const PauseStatement& pause, const Statement& at) {
    story_.take_checkpoint();
    hooks_.statements.pause_statement(python_.evaluate_optional(pause.seconds));
    return at.next;
}

Executor::Next Executor::run(const WindowStatement& window, const Statement& at) {
    constexpr const char* kVerbs[] = {"show", "hide", "auto", "auto show", "auto hide"};
    hooks_.statements.window_statement(kVerbs[static_cast<int>(window.verb)],
                                       window.value ? python_.evaluate(window.value) : Object::ellipsis());
    return at.next;
}

Executor::Next Executor::run(const AudioStatement& sound, const Statement& at) {
    constexpr const char* kVerbs[] = {"play", "queue", "stop"};
    // A file in audio/ gives its name to a variable, so a name that is unknown is a file that is missing.
    if (sound.files && hooks_.statements.lacks_sound(sound.files.text)) return at.next;
    const Object channel =
        sound.channel_override ? python_.evaluate(sound.channel_override) : Object::string(sound.channel);
    const Object files = sound.files ? python_.evaluate(sound.files, python_.store("audio")) : Object::none();
    const Object fadein = python_.evaluate_optional(sound.fadein);
    const Object fadeout = python_.evaluate_optional(sound.fadeout);
    hooks_.statements.audio_statement(kVerbs[static_cast<int>(sound.verb)], channel, files, fadein, fadeout,
                                      python_.evaluate_optional(sound.volume), sound.loop, sound.if_changed);
    return at.next;
}

Executor::Next Executor::run(const LayerStatement& layer, const Statement& at) {
    if (layer.with) story_.services_.interaction_loop.mark_old_scene();
    std::vector<Value> transforms = evaluate_transforms(bridge_, layer.at);
    if (layer.atl) transforms.push_back(bridge_.to_value(make_transform(*layer.atl, {})));
    story_.services_.staging.transform_layer(layer.layer, std::move(transforms), layer.camera, !layer.camera);
    if (layer.with) hooks_.statements.with_statement(python_.evaluate(layer.with));
    return at.next;
}

Executor::Next Executor::run(const NvlStatement& nvl, const Statement& at) {
    constexpr const char* kVerbs[] = {"clear", "show", "hide"};
    hooks_.statements.nvl_statement(kVerbs[static_cast<int>(nvl.verb)], python_.evaluate_optional(nvl.transition));
    return at.next;
}

Executor::Next Executor::run(const VoiceStatement& voice, const Statement& at) {
    if (voice.file) {
        hooks_.statements.voice(python_.evaluate(voice.file, python_.store("audio")));
    } else {
        hooks_.statements.voice_sustain();
    }
    return at.next;
}

}  // namespace emaki
