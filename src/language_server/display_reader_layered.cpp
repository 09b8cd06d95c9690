// `layeredimage`, whose own parser is Python that evaluates as it reads. This one only gathers the names.
#include <algorithm>

#include "language_server/display_reader.h"
#include "script/characters.h"
#include "script/line_lexer.h"

namespace emaki::lsp {
namespace {

class LayeredReader {
public:
    LayeredReader(PassageBuilder& out, CodeReader& code, std::string name)
        : out_(out), code_(code), stem_(std::move(name)) {
        std::ranges::replace(stem_, ' ', '_');
    }

    struct Group {
        std::string name;
        std::string variant;
        std::string prefix;
        bool is_auto = false;
        std::vector<std::string> attributes;
    };

    void read(const std::vector<LogicalLine>& lines, Group& group) {
        for (const LogicalLine& line : lines) {
            if (line.text.empty()) continue;
            LineLexer lexer(line);
            const bool opens_group = lexer.keyword("group");
            Group inner{opens_group ? value(lexer) : ""};
            try {
                clauses(lexer, opens_group ? inner : group);
            } catch (const ScriptError&) {
                out_.excuse_words(line.text);
            }
            read(line.block, opens_group ? inner : group);
            if (opens_group) close(inner);
        }
    }

    void close(const Group& group) {
        const std::string prefix = group.prefix.empty() ? "" : group.prefix + '_';
        for (const std::string& attribute : group.attributes) attributes.push_back(prefix + attribute);
        if (!group.is_auto) return;
        std::string start = stem_ + '_';
        if (group.name != "multiple") start += group.name + '_';
        if (!group.variant.empty()) start += group.variant + '_';
        auto_groups.emplace_back(std::move(start), prefix);
    }

    std::vector<std::string> attributes;
    std::vector<std::pair<std::string, std::string>> auto_groups;

private:
    static std::string value(LineLexer& lexer) {
        const std::optional<std::string> quoted = lexer.string();
        return quoted ? *quoted : lexer.image_name_component();
    }

    void clauses(LineLexer& lexer, Group& group) {
        constexpr std::string_view kBare[] = {"always", "else", "default", "null",      "multiple", "at", "pass",
                                              "image",  "when", "not",     "transform", "and",      "or"};
        const CodeReader::Context loose{.strings = {Meaning::displayable}, .is_checked = false};
        while (!lexer.at_end() && lexer.peek() != ':') {
            const std::string_view next = lexer.peek_word();
            if (lexer.keyword("attribute")) {
                group.attributes.push_back(value(lexer));
            } else if (lexer.keyword("variant")) {
                group.variant = value(lexer);
            } else if (lexer.keyword("prefix")) {
                group.prefix = value(lexer);
            } else if (lexer.keyword("auto")) {
                group.is_auto = true;
            } else if (lexer.keyword("if") || lexer.keyword("elif")) {
                code_.expression(lexer.python_until(":"), {.is_checked = false});
            } else if (next.starts_with("if_") || next.ends_with("_format")) {
                lexer.word();
                lexer.simple_expression();
            } else if (std::ranges::count(kBare, next) > 0 || find_property(next, prop_group::kTransform)) {
                lexer.word();
            } else if (const Code given = lexer.simple_expression(LineLexer::Joiners::commas)) {
                code_.expression(given, loose);
            } else {
                return;
            }
        }
    }

    PassageBuilder& out_;
    CodeReader& code_;
    std::string stem_;
};

}  // namespace

void DisplayReader::layered_image(const LogicalLine& line) {
    const std::string_view rest = WordFinder(line.text).past("layeredimage").rest();
    const std::string_view name = without_outer_spaces(rest.substr(0, rest.find(':')));
    if (name.empty()) return;
    out_.image(name, true);
    const std::size_t number = out_.passage.definitions.size() - 1;
    LayeredReader reader(out_, code_, join_image_name(split_image_name(name)));
    LayeredReader::Group outside;
    reader.read(line.block, outside);
    reader.close({.attributes = outside.attributes});
    Definition& definition = out_.passage.definitions[number];
    definition.is_layered = true;
    definition.attributes = std::move(reader.attributes);
    definition.auto_groups = std::move(reader.auto_groups);
}

}  // namespace emaki::lsp
