#pragma once

#include "analysis/python_code.h"
#include "text/markup.h"

namespace emaki {

/// Checks the tags and the bracketed fields of text.
class TextChecker {
public:
    TextChecker(Inspection& inspection, AssetChecker& assets, CodeChecker& code);

    /// `earlier` is the text that it extends, whose tags it may close.
    void check(std::string_view text, const Place& place, CodeChecker::Scope scope, std::string_view earlier = {});
    /// The text of a say or a menu, which `config.say_menu_text_filter` rewrites first.
    void dialogue(std::string_view text, const Place& place, std::string_view earlier = {});
    /// The `new` of a translated string. A fault counts only if `old` lacks it, since not every string is shown as
    /// text.
    void translation(std::string_view old_text, std::string_view new_text, const Place& place);
    /// Reports the letters that no font of the game has.
    void finish();

private:
    void note_letters(std::string_view text, const Place& place);
    void check_fields(std::string_view text, const Place& place, CodeChecker::Scope scope);
    void check_tag(const TextToken& token, const Place& place);

    Inspection& inspection_;
    AssetChecker& assets_;
    CodeChecker& code_;
    StringSet custom_;
    StringSet self_closing_custom_;
    Object filter_;
    StringSet good_fields_;
    StringSet good_tags_;
    std::map<char32_t, Place> letters_;  // Those beyond ASCII, each with its first place.
};

}  // namespace emaki
