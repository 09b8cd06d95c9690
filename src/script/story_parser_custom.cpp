#include "script/parser.h"
#include "script/story_parser.h"

namespace emaki {

/// The longest registered name wins.
bool StoryParser::custom_statement(LineLexer& lexer) {
    const StringSet& registered = session_.options.custom_statements;
    if (registered.empty()) return false;
    constexpr int most_words = 8;
    std::string_view longest;
    std::size_t position = 0;
    LineLexer ahead = lexer;
    std::string name;
    for (int count = 0; count < most_words && !ahead.peek_word().empty(); ++count) {
        name.append(count > 0 ? " " : "").append(ahead.word());
        if (const auto found = registered.find(name); found != registered.end()) {
            longest = *found;
            position = ahead.position();
        }
    }
    if (!longest.empty()) read_custom(longest, position);
    return !longest.empty();
}

void StoryParser::read_custom(std::string_view name, std::size_t position) {
    std::vector<StoryBlock> blocks;
    const auto add_block = [&](const std::vector<LogicalLine>& lines) {
        const NestingGuard guard(session_, LineLexer(*line_));
        blocks.push_back(inner_parser().parse(lines));
        return blocks.back().empty() ? std::string() : name_of_place(blocks.back().front().place);
    };
    const auto report = [&](const ScriptError& error) { session_.errors.push_back(error); };
    CustomSource source{name, session_.file, *line_, position, scope_.global_label, report, add_block};
    const CustomReading reading = session_.options.read_custom(source);

    using Phase = CustomStatement::Phase;
    const auto add_label = [&](const std::string& label) {
        if (!label.empty()) add(LabelStatement{.name = label, .origin = LabelStatement::Origin::custom});
    };
    if (reading.has_init_phase)
        add_at_init(reading.init_priority, CustomStatement{Phase::execute_init, reading.parsed});
    add_label(reading.label);
    CustomStatement statement{Phase::execute, reading.parsed, reading.translatable, std::move(blocks)};
    if (reading.at_init) {
        add_at_init(reading.init_priority, std::move(statement));
    } else {
        add(std::move(statement));
    }
    add_label(reading.post_label);
    if (reading.has_post_phase) add(CustomStatement{Phase::post_execute, reading.parsed});
}

}  // namespace emaki
