#pragma once

#include "analysis/texts.h"

namespace emaki {

/// Checks screens, styles and ATL.
class DisplayChecker {
public:
    DisplayChecker(Inspection& inspection, AssetChecker& assets, CodeChecker& code, TextChecker& texts)
        : inspection_(inspection), assets_(assets), code_(code), texts_(texts) {}

    void screen(const ScreenDefinition& screen);
    void style(const StyleStatement& style, const Place& place);
    void atl(const AtlBlock& block);
    /// A `use`, `show screen` or `call screen`.
    void screen_call(const std::string& name, const Code& arguments, const Place& place);

private:
    void items(const ScreenBlock& block, const WidgetType* owner, const std::string& word);
    void widget(const ScreenWidget& widget);
    void property(const ScreenProperty& property, const Place& place, const WidgetType* owner, const std::string& word);
    void find_conflicts(const ScreenBlock& block);
    void value(PropertyKey key, const Object& value, const Place& place);
    void note_effect(PropertyKey key, const Place& place);
    void shader(const Code& parts);
    void atl_child(const Code& child);

    Inspection& inspection_;
    AssetChecker& assets_;
    CodeChecker& code_;
    TextChecker& texts_;
    StringSet idle_properties_;
    bool in_use_ = true;  // False in a variant for another kind of device, whose files a game may well leave out.
};

/// What is wrong with a call that has no arguments, or "". `what` is such as "label 'shop'".
std::string bare_call_problem(const ParameterList& list, std::string_view what);
/// Reports that.
void check_bare_call(Inspection& inspection, const ParameterList& list, std::string_view what, const Place& place);

}  // namespace emaki
