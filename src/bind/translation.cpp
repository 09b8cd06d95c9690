#include <unicode/uloc.h>

#include <array>
#include <set>

#include "base/unicode.h"
#include "bind/parts.h"
#include "script/script_string.h"
#include "story/executor.h"

namespace py = pybind11;

namespace emaki {
namespace {

void set_language(const Engine& e, const std::string& language) {
    e.story.translator.load_language(language);
    e.story.translator.language = language;
    const std::vector<std::string> stale = e.interaction_loop.pictures.set_language(language);
    if (!stale.empty() && e.display.is_open()) e.display.renderer().forget(stale);
}

using Info = std::tuple<std::string, int, std::vector<std::string>>;

std::optional<Info> describe_translation(const Engine& e, std::string_view identifier, std::string_view language) {
    e.story.translator.load_language(std::string(language));
    const TranslationIndex& index = e.story.translator.index(e.story.program());
    const TranslationUnit* unit = index.find(identifier);
    if (unit == nullptr) return std::nullopt;
    if (language.empty()) return Info(unit->place().file->name(), unit->place().line, unit->code());
    const Statement* translation = index.translation_of(*unit, language);
    if (translation == nullptr) return std::nullopt;
    return Info(translation->place.file->name(), translation->place.line,
                canonical_code(translation->as<TranslateStatement>()->block));
}

/// From the text of each line to that of its translation's last line.
std::map<std::string, std::string> dialogue_map(const Engine& e, std::string_view language) {
    e.story.translator.load_language(std::string(language));
    const TranslationIndex& index = e.story.translator.index(e.story.program());
    std::map<std::string, std::string> texts;
    for (const TranslationUnit& unit : index.units()) {
        const Statement* translation = index.translation_of(unit, language);
        if (translation == nullptr || unit.line() == nullptr) continue;
        for (const Statement& statement : translation->as<TranslateStatement>()->block) {
            if (const auto* line = statement.as<SayStatement>()) texts[unit.line()->what] = line->what;
        }
    }
    return texts;
}

}  // namespace

void bind_translation(py::module_& parent, const Engine& e) {
    py::module_ module = parent.def_submodule("translation");
    module.def("set_language", [&e](const std::string& language) { set_language(e, language); });
    module.def("use_strings", [&e](const Object& table) { e.interpolator.use_strings(table); });
    module.def("translate", [&e](const Object& text) { return e.interpolator.translate(text); });
    module.def("translate_by", &Interpolator::translate_by);
    module.def("join_paragraphs", &join_paragraphs);
    module.def("before_style_change", [&e](std::string_view name) {
        if (Style* style = e.stage.styles.find(name))
            e.story.translator.style_changes.before_change(e.stage.styles, *style);
    });
    module.def("set_up_language", [&e] { Executor(e.story).set_up_language(); });
    module.def("redefine_gui", [&e] { Executor(e.story).redefine_gui(); });
    module.def("block_languages", [&e] {
        std::set<std::string> languages = e.story.program().deferred_languages();
        for (const Statement* statement : e.story.program().translations()) {
            const auto* block = statement->as<TranslateStatement>();
            languages.insert(block != nullptr ? block->language : statement->as<TranslateSetupStatement>()->language);
        }
        return languages;
    });
    module.def("translation_identifier", [&e] {
        const Statement* statement = e.story.current();
        const auto* unit =
            statement != nullptr ? e.story.translator.index(e.story.program()).unit_of(*statement) : nullptr;
        return unit != nullptr ? Object::string(unit->identifier) : Object();
    });
    module.def("describe_translation", [&e](std::string_view identifier, std::string_view language) {
        return describe_translation(e, identifier, language);
    });
    module.def("dialogue_map", [&e](std::string_view language) { return dialogue_map(e, language); });
    module.def("system_locale", [] {
        std::array<char, ULOC_FULLNAME_CAPACITY> language{};
        std::array<char, ULOC_FULLNAME_CAPACITY> country{};
        UErrorCode status = U_ZERO_ERROR;
        uloc_getLanguage(nullptr, language.data(), language.size() - 1, &status);
        uloc_getCountry(nullptr, country.data(), country.size() - 1, &status);
        return std::pair<std::string, std::string>(language.data(), country.data());
    });
    module.def("language_name", [](const std::string& code) {
        std::array<UChar, ULOC_FULLNAME_CAPACITY> name{};
        UErrorCode status = U_ZERO_ERROR;
        uloc_getDisplayLanguage(code.c_str(), "en", name.data(), name.size() - 1, &status);
        return from_utf16(name.data());
    });
}

}  // namespace emaki
