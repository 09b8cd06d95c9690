#include "language_server/offers.h"

#include <fmt/core.h>

#include <algorithm>

#include "language_server/lexical.h"
#include "language_server/live_check.h"
#include "language_server/media.h"
#include "scene/widgets.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

ItemKind item_kind(Sort sort) {
    using enum Sort;
    // clang-format off
    switch (sort) {
        case function: case transform: return ItemKind::function;
        case method: return ItemKind::method;
        case python_class: return ItemKind::python_class;
        case constant: return ItemKind::constant;
        case character: case transition: return ItemKind::value;
        case store: case imported: return ItemKind::module;
        case label: return ItemKind::reference;
        case screen: return ItemKind::interface;
        case style: return ItemKind::structure;
        default: return ItemKind::variable;
    }
    // clang-format on
}

}  // namespace

std::vector<std::string_view> split_parameters(std::string_view list) {
    std::vector<std::string_view> parameters;
    int depth = 0;
    const char* start = list.data() + 1;
    each_lexeme(list, [&](Lexeme /*lexeme*/, std::string_view piece) {
        depth += static_cast<int>(is_opening_bracket(piece[0])) - static_cast<int>(is_closing_bracket(piece[0]));
        if (depth != 0 && (depth != 1 || piece != ",")) return;
        if (start > piece.data()) return;
        const std::string_view one = without_outer_spaces({std::exchange(start, piece.data() + 1), piece.data()});
        if (!one.empty()) parameters.push_back(one);
    });
    return parameters;
}

Callee callee_at(Project& project, const Cursor& cursor, const Cursor::Call& call) {
    const std::vector<std::string_view>& tokens = cursor.tokens;
    Kind kind = Kind::variable;
    if (&call == cursor.calls.data() && tokens.size() >= 3) {
        const std::string_view word = tokens[tokens.size() - 3];
        kind = word == "screen" || word == "use" ? Kind::screen : word == "call" ? Kind::label : kind;
    }
    const Found* found = project.main_definition(project.symbols.find(kind, call.function));
    if (found == nullptr && kind == Kind::variable) {
        if (const EngineName* known = project.stock.find_name(call.function))
            return {call.function, nullptr, known->parameters};
        found = project.main_definition(project.symbols.find(Kind::member, last_part(call.function)));
    }
    if (found == nullptr || !found->definition->detail.starts_with('(')) return {};
    return {call.function, found, found->definition->detail};
}

void Offers::add(std::string_view label, ItemKind kind, std::string_view detail) {
    items_.push_back({std::string(label), kind, detail, rank_});
}

void Offers::words(const Words& all, ItemKind kind) {
    for (const std::string& word : all) add(word, kind);
    ++rank_;
}

void Offers::add_found(std::string_view label, const Found& found) {
    if (label.starts_with("_m1_")) {
        if (found.document != &document_) return;
        label = document_.text_of(found.span);
    }
    if (!found.document->is_stock || (!label.starts_with('_') && !label.starts_with("emaki_")))
        add(label, item_kind(found.definition->sort), found.definition->detail);
}

void Offers::defined(Kind kind) {
    const PlacedPassage* here = document_.passage_at(point_.line);
    const std::string scope = (here != nullptr ? here->passage->scope_after.global_label : "") + '.';
    for (const Found& found : project_.definitions()) {
        if (project_.symbols.kind(found.symbol) != kind) continue;
        const std::string_view name = project_.symbols.name(found.symbol);
        if (kind == Kind::label && name.starts_with(scope)) add_found(name.substr(scope.size() - 1), found);
        if (!name.starts_with("_call_")) add_found(name, found);
    }
    for (const WidgetType& type : kind == Kind::style ? widget_types() : std::span<const WidgetType>()) {
        if (!type.style.empty()) add(type.style, ItemKind::structure);
    }
    ++rank_;
}

void Offers::add_engine_names(std::string_view owner, std::initializer_list<Sort> sorts) {
    ++rank_;
    for (const EngineName& known : project_.stock.names_in(owner)) {
        if (sorts.size() == 0 || std::ranges::count(sorts, known.sort) > 0)
            add(known.name, item_kind(known.sort), known.parameters);
    }
    ++rank_;
}

void Offers::locals() {
    const std::vector<const LogicalLine*> around = document_.statements_at(point_.line);
    const auto opens_scope = [](const LogicalLine* line) {
        const std::string_view word = statement_word(line->text);
        return word == "def" || word == "screen" || word == "transform";
    };
    const auto scope = std::ranges::find_if(around, opens_scope);
    const PlacedPassage* here = document_.passage_at(point_.line);
    if (here != nullptr && scope != around.end()) {
        for (const Occurrence& one : here->passage->occurrences) {
            const int line = one.span.line + here->line;
            if (one.scope != 0 && one.defines && line >= (*scope)->place.line - 1 && line <= last_line_of(**scope))
                add(project_.symbols.name(one.symbol), ItemKind::variable);
        }
        ++rank_;
    }
}

void Offers::variables(std::initializer_list<Sort> sorts) {
    if (sorts.size() == 0) locals();
    Symbol last = 0;
    for (const Found& any : project_.definitions()) {
        if (project_.symbols.kind(any.symbol) != Kind::variable || std::exchange(last, any.symbol) == any.symbol)
            continue;
        const Found& found = *project_.main_definition(any.symbol);
        std::string_view name = project_.symbols.name(found.symbol);
        if (sorts.size() > 0 && name.starts_with("character.")) name = last_part(name);
        if (sorts.size() > 0 ? std::ranges::count(sorts, found.definition->sort) > 0 : owner_part(name).empty())
            add_found(name, found);
    }
    for (const std::string_view store :
         sorts.size() == 0 ? project_.facts(Kind::store) : std::vector<std::string_view>())
        add(store.substr(0, store.find('.')), ItemKind::module);
    add_engine_names("", sorts);
}

void Offers::transitions() {
    variables({Sort::transition});
    variables({Sort::transform});
}

void Offers::members(std::string_view owner) {
    if (owner == "store" || owner == "renpy.store") return variables();
    if (owner == "style") return defined(Kind::style);
    if (owner.starts_with("store.")) owner.remove_prefix(owner.find('.') + 1);
    const Found* held = project_.main_definition(project_.symbols.find(Kind::variable, owner));
    const bool is_import =
        held != nullptr && held->definition->sort == Sort::imported && held->definition->detail == owner;
    const bool is_store = is_import || project_.is_store(owner);
    if (owner == "audio") sounds();
    for (const Found& found : project_.definitions()) {
        const Kind kind = project_.symbols.kind(found.symbol);
        const std::string_view name = project_.symbols.name(found.symbol);
        if (is_store ? kind == Kind::variable && owner_part(name) == owner
                     : kind == Kind::member && !found.document->is_stock && !name.starts_with("__"))
            add_found(last_part(name), found);
    }
    if (!owner.empty()) add_engine_names(owner, {});
}

void Offers::keywords_of(const Found* callee, std::string_view parameters) {
    for (const std::string_view parameter :
         split_parameters(callee != nullptr ? callee->definition->detail : parameters)) {
        const std::string_view name = parameter.substr(0, end_of_word(parameter, 0));
        if (!name.empty() && name != "self") add(fmt::format("{}=", name), ItemKind::field, parameter);
    }
    ++rank_;
}

void Offers::tags() { words(project_.images().tags(), ItemKind::member); }

void Offers::attributes(const ImageName& so_far) {
    const ImageIndex& images = project_.images();
    for (const ImageIndex::Image* image : images.matches(so_far)) {
        for (const std::string& attribute : images.attributes_of(*image)) {
            if (std::ranges::count(so_far, attribute) == 0) add(attribute, ItemKind::member);
        }
    }
    ++rank_;
}

void Offers::files(Kind medium) {
    for (const std::string& name : project_.file_names()) {
        if ((medium == Kind::none || medium_of(name) == medium) && !name.starts_with("tl/")) add(name, ItemKind::file);
    }
    ++rank_;
}

void Offers::sounds() {
    for (const Found& found : project_.definitions()) {
        const std::string_view name = project_.symbols.name(found.symbol);
        if (project_.symbols.kind(found.symbol) == Kind::variable && owner_part(name) == "audio")
            add_found(last_part(name), found);
    }
    for (const auto& [name, file] : file_sounds(project_)) {
        if (end_of_word(name, 0) == name.size() && !is_digit_byte(name[0])) add(name, ItemKind::constant);
    }
    ++rank_;
}

void Offers::properties(PropGroups groups, std::string_view prefix) {
    for (const PropertyInfo& info : property_table()) {
        if ((info.groups & groups) != 0 && (info.groups & prop_group::kWithoutEffect) == 0)
            add(fmt::format("{}{}", prefix, info.name), ItemKind::property, info.shorthand ? "" : info.meaning);
    }
    ++rank_;
}

void Offers::for_string(Meaning meaning) {
    using enum Meaning;
    if (meaning == screen || meaning == menu) defined(Kind::screen);
    if (meaning == label || meaning == menu) defined(Kind::label);
    if (meaning == displayable || meaning == shown_image) words(project_.images().names(), ItemKind::member);
    if (meaning == displayable) files(Kind::picture);
    if (meaning == tag) tags();
    if (meaning == sound) files(Kind::sound);
    if (meaning == font) files(Kind::file);
    if (meaning == file) files(Kind::none);
    if (meaning == style) defined(Kind::style);
    if (meaning == style_prefix) {
        for (const std::string_view prefix : project_.facts(Kind::style_prefix)) add(prefix, ItemKind::structure);
    }
    if (meaning == screen_variable) locals();
    if (meaning == variable) variables({Sort::variable, Sort::assigned, Sort::constant});
}

Json Offers::as_json(std::string_view typed) const {
    constexpr std::size_t kMostItems = 1200;
    constexpr std::size_t kLongestDetail = 200;
    const bool is_word = end_of_word(typed, 0) == typed.size();
    const Json range =
        document_.range({point_.line, point_.column - static_cast<int>(typed.size()), static_cast<int>(typed.size())});
    const bool is_long = items_.size() > kMostItems;
    std::unordered_set<std::string_view> seen;
    Json items = Json::array();
    for (const Item& item : items_) {
        if (items.size() == kMostItems) break;
        if ((is_long && !has_letters_in_order(item.label, typed)) || !seen.insert(item.label).second) continue;
        Json& entry = items.emplace_back(Json::object());
        entry["label"] = item.label;
        entry["kind"] = static_cast<int>(item.kind);
        entry["sortText"] = fmt::format("{:02}{}", item.rank, item.label);
        const std::string_view detail = item.detail.substr(0, std::min(item.detail.find('\n'), kLongestDetail));
        if (!detail.empty()) entry["detail"] = detail.starts_with('(') ? item.label + std::string(detail) : detail;
        // An editor replaces only the word before the place, unless it is told more.
        if (!is_word || item.label.starts_with('.')) entry["textEdit"] = {{"range", range}, {"newText", item.label}};
    }
    return {{"isIncomplete", is_long}, {"items", std::move(items)}};
}

}  // namespace emaki::lsp
