#include "fuzz/small_game.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::call_in_small_game("read_save", emaki::as_text(data, size));
    return 0;
}
