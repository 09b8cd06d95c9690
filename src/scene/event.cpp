#include "scene/event.h"

namespace emaki {

Value describe_event(const InputEvent& event) {
    return std::vector<Value>{static_cast<int>(event.type),
                              static_cast<int>(event.mouse.x),
                              static_cast<int>(event.mouse.y),
                              event.button,
                              event.key,
                              static_cast<int>(event.modifiers),
                              event.repeat,
                              event.text,
                              std::vector<Value>(event.names.begin(), event.names.end())};
}

InputEvent read_event(const Value& fields) {
    const auto whole = [&](int index) { return static_cast<int>(fields[index].number()); };
    InputEvent event{static_cast<InputEvent::Type>(whole(0)),
                     {static_cast<float>(whole(1)), static_cast<float>(whole(2))},
                     whole(3),
                     whole(4),
                     static_cast<std::uint16_t>(whole(5)),
                     fields[6].truthy(),
                     std::string(fields[7].text())};
    for (const Value& name : fields[8].items()) event.names.emplace_back(name.text());
    return event;
}

}  // namespace emaki
