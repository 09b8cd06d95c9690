#pragma once

#include "script/translation_source.h"
#include "script/translation_text.h"

namespace emaki {

struct TranslationRequest {
    std::string language;
    std::string scripts_prefix;       ///< What the names of the game's scripts start with: "game/" or nothing.
    std::vector<SourceText> strings;  ///< Besides those of the scripts. What is not the game's goes to common.rpy.
    StringSet ignored_speakers;
};

enum class TranslationState : std::uint8_t { untranslated, review, translated };

/// One text to translate, which is a row of a sheet.
struct CatalogEntry {
    std::string id;       ///< The second line of a block has "#2" after the block's identifier.
    std::string speaker;  ///< Empty for a string.
    std::string original;
    Place place;
    std::string translation;  ///< Empty while it is untranslated.
    TranslationState state = TranslationState::untranslated;
    std::string earlier;       ///< For review: the wording that the translation was made for, if that is known.
    bool is_stranded = false;  ///< It is still filed under an earlier wording, where the game does not find it.
    bool is_copy = false;      ///< Its block has only a copy of the original, though a string may translate that.
    bool is_split = false;     ///< Its block has another number of lines than the original.
};

/// All that there is to translate into one language, with what its files have. The translation of a reworded line is
/// found, though no file is changed. What it is made from must outlive it.
class TranslationCatalog {
public:
    struct Dialogue {
        const TranslationUnit* unit = nullptr;
        const Statement* block = nullptr;  ///< Null if there is none. It may have an earlier identifier.
        RecordedOriginal outdated;         ///< The block's comments, if they quote another original than today's.
        std::size_t first_entry = 0;       ///< There is an entry for each line of the block, or else of the original.
        std::size_t entries = 0;
    };

    struct String {
        const TranslateStringsStatement::Entry* written = nullptr;  ///< Null if there is none. It may be stranded.
        std::size_t entry = 0;
    };

    /// `strings` are the program's translatable_strings().
    TranslationCatalog(const Program& program, const TranslationIndex& index, const std::vector<SourceText>& strings,
                       const TranslationRequest& request);

    /// The dialogue and then the strings, in the order written.
    [[nodiscard]] const std::vector<CatalogEntry>& entries() const { return entries_; }
    [[nodiscard]] const std::vector<Dialogue>& dialogue() const { return dialogue_; }
    [[nodiscard]] const std::vector<String>& strings() const { return strings_; }
    /// The name of the file that takes the new translations of a script.
    [[nodiscard]] std::string target_of(const SourceFile& source) const;

    const Program& program;
    const TranslationRequest& request;

private:
    using WrittenStrings = std::unordered_map<std::string_view, const TranslateStringsStatement::Entry*>;

    void find_stranded_blocks(const TranslationIndex& index);
    void add_entries(Dialogue& dialogue, const WrittenStrings& written);
    void add_strings(const std::vector<SourceText>& own, const WrittenStrings& written);
    void find_stranded_strings();

    std::vector<CatalogEntry> entries_;
    std::vector<Dialogue> dialogue_;
    std::vector<String> strings_;
    std::vector<const TranslateStringsStatement::Entry*> written_strings_;
};

/// The entries that a player of the language sees untranslated, or that wait for review. An empty text is neither.
struct TranslationProgress {
    std::vector<SourceText> untranslated;  ///< Dialogue is in canonical form.
    std::vector<SourceText> to_review;
};

TranslationProgress progress_of(const TranslationCatalog& catalog);

/// A script's name without the "game/" that some comments have.
std::string short_script_name(std::string_view name);

}  // namespace emaki
