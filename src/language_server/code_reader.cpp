#include "language_server/code_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/string_roles.h"
#include "base/scoped_value.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

using Role = CodeName::Role;

constexpr int kMemberScope = -1;
constexpr int kDeclaredGlobal = -2;
constexpr int kWholeValue = -1;
constexpr int kPiece = -3;
constexpr std::size_t kMostRememberedCode = 200'000;

/// As the script has it, so that offsets are those of the script.
std::string unmangled(const Code& code) {
    if (code.text.find("_m1_") == std::string::npos) return code.text;
    std::string prefix = code.place.file->mangled("__x");
    prefix.pop_back();
    std::string text = code.text;
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at + 2))
        text.replace(at, prefix.size(), "__");
    return text;
}

bool is_text(const CodeName& name) { return name.role == Role::string || name.role == Role::pattern; }

bool is_never_local(const CodeName& name) {
    return name.number == kDeclaredGlobal || name.name.starts_with("store.") || name.name.starts_with("renpy.store.");
}

/// The name in the script, or for a string the text from its start on.
std::string_view locate(const Code& code, const CodeName& name) {
    const std::string_view line = code.place.file->line(code.place.line + name.line - 1);
    if (line.empty()) return {};
    std::size_t start = name.line == 1 ? code.place.column - 1 : 0;
    while (start < line.size() && (is_space_byte(line[start]) || wide_space_bytes(line.substr(start)) > 0))
        start += std::max<std::size_t>(wide_space_bytes(line.substr(start)), 1);
    start = std::min(start + std::max(name.offset, 0), line.size());
    if (is_text(name)) return text_from({code.place.file, code.place.line + name.line - 1, int(start) + 1});
    // The name of a definition follows its keyword, and Python 2 has been rewritten.
    const std::string_view found = WordFinder(line.substr(start)).next(last_part(name.name));
    return found.empty() ? WordFinder(line).next(last_part(name.name)) : found;
}

bool is_plain_string(std::string_view text) {
    return text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.find(text[0], 1) == text.size() - 1 &&
           text.find_first_of("\\\n") == std::string_view::npos;
}

std::string in_store(std::string_view store, std::string_view name) {
    return store.empty() ? std::string(name) : fmt::format("{}.{}", store, name);
}

}  // namespace

Sort sort_of_value(std::string_view value, Sort otherwise) {
    const std::string_view function = value.substr(0, end_of_word(value, 0));
    if (!without_outer_spaces(value.substr(function.size())).starts_with('(')) return otherwise;
    if (function.ends_with("Character")) return Sort::character;
    if (function == "Transform" || function == "Position") return Sort::transform;
    constexpr std::string_view kEndings[] = {"Dissolve", "Fade", "Transition", "Move", "Pixellate", "Swing"};
    const auto ends = [&](std::string_view ending) { return function.ends_with(ending); };
    return std::ranges::any_of(kEndings, ends) ? Sort::transition : otherwise;
}

std::vector<CodeName> CodeReader::names_of(const Code& code, const std::string& source, std::string_view before,
                                           std::string_view after, const Context& context) {
    if (before == "(" && is_plain_string(source))
        return {{.role = Role::string, .name = source.substr(1, source.size() - 2), .number = kWholeValue}};
    Stock& stock = out_.stock;
    const std::string key = fmt::format("{:d}{}\n{}", context.is_checked, before, source);
    if (const auto known = stock.code_names.find(key); known != stock.code_names.end()) return known->second;

    using Form = Interpreter::Form;
    const Form form = before == "("       ? Form::kExpression
                      : before == kCallee ? Form::kArguments
                      : before.empty()    ? Form::kBlock
                                          : Form::kHiddenBlock;
    const bool compiles = !context.is_checked || out_.attempt(text_from(code.place), "syntax",
                                                              [&] { stock.engine.python.check_syntax(code, form); });
    if (!compiles) out_.excuse_words(source);
    std::vector<CodeName> names;
    for (const Object& name : stock.hooks.read_names(source, before, after)) {
        const std::vector<Object> parts = name.items();
        const auto number = [&](int index) { return static_cast<int>(parts[index].as_number()); };
        names.push_back({static_cast<Role>(number(0)), parts[1].text(), number(2), number(3), number(4),
                         parts[5].text(), parts[6].text()});
    }
    if (stock.code_names.size() >= kMostRememberedCode) stock.code_names.clear();
    if (compiles) stock.code_names.emplace(key, names);
    return names;
}

void CodeReader::read(const Code& code, std::string_view before, std::string_view after, const Context& context) {
    if (!code) return;
    const std::string source = unmangled(code);
    if (before != "(" && before != kCallee) {
        constexpr std::string_view kSigns[] = {"register_s", "atl_warper", "_text_tags", "text_filter"};
        if (std::ranges::any_of(kSigns, [&](std::string_view sign) { return source.find(sign) != source.npos; })) {
            for (const std::string& added : out_.stock.hooks.read_grammar(source)) out_.fact(Kind::grammar, added);
        }
    }
    const std::vector<CodeName> names = names_of(code, source, before, after, context);
    int last_scope = 0;
    for (const CodeName& name : names) {
        if (!is_text(name)) last_scope = std::max(last_scope, name.number);
    }
    const std::uint32_t scopes = out_.new_scopes(last_scope + 1);
    for (const CodeName& name : names) take(name, name.role == Role::call ? "" : locate(code, name), context, scopes);
}

void CodeReader::take(const CodeName& name, std::string_view at, const Context& context, std::uint32_t scopes) {
    if (is_text(name)) return take_string(name, at, context);
    if (name.role == Role::star) return out_.fact(Kind::starred, name.name);
    if (name.role == Role::call) return take_call(name.name);
    if (name.role == Role::keyword) {
        // `Show("shop", price=3)` hands its keywords on.
        const std::optional<StringRole> role = string_role(name.detail);
        const bool hands_on = role == StringRole::label || role == StringRole::screen || role == StringRole::menu;
        const std::string_view callee = hands_on ? name.note : name.detail == kCallee ? context.callee : name.detail;
        // The engine's functions share no keywords with a game's that have their names.
        const bool is_engines = callee.starts_with("renpy.") && !callee.starts_with("renpy.store.");
        out_.use(Kind::argument, fmt::format("{} {}", is_engines ? callee : last_part(callee), name.name), at);
        out_.fact(Kind::screen_variable, name.name);
        if (callee.empty() || callee == "Function" || callee.ends_with("partial"))
            out_.use(Kind::string, name.name, at);
        if (name.name == "file_prefix" || name.name == "file_suffix") out_.fact(Kind::open, "file");
    } else if (name.number > 0) {
        out_.use_local(name.name, at, scopes + name.number, name.role != Role::read);
        if (name.role == Role::parameter) out_.use(Kind::argument, fmt::format("{} {}", name.detail, name.name), at);
    } else if (name.number != kMemberScope) {
        const std::size_t first = out_.passage.occurrences.size();
        take_variable(name, at, context);
        if (is_never_local(name)) keep_global(first);
    } else if (name.role == Role::read) {
        out_.use(Kind::member, name.name, at);
    } else {
        const Sort sort = name.role == Role::function ? Sort::method : Sort::assigned;
        Definition& member = out_.define(sort, Kind::member, name.name, at);
        member.detail = name.detail;
        member.docstring = name.note;
        out_.fact(Kind::excused, name.name);  // It may be an attribute of the store.
    }
}

void CodeReader::take_variable(const CodeName& name, std::string_view at, const Context& context) {
    std::string path = out_.file.mangled(name.name);
    if (path.starts_with("renpy.store.")) path.erase(0, path.find('.') + 1);
    const bool is_absolute = path.starts_with("store.");
    if (is_absolute) path.erase(0, path.find('.') + 1);
    const std::string_view owner = owner_part(path);
    const std::string_view store = is_absolute || !owner.empty() ? "" : context.store;
    note_setting(path);
    if (owner == "style") {
        name.role == Role::read ? out_.use(Kind::style, last_part(path), at)
                                : out_.define(Sort::style, Kind::style, last_part(path), at).symbol;
        return;
    }
    const Symbol member = owner.empty() ? 0 : out_.symbol(Kind::member, last_part(path));
    if (name.role == Role::read) {
        const Symbol fallback = store.empty() ? member : out_.symbol(Kind::variable, path);
        const Symbol symbol = out_.use(Kind::variable, in_store(store, path), at, fallback);
        if (context.is_checked && name.detail.empty() && !is_absolute && owner.empty() && !path.starts_with('_'))
            out_.expect(NameKind::variable, symbol, at, fallback);
        return;
    }
    if (locals_ && !is_never_local(name) && owner.empty()) return bind(path, at, Sort::assigned);
    const Sort sort = name.role == Role::function       ? Sort::function
                      : name.role == Role::python_class ? Sort::python_class
                      : name.role == Role::import       ? Sort::imported
                                                        : sort_of_value(name.detail, Sort::assigned);
    Definition& definition = out_.define(sort, Kind::variable, in_store(store, path), at);
    definition.detail = name.detail;
    definition.docstring = name.note;
    if (member == 0 || at.empty()) return;
    out_.passage.occurrences.back().fallback = member;
    out_.passage.definitions.push_back({out_.span_of(at), member});
}

/// With these, a game has names that its scripts do not show.
void CodeReader::note_setting(std::string_view name) {
    static const StringMap<std::string_view> opened{
        {"config.searchpath", "file"},
        {"config.search_prefixes", "file"},
        {"config.file_open_callback", "file"},
        {"config.loadable_callback", "file"},
        {"config.missing_image_callback", "file"},
        {"config.audio_filename_callback", "file"},
        {"config.voice_filename_format", "file"},
        {"config.audio_directory", "variable"},
        {"config.automatic_images", "image"},
        {"config.images_directory", "image"},
        {"config.adjust_attributes", "image"},
        {"renpy.copy_images", "image"},
        {"config.label_overrides", "label"},
        {"config.missing_label_callback", "label"},
        {"renpy.load_string", "all"},
        {"globals", "variable"},
        {"locals", "variable"},
        {"vars", "variable"},
        {"exec", "variable"},
        {"__dict__", "variable"},
    };
    if (name == "config.load_failed_label" || name == "_game_menu_screen") out_.fact(Kind::computed, "label");
    const auto found = opened.find(name);
    if (found == opened.end()) return;
    out_.fact(Kind::open, found->second);
    if (found->second == "variable") out_.fact(Kind::computed, "variable");
    if (found->second == "label") out_.fact(Kind::computed, "label");
}

/// One that is given a name that it works out.
void CodeReader::take_call(const std::string& function) {
    const Meaning meaning = argument_use(function, 0, {}).meaning;
    if (meaning == Meaning::label && function != "Start") out_.fact(Kind::computed, "label");
    if (meaning == Meaning::screen || meaning == Meaning::menu) out_.fact(Kind::computed, "screen");
    if (meaning == Meaning::screen_variable) out_.fact(Kind::computed, "screen_variable");
    if (meaning == Meaning::variable || meaning == Meaning::code || function.ends_with("attr"))
        out_.fact(Kind::computed, "variable");
    if (function == "setattr" || function == "*") out_.fact(Kind::open, "variable");
    if (meaning == Meaning::new_image) out_.fact(Kind::open, "image");
    if (meaning == Meaning::new_screen) out_.fact(Kind::open, "screen");
    if (meaning == Meaning::new_style || function == "style") out_.fact(Kind::open, "style");
}

void CodeReader::take_string(const CodeName& name, std::string_view at, const Context& context) {
    const std::string_view body = first_string_body(at);
    if (body.empty()) return;
    StringUse use = name.detail.empty() ? context.strings : argument_use(name.detail, name.number, name.note);
    if (name.role == Role::pattern) return pattern(name.name, body, use.meaning);
    if (name.number == kPiece)
        return meant_string(body, {use.meaning == Meaning::text ? use.meaning : Meaning::unknown});
    if (name.detail.empty() && name.number != kWholeValue) use.must_exist = false;
    use.must_exist = use.must_exist && context.is_checked && (body == name.name || use.meaning == Meaning::text);
    const ScopedValue reported(reported_at_, at.substr(0, 1));
    if (string_role(name.detail) == StringRole::probe) out_.fact(Kind::excused, body);
    if (use.meaning == Meaning::text && use.must_exist) check_text(name.name, joined(at, body));
    string(body, use);
}

void CodeReader::bind(std::string_view name, std::string_view at, Sort sort) {
    if (name.empty()) return;
    if (!locals_) {
        out_.define(sort, Kind::variable, name, at);
        return;
    }
    locals_->names.emplace(name);
    out_.fact(Kind::screen_variable, name);
    if (!at.empty()) {
        out_.passage.occurrences.push_back(
            {.span = out_.span_of(at), .symbol = out_.symbol(Kind::variable, name), .defines = true});
    }
}

Definition& CodeReader::declare(Sort sort, std::string_view store, std::string_view name, WordFinder words) {
    if (!store.empty()) {
        out_.fact(Kind::store, store);
        out_.fact(Kind::excused, store.substr(0, store.find('.')));
        words.next(last_part(store));
    }
    const std::string path = in_store(store, name);
    note_setting(path);
    return out_.define(sort, Kind::variable, path, words.next(name));
}

void CodeReader::parameters(const ParameterList& list, std::string_view owner) {
    if (!list.source) return;
    WordFinder words(text_from(list.source.place));
    for (const Parameter& parameter : list.parameters) {
        const std::string_view at = words.next(parameter.name);
        bind(parameter.name, at, Sort::parameter);
        out_.use(Kind::argument, fmt::format("{} {}", last_part(owner), parameter.name), at);
        if (!parameter.default_value) continue;
        const std::size_t first = out_.passage.occurrences.size();
        expression(parameter.default_value);
        keep_global(first);
        words = WordFinder(text_from(parameter.default_value.place).substr(unmangled(parameter.default_value).size()));
    }
}

void CodeReader::initial_value(const Code& code, std::string_view name) {
    const std::size_t first = out_.passage.occurrences.size();
    expression(code);
    if (locals_ && !locals_->names.contains(name)) keep_global(first, name);
}

void CodeReader::keep_global(std::size_t first, std::string_view name) {
    for (std::size_t at = first; locals_ && at < out_.passage.occurrences.size(); ++at) {
        if (name.empty() || out_.stock.symbols.name(out_.passage.occurrences[at].symbol) == name)
            locals_->globals.insert(at);
    }
}

void CodeReader::begin_locals() { locals_ = {out_.passage.occurrences.size(), out_.passage.expectations.size()}; }

void CodeReader::end_locals() {
    const std::optional<Locals> locals = std::exchange(locals_, std::nullopt);
    if (!locals) return;
    SymbolTable& symbols = out_.stock.symbols;
    const std::uint32_t scope = out_.new_scopes(1);
    for (std::size_t at = locals->first_occurrence; at < out_.passage.occurrences.size(); ++at) {
        Occurrence& one = out_.passage.occurrences[at];
        const Kind kind = symbols.kind(one.symbol);
        if ((kind != Kind::variable && kind != Kind::screen_variable) || locals->globals.contains(at) ||
            !locals->names.contains(symbols.name(one.symbol)))
            continue;
        one = {one.span, symbols.get(Kind::local, symbols.name(one.symbol)), 0, scope, one.defines};
    }
    // A screen may be handed a variable by any other.
    for (Expectation& one : std::span(out_.passage.expectations).subspan(locals->first_expectation)) {
        if (one.kind == NameKind::variable) one.fallback = symbols.get(Kind::screen_variable, symbols.name(one.symbol));
    }
}

}  // namespace emaki::lsp
