dinkel_library(support PUBLIC fmt::fmt Threads::Threads PRIVATE yaml-cpp::yaml-cpp PkgConfig::ICU PkgConfig::RE2)
