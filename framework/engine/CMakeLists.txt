dinkel_library(engine
  PUBLIC dinkel_cypher dinkel_support
  PRIVATE dinkel_extension dinkel_import dinkel_model Boost::filesystem CURL::libcurl nlohmann_json::nlohmann_json PkgConfig::LIBPQ PkgConfig::RE2
    PkgConfig::LIBDW pugixml::pugixml)

include("${Dinkel_SOURCE_DIR}/cmake/Embed.cmake")
dinkel_embed(engine *.py)
