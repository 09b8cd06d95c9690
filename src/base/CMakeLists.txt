# Not every standard library has `from_chars` for fractions.
emaki_library(base USES fmt::fmt FastFloat::fast_float $<TARGET_NAME_IF_EXISTS:Threads::Threads> PACKAGES icu-uc)
set_property(SOURCE threads.cpp PROPERTY COMPILE_DEFINITIONS EMAKI_BUILT_WITH_THREADS=$<BOOL:${EMAKI_THREADS}>)
