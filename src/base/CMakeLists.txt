emaki_library(base USES fmt::fmt Threads::Threads)
