#pragma once

#include "platform/scratch_folder.h"
#include "session/null_input.h"
#include "session/session.h"

namespace emaki {

/// A game whose init code has run, for a command that only looks at it. The author's own saves and persistent data
/// play no part. The folder of its scripts becomes the working one.
struct InitialisedGame {
    explicit InitialisedGame(const std::filesystem::path& folder) : folders(folder) {
        session.keep_saves_in(saves.path());
        session.initialise();
    }

    Folders folders;
    ScratchFolder saves;
    SteadyClock clock;
    Platform platform{folders, clock};
    NullInput input_source;
    Session session{platform, input_source, nullptr};
};

}  // namespace emaki
