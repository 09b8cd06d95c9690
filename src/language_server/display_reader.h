#pragma once

#include "language_server/code_reader.h"
#include "scene/widgets.h"

namespace emaki::lsp {

/// Notes what screens, styles, ATL and layered images define and name.
class DisplayReader {
public:
    DisplayReader(PassageBuilder& out, CodeReader& code) : out_(out), code_(code) {}

    /// Each `source` is the statement's first line.
    void screen(const ScreenDefinition& screen, std::string_view source);
    void style(const StyleStatement& style, std::string_view source);
    void atl(const AtlPointer& block);
    void layered_image(const LogicalLine& line);

private:
    void items(const ScreenBlock& block, const WidgetType* owner);
    void widget(const ScreenWidget& widget, std::string_view source);
    void use(const ScreenUse& use, std::string_view source);
    void property(std::string_view name, const Code& value, const Place& place,
                  const std::function<PropertyKey()>& find);
    void atl(const AtlBlock& block);

    PassageBuilder& out_;
    CodeReader& code_;
};

}  // namespace emaki::lsp
