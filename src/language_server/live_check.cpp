#include "language_server/live_check.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/inspection.h"
#include "base/unicode.h"
#include "language_server/media.h"

namespace emaki::lsp {
namespace {

Kind symbol_kind(NameKind kind) {
    using enum NameKind;
    // clang-format off
    switch (kind) {
        case label: return Kind::label;
        case screen: case menu: case hidden_screen: return Kind::screen;
        case style: return Kind::style;
        case image: case tag: return Kind::image;
        case file: return Kind::file;
        default: return Kind::variable;
    }
    // clang-format on
}

/// As in a fact of Kind::open.
std::string_view family_of(NameKind kind) {
    static const std::map<Kind, std::string_view> names{{Kind::label, "label"}, {Kind::screen, "screen"},
                                                        {Kind::style, "style"}, {Kind::image, "image"},
                                                        {Kind::file, "file"},   {Kind::variable, "variable"}};
    return names.at(symbol_kind(kind));
}

}  // namespace

StringMap<std::string> file_sounds(const Project& project) {
    StringMap<std::string> sounds;
    for (const std::string& path : project.file_names()) {
        if (ascii_lower(path.substr(0, 6)) != "audio/" || medium_of(path) != Kind::sound) continue;
        const std::string name = path.substr(path.rfind('/') + 1);
        sounds.emplace(lower_case(name.substr(0, name.rfind('.'))), path);
    }
    return sounds;
}

bool LiveCheck::has_style(std::string_view name) const {
    // "a_b" is made on demand from "b".
    for (;; name.remove_prefix(name.find('_', 1) + 1)) {
        if (project_.is_defined(project_.symbols.find(Kind::style, name))) return true;
        if (name.find('_', 1) == std::string_view::npos) break;
    }
    return false;
}

bool LiveCheck::has_image(std::string& name, bool is_spoken) const {
    ImageName words = split_image_name(name);
    const ImageIndex& images = project_.images();
    if (is_spoken) {
        words.front() = project_.tag_of(words.front());
        name = join_image_name(words);
        const auto is_of_side = [&](const std::string& word) {
            // A proxy has no attributes but those of its layered image.
            return std::ranges::any_of(
                images.matches({"side", words.front(), word}), [](const ImageIndex::Image* side) {
                    return side->definition == nullptr || !side->definition->detail.starts_with("LayeredImageProxy");
                });
        };
        if (words.front().empty() || std::any_of(words.begin() + 1, words.end(), is_of_side)) return true;
    }
    return !images.matches(words).empty() || !project_.file_of(project_.symbols.get(Kind::picture, name)).empty();
}

bool LiveCheck::exists(const Expectation& expected, std::string& name) {
    const SymbolTable& symbols = project_.symbols;
    const auto has = [&](Symbol symbol) { return project_.is_defined(symbol) || project_.has_fact(symbol); };
    if (has(expected.symbol) || has(expected.fallback)) return true;
    if (symbols.kind(expected.fallback) == Kind::variable &&
        !symbols.name(expected.fallback).starts_with("interpolate."))
        name = symbols.name(expected.fallback);
    using enum NameKind;
    switch (expected.kind) {
        case menu:
            return has(symbols.find(Kind::label, name + "_screen"));
        case hidden_screen:
            return project_.has_fact(Kind::string, name);
        case style:
            return has_style(name) || project_.stock.engine.stage.styles.find(name) != nullptr;
        case image:
            return has_image(name, symbols.kind(expected.symbol) == Kind::spoken);
        case tag:
            return name == "text" || !project_.images().with_tag(name).empty() || project_.has_fact(Kind::string, name);
        case file:
            return !project_.file_of(expected.symbol).empty() ||
                   std::ranges::any_of(project_.file_names(), [&](const std::string& other) {
                       return other.starts_with("tl/") && other.ends_with(name);
                   });
        case character:
        case variable:
        case sound:
            if (symbols.name(expected.symbol).starts_with("audio.") && sounds_.contains(name)) return true;
            if (symbols.kind(expected.fallback) == Kind::screen_variable && project_.has_fact(Kind::string, name))
                return true;
            return project_.stock.has_variable(symbols.name(expected.symbol)) || project_.stock.has_variable(name) ||
                   project_.stock.find_name(symbols.name(expected.symbol)) != nullptr;
        default:
            return false;
    }
}

bool LiveCheck::is_excused(const Expectation& expected, std::string_view name) const {
    if (project_.has_fact(Kind::open, family_of(expected.kind)) || project_.has_fact(Kind::open, "all")) return true;
    return project_.has_fact(Kind::excused, name) || excused_.contains(last_part(name)) ||
           (expected.kind != NameKind::file && project_.has_fact(Kind::excused, last_part(name)));
}

const LiveCheck::Verdict& LiveCheck::verdict_on(const Expectation& expected) {
    const std::uint64_t key =
        (std::uint64_t{expected.symbol} << 32 | expected.fallback) * 16 + static_cast<int>(expected.kind);
    const auto [entry, is_new] = verdicts_.try_emplace(key);
    Verdict& verdict = entry->second;
    if (is_new) {
        verdict.name = project_.symbols.name(expected.symbol);
        verdict.is_sound = exists(expected, verdict.name) || is_excused(expected, verdict.name);
    }
    return verdict;
}

std::vector<std::string> LiveCheck::known_names(NameKind kind, std::string_view name) {
    if (kind == NameKind::file) return file_spellings(project_.file_names());
    if (kind == NameKind::tag) return project_.images().tags();
    std::vector<std::string> names;
    if (kind == NameKind::image) {
        names = project_.images().names();
        // A layered image has no name for each of its looks, so the last attribute is tried against them all.
        for (const ImageIndex::Image* image : project_.images().with_tag(name.substr(0, name.find(' ')))) {
            if (image->definition == nullptr || !image->definition->is_layered) continue;
            for (const std::string& attribute : project_.images().attributes_of(*image))
                names.push_back(fmt::format("{} {}", owner_part(name), attribute));
        }
        std::erase(names, name);
        return names;
    }
    if (kind == NameKind::sound) names.assign(sounds_.begin(), sounds_.end());
    for (const Found& found : project_.definitions()) {
        const std::string_view other = project_.symbols.name(found.symbol);
        if (project_.symbols.kind(found.symbol) != symbol_kind(kind) || (!names.empty() && names.back() == other))
            continue;
        if (kind == NameKind::character ? found.definition->sort == Sort::character
                                        : kind == NameKind::sound && other.starts_with("audio."))
            names.emplace_back(last_part(other));
        if (kind != NameKind::character && kind != NameKind::sound) names.emplace_back(other);
    }
    for (const EngineName& other : project_.stock.names_in("")) {
        if (kind == NameKind::variable || (kind == NameKind::character && other.sort == Sort::character))
            names.push_back(other.name);
    }
    return names;
}

void LiveCheck::check(const Expectation& expected, int line, std::vector<Problem>& problems) {
    if (project_.is_defined(expected.symbol) || project_.is_defined(expected.fallback)) {
        const Found* called = expected.is_bare_call ? project_.main_definition(expected.symbol) : nullptr;
        if (called != nullptr && !called->definition->bare_call_problem.empty())
            problems.push_back({expected.span.moved(line), "arguments", called->definition->bare_call_problem});
        return;
    }
    const Verdict& verdict = verdict_on(expected);
    if (verdict.is_sound) return;
    const auto [hint, is_new] = hints_.try_emplace({expected.kind, verdict.name});
    if (is_new && ++new_hints_ <= kMostHints)
        hint->second = hint_for(expected.kind, verdict.name, known_names(expected.kind, verdict.name));
    Diagnostic unknown = unknown_name(expected.kind, verdict.name, hint->second);
    problems.push_back(
        {expected.span.moved(line), std::move(unknown.code), std::move(unknown.message), unknown.severity});
}

void LiveCheck::find_repeated_labels(std::map<std::string, std::vector<Problem>>& problems) const {
    const Found* first = nullptr;
    for (const Found& found : project_.definitions()) {
        if (found.definition->sort != Sort::label || found.document->is_stock || found.document->is_loaded_later())
            continue;
        if (first == nullptr || first->symbol != found.symbol) {
            first = &found;
            continue;
        }
        const int start = found.document->statements_at(found.span.line).back()->place.column - 1;
        problems[found.document->name()].push_back(
            {{found.span.line, start, found.span.column + found.span.length - start},
             "syntax",
             fmt::format("the label '{}' is already defined at {}:{}", project_.symbols.name(found.symbol),
                         first->document->name(), first->span.line + 1)});
    }
}

std::map<std::string, std::vector<Problem>> LiveCheck::run() {
    verdicts_.clear();
    new_hints_ = 0;
    excused_.clear();
    sounds_.clear();
    for (const auto& entry : file_sounds(project_)) sounds_.insert(entry.first);
    bool checks_names = project_.is_game();
    for (const auto& [name, document] : project_.documents()) {
        checks_names = checks_names && (document.is_module() || !document.is_unread());
        for (const Problem& problem : document.problems()) {
            const std::string_view line = document.source().line(problem.span.line + 1);
            each_word(line.substr(0, line.find('"')), [&](std::string_view word) { excused_.emplace(word); });
        }
    }
    std::map<std::string, std::vector<Problem>> found;
    for (const auto& [name, document] : project_.documents()) {
        std::vector<Problem>& problems = found[name];
        if (document.is_module()) continue;
        problems = document.problems();
        for (const auto& [line, key, passage] : document.passages()) {
            for (const Problem& problem : passage->problems) {
                problems.push_back(problem);
                problems.back().span.line += line;
            }
            if (!checks_names || document.is_loaded_later()) continue;
            for (const Expectation& expected : passage->expectations) check(expected, line, problems);
        }
    }
    find_repeated_labels(found);
    return found;
}

}  // namespace emaki::lsp
