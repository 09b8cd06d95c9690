#include "scene/nodes/factories.h"

namespace emaki {

NodePtr make_movie_node(Stage& stage) { return make_null_node(stage); }

}  // namespace emaki
