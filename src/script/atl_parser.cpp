#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/nearest_name.h"
#include "script/parse_session.h"

namespace emaki {
namespace {

class AtlBlockParser {
public:
    AtlBlockParser(ParseSession& session, const LogicalLine& header)
        : session_(session), vocabulary_(session.options.atl), header_(header) {}

    AtlBlock parse() {
        block_.place = header_.place;
        session_.each_line(header_.block, [&](LineLexer& lexer) {
            bool took_block = false;
            do {
                took_block = statement(lexer);
            } while (!took_block && lexer.symbol(",") && !lexer.at_end());
            if (!took_block) lexer.expect_end();
        });
        return std::move(block_);
    }

private:
    /// True if it took the line's block.
    bool statement(LineLexer& lexer) {
        place_ = lexer.place();
        may_group_ = !std::exchange(after_pass_, false);
        if (lexer.keyword("pass")) {
            after_pass_ = true;
        } else if (lexer.keyword("animation")) {
            block_.animation = true;
        } else if (lexer.keyword("repeat")) {
            add(AtlRepeat{lexer.simple_expression()});
        } else if (lexer.keyword("time")) {
            add(AtlTime{lexer.expect_expression("a time")});
        } else if (lexer.keyword("event")) {
            add(AtlEvent{lexer.expect_word("the name of an event")});
        } else if (lexer.keyword("function")) {
            add(AtlFunction{lexer.expect_expression("a function")});
        } else if (lexer.keyword("contains")) {
            return contains(lexer);
        } else {
            return block_statement(lexer) || interpolation(lexer);
        }
        return false;
    }

    bool contains(LineLexer& lexer) {
        if (lexer.peek() != ':') {
            add(AtlContains{lexer.expect_expression("a displayable or a colon")});
            return false;
        }
        group<AtlChildren>().blocks.push_back(inner_block(lexer));
        return true;
    }

    bool block_statement(LineLexer& lexer) {
        if (lexer.keyword("block")) {
            add(inner_block(lexer));
        } else if (lexer.keyword("parallel")) {
            group<AtlParallel>().blocks.push_back(inner_block(lexer));
        } else if (lexer.keyword("choice")) {
            group<AtlChoice>().options.push_back({lexer.simple_expression(), inner_block(lexer)});
        } else if (lexer.keyword("on")) {
            std::vector<std::string> events;
            do {
                events.push_back(lexer.expect_word("the name of an event"));
            } while (lexer.symbol(","));
            group<AtlOn>().handlers.push_back({std::move(events), inner_block(lexer)});
        } else {
            return false;
        }
        return true;
    }

    bool interpolation(LineLexer& lexer) {
        AtlInterpolation step;
        const std::string_view first = lexer.peek_word();
        if (first == "pause" || vocabulary_.warpers.contains(first)) {
            step.warper = lexer.word();
        } else if (lexer.keyword("warp")) {
            step.warp_function = lexer.expect_expression("a warping function");
        }
        const bool timed = !step.warper.empty() || step.warp_function;
        if (timed) step.duration = lexer.expect_expression("a duration");

        const std::size_t start = lexer.position();
        targets(lexer, step);
        if (!timed && lexer.position() == start) lexer.fail_expecting("an ATL statement");
        const bool has_block = timed && lexer.peek() == ':';
        if (has_block) {
            session_.each_line(lexer.expect_block(), [&](LineLexer& inner) {
                targets(inner, step);
                inner.expect_end();
            });
        }
        add(std::move(step));
        return has_block;
    }

    void targets(LineLexer& lexer, AtlInterpolation& step) const {
        for (bool after_expression = false;;) {
            if (named_target(lexer, step)) {
                after_expression = false;
                continue;
            }
            Code value = lexer.simple_expression();
            if (!value) return;
            if (std::exchange(after_expression, true)) fail_two_expressions(step.expressions.back().value);
            step.expressions.push_back({std::move(value), {}});
            if (lexer.keyword("with")) step.expressions.back().with = lexer.expect_expression("a transition");
        }
    }

    bool named_target(LineLexer& lexer, AtlInterpolation& step) const {
        const std::string_view word = lexer.peek_word();
        if (lexer.keyword("clockwise")) {
            step.revolution = AtlInterpolation::Revolution::clockwise;
        } else if (lexer.keyword("counterclockwise")) {
            step.revolution = AtlInterpolation::Revolution::counterclockwise;
        } else if (lexer.keyword("circles")) {
            step.circles = lexer.expect_expression("a number of circles");
        } else if (word.starts_with("u_") || word.starts_with("gl_") || vocabulary_.properties.contains(word)) {
            AtlProperty property{.place = lexer.place()};
            property.name = lexer.word();
            property.value = lexer.expect_expression("the property's value");
            while (lexer.keyword("knot")) property.knots.push_back(lexer.expect_expression("a knot"));
            step.properties.push_back(std::move(property));
        } else {
            return false;
        }
        return true;
    }

    /// The usual cause is a misspelt property or warper, read as an expression.
    [[noreturn]] void fail_two_expressions(const Code& first) const {
        std::vector<std::string> known(vocabulary_.properties.begin(), vocabulary_.properties.end());
        known.insert(known.end(), vocabulary_.warpers.begin(), vocabulary_.warpers.end());
        std::ranges::sort(known);
        throw first.place.error(fmt::format("'{}' is not a transform property or a warper, yet a value follows it.{}",
                                            first.text, suggestion(first.text, known)));
    }

    AtlBlock inner_block(LineLexer& lexer) {
        lexer.expect_block();
        return AtlBlockParser(session_, lexer.line()).parse();
    }

    template <class Node>
    void add(Node node) {
        block_.statements.push_back({place_, std::move(node)});
    }

    /// The statement that consecutive blocks of one kind share.
    template <class Node>
    Node& group() {
        std::vector<AtlStatement>& statements = block_.statements;
        if (!may_group_ || statements.empty() || !std::holds_alternative<Node>(statements.back().node)) add(Node{});
        return std::get<Node>(statements.back().node);
    }

    ParseSession& session_;
    const AtlVocabulary& vocabulary_;
    const LogicalLine& header_;
    AtlBlock block_;
    Place place_;
    bool after_pass_ = false;
    bool may_group_ = false;
};

}  // namespace

AtlPointer parse_atl(ParseSession& session, const LogicalLine& header) {
    return std::make_shared<const AtlBlock>(AtlBlockParser(session, header).parse());
}

}  // namespace emaki
