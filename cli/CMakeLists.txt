dinkel_folder_sources(sources)
dinkel_executable(dinkel SOURCES main.cpp ${sources}
  LIBRARIES dinkel_app dinkel_report dinkel_generators dinkel_oracles dinkel_tck
    CLI11::CLI11 nlohmann_json::nlohmann_json)
