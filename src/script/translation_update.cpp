#include "script/translation_update.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_set>

#include "base/nearest_name.h"
#include "script/script_names.h"

namespace emaki {
namespace {

constexpr std::string_view kReview = "# TODO: review, since the original has changed from: ";

/// A text that may have been corrected, or may be the correction of another.
struct Wording {
    std::string group;  ///< Corrections stay within a label or a file. An unchanged text may have moved.
    std::string text;
};

using LetterCounts = std::array<int, 64>;

LetterCounts count_letters(std::string_view text) {
    LetterCounts counts{};
    for (const unsigned char byte : text) ++counts[byte % counts.size()];
    return counts;
}

/// At most the edit distance, and far cheaper.
std::size_t least_distance(const LetterCounts& a, const LetterCounts& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0, std::plus(),
                                 [](int one, int other) { return std::abs(one - other); }) /
           2;
}

/// For each of `now`, the number of the one of `before` that it is a correction of, or -1. The nearest pair off first.
std::vector<int> match_corrections(const std::vector<Wording>& now, const std::vector<Wording>& before) {
    constexpr std::size_t kBytesForEachEdit = 6;
    constexpr std::size_t kLongestCompared = 4000;
    StringMap<std::vector<int>> by_group;
    StringMap<std::vector<int>> by_text;
    std::vector<LetterCounts> counts;
    for (int old = 0; old < std::ssize(before); ++old) {
        by_group[before[old].group].push_back(old);
        by_text[before[old].text].push_back(old);
        counts.push_back(count_letters(before[old].text));
    }
    std::vector<std::tuple<std::size_t, bool, int, int>> pairs;  // distance, whether it moved, new, old
    for (int fresh = 0; fresh < std::ssize(now); ++fresh) {
        const auto& [group, text] = now[fresh];
        for (const int old : by_text[text]) pairs.emplace_back(0, before[old].group != group, fresh, old);
        if (text.size() > kLongestCompared) continue;
        const std::size_t allowed = text.size() / kBytesForEachEdit;
        const LetterCounts own = count_letters(text);
        for (const int old : by_group[group]) {
            if (least_distance(own, counts[old]) > allowed) continue;
            const std::size_t distance = edit_distance(text, before[old].text);
            if (distance <= allowed) pairs.emplace_back(distance, false, fresh, old);
        }
    }
    std::ranges::sort(pairs);
    std::vector<int> matches(now.size(), -1);
    std::vector<bool> taken(before.size());
    for (const auto& [distance, moved, fresh, old] : pairs) {
        if (matches[fresh] >= 0 || taken[old]) continue;
        matches[fresh] = old;
        taken[old] = true;
    }
    return matches;
}

/// An identifier without its digest and the count of its repeat.
std::string label_part(std::string_view identifier) {
    constexpr std::size_t kDigits = 8;
    const auto last_part = [&] { return identifier.size() - (identifier.rfind('_') + 1); };
    if (last_part() < kDigits) identifier = identifier.substr(0, identifier.rfind('_'));
    return std::string(identifier.substr(0, identifier.size() - last_part()));
}

std::string python_literal(std::string_view text) {
    constexpr std::string_view kSpecial = "\\\"\n\t\r";
    constexpr std::string_view kLetters = "\\\"ntr";
    std::string literal = "\"";
    for (const char byte : text) {
        if (const std::size_t special = kSpecial.find(byte); special != std::string_view::npos) {
            literal.append({'\\', kLetters[special]});
        } else if (static_cast<unsigned char>(byte) < ' ') {
            literal += fmt::format("\\x{:02x}", static_cast<int>(byte));
        } else {
            literal += byte;
        }
    }
    return literal + '"';
}

/// For a comment, which a line break would end.
std::string on_one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string one_text(const std::vector<std::string>& code) { return on_one_line(fmt::to_string(fmt::join(code, " "))); }

std::string where(const Place& place) { return on_one_line(fmt::format("{}:{}", place.file->name(), place.line)); }

/// A translation whose line is gone. The comments that open its block tell what that was.
struct Orphan {
    const Statement* statement = nullptr;
    std::vector<int> comment_lines;
    std::vector<std::string> original;
};

Orphan read_orphan(const Statement& translation) {
    Orphan orphan{&translation};
    const int end = translation.as<TranslateStatement>()->block.front().place.line;
    for (int number = translation.place.line + 1; number < end; ++number) {
        std::string_view line = translation.place.file->line(number);
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        // A translator's own notes hold no dialogue, and end it.
        const bool quotes = !orphan.original.empty() && orphan.original.back().find('"') != std::string::npos &&
                            !orphan.original.back().starts_with("voice");
        if (quotes || !line.starts_with("# ") || line.starts_with(kReview)) continue;
        if (line.find('"') == std::string_view::npos && !line.starts_with("# voice") && !line.starts_with("# nvl"))
            continue;
        orphan.comment_lines.push_back(number);
        orphan.original.emplace_back(line.substr(2));
    }
    return orphan;
}

class Updater {
public:
    Updater(const Program& program, const TranslationRequest& request)
        : program_(program), request_(request), index_(program) {}

    TranslationUpdate run() {
        update_dialogue();
        update_strings();
        return std::move(update_);
    }

private:
    [[nodiscard]] std::string target_of(const SourceFile& source) const {
        std::string_view name = source.name();
        // `renpy.load_string` takes any name, and one that leads out of the game must not lead out of tl/.
        const bool climbs = name.starts_with("../") || name.find("/../") != std::string_view::npos;
        if (climbs || name.starts_with("emaki/") || !name.starts_with(request_.scripts_prefix)) {
            name = "common.rpy";
        } else {
            name.remove_prefix(request_.scripts_prefix.size());
        }
        return fmt::format("{}tl/{}/{}.rpy", request_.scripts_prefix, request_.language, script_stem(name));
    }

    [[nodiscard]] std::vector<Orphan> find_orphans() const {
        std::vector<Orphan> orphans;
        for (const Statement* statement : program_.translations()) {
            const auto* block = statement->as<TranslateStatement>();
            if (block == nullptr || block->language != request_.language || index_.find(block->identifier) != nullptr)
                continue;
            Orphan orphan = read_orphan(*statement);
            // One that was never translated would only bring the typo back.
            if (!orphan.original.empty() && orphan.original != canonical_code(block->block))
                orphans.push_back(std::move(orphan));
        }
        return orphans;
    }

    void update_dialogue() {
        std::vector<const TranslationUnit*> missing;
        std::vector<Wording> now;
        for (const TranslationUnit& unit : index_.units()) {
            if (index_.translation_of(unit, request_.language) != nullptr || is_translation_file(*unit.place().file) ||
                (unit.line() != nullptr && request_.ignored_speakers.contains(unit.line()->who.text))) {
                continue;
            }
            missing.push_back(&unit);
            now.push_back({label_part(unit.identifier), one_text(unit.code())});
        }
        const std::vector<Orphan> orphans = find_orphans();
        std::vector<Wording> before;
        before.reserve(orphans.size());
        for (const Orphan& orphan : orphans) {
            before.push_back(
                {label_part(orphan.statement->as<TranslateStatement>()->identifier), one_text(orphan.original)});
        }
        const std::vector<int> matches = match_corrections(now, before);
        for (std::size_t at = 0; at < missing.size(); ++at) {
            if (matches[at] >= 0) {
                carry(orphans[matches[at]], *missing[at]);
            } else {
                add(*missing[at]);
            }
        }
    }

    void add(const TranslationUnit& unit) {
        std::string& text = update_.files[target_of(*unit.place().file)].appended;
        text += fmt::format("\n# {}\ntranslate {} {}:\n\n", where(unit.place()), request_.language, unit.identifier);
        const std::vector<std::string> code = unit.code();
        for (const std::string& line : code) text += fmt::format("    # {}\n", on_one_line(line));
        // Only the head of a statement with a block is known here, which would not parse.
        for (const std::string& line : code) text += fmt::format("    {}\n", line.ends_with(':') ? "pass" : line);
        ++update_.new_lines;
    }

    /// Gives the block its new identifier where it stands.
    void carry(const Orphan& orphan, const TranslationUnit& unit) {
        const Place& place = orphan.statement->place;
        std::map<int, std::string>& lines = update_.files[place.file->name()].replaced_lines;
        const std::string& old_identifier = orphan.statement->as<TranslateStatement>()->identifier;
        std::string header(place.file->line(place.line));
        lines[place.line] =
            header.replace(header.rfind(old_identifier, header.find(':')), old_identifier.size(), unit.identifier);

        // A line that only moved to another label needs no review.
        const std::vector<std::string> code = unit.code();
        if (code == orphan.original) return;
        ++update_.carried;
        const std::string_view comment = place.file->line(orphan.comment_lines.front());
        const std::string_view indent = comment.substr(0, comment.find('#'));
        for (const int number : orphan.comment_lines) lines[number] = "";
        std::string& text = lines[orphan.comment_lines.front()];
        text = fmt::format("{}{}{}", indent, kReview, one_text(orphan.original));
        for (const std::string& line : code) text += fmt::format("\n{}# {}", indent, on_one_line(line));
    }

    void update_strings() {
        std::vector<SourceText> wanted = translatable_strings(program_);
        wanted.insert(wanted.end(), request_.strings.begin(), request_.strings.end());
        StringSet in_use;
        StringSet known = translated_strings(program_, request_.language);
        std::vector<const SourceText*> missing;
        std::vector<Wording> now;
        for (const SourceText& text : wanted) {
            in_use.insert(text.text);
            if (!known.insert(text.text).second) continue;
            missing.push_back(&text);
            now.push_back({target_of(*text.place.file), text.text});
        }

        // These stay, since a game may well show strings that it has not marked.
        std::vector<const TranslateStringsStatement::Entry*> unused;
        std::vector<Wording> before;
        for (const Statement* statement : program_.statements()) {
            const auto* strings = statement->as<TranslateStringsStatement>();
            if (strings == nullptr || strings->language != request_.language) continue;
            for (const TranslateStringsStatement::Entry& entry : strings->entries) {
                if (in_use.contains(entry.old_text) || entry.new_text == entry.old_text) continue;
                unused.push_back(&entry);
                before.push_back({entry.place.file->name(), entry.old_text});
            }
        }

        const std::vector<int> matches = match_corrections(now, before);
        StringSet begun;
        for (std::size_t at = 0; at < missing.size(); ++at) {
            std::string& text = update_.files[now[at].group].appended;
            if (begun.insert(now[at].group).second) text += fmt::format("\ntranslate {} strings:\n", request_.language);
            text += fmt::format("\n    # {}\n", where(missing[at]->place));
            const auto* earlier = matches[at] >= 0 ? unused[matches[at]] : nullptr;
            if (earlier != nullptr) text += fmt::format("    {}{}\n", kReview, python_literal(earlier->old_text));
            text += fmt::format("    old {}\n    new {}\n", python_literal(now[at].text),
                                python_literal(earlier != nullptr ? earlier->new_text : now[at].text));
            ++(earlier != nullptr ? update_.carried : update_.new_strings);
        }
    }

    const Program& program_;
    const TranslationRequest& request_;
    TranslationIndex index_;
    TranslationUpdate update_;
};

}  // namespace

std::string TranslationEdit::applied_to(std::string_view bytes) const {
    constexpr std::string_view kBom = "\xEF\xBB\xBF";
    const std::string_view ending = bytes.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    std::string result;
    const auto write = [&](std::string_view text) {
        for (const char byte : text) result += byte == '\n' ? ending : std::string_view(&byte, 1);
    };
    if (bytes.starts_with(kBom)) result = kBom;
    bytes.remove_prefix(result.size());
    const bool fresh = bytes.empty();
    for (int number = 1; !bytes.empty(); ++number) {
        std::size_t size = std::min(bytes.find_first_of("\r\n"), bytes.size());
        size += bytes.substr(size).starts_with("\r\n") ? 2 : 1;
        const std::string_view line = bytes.substr(0, size);
        bytes.remove_prefix(line.size());
        const auto replaced = replaced_lines.find(number);
        if (replaced == replaced_lines.end()) {
            result += line;
            if (size > line.size()) result += ending;
        } else if (!replaced->second.empty()) {
            write(replaced->second + '\n');
        }
    }
    write(std::string_view(appended).substr(fresh && !appended.empty() ? 1 : 0));
    return result;
}

TranslationUpdate update_translation(const Program& program, const TranslationRequest& request) {
    return Updater(program, request).run();
}

}  // namespace emaki
