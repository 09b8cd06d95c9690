#include "script/deferred_translations.h"

#include <libdeflate.h>

#include <algorithm>
#include <new>

#include "script/script_names.h"

namespace emaki {
namespace {

/// Null for any statement but a block that can wait.
const TranslateStatement* as_deferrable(const Statement& statement) {
    const auto* translation = statement.as<TranslateStatement>();
    const auto is_dialogue = [](const Statement& inner) {
        return inner.is<SayStatement>() || inner.is<VoiceStatement>() || inner.is<NvlStatement>() ||
               inner.is<PassStatement>();
    };
    const bool can_wait = translation != nullptr && !translation->language.empty() && !translation->block.empty() &&
                          std::ranges::all_of(translation->block, is_dialogue);
    return can_wait ? translation : nullptr;
}

/// Some of a file's lines, with empty ones in the place of the rest.
struct Excerpt {
    void take(const SourceFile& source, int first, int end) {
        if (first >= end) return;
        text.append(first - next_line, '\n');
        for (next_line = first; next_line < end; ++next_line) text.append(source.line(next_line)) += '\n';
    }

    std::string text;
    int next_line = 1;
};

DeferredText compressed(std::string_view text) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!deflater) throw std::bad_alloc();
    std::string bytes(libdeflate_deflate_compress_bound(deflater.get(), text.size()), '\0');
    const std::size_t size =
        libdeflate_deflate_compress(deflater.get(), text.data(), text.size(), bytes.data(), bytes.size());
    return {bytes.substr(0, size), text.size()};
}

std::string expanded(const DeferredText& deferred) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    std::string text(deferred.size, '\0');
    libdeflate_deflate_decompress(inflater.get(), deferred.bytes.data(), deferred.bytes.size(), text.data(),
                                  text.size(), nullptr);
    return text;
}

int lines_in(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')) + 1; }

}  // namespace

ParsedFile without_deferred(ParsedFile file, const ParseOptions& options) {
    const SourceFile& source = *file.source;
    if (!file.errors.empty() || is_python_script(source.name())) return file;
    Excerpt rest;
    std::map<std::string, Excerpt> languages;
    int line = 1;
    for (const Statement& statement : file.statements) {
        // A save names a block under a label by that label.
        if (statement.is<LabelStatement>()) return file;
        const TranslateStatement* translation = as_deferrable(statement);
        if (translation == nullptr) continue;
        const Statement& last = translation->block.back();
        rest.take(source, line, statement.place.line);
        line = last.place.line + lines_in(last.source);
        languages[translation->language].take(source, statement.place.line, line);
    }
    // `rpy monologue` leaves no statement, and acts on the lines below it.
    if (languages.empty() || source.text().find(" monologue ") != std::string::npos) return file;
    rest.take(source, line, lines_in(source.text()) + 1);
    ParsedFile kept = parse_script(source.name(), std::move(rest.text), options);
    if (!kept.errors.empty()) return file;
    kept.is_partial = true;
    for (const auto& [language, excerpt] : languages) kept.deferred.emplace(language, compressed(excerpt.text));
    return kept;
}

ParsedFile deferred_part(const ParsedFile& file, const std::string& language) {
    ParsedFile part = parse_script(file.source->name(), expanded(file.deferred.at(language)), {});
    part.shelf = file.shelf;
    part.is_partial = true;
    return part;
}

}  // namespace emaki
