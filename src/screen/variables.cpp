#include "screen/variables.h"

#include <functional>

#include "scene/widgets.h"
#include "script/characters.h"

namespace emaki {
namespace {

void each_screen_item(const ScreenBlock& items, const std::function<void(const ScreenItem&)>& visit) {
    for (const ScreenItem& item : items) {
        visit(item);
        if (const auto* widget = std::get_if<ScreenWidget>(&item.node)) each_screen_item(widget->items, visit);
        if (const auto* loop = std::get_if<ScreenFor>(&item.node)) each_screen_item(loop->items, visit);
        if (const auto* use = std::get_if<ScreenUse>(&item.node)) each_screen_item(use->items, visit);
        if (const auto* choice = std::get_if<ScreenIf>(&item.node)) {
            for (const ScreenIf::Branch& branch : choice->branches) each_screen_item(branch.items, visit);
        }
    }
}

/// Calls `visit` with each word, and with the text that follows it.
template <class Visitor>
void each_word_and_rest(std::string_view text, const Visitor& visit) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && is_word_byte(text[end])) ++end;
        if (end > start) visit(text.substr(start, end - start), text.substr(end));
    }
}

}  // namespace

StringSet own_variables(Interpreter& python, const ScreenDefinition& screen) {
    StringSet names;
    for (const Parameter& parameter : screen.parameters.parameters) names.insert(parameter.name);
    GeneratedCode statements;
    each_screen_item(screen.items, [&](const ScreenItem& item) {
        if (const auto* widget = std::get_if<ScreenWidget>(&item.node)) names.insert(widget->as);
        if (const auto* use = std::get_if<ScreenUse>(&item.node)) names.insert(use->as);
        if (const auto* initial = std::get_if<ScreenDefault>(&item.node)) names.insert(initial->name);
        if (const auto* block = std::get_if<ScreenPython>(&item.node)) statements.add_block(2, block->code);
        if (const auto* loop = std::get_if<ScreenFor>(&item.node)) {
            each_word_and_rest(loop->target.text,
                               [&](std::string_view word, std::string_view) { names.emplace(word); });
        }
    });
    if (statements.text.empty()) return names;

    GeneratedCode function;
    function.add(0, "def _screen():", screen.place);
    function.add(1, "while False:", screen.place);  // The statements may break out of a loop of the screen's.
    function.append(statements);
    function.add(2, "pass", screen.place);
    const Object code = python.define_function(function, python.globals()).attr("__code__");
    for (const char* kind : {"co_varnames", "co_cellvars"}) {
        for (const Object& name : code.attr(kind).items()) names.insert(name.text());
    }
    return names;
}

bool is_read_as_value(std::string_view name, std::string_view expression) {
    bool found = false;
    each_word_and_rest(expression, [&](std::string_view word, std::string_view rest) {
        found = found || (word == name && !rest.starts_with('(') && !rest.starts_with('.'));
    });
    return found;
}

bool may_use_screen(const ScreenBlock& items) {
    bool found = false;
    each_screen_item(items, [&](const ScreenItem& item) {
        const auto* widget = std::get_if<ScreenWidget>(&item.node);
        found = found || std::holds_alternative<ScreenUse>(item.node) ||
                (widget != nullptr && find_widget_type(widget->word) == nullptr);
    });
    return found;
}

}  // namespace emaki
