#include "analysis/statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "analysis/word_counter.h"
#include "script/translation_source.h"

namespace emaki {

std::vector<SpeakerCount> count_words(const Program& program) {
    std::vector<bool> is_translation(program.statements().size());
    for (const Statement* statement : program.translations()) {
        const auto* translation = statement->as<TranslateStatement>();
        if (translation == nullptr || translation->language.empty() || translation->block.empty()) continue;
        std::fill(is_translation.begin() + statement->index,
                  is_translation.begin() + translation->block.back().index + 1, true);
    }
    std::map<std::string_view, SpeakerCount> counts;
    WordCounter counter;
    std::string_view speaker = "narrator";
    for (const Statement* statement : program.statements()) {
        const auto* menu = statement->as<MenuStatement>();
        const SayStatement* line = menu != nullptr ? menu->prompt.get() : statement->as<SayStatement>();
        const SourceFile& file = *statement->place.file;
        if (line == nullptr || is_translation[statement->index] || is_translation_file(file) ||
            file.name().starts_with("emaki/"))
            continue;
        if (line->who.text != "extend") speaker = line->who ? std::string_view(line->who.text) : "narrator";
        SpeakerCount& count = counts[speaker];
        ++count.lines;
        count.words += counter.count(line->what);
    }
    std::vector<SpeakerCount> sorted;
    sorted.reserve(counts.size());
    for (const auto& [name, count] : counts) sorted.push_back({std::string(name), count.lines, count.words});
    std::ranges::stable_sort(sorted, std::greater(), &SpeakerCount::words);
    return sorted;
}

std::vector<LanguageCount> find_untranslated(const Program& program, std::vector<Diagnostic>& findings) {
    std::set<std::string> languages;
    for (const Statement* statement : program.statements()) {
        if (statement->place.file->name().starts_with("emaki/")) continue;
        if (const auto* line = statement->as<TranslateStatement>()) languages.insert(line->language);
        if (const auto* strings = statement->as<TranslateStringsStatement>()) languages.insert(strings->language);
    }
    languages.erase("");
    if (languages.empty()) return {};
    const TranslationIndex index(program);
    const std::vector<SourceText> strings = translatable_strings(program);
    std::vector<LanguageCount> counts;
    for (const std::string& language : languages) {
        const std::vector<SourceText> lacking = untranslated_lines(program, language, index, strings);
        counts.push_back({language, static_cast<int>(lacking.size())});
        for (const SourceText& line : lacking) {
            findings.push_back(
                {line.place.location(), "untranslated",
                 fmt::format("untranslated in {}: {}", language, line.text.substr(0, line.text.find('\n'))),
                 Severity::note});
        }
    }
    return counts;
}

}  // namespace emaki
