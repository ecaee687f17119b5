dinkel_unit_tests(dinkel_model dinkel_tck dinkel_generators PkgConfig::RE2)
