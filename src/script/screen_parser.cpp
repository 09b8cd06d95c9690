#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/nearest_name.h"
#include "script/parse_session.h"
#include "script/screen_tree.h"

namespace emaki {
namespace {

using Children = ScreenStatementShape::Children;
using Joiners = LineLexer::Joiners;

struct WidgetRow {
    std::string_view word;
    ScreenStatementShape shape;
};

constexpr auto widget_table = std::to_array<WidgetRow>({
    {"add", {1, Children::none}},       {"areapicker", {0, Children::one}},  {"bar", {0, Children::none}},
    {"button", {0, Children::one}},     {"dismiss", {0, Children::none}},    {"drag", {0, Children::one}},
    {"draggroup", {0, Children::many}}, {"fixed", {0, Children::many}},      {"frame", {0, Children::one}},
    {"grid", {2, Children::many}},      {"hbox", {0, Children::many}},       {"hotbar", {1, Children::none}},
    {"hotspot", {1, Children::one}},    {"image", {1, Children::many}},      {"imagebutton", {0, Children::none}},
    {"imagemap", {0, Children::many}},  {"input", {0, Children::none}},      {"key", {1, Children::none}},
    {"label", {1, Children::none}},     {"mousearea", {0, Children::none}},  {"nearrect", {0, Children::one}},
    {"null", {0, Children::none}},      {"on", {1, Children::none}},         {"side", {1, Children::many}},
    {"text", {1, Children::none}},      {"textbutton", {1, Children::none}}, {"timer", {1, Children::none}},
    {"transform", {0, Children::one}},  {"vbar", {0, Children::none}},       {"vbox", {0, Children::many}},
    {"viewport", {0, Children::one}},   {"vpgrid", {0, Children::many}},     {"window", {0, Children::one}},
});

/// What the lines of a block belong to.
struct Owner {
    ScreenWidget* widget = nullptr;  // null for the screen itself and for the block of a `use`
    bool takes_children = true;
    bool is_direct = true;  // not through an `if` or a `for`
    bool in_loop = false;
    bool is_use = false;
};

class ScreenParser {
public:
    explicit ScreenParser(ParseSession& session) : session_(session) {}

    ScreenDefinition parse(LineLexer& lexer) {
        screen_.place = lexer.line().place;
        screen_.name = lexer.expect_word("the name of the screen");
        screen_.parameters = lexer.parameters();
        if (properties(lexer, screen_.items, {})) return std::move(screen_);
        std::span<const LogicalLine> lines = lexer.expect_colon();
        if (!lines.empty() && is_docstring(lines.front())) lines = lines.subspan(1);
        block(lines, screen_.items, {});
        return std::move(screen_);
    }

private:
    static bool is_docstring(const LogicalLine& line) {
        LineLexer lexer(line);
        return lexer.string() && lexer.at_end() && line.block.empty();
    }

    [[nodiscard]] const ScreenStatementShape* shape_of(std::string_view word) const {
        const auto& custom = session_.options.custom_screen_statements;
        if (const auto found = custom.find(word); found != custom.end()) return &found->second;
        for (const WidgetRow& row : widget_table) {
            if (row.word == word) return &row.shape;
        }
        return nullptr;
    }

    void block(std::span<const LogicalLine> lines, ScreenBlock& items, const Owner& owner) {
        bool if_is_open = false;
        bool rest_is_taken = false;
        session_.each_line(lines, [&](LineLexer& lexer) {
            if (rest_is_taken) return;
            const std::string_view word = lexer.peek_word();
            const bool follows_if = std::exchange(if_is_open, word == "if" || word == "showif");
            if (if_is_open) {
                items.push_back({lexer.place(), ScreenIf{.showif = word == "showif"}});
                branch(lexer, items, owner);
            } else if (word == "elif" || word == "else") {
                if (!follows_if) lexer.fail(fmt::format("this '{}' follows no 'if'", word));
                if_is_open = word == "elif";
                branch(lexer, items, owner);
            } else if (word == "has") {
                has(lexer, lines.subspan(&lexer.line() - lines.data() + 1), items, owner);
                rest_is_taken = true;
            } else if (!control_statement(lexer, items, owner) && !child(lexer, items, owner)) {
                property_line(lexer, items, owner);
            }
        });
    }

    void branch(LineLexer& lexer, ScreenBlock& items, Owner owner) {
        ScreenIf::Branch branch{parse_condition(lexer, lexer.word()), {}};
        owner.is_direct = false;
        block(lexer.expect_block(), branch.items, owner);
        std::get<ScreenIf>(items.back().node).branches.push_back(std::move(branch));
    }

    bool control_statement(LineLexer& lexer, ScreenBlock& items, const Owner& owner) {
        const Place place = lexer.place();
        const std::string_view word = lexer.peek_word();
        if (lexer.symbol("$")) {
            items.push_back({place, ScreenPython{parse_python_line(lexer)}});
        } else if (lexer.keyword("python")) {
            items.push_back({place, ScreenPython{parse_python_block(lexer)}});
        } else if (lexer.keyword("for")) {
            items.push_back({place, loop(lexer, owner)});
        } else if (lexer.keyword("pass")) {
            lexer.expect_end();
        } else if (lexer.keyword("break") || lexer.keyword("continue")) {
            if (!owner.in_loop) throw place.error(fmt::format("this '{}' is in no 'for' loop", word));
            lexer.expect_end();
            items.push_back(word == "break" ? ScreenItem{place, ScreenBreak{}} : ScreenItem{place, ScreenContinue{}});
        } else {
            return default_statement(lexer, items, owner);
        }
        return true;
    }

    /// `default` is also a property of `input`.
    static bool default_statement(LineLexer& lexer, ScreenBlock& items, const Owner& owner) {
        const Place place = lexer.place();
        if (!lexer.keyword("default")) return false;
        std::string name = lexer.name();
        if (owner.widget != nullptr && (name.empty() || lexer.symbol("==") || lexer.peek() != '=')) {
            lexer.seek(0);
            return false;
        }
        if (name.empty()) lexer.fail_expecting("the name of a variable");
        lexer.expect("=");
        Code value = lexer.expect_python_until("", "a value");
        lexer.expect_end();
        items.push_back({place, ScreenDefault{std::move(name), std::move(value)}});
        return true;
    }

    ScreenFor loop(LineLexer& lexer, Owner owner) {
        ScreenFor loop;
        const std::size_t start = lexer.position();
        do {
            lexer.symbol("*");
            lexer.expect_expression("the loop's variable", Joiners::none);
        } while (lexer.symbol(",") && lexer.peek_word() != "in");
        loop.target = lexer.code_since(start);
        if (lexer.keyword("index")) loop.index = lexer.expect_expression("an index", Joiners::none);
        lexer.expect("in");
        loop.iterable = lexer.expect_python_until(":", "something to loop over");
        owner.is_direct = false;
        owner.in_loop = true;
        block(lexer.expect_block(), loop.items, owner);
        return loop;
    }

    bool child(LineLexer& lexer, ScreenBlock& items, const Owner& owner) {
        const Place place = lexer.place();
        const std::string_view word = lexer.peek_word();
        const ScreenStatementShape* const shape = shape_of(word);
        if (shape == nullptr && word != "use" && word != "transclude") return false;
        if (!owner.takes_children) {
            lexer.fail(fmt::format("'{}' takes no children, so it cannot hold '{}'", owner.widget->word, word));
        }
        if (shape != nullptr) {
            items.push_back({place, widget(lexer, *shape, owner)});
        } else if (lexer.keyword("use")) {
            items.push_back({place, use(lexer)});
        } else {
            lexer.word();
            lexer.expect_end();
            items.push_back({place, ScreenTransclude{}});
        }
        return true;
    }

    ScreenWidget widget(LineLexer& lexer, const ScreenStatementShape& shape, const Owner& outer) {
        ScreenWidget widget{.word = lexer.word()};
        for (int count = 0; count < shape.positional; ++count) {
            widget.positional.push_back(lexer.simple_expression());
            if (!widget.positional.back()) lexer.fail_expecting(fmt::format("an argument of '{}'", widget.word));
        }
        const Owner owner{&widget, shape.children != Children::none, true, outer.in_loop};
        if (properties(lexer, widget.items, owner)) return widget;
        if (lexer.peek() == ':') {
            block(lexer.expect_block(), widget.items, owner);
        } else {
            lexer.expect_end();
        }
        return widget;
    }

    void has(LineLexer& lexer, std::span<const LogicalLine> rest, ScreenBlock& items, const Owner& owner) {
        const NestingGuard guard(session_, lexer);
        if ((owner.widget == nullptr && !owner.is_use) || !owner.takes_children || !owner.is_direct) {
            lexer.fail("'has' belongs directly under a statement that takes a child, such as 'frame'");
        }
        lexer.word();
        const Place place = lexer.place();
        const ScreenStatementShape* const shape = shape_of(lexer.peek_word());
        if (shape == nullptr) lexer.fail_expecting("a container, such as 'vbox'");
        ScreenWidget container = widget(lexer, *shape, owner);
        block(rest, container.items, {&container, shape->children != Children::none, true, owner.in_loop});
        items.push_back({place, std::move(container)});
    }

    ScreenUse use(LineLexer& lexer) {
        ScreenUse use;
        if (lexer.keyword("expression")) {
            use.expression = lexer.expect_expression("an expression");
            lexer.keyword("pass");
        } else {
            use.name = lexer.expect_word("the name of a screen");
        }
        use.arguments = lexer.arguments();
        while (true) {
            if (starts_clause(lexer, "id", !use.id.empty())) {
                use.id = lexer.expect_expression("an id");
            } else if (starts_clause(lexer, "style_prefix", !use.style_prefix.empty())) {
                use.style_prefix = lexer.expect_expression("a style prefix");
            } else if (starts_clause(lexer, "as", !use.as.empty())) {
                use.as = lexer.expect_name("the name of a variable");
            } else {
                break;
            }
        }
        use.has_block = lexer.peek() == ':';
        if (use.has_block) {
            block(lexer.expect_block(), use.items, {.is_use = true});
        } else {
            lexer.expect_end();
        }
        return use;
    }

    void property_line(LineLexer& lexer, ScreenBlock& items, const Owner& owner) {
        const std::string_view word = lexer.peek_word();
        if (word.empty()) lexer.fail_expecting("a screen statement or a property");
        if (word != "at" && lexer.line().text.ends_with(':') && !lexer.line().text.ends_with("transform:")) {
            std::vector<std::string> known{"if", "elif", "else", "showif", "for", "use", "python"};
            for (const WidgetRow& row : widget_table) known.emplace_back(row.word);
            lexer.fail(fmt::format("'{}' is not a screen statement.{}", word, suggestion(word, known)));
        }
        if (!properties(lexer, items, owner)) lexer.expect_end();
    }

    /// Reads to the end of the line or to its colon. True if `at transform:` took the line's block.
    bool properties(LineLexer& lexer, ScreenBlock& items, const Owner& owner) {
        while (!lexer.at_end() && lexer.peek() != ':') {
            const Place place = lexer.place();
            std::string name = lexer.expect_word("the name of a property");
            if (name == "at" && is_inline_transform(lexer)) {
                lexer.expect_block();
                items.push_back({place, ScreenTransform{parse_atl(session_, lexer.line())}});
                return true;
            }
            if (name == "as" && owner.widget != nullptr) {
                owner.widget->as = lexer.expect_name("the name of a variable");
            } else if (name == "tag" && owner.widget == nullptr && owner.is_direct && !owner.is_use) {
                screen_.tag = lexer.expect_word("a tag, which is a name without quotes");
            } else {
                Code value = lexer.simple_expression(Joiners::commas);
                if (!value && (lexer.at_end() || lexer.peek() == ':') && may_lack_value(name)) continue;
                if (!value) lexer.fail_expecting(fmt::format("a value for the property '{}'", name));
                items.push_back({place, ScreenProperty{std::move(name), std::move(value)}});
            }
        }
        return false;
    }

    /// Ren'Py up to 8.0 reads a missing value as None, which these can do with.
    static bool may_lack_value(std::string_view name) {
        constexpr std::string_view kNames[] = {"action", "alternate", "at", "hovered", "tooltip", "unhovered"};
        return std::ranges::count(kNames, name) > 0;
    }

    static bool is_inline_transform(LineLexer& lexer) {
        const std::size_t start = lexer.position();
        if (lexer.keyword("transform") && lexer.peek() == ':') return true;
        lexer.seek(start);
        return false;
    }

    ParseSession& session_;
    ScreenDefinition screen_;
};

}  // namespace

std::shared_ptr<const ScreenDefinition> parse_screen(ParseSession& session, LineLexer& lexer) {
    return std::make_shared<const ScreenDefinition>(ScreenParser(session).parse(lexer));
}

}  // namespace emaki
