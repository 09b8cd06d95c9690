#include "analysis/inspection.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/scoped_value.h"
#include "embed/error_report.h"
#include "files/game_files.h"
#include "script/characters.h"

namespace emaki {

void each_word(std::string_view text, const std::function<void(std::string_view)>& take) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = end_of_word(text, at);
        if (end > at) take(text.substr(at, end - at));
        at = end;
    }
}

void Inspection::report(const Place& place, std::string code, std::string message, Severity severity) {
    findings_.push_back(
        {place.file != nullptr ? place.range() : SourceRange(), std::move(code), std::move(message), severity});
}

bool Inspection::attempt(const Place& place, const char* code, const std::function<void()>& work) {
    const ScopedValue placed(here, place);
    try {
        work();
        return true;
    } catch (const ScriptError& error) {
        findings_.push_back(as_finding(error.diagnostic(), code));
    } catch (const GameError& error) {
        report(place, code, error.what());
    } catch (const PythonError& error) {
        findings_.push_back(as_finding(place.file != nullptr ? diagnose_statement_error(engine.python, error, place)
                                                             : diagnose_error(engine.python, error),
                                       code));
    }
    return false;
}

Place Inspection::place_of(const Object& place) const {
    if (place.is_none()) return {};
    const std::vector<Object> parts = place.items();
    const ParsedFile* file = engine.story.program().find_file(parts.at(0).text());
    return file != nullptr ? Place{file->source.get(), static_cast<int>(parts.at(1).as_number()), 1} : Place();
}

bool Inspection::exists(NameKind kind, std::string_view name) const {
    using enum NameKind;
    switch (kind) {
        case label:
            return engine.story.program().find_label(name) != nullptr;
        case screen:
        case hidden_screen:
            return engine.screens.find(name) != nullptr;
        case menu:
            return exists(screen, name) || exists(label, name) || exists(label, fmt::format("{}_screen", name));
        case style:
            return engine.stage.styles.find(name) != nullptr;
        case layer:
            return std::ranges::count(engine.interaction_loop.scene().layers(), name, &Layer::name) > 0;
        case character:
        case sound:
        case variable: {
            const Object key = Object::string(name);
            return engine.python.globals().find(key) || Object::builtin(key);
        }
        default:
            return false;
    }
}

void Inspection::expect(NameKind kind, std::string_view name, const Place& place) {
    if (!exists(kind, name)) doubt(kind, name, place);
}

void Inspection::doubt(NameKind kind, std::string_view name, const Place& place) {
    unresolved_.push_back({kind, std::string(name), place});
}

bool Inspection::is_excused(const UnresolvedName& doubt) {
    using enum NameKind;
    const std::string_view name = doubt.name;
    if (excused_[doubt.kind].contains(name) || spoiled.contains(name.substr(name.find_last_of(". ") + 1))) return true;
    if (doubt.kind == menu) return excused_[screen].contains(name) || excused_[label].contains(name);
    if (doubt.kind == character || doubt.kind == sound) return excused_[variable].contains(name);
    if (doubt.kind == hidden_screen) return excused_[screen].contains(name) || mentioned.contains(name);
    if (doubt.kind == tag || doubt.kind == channel) return mentioned.contains(name);
    if (doubt.kind == file) return hooks.is_translated_file(name);
    return doubt.kind == label && hooks.finds_label(name);
}

std::vector<std::string> Inspection::known_names(NameKind kind) {
    using enum NameKind;
    std::vector<std::string> names;
    const Program& program = engine.story.program();
    if (kind == image) return engine.stage.images.names();
    if (kind == file) return file_spellings(engine.stage.files.list());
    if (kind == sound) return hooks.sound_names();
    if (kind == channel) return {"music", "sound", "voice", "audio", "movie"};
    if (kind == label) {
        for (const auto& entry : program.labels()) names.push_back(entry.first);
    } else if (kind == screen || kind == menu || kind == hidden_screen || kind == style) {
        for (const Statement* statement : program.statements()) {
            if (const auto* defined = statement->as<ScreenStatement>(); defined != nullptr && kind != style)
                names.push_back(defined->screen->name);
            if (const auto* defined = statement->as<StyleStatement>(); defined != nullptr && kind == style)
                names.push_back(defined->name);
        }
    } else if (kind == layer) {
        for (const Layer& each : engine.interaction_loop.scene().layers()) names.push_back(each.name);
    } else {
        names.assign(excused_[kind].begin(), excused_[kind].end());
        if (kind == tag) return names;
        std::ranges::move(kind == character ? hooks.character_names() : hooks.variable_names(),
                          std::back_inserter(names));
    }
    return names;
}

void Inspection::settle() {
    // A script that could not be read at all might have defined any name.
    if (std::ranges::any_of(engine.story.program().files(), &ParsedFile::is_unread))
        std::erase_if(unresolved_, [](const UnresolvedName& doubt) { return doubt.kind != NameKind::file; });
    std::map<NameKind, std::vector<std::string>> known;
    std::map<std::pair<NameKind, std::string_view>, Diagnostic> messages;
    for (const UnresolvedName& doubt : unresolved_) {
        bool excused = false;
        if (!attempt(doubt.place, "python", [&] { excused = is_excused(doubt); }) || excused) continue;
        Diagnostic& told = messages[{doubt.kind, doubt.name}];
        if (told.message.empty()) {
            if (!known.contains(doubt.kind)) known[doubt.kind] = known_names(doubt.kind);
            std::string hint;
            if (messages.size() <= kMostHints) {
                hint = doubt.kind == NameKind::image ? engine.stage.images.hint(doubt.name) : "";
                hint = hint_for(doubt.kind, doubt.name, known[doubt.kind], std::move(hint));
            }
            told = unknown_name(doubt.kind, doubt.name, hint);
        } else if (doubt.kind == NameKind::variable) {
            continue;
        }
        report(doubt.place, told.code, told.message, told.severity);
    }
    unresolved_.clear();
}

}  // namespace emaki
