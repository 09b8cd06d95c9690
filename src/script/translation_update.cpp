#include "script/translation_update.h"

#include <fmt/format.h>

#include <algorithm>

#include "script/characters.h"

namespace emaki {
namespace {

/// For a comment, which a line break would end.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    return text;
}

std::string where(const Place& place) { return on_one_line(fmt::format("{}:{}", place.file->name(), place.line)); }

std::string review_mark(std::string_view earlier_code) {
    return fmt::format("{}{}{}", kReviewMark, earlier_code.empty() ? "" : kReviewReason, earlier_code);
}

std::string same_mark(bool same) { return same ? fmt::format("  {}", kSameMark) : ""; }

void set_same_mark(TranslationEdit& edit, const SourceFile& file, std::string_view statement, bool same) {
    const std::string_view mark = find_same_mark(statement);
    if (same == mark.empty()) edit.replace(file, same ? statement.substr(statement.size()) : mark, same_mark(same));
}

/// `above` is where a new mark goes. `mark` is empty for none.
void set_review_mark(TranslationEdit& edit, const SourceFile& file, const std::vector<std::string_view>& comments,
                     const char* above, const std::string& mark) {
    const std::string_view old = find_review_mark(comments);
    if (old.empty() && !mark.empty()) edit.insert_above(file, above, mark);
    if (!old.empty() && mark.empty()) edit.replace(file, old, "");
}

/// What one line of a block is to become.
struct LineChange {
    std::optional<std::string> text;
    bool same = false;
};

/// What a translator has left as the original had it follows the original.
struct Restaging {
    std::string then;  ///< Each is a say statement's canonical code.
    std::string now;
};

/// `statements` are those of a block, and `changes` has one for each say among them.
void rewrite_lines(TranslationEdit& edit, std::span<const Statement* const> statements,
                   const std::vector<LineChange>& changes, const Restaging& staging = {}) {
    const SayParts then(staging.then);
    const SayParts now(staging.now);
    std::size_t part = 0;
    for (auto next = statements.begin(); next != statements.end();) {
        // The paragraphs of a monologue share their source.
        const Statement& first = **next;
        const SayParts written(first.source);
        const std::string_view head = !then.literal.empty() && written.head == then.head ? now.head : written.head;
        const std::string_view tail = !then.literal.empty() && written.tail == then.tail ? now.tail : written.tail;
        std::vector<std::string> paragraphs;
        const LineChange* changed = nullptr;
        const std::size_t first_part = part;
        for (; next != statements.end() && (*next)->source.data() == first.source.data(); ++next) {
            const auto* say = (*next)->as<SayStatement>();
            if (say == nullptr) {
                paragraphs.emplace_back("nvl clear");
                continue;
            }
            const LineChange& change = changes[part++];
            if (change.text && (*change.text != say->what || change.same == find_same_mark(first.source).empty()))
                changed = &change;
            paragraphs.push_back(fmt::format("{}{}{}{}", head, dialogue_literal(change.text.value_or(say->what)), tail,
                                             same_mark(change.same)));
        }
        if (part == first_part) continue;
        const SourceFile& file = *first.place.file;
        if (changed != nullptr && paragraphs.size() > 1) {
            const std::string between = fmt::format("\n{}", indentation_at(file, first.source.data()));
            edit.replace(file, first.source, fmt::to_string(fmt::join(paragraphs, between)));
            set_same_mark(edit, file, first.source, false);
            continue;
        }
        const bool keeps_text = changed == nullptr || *changed->text == first.as<SayStatement>()->what;
        edit.replace(file, first.source,
                     fmt::format("{}{}{}", head,
                                 keeps_text ? std::string(written.literal) : dialogue_literal(*changed->text), tail));
        if (changed != nullptr) set_same_mark(edit, file, first.source, changed->same);
    }
}

/// The last line of a statement's block.
int end_of_block(const Program& program, const Statement& owner) {
    const Statement& last = *statements_in(program, owner).back();
    const SourceFile& file = *owner.place.file;
    int end = last.place.line + static_cast<int>(std::ranges::count(last.source, '\n'));
    // It may have a block of Python or ATL.
    const int lines = file.place_of(file.text().data() + file.text().size() - 1).line;
    for (int number = end + 1; number <= lines; ++number) {
        const std::size_t indentation = file.line(number).find_first_not_of(" \t");
        if (indentation == std::string_view::npos || file.line(number)[indentation] == '#') continue;
        if (static_cast<int>(indentation) < owner.place.column) break;
        end = number;
    }
    return end;
}

class Updater {
public:
    Updater(const TranslationCatalog& catalog, const TranslationChanges& changes)
        : catalog_(catalog), changes_(changes) {}

    TranslationUpdate run(bool only_changed_files) {
        for (const TranslationCatalog::Dialogue& dialogue : catalog_.dialogue()) update(dialogue);
        for (const TranslationCatalog::String& string : catalog_.strings()) update(string);
        if (only_changed_files)
            std::erase_if(update_.files, [&](const auto& file) { return !changed_files_.contains(file.first); });
        return std::move(update_);
    }

private:
    /// What a block is to become.
    struct Plan {
        std::vector<LineChange> lines;
        std::string mark;
        bool is_changed = false;
        bool is_translated = false;
    };

    [[nodiscard]] const TranslationChange* change_of(std::size_t entry) const {
        const auto found = changes_.find(entry);
        return found != changes_.end() ? &found->second : nullptr;
    }

    TranslationEdit& edit_of(const std::string& name, bool is_changed) {
        if (is_changed) changed_files_.insert(name);
        return update_.files[name];
    }

    [[nodiscard]] Plan plan_of(const TranslationCatalog::Dialogue& dialogue) const {
        Plan plan;
        for (std::size_t at = dialogue.first_entry; at < dialogue.first_entry + dialogue.entries; ++at) {
            const CatalogEntry& entry = catalog_.entries()[at];
            const TranslationChange* change = change_of(at);
            const bool is_stub = entry.state == TranslationState::untranslated;
            LineChange line{.same = !is_stub && !entry.is_copy && entry.translation == entry.original};
            if (change != nullptr) {
                line = {change->text, change->text == entry.original};
            } else if (!dialogue.outdated.code.empty() && (entry.is_copy || line.same)) {
                line.text = entry.original;
            }
            plan.lines.push_back(std::move(line));
            plan.is_changed |= change != nullptr;
            plan.is_translated |= !is_stub;
            if (!(change != nullptr ? change->review : entry.state == TranslationState::review)) continue;
            if (change != nullptr && !change->earlier.empty()) {
                plan.mark = review_mark(dialogue_literal(change->earlier));
            } else if (plan.mark.empty()) {
                plan.mark = review_mark(fmt::to_string(fmt::join(dialogue.outdated.code, " ")));
            }
        }
        // A block that leaves its line out has no entry, and needs a second look all the same.
        const std::vector<std::string>& then = dialogue.outdated.code;
        if (dialogue.entries == 0 && !then.empty() && then != dialogue.unit->code() &&
            then != canonical_code(dialogue.block->as<TranslateStatement>()->block))
            plan.mark = review_mark(fmt::to_string(fmt::join(then, " ")));
        return plan;
    }

    void update(const TranslationCatalog::Dialogue& dialogue) {
        const Plan plan = plan_of(dialogue);
        if (dialogue.block == nullptr) return add(*dialogue.unit, plan);
        const bool is_outdated = !dialogue.outdated.code.empty();
        if (!plan.is_changed && !is_outdated) return;

        const Statement& block = *dialogue.block;
        const SourceFile& file = *block.place.file;
        TranslationEdit& edit = edit_of(file.name(), plan.is_changed);
        const std::vector<std::string_view> comments = opening_comments(block);
        const std::span<const Statement* const> statements = statements_in(catalog_.program, block);
        const RecordedOriginal recorded = is_outdated ? dialogue.outdated : read_recorded_original(block);
        if (!plan.lines.empty() || !plan.mark.empty()) {
            set_review_mark(edit, file, comments,
                            (recorded.comments.empty() ? statements.front()->source : recorded.comments.front()).data(),
                            plan.mark);
        }
        Restaging staging;
        if (is_outdated) {
            staging = carry(edit, dialogue);
            update_.carried += static_cast<int>(!plan.mark.empty());
            update_.new_lines += static_cast<int>(!plan.lines.empty() && !plan.is_translated);
        }
        if (!plan.lines.empty()) rewrite_lines(edit, statements, plan.lines, staging);
    }

    void add(const TranslationUnit& unit, const Plan& plan) {
        const SourceFile& source = *unit.place().file;
        std::string text = fmt::format("\n# {}\ntranslate {} {}:\n\n", where(unit.place()), catalog_.request.language,
                                       unit.identifier);
        if (!plan.mark.empty()) text += fmt::format("    {}\n", plan.mark);
        std::vector<std::string> code = unit.code();
        for (const std::string& line : code) text += fmt::format("    # {}\n", on_one_line(line));
        if (unit.first->is<TranslateStatement>()) {
            // Statements with blocks have no canonical form.
            TranslationEdit copy;
            const std::span<const Statement* const> statements = statements_in(catalog_.program, *unit.first);
            rewrite_lines(copy, statements, plan.lines);
            text += statements.empty() ? "    pass\n"
                                       : copy.excerpt(source, statements.front()->place.line,
                                                      end_of_block(catalog_.program, *unit.first));
        } else {
            if (plan.is_changed) {
                const SayParts parts(code.back());
                code.back() = fmt::format("{}{}{}{}", parts.head, dialogue_literal(*plan.lines.front().text),
                                          parts.tail, same_mark(plan.lines.front().same));
            }
            for (const std::string& line : code) text += fmt::format("    {}\n", line);
        }
        edit_of(catalog_.target_of(source), plan.is_changed).append(text);
        ++update_.new_lines;
    }

    /// Gives a block today's identifier and original, where it stands.
    static Restaging carry(TranslationEdit& edit, const TranslationCatalog::Dialogue& dialogue) {
        const SourceFile& file = *dialogue.block->place.file;
        const auto& [language, identifier, block] = *dialogue.block->as<TranslateStatement>();
        const std::string_view header = dialogue.block->source;
        edit.replace(file, header.substr(header.rfind(identifier), identifier.size()), dialogue.unit->identifier);

        const std::vector<std::string> now = dialogue.unit->code();
        const auto& [comments, then] = dialogue.outdated;
        if (now == then) return {};
        for (const std::string& line : now) edit.insert_above(file, comments.front().data(), "# " + on_one_line(line));
        for (const std::string_view comment : comments) edit.replace(file, comment, "");
        if (dialogue.unit->first->is<TranslateStatement>()) return {};

        // The `voice` and `nvl clear` statements follow too, unless the translator has others.
        std::vector<std::string> wanted;
        std::copy_if(now.begin(), now.end(), std::back_inserter(wanted), precedes_a_line);
        const std::span old(then.begin(), std::ranges::find_if_not(then, precedes_a_line));
        const std::span written(block.begin(), std::ranges::find_if(block, [](const Statement& one) {
                                    return !precedes_a_line(one.source);
                                }));
        if ((written.size() < block.size() || !wanted.empty()) && !std::ranges::equal(old, wanted) &&
            std::ranges::equal(old, written, {}, without_outer_spaces, &Statement::source)) {
            for (const std::string& line : wanted) edit.insert_above(file, block.front().source.data(), line);
            for (const Statement& statement : written) edit.replace(file, statement.source, "");
        }
        return {then.back(), now.back()};
    }

    void update(const TranslationCatalog::String& string) {
        const CatalogEntry& entry = catalog_.entries()[string.entry];
        const TranslationChange* change = change_of(string.entry);
        const bool is_current = string.written != nullptr && string.written->old_text == entry.original;
        if (is_current && change == nullptr) return;

        const bool is_translated = change != nullptr || entry.state != TranslationState::untranslated;
        const std::string& text = change != nullptr ? change->text : is_translated ? entry.translation : entry.original;
        const bool same = is_translated && text == entry.original;
        const std::string& earlier = change != nullptr && !change->earlier.empty() ? change->earlier : entry.earlier;
        std::string mark;
        if (change != nullptr ? change->review : entry.state == TranslationState::review)
            mark = review_mark(earlier.empty() ? "" : python_literal(earlier));
        if (!is_current) ++(entry.is_stranded ? update_.carried : update_.new_strings);
        const std::string old_line = "old " + python_literal(entry.original);
        const std::string new_line = "new " + python_literal(text) + same_mark(same);

        const bool is_own = string.written != nullptr && !catalog_.program.is_stock(string.written->place);
        const std::vector<std::string_view> comments =
            is_own ? comments_above(string.written->place) : std::vector<std::string_view>();
        if (!is_own || (!is_current && find_recorded_place(comments).file.empty())) {
            const std::string name = catalog_.target_of(*entry.place.file);
            TranslationEdit& edit = edit_of(name, change != nullptr);
            if (begun_.insert(name).second)
                edit.append(fmt::format("\ntranslate {} strings:\n", catalog_.request.language));
            edit.append(fmt::format("\n    # {}\n", where(entry.place)));
            if (!mark.empty()) edit.append(fmt::format("    {}\n", mark));
            edit.append(fmt::format("    {}\n    {}\n", old_line, new_line));
            return;
        }
        const SourceFile& file = *string.written->place.file;
        TranslationEdit& edit = edit_of(file.name(), change != nullptr);
        const auto [old_value, new_value] = written_strings(*string.written);
        set_review_mark(edit, file, comments, old_value.data(), mark);
        if (is_current) {
            if (text != string.written->new_text) edit.replace(file, new_value, ' ' + python_literal(text));
            set_same_mark(edit, file, new_value, same);
        } else {
            // It takes the earlier entry's place and comments. That stays, since a game may show strings that it has
            // not marked.
            edit.insert_above(file, old_value.data(), old_line);
            edit.insert_above(file, old_value.data(), new_line + '\n');
        }
    }

    const TranslationCatalog& catalog_;
    const TranslationChanges& changes_;
    TranslationUpdate update_;
    StringSet changed_files_;
    StringSet begun_;  // The files that have a new `strings` block.
};

}  // namespace

TranslationUpdate update_translation(const TranslationCatalog& catalog) { return Updater(catalog, {}).run(false); }

TranslationUpdate change_translation(const TranslationCatalog& catalog, const TranslationChanges& changes) {
    return Updater(catalog, changes).run(true);
}

}  // namespace emaki
