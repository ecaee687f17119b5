dinkel_unit_tests(dinkel_oracles dinkel_report pugixml::pugixml)
