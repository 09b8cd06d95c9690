#include "explorer/hooks.h"

#include "embed/python_hooks.h"

namespace emaki::explore {

ExplorerServices make_explorer_services(const Engine& engine) {
    return {engine, python_hooks<ExplorerHooks>(&engine.bridge)};
}

}  // namespace emaki::explore
