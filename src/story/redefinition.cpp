#include "story/redefinition.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "scene/image_table.h"
#include "script/characters.h"

namespace emaki {
namespace {

using Reach = Redefinition::Reach;

enum class Kind : std::uint8_t { kEarly, kCode, kDefine, kDefault, kTransform, kImage, kStyle, kScreen };

/// What a unit defines. All code has one key, since its order matters.
using Key = std::pair<Kind, std::string>;

/// A statement that runs at init time, with its block.
struct Unit {
    const Statement* statement;
    int priority;
    std::string_view text;
    Key key;
};

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(" \t"); }

/// From its line to the next statement that is not inside it, without the comments and blank lines at the end.
std::string_view text_of(const Program& program, const Statement& statement) {
    const SourceFile& file = *statement.place.file;
    const std::string_view first = file.line(statement.place.line);
    const char* end = file.text().data() + file.text().size();
    for (const Statement* later : std::span(program.statements()).subspan(statement.index + 1)) {
        if (later->place.file != &file) break;
        const std::string_view line = file.line(later->place.line);
        if (later->place.line <= statement.place.line || indent_of(line) > indent_of(first)) continue;
        end = line.data();
        break;
    }
    std::string_view text(first.data(), end);
    while (true) {
        text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
        const std::size_t last = text.rfind('\n');
        if (last == std::string_view::npos || text[text.find_first_not_of(" \t\n", last)] != '#') return text;
        text = text.substr(0, last);
    }
}

Key key_of(const Statement& statement) {
    if (const auto* define = statement.as<DefineStatement>())
        return {define->is_default ? Kind::kDefault : Kind::kDefine, define->store + "." + define->name};
    if (const auto* transform = statement.as<TransformStatement>())
        return {Kind::kTransform, transform->store + "." + transform->name};
    if (const auto* image = statement.as<ImageStatement>()) return {Kind::kImage, join_image_name(image->name)};
    if (const auto* style = statement.as<StyleStatement>()) return {Kind::kStyle, style->name};
    if (const auto* screen = statement.as<ScreenStatement>()) return {Kind::kScreen, screen->screen->name};
    const auto* python = statement.as<PythonStatement>();
    return {python != nullptr && python->early ? Kind::kEarly : Kind::kCode, ""};
}

void add_units(const Program& program, const std::function<bool(const SourceFile*)>& wanted, std::vector<Unit>& units) {
    const auto add = [&](const Statement& statement, int priority) {
        if (wanted(statement.place.file))
            units.push_back({&statement, priority, text_of(program, statement), key_of(statement)});
    };
    for (const Statement* early : program.early_python()) add(*early, 0);
    for (const Program::InitItem& item : program.init_items()) {
        for (const Statement& statement : item.statement->as<InitStatement>()->block) add(statement, item.priority);
    }
    for (const Statement* translation : program.translations()) {
        if (translation->is<TranslateSetupStatement>()) add(*translation, 0);
    }
}

bool mentions(std::string_view text, std::string_view word) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !is_word_byte(text[at - 1])) && (end == text.size() || !is_word_byte(text[end]))) return true;
    }
    return false;
}

/// The units of each key, by file and then in init order.
std::map<Key, std::vector<const Unit*>> by_key(std::vector<Unit>& units) {
    std::ranges::stable_sort(units, {}, [](const Unit& unit) { return unit.statement->place.file->name(); });
    std::map<Key, std::vector<const Unit*>> groups;
    for (const Unit& unit : units) groups[unit.key].push_back(&unit);
    return groups;
}

/// Whether running it alone does all that init would do.
bool stands_alone(const Unit& unit) {
    const auto* define = unit.statement->as<DefineStatement>();
    if (unit.key.first != Kind::kDefine) return unit.key.first > Kind::kCode;
    // The engine and `gui` functions read these with no mention of them.
    constexpr std::string_view kReadUnnamed[] = {"config", "gui", "build", "preferences", "persistent", "bubble"};
    const std::string_view store = std::string_view(define->store).substr(0, define->store.find('.'));
    return !define->index && define->op == DefineStatement::Operator::assign &&
           std::ranges::count(kReadUnnamed, store) == 0;
}

/// Grows the set of keys to run again until it holds all that depends on them.
class Closure {
public:
    Closure(const Program& program, bool defers_styles) : defers_styles_(defers_styles) {
        std::set<const SourceFile*> stock;
        for (const ParsedFile& file : program.files()) {
            if (file.from_engine) stock.insert(file.source.get());
        }
        add_units(
            program, [](const SourceFile* /*file*/) { return true; }, units_);
        for (const Unit& unit : units_) is_stock_.push_back(stock.contains(unit.statement->place.file));
    }

    /// Returns false if only running all init code will do.
    bool add(const Key& key) {
        if (!keys_.insert(key).second) return true;
        const auto& [kind, name] = key;
        // A style or a default may be gone without trace.
        if (kind != Kind::kStyle && kind != Kind::kDefault && std::ranges::count(units_, key, &Unit::key) == 0)
            return false;
        for (std::size_t at = 0; at < units_.size(); ++at) {
            const Unit& unit = units_[at];
            if (unit.key == key && !stands_alone(unit)) return false;
            if (!is_stock_[at] && depends_on(unit, key) && !(stands_alone(unit) && add(unit.key))) return false;
        }
        return true;
    }

    void finish(Redefinition& plan) const {
        for (const Unit& unit : units_) {
            if (keys_.contains(unit.key)) plan.statements.push_back(unit.statement);
        }
        for (const auto& [kind, name] : keys_) {
            if (kind == Kind::kDefine || kind == Kind::kTransform || kind == Kind::kDefault)
                plan.reach = std::max(plan.reach, Reach::kVariables);
            plan.changes_pictures |= kind == Kind::kImage || kind == Kind::kTransform;
            if (kind == Kind::kStyle) plan.styles.push_back(name);
        }
    }

private:
    [[nodiscard]] bool depends_on(const Unit& unit, const Key& key) const {
        const auto& [kind, name] = key;
        const Kind user = unit.key.first;
        if (user == Kind::kScreen || user == Kind::kDefault) return false;
        if (kind == Kind::kStyle && !defers_styles_) {
            const auto* style = unit.statement->as<StyleStatement>();
            return style != nullptr ? style->take == name : mentions(unit.text, "style") && mentions(unit.text, name);
        }
        if (kind != Kind::kDefine && kind != Kind::kTransform) return false;
        // A script writes its private names without their prefix.
        std::string_view word = std::string_view(name).substr(name.rfind('.') + 1);
        if (word.starts_with("_m1_")) word.remove_prefix(std::min(word.rfind("__"), word.size() - 1));
        return mentions(unit.text, word);
    }

    bool defers_styles_;
    std::vector<Unit> units_;
    std::vector<bool> is_stock_;
    std::set<Key> keys_;
};

}  // namespace

Redefinition plan_redefinition(std::span<const Program* const> old, std::span<const SourceFile* const> fresh,
                               const Program& program, bool defers_styles) {
    std::vector<Unit> units_before;
    for (const Program* file : old)
        add_units(
            *file, [](const SourceFile* /*file*/) { return true; }, units_before);
    std::vector<Unit> units_after;
    add_units(
        program, [&](const SourceFile* file) { return std::ranges::count(fresh, file) > 0; }, units_after);
    auto before = by_key(units_before);
    auto after = by_key(units_after);
    for (const auto& entry : before) after.try_emplace(entry.first);

    Redefinition plan;
    std::vector<Key> changed;
    for (const auto& [key, units] : after) {
        const auto same_text = [](const Unit* a, const Unit* b) {
            return a->priority == b->priority && a->text == b->text;
        };
        const auto same_line = [](const Unit* a, const Unit* b) {
            return a->statement->place.line == b->statement->place.line;
        };
        const bool edited = !std::ranges::equal(units, before[key], same_text);
        if (edited && key.first == Kind::kScreen) plan.edited_screens.push_back(key.second);
        if (edited && key.first <= Kind::kCode)
            plan.reach = std::max(plan.reach, key.first == Kind::kEarly ? Reach::kLanguage : Reach::kInit);
        // Errors and the inspector name a screen's lines.
        if (edited || (key.first == Kind::kScreen && !std::ranges::equal(units, before[key], same_line)))
            changed.push_back(key);
    }
    if (changed.empty() || plan.reach >= Reach::kInit) return plan;
    Closure closure(program, defers_styles);
    if (std::ranges::all_of(changed, [&](const Key& key) { return closure.add(key); })) {
        closure.finish(plan);
    } else {
        plan.reach = Reach::kInit;
    }
    return plan;
}

}  // namespace emaki
