// Joins the functions of src/platform/web/imports.h to those of page/imports.ts. Emscripten reads it as it links.
const waiting = `fetch_file sleep present await_context ask decode_picture decode_sound open_video`;
const immediate = `has_file request_file wake is_starved is_fullscreen is_context_lost set_fullscreen set_clipboard
    set_caret open_url new_blob add_to_blob release width height copy_pixels steer_video sound_frames sound_channels
    read_sound busy_seconds start_sound queued_seconds`;

for (const name of immediate.split(/\s+/)) {
    addToLibrary({[`page_${name}`]: new Function("...values", `return Module.page.${name}(...values);`)});
}
for (const name of waiting.split(/\s+/)) {
    addToLibrary({
        [`page_${name}`]: new Function("...values",
            `return Asyncify.handleAsync(() => Module.page.${name}(...values));`),
        [`page_${name}__async`]: true,
    });
}
// The game's time stands still while it waits for a download, so that no transition is missed.
addToLibrary({emscripten_get_now: () => Module.page.now()});
