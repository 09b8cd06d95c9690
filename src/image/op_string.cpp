#include "image/op_string.h"

#include <fmt/core.h>

#include "image/op.h"

namespace emaki {

bool is_op_string(std::string_view text) {
    const std::size_t bar = text.find('|');
    if (bar == std::string_view::npos || !text.substr(bar).starts_with("|(")) return false;
    return (text.back() == ')' || (text.back() >= '0' && text.back() <= '9')) && is_op_name(text.substr(0, bar));
}

std::string reduced_key(std::string_view key) { return "reduce|" + operand_text(key); }

OpCall split_op(std::string_view op_string) {
    OpCall call;
    call.name = op_string.substr(0, op_string.find('|'));
    std::size_t start = call.name.size() + 1;
    int depth = 0;
    for (std::size_t i = start; i < op_string.size() && depth >= 0; ++i) {
        const char letter = op_string[i];
        if (letter == '\\') {
            ++i;
        } else if (letter == '(') {
            if (++depth > kMaxOpDepth) throw ImageError(fmt::format("ops are nested deeper than {}", kMaxOpDepth));
        } else if (letter == ')') {
            --depth;
        } else if (letter == '|' && depth == 0) {
            call.arguments.push_back(op_string.substr(start, i - start));
            start = i + 1;
        }
    }
    if (depth != 0) throw ImageError("its brackets do not match");
    if (start <= op_string.size()) call.arguments.push_back(op_string.substr(start));
    return call;
}

std::string operand_text(std::string_view key) {
    if (is_op_string(key)) return fmt::format("({})", key);
    std::string text = "(";
    for (const char letter : key) {
        if (letter == '\\' || letter == '|' || letter == '(' || letter == ')') text += '\\';
        text += letter;
    }
    return text + ')';
}

std::string operand_key(std::string_view argument) {
    if (!argument.starts_with('(') || !argument.ends_with(')')) throw ImageError("a picture is missing from it");
    const std::string_view text = argument.substr(1, argument.size() - 2);
    if (is_op_string(text)) return std::string(text);
    std::string name;
    for (std::size_t i = 0; i < text.size(); ++i) name += text[i] == '\\' && i + 1 < text.size() ? text[++i] : text[i];
    return file_key(name);
}

std::string file_key(std::string_view name) { return (is_op_string(name) ? "./" : "") + std::string(name); }

}  // namespace emaki
