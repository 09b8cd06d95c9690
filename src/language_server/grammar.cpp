#include "language_server/grammar.h"

#include "story/loader.h"

namespace emaki::lsp {

Grammar::Grammar(std::set<std::string> added) : additions(std::move(added)), options(stock_parse_options()) {
    StringSet holding_script;
    StringSet translatable;
    for (const std::string& addition : additions) {
        const std::string what = addition.substr(0, addition.find(' '));
        const std::string name = addition.substr(what.size() + 1);
        if (what == "statement") options.custom_statements.insert(name);
        if (what == "holds_script") holding_script.insert(name);
        if (what == "translatable") translatable.insert(name);
        if (what == "warper") options.atl.warpers.insert(name);
        if (what == "text_tag") text_tags.insert(name);
        if (what == "self_closing_text_tag") self_closing_text_tags.insert(name);
        if (what == "widget") {
            options.custom_screen_statements[name.substr(0, name.find(' '))] = {std::stoi(name.substr(name.find(' '))),
                                                                                ScreenStatementShape::Children::many};
        }
        has_unknown_statements = has_unknown_statements || addition == "unknown statements";
        has_unknown_text = has_unknown_text || addition == "unknown text";
    }
    options.read_custom = [holding_script, translatable](CustomSource& source) {
        const bool holds_script = holding_script.contains(source.name);
        if (holds_script) source.add_block(source.line.block);
        // The statement keeps the lines that only the game's own parser could read.
        const LogicalLine unread{source.line.text, source.line.place};
        return CustomReading{.parsed = std::make_shared<const LogicalLine>(holds_script ? unread : source.line),
                             .translatable = translatable.contains(source.name)};
    };
}

}  // namespace emaki::lsp
