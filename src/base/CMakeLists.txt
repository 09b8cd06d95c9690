emaki_library(base USES fmt::fmt Threads::Threads PACKAGES icu-uc)
set_property(SOURCE threads.cpp PROPERTY COMPILE_DEFINITIONS EMAKI_BUILT_WITH_THREADS=$<BOOL:${EMAKI_THREADS}>)
