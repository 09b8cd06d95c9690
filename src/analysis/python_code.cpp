#include "analysis/python_code.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/string_roles.h"
#include "base/nearest_name.h"

namespace emaki {

/// Reads one compiled piece of script, with the functions inside it.
class CodeChecker::Reader {
public:
    Reader(CodeChecker& owner, const GeneratedCode& source, Scope scope)
        : owner_(owner), inspection_(owner.inspection_), source_(source), scope_(scope) {}

    /// Returns whether it names a label, a screen or a file, which must be told of at each place.
    bool read_all(const Object& code) {
        file_ = code.attr("co_filename").text();
        const Object facts = inspection_.hooks.read_code(source_.text, code.attr("co_flags"));
        for (const Object& name : facts.attr("variables").items()) owner_.bind(name.text(), scope_);
        for (const Object& name : facts.attr("attributes").items()) owner_.set_attributes_.emplace(name.text());
        for (const Object& name : facts.attr("keywords").items()) owner_.bind(name.text(), {.in_screen = true});
        for (const Object& use : facts.attr("uses").items()) read_chain(use);
        for (const Object& string : facts.attr("strings").items()) {
            const std::string_view text = utf8_of(string.get());
            inspection_.mentioned.emplace(text);
            if (binds_strings_) owner_.bind(text.substr(text.rfind('.') + 1), {});
        }
        return names_things_;
    }

private:
    [[nodiscard]] Place place_of(const Object& found) const {
        return inspection_.engine.python.place_of(file_, static_cast<int>(found.attr("line").as_number()),
                                                  static_cast<int>(found.attr("column").as_number()));
    }

    /// A name with the attributes after it, and the strings that it is called with.
    void read_chain(const Object& use) {
        const Place place = place_of(use);
        std::string chain;
        for (const Object& part : use.attr("names").items()) {
            const std::string_view name = utf8_of(part.get());
            if (chain.empty()) owner_.read_variable(name, place, scope_);
            chain.append(chain.empty() ? "" : ".").append(name);
            binds_strings_ = binds_strings_ || binds_by_name(name);
        }
        if (!owner_.chains_.contains(chain))
            owner_.chains_.emplace(chain, Chain{std::string(scope_.store), chain, place});
        if (const Object set = use.attr("sets"); !set.is_none() && (chain == "config" || chain.ends_with(".config")))
            owner_.sets_config(set.text(), place);
        if (const Object set = use.attr("sets"); !set.is_none() && chain == "gui") owner_.sets_gui(set.text(), place);

        for (const Object& name : use.attr("idle_arguments").items()) {
            names_things_ = true;
            inspection_.report(place, "no_effect",
                               fmt::format("the argument {} of {} has no effect", name.text(), chain), Severity::note);
        }

        const std::optional<StringRole> role = string_role(chain);
        if (!role) return;
        const bool second = *role == StringRole::channel_and_sound;
        const std::vector<Object> literals = use.attr("literals").items();
        const Literal first = literal_at(literals, 0);
        const Literal given = second ? literal_at(literals, 1) : first;
        if (!given.text) {
            inspection_.computes_labels =
                inspection_.computes_labels || (*role == StringRole::label && chain != "Start");
            return;
        }
        names_things_ = true;
        take_argument(*role, given, second ? first.text.value_or("") : "music");
    }

    struct Literal {
        std::optional<std::string_view> text;
        Place place;
        bool is_last = false;
    };

    [[nodiscard]] Literal literal_at(const std::vector<Object>& literals, std::size_t index) const {
        if (index >= literals.size()) return {};
        const Object& literal = literals[index];
        return {utf8_of(literal.attr("text").get()), place_of(literal), literal.attr("is_last").truthy()};
    }

    void take_argument(StringRole role, const Literal& given, std::string_view channel) {
        const std::string_view name = given.text.value_or("");
        const Place& place = given.place;
        AssetChecker& assets = owner_.assets_;
        switch (role) {
            case StringRole::label:
                if (!name.starts_with('.')) inspection_.expect(NameKind::label, name, place);
                return;
            case StringRole::screen:
                return inspection_.expect(NameKind::screen, name, place);
            case StringRole::menu:
                return inspection_.expect(NameKind::menu, name, place);
            case StringRole::image:
                if (const ImageName words = split_image_name(name); !words.empty()) {
                    inspection_.excuse(NameKind::tag, words.front());
                    if (given.is_last) assets.shown(words, place);
                }
                return;
            case StringRole::picture:
                return assets.displayable(name, place);
            case StringRole::sound:
                // A later argument may name a channel that adds a folder and an extension.
                if (given.is_last || name.find('.') != std::string_view::npos) assets.sound(name, channel, place);
                return;
            case StringRole::channel_and_sound:
                return assets.sound(name, channel, place);
            case StringRole::video:
                return assets.sound(name, "movie", place);
            case StringRole::file:
                if (given.is_last) assets.file(name, "", place);
                return;
            case StringRole::preference:
                if (inspection_.hooks.is_idle_preference(name))
                    inspection_.report(place, "no_effect", fmt::format("Preference(\"{}\") has no effect", name),
                                       Severity::note);
                return;
            case StringRole::probe:
                for (const NameKind kind : {NameKind::label, NameKind::screen, NameKind::image, NameKind::file})
                    inspection_.excuse(kind, name);
        }
    }

    CodeChecker& owner_;
    Inspection& inspection_;
    const GeneratedCode& source_;
    Scope scope_;
    std::string file_;
    bool binds_strings_ = false;
    bool names_things_ = false;
};

void CodeChecker::check(const Code& code, std::string_view before, std::string_view after, Scope scope) {
    if (!code) return;
    std::string key = fmt::format("{}\n{:d}{}{}", scope.store, scope.in_screen, before, code.text);
    if (harmless_.contains(key)) return;
    GeneratedCode source;
    if (before.empty()) {
        source.add_block(0, code);
    } else if (before == kHiddenHeader) {
        source.add(0, before, code.place);
        source.add_block(1, code);
        source.add(1, "pass", code.place);
    } else {
        source.add(0, before, code, after);
    }
    Object compiled;
    if (!inspection_.attempt(code.place, "syntax", [&] { compiled = inspection_.engine.python.compile(source); })) {
        each_word(code.text, [&](std::string_view word) { bind(word, scope); });
        return;
    }
    inspection_.attempt(code.place, "python", [&] {
        if (!Reader(*this, source, scope).read_all(compiled)) harmless_.insert(std::move(key));
    });
}

void CodeChecker::parameters(const ParameterList& list, Scope scope) {
    for (const Parameter& parameter : list.parameters) {
        bind(parameter.name, scope);
        expression(parameter.default_value, scope);
    }
}

void CodeChecker::bind(std::string_view name, Scope scope) {
    if (scope.in_screen) {
        screen_variables_.emplace(name);
    } else {
        inspection_.excuse(NameKind::variable, name);
    }
}

void CodeChecker::read_variable(std::string_view name, const Place& place, Scope scope) {
    // The engine's own variables come and go, and Python gives classes some of its own.
    if (name.starts_with('_')) return;
    if (!scope.store.empty() && inspection_.engine.python.store(scope.store).find(Object::string(name))) return;
    if (!scope.in_screen) return inspection_.expect(NameKind::variable, name, place);
    if (!read_in_screens_.contains(name)) read_in_screens_.emplace(name, place);
}

Object CodeChecker::constant(const Code& code) {
    Interpreter& python = inspection_.engine.python;
    try {
        if (!code) return {};
        const Object compiled = python.compiled_expression(code);
        if (!inspection_.hooks.is_constant(compiled)) return {};
        // A screen may have a `position` or an `im` of its own.
        const auto is_local = [&](const Object& name) { return screen_variables_.contains(name.text()); };
        if (std::ranges::any_of(compiled.attr("co_names").items(), is_local)) return {};
        return python.evaluate(code);
    } catch (const ScriptError&) {
        return {};  // Its syntax is told of elsewhere.
    } catch (const PythonError& error) {
        if (error.is_unknown_name()) return {};  // As are unknown names.
        throw;
    }
}

void CodeChecker::finish() {
    for (const std::string& name : set_attributes_) inspection_.excuse(NameKind::variable, name);
    for (const std::string& name : inspection_.hooks.names_given_to_screens()) screen_variables_.insert(name);
    for (const auto& [name, place] : read_in_screens_) {
        if (!screen_variables_.contains(name) && !inspection_.mentioned.contains(name))
            inspection_.expect(NameKind::variable, name, place);
    }
    for (const auto& entry : chains_) {
        const Chain& chain = entry.second;
        if (screen_variables_.contains(std::string_view(chain.names).substr(0, chain.names.find('.')))) continue;
        inspection_.attempt(chain.place, "python", [&] { check_chain(chain); });
    }
    list_idle_settings();
    list_unread_gui_variables();
}

void CodeChecker::list_unread_gui_variables() {
    StringSet read;
    for (const auto& entry : chains_) each_word(entry.first, [&](std::string_view word) { read.emplace(word); });
    for (const auto& [name, place] : gui_places_) {
        if (read.contains(name) || inspection_.mentioned.contains(name)) continue;
        if (const std::optional<std::string> hint = inspection_.hooks.gui_hint(name)) {
            inspection_.report(place, hint->empty() ? "no_effect" : "unknown_name",
                               fmt::format("nothing reads gui.{}.{}", name, *hint),
                               hint->empty() ? Severity::note : Severity::warning);
        }
    }
}

void CodeChecker::check_chain(const Chain& chain) {
    const Object names = Object::string(chain.names);
    if (const Object absent = inspection_.hooks.absent_feature(names); !absent.is_none()) {
        const std::vector<Object> parts = absent.items();
        return inspection_.report(chain.place, "unsupported", parts[0].text(),
                                  parts[1].truthy() ? Severity::note : Severity::warning);
    }
    const Object gap = inspection_.hooks.missing_part(chain.store, names);
    if (gap.is_none()) return;
    const std::vector<Object> parts = gap.items();
    const std::string name = parts[1].text();
    // A string that names it is taken to be a `hasattr` or a `getattr`.
    if (set_attributes_.contains(name) || inspection_.mentioned.contains(name)) return;
    std::vector<std::string> known;
    for (const Object& other : parts[2].items()) known.push_back(other.text());
    inspection_.report(chain.place, "unsupported",
                       fmt::format("Emaki has no {}.{}.{}", parts[0].text(), name, suggestion(name, known)),
                       Severity::warning);
}

void CodeChecker::list_idle_settings() {
    // Such as `config.NAME.append(x)`, which assigns nothing.
    for (const std::string& name : inspection_.hooks.idle_settings_set()) {
        const std::string start = fmt::format("config.{}.", name);
        const auto use =
            std::ranges::find_if(chains_, [&](const auto& entry) { return (entry.first + '.').starts_with(start); });
        config_places_.try_emplace(name, use != chains_.end() ? use->second.place : Place());
    }
    for (const auto& [name, place] : config_places_) {
        if (inspection_.hooks.is_idle_setting(name))
            inspection_.report(place, "no_effect", fmt::format("config.{} has no effect", name), Severity::note);
    }
}

}  // namespace emaki
