#pragma once

namespace emaki {

/// Has `str.join` keep what the player typed from being read as markup, as `+` does. See python/emaki/core/verbatim.py.
void protect_typed_text_in_joins();

}  // namespace emaki
