#include <algorithm>

#include "story/executor.h"
#include "story/shown_text.h"

namespace emaki {
namespace {

Object text_or_none(std::string_view text) { return text.empty() ? Object::none() : Object::string(text); }

Object pack(const CallArguments& arguments) {
    return Object::tuple({arguments.positional ? arguments.positional : Object::tuple({}),
                          arguments.keywords ? arguments.keywords : Object::dict()});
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

void Executor::say(const SayStatement& line) {
    // A name in the `character` store wins, so that a variable may share a character's name.
    const Object who = line.who ? python_.evaluate(line.who, python_.hook("speakers")({})) : Object::none();
    python_.hook("say_statement")({who, Object::string(line.what), Object::boolean(line.interact),
                                   Object::strings(line.attributes), Object::strings(line.temporary_attributes),
                                   python_.evaluate_optional(line.with),
                                   pack(python_.evaluate_arguments(line.arguments))});
}

Executor::Next Executor::run(const SayStatement& line, const Statement& at) {
    if (line.interact) story_.take_checkpoint();
    say(line);
    return at.next;
}

Executor::Next Executor::run(const MenuStatement& menu, const Statement& at) {
    story_.take_checkpoint();
    std::vector<Object> items;
    for (const MenuItem& item : menu.items) {
        const bool open = !item.condition || python_.evaluate(item.condition).truthy();
        items.push_back(Object::tuple({Object::string(item.text), Object::boolean(item.is_caption),
                                       Object::boolean(open), pack(python_.evaluate_arguments(item.arguments))}));
    }
    const Object prompt =
        !menu.prompt ? Object::none() : make_function([this, &menu, &at](std::span<PyObject* const> /*none*/) {
            if (!translate_prompt(at)) say(*menu.prompt);
            return Object::none();
        });
    const Object chosen = python_.hook("menu_statement")(
        {Object::tuple(items), prompt, python_.evaluate_optional(menu.set), python_.evaluate_optional(menu.with),
         pack(python_.evaluate_arguments(menu.arguments))});
    if (chosen.is_none()) return at.next;
    const StoryBlock& block = menu.items.at(static_cast<std::size_t>(chosen.as_number())).block;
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
        request.what = bridge_.call("shown_text", {image.name.back(), join_image_name(request.name)});
    }
    const auto replaced = [&](const char* verb) { return python_.hook("replaced_staging")({Object::string(verb)}); };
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
            story_.services_.director.scene().clear(layer);
            python_.hook("layer_cleared")({Object::string(layer)});
        }
    }
    if (request.name.empty()) return;

    request.at_list = evaluate_transforms(bridge_, image.at);
    if (show.atl) request.at_list.push_back(bridge_.to_value(make_transform(*show.atl, {})));
    if (image.zorder) request.zorder = python_.evaluate(image.zorder).as_number();
    const Object own = replaced("show");
    if (own.is_none()) return staging.show(std::move(request));
    if (request.layer.empty()) request.layer = staging.layer_of(image.as.empty() ? request.name.front() : image.as);
    python_.hook("show_through")({own, Object::strings(request.name), bridge_.to_python(request.at_list),
                                  Object::string(request.layer), bridge_.to_python(request.what),
                                  request.zorder ? bridge_.to_python(*request.zorder) : Object::none(),
                                  text_or_none(request.tag), Object::strings(request.behind)});
}

Executor::Next Executor::run(const ShowStatement& statement, const Statement& at) {
    if (statement.with) story_.services_.director.mark_old_scene();
    if (statement.verb == ShowStatement::Verb::scene) python_.hook("before_scene")({});
    show(statement);
    if (statement.with) {
        python_.hook("with_statement")({python_.evaluate(statement.with)});
    } else if (at.next != nullptr && at.next->as<ShowStatement>() == nullptr &&
               at.next->as<WithStatement>() == nullptr && at.next->as<WindowStatement>() == nullptr) {
        python_.hook("after_staging")({Object::boolean(at.next->as<SayStatement>() != nullptr)});
    }
    return at.next;
}

Executor::Next Executor::run(const WithStatement& with, const Statement& at) {
    python_.hook("with_statement")({python_.evaluate(with.transition)});
    return at.next;
}

Executor::Next Executor::run(const ShowScreenStatement& show, const Statement& at) {
    using Verb = ShowScreenStatement::Verb;
    if (show.verb == Verb::call) story_.take_checkpoint();
    python_.hook("screen_statement")({Object::string(show.verb == Verb::show   ? "show"
                                                     : show.verb == Verb::hide ? "hide"
                                                                               : "call"),
                                      show.expression ? python_.evaluate(show.expression) : Object::string(show.name),
                                      pack(python_.evaluate_arguments(show.arguments)), text_or_none(show.as),
                                      text_or_none(show.layer), python_.evaluate_optional(show.zorder),
                                      python_.evaluate_optional(show.with)});
    return at.next;
}

Executor::Next Executor::run(const PauseStatement& pause, const Statement& at) {
    story_.take_checkpoint();
    python_.hook("pause")({python_.evaluate_optional(pause.seconds)});
    return at.next;
}

Executor::Next Executor::run(const WindowStatement& window, const Statement& at) {
    constexpr const char* kVerbs[] = {"show", "hide", "auto", "auto show", "auto hide"};
    python_.hook("window_statement")({Object::string(kVerbs[static_cast<int>(window.verb)]),
                                      window.value ? python_.evaluate(window.value) : Object::borrow(Py_Ellipsis)});
    return at.next;
}

Executor::Next Executor::run(const AudioStatement& sound, const Statement& at) {
    constexpr const char* kVerbs[] = {"play", "queue", "stop"};
    // A file in audio/ gives its name to a variable, so a name that is unknown is a file that is missing.
    if (sound.files && python_.hook("lacks_sound")({Object::string(sound.files.text)}).truthy()) return at.next;
    python_.hook("audio_statement")(
        {Object::string(kVerbs[static_cast<int>(sound.verb)]),
         sound.channel_override ? python_.evaluate(sound.channel_override) : Object::string(sound.channel),
         sound.files ? python_.evaluate(sound.files, python_.store("audio")) : Object::none(),
         python_.evaluate_optional(sound.fadein), python_.evaluate_optional(sound.fadeout),
         python_.evaluate_optional(sound.volume), sound.loop ? Object::boolean(*sound.loop) : Object::none(),
         Object::boolean(sound.if_changed)});
    return at.next;
}

Executor::Next Executor::run(const LayerStatement& layer, const Statement& at) {
    if (layer.with) story_.services_.director.mark_old_scene();
    std::vector<Value> transforms = evaluate_transforms(bridge_, layer.at);
    if (layer.atl) transforms.push_back(bridge_.to_value(make_transform(*layer.atl, {})));
    story_.services_.staging.transform_layer(layer.layer, std::move(transforms), layer.camera, !layer.camera);
    if (layer.with) python_.hook("with_statement")({python_.evaluate(layer.with)});
    return at.next;
}

Executor::Next Executor::run(const NvlStatement& nvl, const Statement& at) {
    constexpr const char* kVerbs[] = {"clear", "show", "hide"};
    python_.hook("nvl_statement")(
        {Object::string(kVerbs[static_cast<int>(nvl.verb)]), python_.evaluate_optional(nvl.transition)});
    return at.next;
}

Executor::Next Executor::run(const VoiceStatement& voice, const Statement& at) {
    if (voice.file) {
        python_.hook("voice")({python_.evaluate(voice.file, python_.store("audio"))});
    } else {
        python_.hook("voice_sustain")({});
    }
    return at.next;
}

}  // namespace emaki
