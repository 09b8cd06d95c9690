#include "language_server/keywords.h"

#include <algorithm>

#include "embed/object.h"
#include "scene/image_table.h"
#include "script/line_lexer.h"

namespace emaki::lsp {

const Words& story_keywords() {
    static const Words words = split_image_name(
        "call camera default define elif else hide if image init jump label layeredimage menu nvl pass pause play "
        "python queue return rpy scene screen show stop style testcase testsuite transform translate voice while "
        "window with");
    return words;
}

const Words& screen_keywords() {
    static const Words words =
        split_image_name("break continue default elif else for has if pass python showif transclude use");
    return words;
}

const Words& atl_keywords() {
    static const Words words =
        split_image_name("animation block choice contains event function on parallel pass pause repeat time warp");
    return words;
}

const Words& style_keywords() {
    static const Words words = split_image_name("clear del is properties take variant");
    return words;
}

const Words& layered_keywords() {
    static const Words words =
        split_image_name("always at attribute auto default elif else group if multiple null prefix variant when");
    return words;
}

const Words& test_keywords() {
    static const Words words = split_image_name(
        "advance assert click drag exit keysym move pause python run screenshot scroll setup skip teardown testcase "
        "testsuite type until");
    return words;
}

const Words& clause_keywords() {
    static const Words words = split_image_name(
        "as at behind channel early expression fadein fadeout from id if_changed loop new noloop nointeract nopredict "
        "old onlayer strings sustain volume zorder");
    return words;
}

const Words& python_keywords() {
    static const Words words = [] {
        Words all;
        for (const Object& word : Object::import("keyword").attr("kwlist").items()) all.push_back(word.text());
        return all;
    }();
    return words;
}

bool is_reserved_word(std::string_view word) {
    return is_clause_word(word) || word == "expression" || word == "screen" ||
           std::ranges::count(python_keywords(), word) > 0;
}

}  // namespace emaki::lsp
