dinkel_library(campaign
  PUBLIC dinkel_findings dinkel_engine dinkel_reduce
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::RE2)

include("${Dinkel_SOURCE_DIR}/cmake/Embed.cmake")
dinkel_embed(campaign *.css *.js)
