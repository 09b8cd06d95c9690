#include "analysis/statistics.h"

#include <fmt/core.h>
#include <unicode/ubrk.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/unicode.h"
#include "script/characters.h"
#include "script/translation_source.h"
#include "text/markup.h"

namespace emaki {
namespace {

class WordCounter {
public:
    int count(const std::string& markup) {
        if (markup.find('{') == std::string::npos) return count_plain(markup);
        try {
            return count_plain(plain_text(markup));
        } catch (const GameError&) {
            return count_plain(markup);
        }
    }

private:
    int count_plain(std::string_view text) {
        // From U+0E00 on come the scripts that put no spaces between words. U+2000 to U+2FFF is punctuation.
        const auto may_lack_spaces = [](unsigned char byte) { return byte >= 0xE0 && byte != 0xE2; };
        if (std::ranges::any_of(text, may_lack_spaces)) return count_by_dictionary(text);
        int words = 0;
        bool counted = false;
        for (const char byte : text) {
            if (is_space_byte(byte)) counted = false;
            if (is_word_byte(byte) && !std::exchange(counted, true)) ++words;
        }
        return words;
    }

    int count_by_dictionary(std::string_view text) {
        UErrorCode status = U_ZERO_ERROR;
        if (!breaker_) breaker_.reset(ubrk_open(UBRK_WORD, "", nullptr, 0, &status));
        const std::u16string wide = to_utf16(text);
        ubrk_setText(breaker_.get(), wide.data(), static_cast<std::int32_t>(wide.size()), &status);
        int words = 0;
        while (ubrk_next(breaker_.get()) != UBRK_DONE)
            words += ubrk_getRuleStatus(breaker_.get()) != UBRK_WORD_NONE ? 1 : 0;
        return words;
    }

    std::unique_ptr<UBreakIterator, decltype(&ubrk_close)> breaker_{nullptr, ubrk_close};
};

}  // namespace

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
