dinkel_library(report PUBLIC dinkel_campaign PRIVATE PkgConfig::RE2 pugixml::pugixml)

include("${Dinkel_SOURCE_DIR}/cmake/Embed.cmake")
dinkel_embed(report *.css *.js)
