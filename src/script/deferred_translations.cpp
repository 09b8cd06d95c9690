#include "script/deferred_translations.h"

#include <algorithm>

#include "script/script_names.h"

namespace emaki {
namespace {

/// Empty for any statement but a block that can wait.
std::string_view deferred_language(const Statement& statement) {
    const auto* translation = statement.as<TranslateStatement>();
    const auto is_dialogue = [](const Statement& inner) {
        return inner.is<SayStatement>() || inner.is<VoiceStatement>() || inner.is<NvlStatement>() ||
               inner.is<PassStatement>();
    };
    if (translation == nullptr || !std::ranges::all_of(translation->block, is_dialogue)) return {};
    return translation->language;
}

/// With empty lines in the place of all but the statements that are deferred for `language`, or for none.
std::string text_for(const ParsedFile& file, std::string_view language) {
    const SourceFile& source = *file.source;
    std::string text;
    int line = 1;
    for (auto statement = file.statements.begin(); statement != file.statements.end(); ++statement) {
        const bool is_last = statement + 1 == file.statements.end();
        const int end =
            is_last ? static_cast<int>(std::ranges::count(source.text(), '\n')) + 1 : statement[1].place.line;
        for (const bool stays = deferred_language(*statement) == language; line < end; ++line)
            text.append(stays ? source.line(line) : "") += '\n';
    }
    text.erase(text.find_last_not_of('\n') + 1);
    text.shrink_to_fit();
    return text;
}

}  // namespace

ParsedFile without_deferred(ParsedFile file, const ParseOptions& options, std::function<std::string()> read_again) {
    std::set<std::string> languages;
    for (const Statement& statement : file.statements) {
        if (const std::string_view language = deferred_language(statement); !language.empty())
            languages.emplace(language);
    }
    if (languages.empty() || !file.errors.empty() || is_python_script(file.source->name())) return file;
    // These leave no statement, and act on the lines below them.
    for (const char* setting : {"\nrpy ", "\ninit offset"}) {
        if (file.source->text().find(setting) != std::string::npos || file.source->text().starts_with(setting + 1))
            return file;
    }
    ParsedFile rest = parse_script(file.source->name(), text_for(file, ""), options);
    rest.deferred_languages = std::move(languages);
    rest.read_again = std::move(read_again);
    return rest;
}

ParsedFile deferred_part(const ParsedFile& file, const std::string& language) {
    const std::string& name = file.source->name();
    ParsedFile part = parse_script(name, text_for(parse_script(name, file.read_again(), {}), language), {});
    part.shelf = file.shelf;
    return part;
}

}  // namespace emaki
