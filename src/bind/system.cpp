#include <SDL.h>

#include "base/nearest_name.h"
#include "base/threads.h"
#include "base/worker_pool.h"
#include "bind/parts.h"
#include "embed/paths.h"
#include "files/game_files.h"
#include "image/encode.h"
#include "image/resample.h"
#include "image/surface_cache.h"
#include "platform/folders.h"
#include "platform/page.h"
#include "platform/utf8_path.h"

namespace py = pybind11;

namespace emaki {
namespace {

using Bindings = std::map<std::string, std::vector<std::string>>;

/// The last frame without its black bars, and the size that it is to have.
struct Capture {
    Surface frame;
    PixelSize size;
};

void bind_pictures(py::module_& module, const Engine& e) {
    module.def("image_data", [&e](const py::bytes& data) { return e.stage.surfaces.add_data(data); });
    module.def("image_bytes", [&e](std::string_view key) { return py::bytes(e.stage.surfaces.data(key)); });
    module.def("image_size", [&e](std::string_view key) {
        const PixelSize size = e.stage.surfaces.size_of(key);
        return std::pair(size.width, size.height);
    });
    module.def("save_image", [&e](std::string_view key, const std::string& path) {
        save_surface(*e.stage.surfaces.resolve(key), utf8_path(path));
    });
    module.def("forget_picture", [&e](std::string_view name) {
        const auto file = e.stage.files.find(name, "images");
        if (!file) return;
        std::vector<std::string> stale = e.stage.surfaces.forget_file(*file);
        if (e.display.is_open()) e.display.renderer().forget(stale);
        e.stage.invalidate_all();
    });
    module.def("save_screenshot",
               [&e](const std::string& path) { save_surface(e.interaction_loop.screenshot(), utf8_path(path)); });
    // Scaling and encoding take far longer than reading the frame, and any thread may do them.
    py::class_<Capture>(module, "Capture").def("png", [](const Capture& capture) {
        std::string bytes;
        {
            const PythonPause pause;
            WorkerPool helper(has_threads() ? 1 : 0);
            bytes = encode_png(scale(OpContext(helper, 0), capture.frame, capture.size, true));
        }
        return py::bytes(bytes);
    });
    module.def("capture", [&e](double width, double height) {
        Surface frame = e.interaction_loop.screenshot();
        // A game may save before its first frame.
        if (frame.width == 0) frame = Surface::filled(e.display.canvas_size(), premultiplied({0, 0, 0, 255}));
        const PixelSize canvas = e.display.canvas_size();
        PixelRect box = Canvas(canvas, frame.size()).box();
        box.height = std::max(box.height * e.display.picture_size().height / canvas.height, 1);
        return Capture{frame.view(box), checked_size(width, height)};
    });
    module.def("read_frame", [&e] {
        const Surface frame = e.interaction_loop.screenshot();
        std::string bytes;
        for (int y = 0; y < frame.height; ++y)
            bytes.append(reinterpret_cast<const char*>(frame.row(y)), frame.width * sizeof(Pixel));
        return std::tuple(frame.width, frame.height, py::bytes(bytes));
    });
    module.def("stats", [&e] {
        // Drawing comes first: by the time that it counts a frame, both caches have been trimmed for it.
        const RenderStats drawing = e.display.is_open() ? e.display.renderer().stats() : RenderStats();
        const SurfaceStats surfaces = e.stage.surfaces.stats();
        return std::map<std::string, std::uint64_t>{{"decodes", surfaces.decodes},
                                                    {"ops_run", surfaces.ops_run},
                                                    {"uploads", drawing.uploads},
                                                    {"surface_bytes", surfaces.surface_bytes},
                                                    {"texture_bytes", drawing.texture_bytes},
                                                    {"atlas_bytes", drawing.atlas_bytes},
                                                    {"frames", drawing.frames},
                                                    {"draw_calls", drawing.draw_calls}};
    });
}

void bind_window(py::module_& module, const Engine& e) {
    module.def("configure_window", [&e](int width, int height, const std::string& title, const std::string& icon,
                                        bool developer, std::pair<int, int> first_size, bool resizable,
                                        bool screensaver, std::array<std::uint8_t, 3> letterbox) {
        e.display.configure({{width, height},
                             title,
                             icon,
                             {first_size.first, first_size.second},
                             resizable,
                             screensaver,
                             {letterbox[0], letterbox[1], letterbox[2], 255}});
        e.interaction_loop.pictures.developer = developer;
    });
    module.def("set_room_below", [&e](int height) {
        const auto [wide, high] = e.display.picture_size();
        e.display.set_room_below(height);
        e.stage.picture_box.reset();
        if (height > 0) e.stage.picture_box = Rect{0, 0, static_cast<float>(wide), static_cast<float>(high)};
        e.stage.invalidate_all();
    });
    module.def("open_window", [&e] { e.display.renderer(); });
    module.def("set_window_title", [&e](std::string title) { e.display.set_title(std::move(title)); });
    module.def("minimize_window", [&e] { e.display.minimize(); });
    module.def("refresh_rate", [&e] {
        e.display.finish_preparing();
        SDL_DisplayMode mode{};
        return SDL_GetCurrentDisplayMode(0, &mode) == 0 ? mode.refresh_rate : 0;
    });
    module.def("on_battery", [] { return SDL_GetPowerInfo(nullptr, nullptr) == SDL_POWERSTATE_ON_BATTERY; });
    module.def("set_fullscreen", [&e](bool fullscreen) { e.display.set_fullscreen(fullscreen); });
    module.def("is_fullscreen", [&e] { return e.display.is_fullscreen(); });
    module.def("window_size",
               [&e] { return std::pair(e.display.canvas().window().width, e.display.canvas().window().height); });
    module.def("resize_window", [&e](int width, int height) {
        e.display.resize({std::clamp(width, 1, kMaxPictureSide), std::clamp(height, 1, kMaxPictureSide)});
        e.stage.request_frame();
    });
    module.def("window_box", [&e] { return e.display.box(); });
    module.def("reopen_window_at", [&e](std::array<int, 4> box, bool placed) { e.display.reopen_at(box, placed); });
    module.def("allow_tearing", [&e] { e.display.allow_tearing(); });
    module.def("limit_frame_rate", [&e](double per_second) { e.interaction_loop.limit_frame_rate(per_second); });
    module.def("set_clipboard", [&e](const std::string& text) {
        e.display.finish_preparing();
        SDL_SetClipboardText(text.c_str());
    });
    module.def("get_clipboard", [&e] {
        e.display.finish_preparing();
        return Object::string(std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get());
    });
    module.def("open_url", [](const std::string& url) { return SDL_OpenURL(url.c_str()) == 0; });
}

void bind_input(py::module_& module, const Engine& e) {
    module.def("set_keymap", [&e](const Bindings& keys, const Bindings& pad) {
        e.stage.keymap.clear();
        for (const auto& [name, keysyms] : keys) e.stage.keymap.bind(name, keysyms);
        e.interaction_loop.pad_bindings = {pad.begin(), pad.end()};
    });
    module.def("event_matches", [&e](const Object& fields, const Object& names) {
        return e.stage.keymap.matches_any(read_event(e.bridge.to_value(fields)), e.bridge.to_value(names));
    });
    module.def("key_names", [] { return std::map<std::string, std::int32_t>(key_names().begin(), key_names().end()); });
    module.def("mouse_position", [&e] {
        return std::pair(static_cast<int>(e.stage.focus.mouse().x), static_cast<int>(e.stage.focus.mouse().y));
    });
    module.def("mouse_buttons", [] {
        const Uint32 down = SDL_GetMouseState(nullptr, nullptr);
        return std::tuple((down & SDL_BUTTON_LMASK) != 0, (down & SDL_BUTTON_MMASK) != 0,
                          (down & SDL_BUTTON_RMASK) != 0);
    });
    module.def("is_key_down",
               [](std::int32_t key) { return SDL_GetKeyboardState(nullptr)[SDL_GetScancodeFromKey(key)] != 0; });
    module.def("gamepad_count", [] { return std::max(SDL_NumJoysticks(), 0); });
    module.def("key_modifiers", [] { return static_cast<int>(SDL_GetModState()); });
}

}  // namespace

void bind_system(py::module_& module, const Engine& e) {
    module.attr("version") = EMAKI_VERSION;
    module.attr("platform") = EMAKI_PLATFORM;
    module.attr("program") = path_to_python(program_file());
    module.attr("has_threads") = has_threads();
    module.def("ask_page", &ask_page);
    module.def("suggestion", &suggestion);
    module.def("now", [&e] { return e.stage.clock.now(); });
    module.def(
        "warn",
        [&e](std::string message, std::string code, std::string_view severity,
             const std::optional<std::pair<std::string, int>>& place) {
            e.stage.log.warn(Diagnostic{place ? SourceLocation{place->first, place->second} : SourceLocation(),
                                        std::move(code), std::move(message), severity_named(severity)});
        },
        py::arg("message"), py::arg("code") = codes::kEngine, py::arg("severity") = "note",
        py::arg("place") = py::none());
    module.def("find_file", [&e](std::string_view name, std::string_view folder) {
        const auto file = e.stage.files.find(name, folder);
        return file ? Object::steal(PyUnicode_DecodeFSDefault(file->location().c_str())) : Object();
    });
    module.def("read_archived", [&e](std::string_view name, std::string_view folder) {
        const auto file = e.stage.files.find(name, folder);
        return file && !file->disk_path() ? std::optional(py::bytes(file->read())) : std::nullopt;
    });
    module.def("list_files", [&e] { return Object::strings(e.stage.files.list()); });
    bind_pictures(module, e);
    bind_window(module, e);
    bind_input(module, e);
}

}  // namespace emaki
