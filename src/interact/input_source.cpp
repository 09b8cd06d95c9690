#include "interact/input_source.h"

#include <SDL_events.h>

namespace emaki {

bool InputSource::is_closing() { return SDL_HasEvent(SDL_QUIT) == SDL_TRUE; }

}  // namespace emaki
