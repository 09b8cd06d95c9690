// Which names suit a place.
#include <algorithm>

#include "language_server/lexical.h"
#include "language_server/offers.h"
#include "language_server/requests.h"
#include "scene/widgets.h"
#include "screen/compiler.h"
#include "script/characters.h"
#include "script/line_lexer.h"
#include "text/tag_table.h"

namespace emaki::lsp {
namespace {

using Block = Cursor::Block;

/// Where a line of `NAME VALUE` pairs ends.
struct PairsEnd {
    bool wants_name = false;
    std::string property;  ///< Whose value is being written; empty for a positional one.
};

/// `text` has `skipped_words` words and `positional` values before its pairs.
PairsEnd end_of_pairs(std::string_view text, int skipped_words, std::size_t positional) {
    const SourceFile file("", std::string(without_outer_spaces(text)));
    const LogicalLine line{std::string_view(file.text()).substr(0, file.text().size() - 1), {&file, 1, 1}};
    LineLexer lexer(line);
    PairsEnd end;
    try {
        while (skipped_words-- > 0) lexer.word();
        for (; positional > 0; --positional) {
            if (!lexer.simple_expression()) return end;
        }
        while (!lexer.at_end()) {
            end.property = lexer.word();
            if (!lexer.simple_expression(LineLexer::Joiners::commas)) return end;
        }
    } catch (const ScriptError&) {
        return end;
    }
    end.wants_name = !line.text.ends_with(',');
    return end;
}

class Completer {
public:
    explicit Completer(const Request& request)
        : project_(request.project),
          cursor_(request.document, request.point()),
          offers_(project_, request.document, request.point()),
          typed_(cursor_.word) {
        tokens_ = cursor_.tokens;
        if (tokens_.size() > 1 && tokens_[0] == "init")
            tokens_.erase(tokens_.begin(),
                          tokens_.begin() + (is_word_byte(tokens_[1][0]) && !is_digit_byte(tokens_[1][0]) ? 1 : 2));
        const char* end = cursor_.string ? cursor_.string->data() - 1 : last_path(cursor_.before).data();
        head_ = {cursor_.before.data(), cursor_.calls.empty() ? end : cursor_.calls.front().start};
    }

    Json complete() {
        if (cursor_.string) {
            in_string(*cursor_.string);
        } else if (!cursor_.is_in_comment) {
            in_code();
        }
        return offers_.as_json(typed_);
    }

private:
    [[nodiscard]] std::string_view token(std::size_t index) const {
        return index < tokens_.size() ? tokens_[index] : "";
    }
    [[nodiscard]] std::string_view last_token() const { return token(tokens_.size() - 1); }
    [[nodiscard]] bool has_token(std::string_view word) const { return std::ranges::count(tokens_, word) > 0; }

    /// The widget whose line this is, or else the one around it.
    [[nodiscard]] const WidgetType* own_widget() const { return find_widget_type(token(token(0) == "has" ? 1 : 0)); }
    [[nodiscard]] const WidgetType& outer_widget() const {
        for (auto parent = cursor_.parents.rbegin();
             parent != cursor_.parents.rend() && statement_word(*parent) != "screen"; ++parent) {
            if (const WidgetType* type = find_widget_type(statement_word(*parent))) return *type;
        }
        return screen_widget_type();
    }

    [[nodiscard]] PairsEnd pairs() const {
        if (token(0) == "style" && cursor_.block == Block::story) return end_of_pairs(head_, 2, 0);
        const WidgetType* type = cursor_.block == Block::screen ? own_widget() : nullptr;
        if (type != nullptr) return end_of_pairs(head_, token(0) == "has" ? 2 : 1, type->positional.size());
        return end_of_pairs(head_, 0, 0);
    }

    [[nodiscard]] Meaning string_meaning() const {
        for (auto call = cursor_.calls.rbegin(); call != cursor_.calls.rend(); ++call) {
            if (!call->function.empty() && call->function != "_")
                return argument_use(call->function, call->index, call->keyword).meaning;
        }
        const std::string_view word = token(0);
        if (cursor_.block == Block::screen || cursor_.block == Block::style || word == "style") {
            const std::string name = pairs().property;
            const std::optional<PropertyKey> key = find_property(name, ~PropGroups{0});
            if (!name.empty()) return property_use(name, key ? key->info : nullptr).meaning;
            return word == "add" || word == "image" ? Meaning::displayable : Meaning::text;
        }
        if (cursor_.block == Block::atl || cursor_.block == Block::layered || word == "image")
            return Meaning::displayable;
        if (word == "play" || word == "queue" || word == "voice" || (word == "define" && token(1) == "audio"))
            return Meaning::sound;
        if (last_token() == "expression")
            return word == "jump" || word == "call" ? Meaning::label : Meaning::displayable;
        if (last_token() == "screen") return Meaning::screen;
        if (last_token() == "=" && token(tokens_.size() - 2).ends_with("font")) return Meaning::font;
        return last_token() == "=" || cursor_.block == Block::python ? Meaning::file : Meaning::text;
    }

    void in_string(std::string_view text) {
        std::size_t open = std::string_view::npos;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (open == std::string_view::npos &&
                (text[at] == '\\' || text.substr(at, 2) == "{{" || text.substr(at, 2) == "[[")) {
                ++at;
            } else if (text[at] == '{' || text[at] == '[') {
                open = at;
            } else if (text[at] == '}' || text[at] == ']') {
                open = std::string_view::npos;
            }
        }
        if (open != std::string_view::npos && text[open] == '{') return in_tag(text.substr(open + 1));
        if (open != std::string_view::npos) {
            const bool is_past_code = text.find_first_of("!:", open) != std::string_view::npos;
            if (!is_past_code) python_name();
            return;
        }
        // A sound's name may start with a clause such as <from 2>.
        typed_ = text.substr(text.find_last_of("\n>") + 1);
        offers_.for_string(string_meaning());
    }

    void in_tag(std::string_view inside) {
        const std::size_t equals = inside.find('=');
        if (equals == std::string_view::npos) {
            Words names = tag_names();
            if (inside.starts_with('/'))
                std::erase_if(names, [](const std::string& name) { return is_self_closing(tag_kind(name)); });
            const Grammar& grammar = project_.grammar();
            names.insert(names.end(), grammar.text_tags.begin(), grammar.text_tags.end());
            names.insert(names.end(), grammar.self_closing_text_tags.begin(), grammar.self_closing_text_tags.end());
            return offers_.words(names);
        }
        typed_ = inside.substr(inside.find_last_of("=:") + 1);
        const TagKind kind = tag_kind(inside.substr(0, equals));
        const std::string_view argument = inside.substr(equals + 1);
        if (kind == TagKind::kStyle) offers_.for_string(Meaning::style);
        if (kind == TagKind::kImage) offers_.for_string(Meaning::displayable);
        if (kind == TagKind::kFont) offers_.for_string(Meaning::font);
        if (kind != TagKind::kLink) return;
        if (argument.find(':') == std::string_view::npos)
            return offers_.words({"jump:", "call:", "show:", "showmenu:", "https://"});
        if (!argument.starts_with("http"))
            offers_.for_string(argument.starts_with("show") ? Meaning::screen : Meaning::label);
    }

    void python_name() { cursor_.follows_dot ? offers_.members(cursor_.owner) : offers_.variables(); }

    void python() {
        if (!cursor_.calls.empty() && cursor_.calls.back().starts_argument && !cursor_.follows_dot) {
            const Cursor::Call& call = cursor_.calls.back();
            // `Show("shop", ` takes the screen's.
            const Meaning first = argument_use(call.function, 0, {}).meaning;
            const Kind kind = first == Meaning::label                              ? Kind::label
                              : first == Meaning::screen || first == Meaning::menu ? Kind::screen
                                                                                   : Kind::none;
            if (const Found* named = project_.main_definition(project_.symbols.find(kind, call.first_string)))
                offers_.keywords_of(named, {});
            offers_.keywords_of(nullptr, callee_at(project_, cursor_, call).parameters);
        }
        python_name();
        if (!cursor_.follows_dot) offers_.words(python_keywords());
    }

    void in_code() {
        const bool names_label = (token(0) == "jump" || token(0) == "call") && cursor_.block == Block::story &&
                                 cursor_.calls.empty() && without_outer_spaces(head_).size() == token(0).size();
        if (names_label) {
            typed_ = last_path(cursor_.before);
            offers_.defined(Kind::label);
            if (!cursor_.follows_dot)
                offers_.words(token(0) == "call" ? Words{"screen", "expression"} : Words{"expression"});
            return;
        }
        const bool lists_sounds = (token(0) == "play" || token(0) == "queue") && cursor_.block == Block::story &&
                                  cursor_.calls.size() == 1 && last_token() == "[" && !cursor_.follows_dot;
        if (lists_sounds) return offers_.sounds();
        if (!cursor_.calls.empty() || cursor_.follows_dot || token(0) == "$" || cursor_.block == Block::python)
            return python();
        if (last_token() == ":") return;
        // clang-format off
        switch (cursor_.block) {
            case Block::screen: return in_screen();
            case Block::atl: return in_atl();
            case Block::style: return in_style();
            case Block::layered: return tokens_.empty() ? offers_.words(layered_keywords()) : python();
            case Block::strings: return offers_.words(tokens_.empty() ? Words{"old", "new"} : Words());
            case Block::test: return tokens_.empty() ? offers_.words(test_keywords()) : last_token() == "label" ? offers_.defined(Kind::label) : python();
            default: return in_story();
        }
        // clang-format on
    }

    void value_of(std::string_view property) {
        if (property == "at") return offers_.variables({Sort::transform});
        if (property == "is" || property == "take") return offers_.defined(Kind::style);
        if (property != "as" && property != "tag") python();
    }

    void properties(PropGroups groups, bool has_caption) {
        offers_.properties(groups);
        for (const std::string_view prefix :
             {"selected_idle_", "selected_hover_", "selected_", "insensitive_", "hover_", "idle_"}) {
            if (typed_.size() >= 2 && (prefix.starts_with(typed_) || typed_.starts_with(prefix)))
                offers_.properties(groups & prop_group::kStyle, prefix);
        }
        if (has_caption) offers_.properties(prop_group::kText | prop_group::kPlacement | prop_group::kCommon, "text_");
    }

    void in_screen() {
        const std::string_view word = token(0);
        if (tokens_.empty() || (word == "has" && tokens_.size() == 1)) {
            for (const WidgetType& type : widget_types()) {
                if (type.is_statement) offers_.add(type.word, ItemKind::keyword);
            }
            for (const auto& entry : project_.grammar().options.custom_screen_statements)
                offers_.add(entry.first, ItemKind::keyword);
            if (!tokens_.empty()) return;
            offers_.words(screen_keywords());
        } else if (word == "use") {
            return tokens_.size() == 1 ? offers_.defined(Kind::screen) : offers_.words({"id", "as", "style_prefix"});
        } else if (word != "has" && std::ranges::count(screen_keywords(), word) > 0) {
            return python();
        }
        const PairsEnd end = pairs();
        const WidgetType& type = own_widget() != nullptr ? *own_widget() : outer_widget();
        end.wants_name ? properties(type.groups, type.has_caption) : value_of(end.property);
    }

    void in_style() {
        const PairsEnd end = pairs();
        if (!end.wants_name) return value_of(end.property);
        properties(prop_group::kStyle, false);
        offers_.words(style_keywords());
    }

    void in_atl() {
        if (last_token() == "with") return offers_.transitions();
        if (!pairs().wants_name) return python();
        offers_.properties(prop_group::kTransform);
        if (tokens_.empty()) {
            const StringSet& warpers = project_.grammar().options.atl.warpers;
            offers_.words({warpers.begin(), warpers.end()});
            offers_.words(atl_keywords());
        }
        offers_.variables({Sort::transform});
    }

    void added(Kind kind, Words usual) {
        for (const std::string_view name : project_.facts(kind)) usual.emplace_back(name);
        offers_.words(usual, ItemKind::value);
    }

    void in_story() {
        const std::string_view word = token(0);
        if (tokens_.empty()) {
            offers_.variables({Sort::character});
            offers_.words(story_keywords());
            const StringSet& own = project_.grammar().options.custom_statements;
            return offers_.words({own.begin(), own.end()});
        }
        if (word == "if" || word == "elif" || word == "while" || word == "return" || word == "pause" ||
            has_token("=") || has_token("if"))
            return python();
        if (last_token() == "with" || (word == "window" && tokens_.size() > 1)) return offers_.transitions();
        if (last_token() == "screen" && tokens_.size() == 2) return offers_.defined(Kind::screen);
        if (last_token() == "onlayer" || last_token() == "layer")
            return added(Kind::layer, {"master", "transient", "screens", "overlay", "top", "bottom"});
        if (word == "show" || word == "scene" || word == "hide" || word == "camera") return in_show();
        if (word == "play" || word == "queue" || word == "stop" || word == "voice") return in_audio();
        if (word == "style") return tokens_.size() == 1 ? offers_.defined(Kind::style) : in_style();
        if (word == "window" || word == "nvl") return offers_.words({"show", "hide", word == "nvl" ? "clear" : "auto"});
        if (last_token() == "expression") return python();
        if (std::ranges::count(story_keywords(), word) > 0) return;
        if (std::ranges::any_of(tokens_, [](std::string_view one) { return is_quote_byte(one[0]); }))
            return offers_.words({"with", "id", "nointeract"});
        ImageName name{project_.tag_of(word)};
        for (const std::string_view one : std::span(tokens_).subspan(1)) {
            if (is_word_byte(one[0]) && !has_token("-")) name.emplace_back(one);
        }
        offers_.attributes(name);
    }

    void in_show() {
        const auto clause = std::find_if(tokens_.rbegin(), tokens_.rend(), is_clause_word);
        const bool awaits_value = clause != tokens_.rend() && (clause == tokens_.rbegin() || last_token() == ",");
        if (awaits_value && *clause == "at") return offers_.variables({Sort::transform});
        if (awaits_value && *clause == "behind") return offers_.tags();
        if (last_token() == "expression" || last_token() == "zorder") return python();
        if (awaits_value) return;
        if (tokens_.size() == 1 && token(0) != "camera") {
            offers_.tags();
            return offers_.words(token(0) == "scene" ? Words{"expression"} : Words{"screen", "expression"});
        }
        if (clause == tokens_.rend() && token(0) != "hide") {
            ImageName name = split_image_name(head_.substr(token(0).data() + token(0).size() - head_.data()));
            offers_.attributes(name);
        }
        offers_.words({"at", "with", "behind", "as", "onlayer", "zorder"});
    }

    void in_audio() {
        const std::size_t before_file = token(0) == "voice" ? 1 : 2;
        if (tokens_.size() < before_file) return added(Kind::channel, {"music", "sound", "audio", "voice", "movie"});
        if (tokens_.size() == before_file && token(0) != "stop") return offers_.sounds();
        offers_.words(token(0) == "stop" ? Words{"fadeout"}
                                         : Words{"fadein", "fadeout", "loop", "noloop", "if_changed", "volume"});
    }

    Project& project_;
    Cursor cursor_;
    Offers offers_;
    std::string_view typed_;
    std::vector<std::string_view> tokens_;  // Without any `init`.
    std::string_view head_;                 // The statement, up to what is being written.
};

}  // namespace

Json completion(const Request& request) { return Completer(request).complete(); }

}  // namespace emaki::lsp
