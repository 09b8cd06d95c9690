#include "analysis/statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "analysis/word_counter.h"
#include "script/translation_catalog.h"

namespace emaki {
namespace {

using WordTally = std::map<std::string_view, WordCount>;

std::vector<WordCount> most_words_first(const WordTally& counts) {
    std::vector<WordCount> sorted;
    sorted.reserve(counts.size());
    for (const auto& [name, count] : counts) sorted.push_back({std::string(name), count.lines, count.words});
    std::ranges::stable_sort(sorted, std::greater(), &WordCount::words);
    return sorted;
}

}  // namespace

WordCounts count_words(const Program& program) {
    std::vector<bool> is_translation(program.statements().size());
    for (const Statement* statement : program.translations()) {
        const auto* translation = statement->as<TranslateStatement>();
        if (translation == nullptr || translation->language.empty() || translation->block.empty()) continue;
        std::fill(is_translation.begin() + statement->index,
                  is_translation.begin() + translation->block.back().index + 1, true);
    }
    WordTally speakers;
    WordTally files;
    WordTally labels;
    const Statement* label = nullptr;
    WordCounter counter;
    std::string_view speaker = "narrator";
    for (const Statement* statement : program.statements()) {
        const auto* named = statement->as<LabelStatement>();
        if (named != nullptr && named->origin == LabelStatement::Origin::label) label = statement;
        const auto* menu = statement->as<MenuStatement>();
        const SayStatement* line = menu != nullptr ? menu->prompt.get() : statement->as<SayStatement>();
        const SourceFile& file = *statement->place.file;
        if (line == nullptr || is_translation[statement->index] || is_translation_file(file) ||
            file.name().starts_with("emaki/"))
            continue;
        if (line->who.text != "extend") speaker = line->who ? std::string_view(line->who.text) : "narrator";
        const bool has_label = label != nullptr && label->place.file == &file;
        const std::string_view passage = has_label ? std::string_view(label->as<LabelStatement>()->name) : "";
        const int words = counter.count(line->what);
        for (WordCount* count : {&speakers[speaker], &files[file.name()], &labels[passage]}) {
            ++count->lines;
            count->words += words;
        }
    }
    return {most_words_first(speakers), most_words_first(files), most_words_first(labels)};
}

std::vector<std::string> languages_of(const Program& program) {
    std::set<std::string> languages;
    for (const Statement* statement : program.statements()) {
        if (statement->place.file->name().starts_with("emaki/")) continue;
        if (const auto* line = statement->as<TranslateStatement>()) languages.insert(line->language);
        if (const auto* strings = statement->as<TranslateStringsStatement>()) languages.insert(strings->language);
    }
    languages.erase("");
    return {languages.begin(), languages.end()};
}

std::vector<LanguageCount> find_untranslated(const Program& program, const StringSet& ignored_speakers,
                                             std::vector<Diagnostic>& findings) {
    const std::vector<std::string> languages = languages_of(program);
    if (languages.empty()) return {};
    const TranslationIndex index(program);
    const std::vector<SourceText> strings = translatable_strings(program);
    const bool has_game_folder = std::ranges::any_of(
        program.files(), [](const ParsedFile& file) { return file.source->name().starts_with("game/"); });
    const std::string prefix = has_game_folder ? "game/" : "";
    std::vector<LanguageCount> counts;
    for (const std::string& language : languages) {
        const TranslationRequest request{language, prefix, {}, ignored_speakers};
        const TranslationProgress progress = progress_of(TranslationCatalog(program, index, strings, request));
        const auto note = [&](const std::vector<SourceText>& lines, const char* code, std::string_view state) {
            for (const SourceText& line : lines) {
                findings.push_back(
                    {line.place.location(), code,
                     fmt::format("{} in {}: {}", state, language, line.text.substr(0, line.text.find('\n'))),
                     Severity::note});
            }
            return static_cast<int>(lines.size());
        };
        counts.push_back({language, note(progress.untranslated, "untranslated", "untranslated"),
                          note(progress.to_review, "to_review", "to review")});
    }
    return counts;
}

}  // namespace emaki
