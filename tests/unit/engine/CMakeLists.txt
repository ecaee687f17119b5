dinkel_unit_tests(dinkel_engine PkgConfig::RE2)
