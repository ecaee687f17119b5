#pragma once

#include "campaign/corpus.h"
#include "campaign/target.h"
#include "engine/registry.h"
#include "generators/generator.h"
#include "oracles/oracles.h"

namespace dinkel::suites {

// The configured engine with Dinkel's own generator and oracles. Throws InputError.
inline campaign::Target target_of(const campaign::Config& config) {
  engine::EngineSpec spec = engine::parse_engine_spec(
      config.engine.empty() ? engine::drivers().front()->name() : config.engine);
  spec.artifact = config.artifact;
  spec.url = config.url;
  spec.wipe = config.wipe;
  spec.timeout_scale = config.timeout_scale;
  const auto make_source = [name = spec.name](const campaign::Config& chosen,
                                              const cypher::Dialect& dialect) {
    return generators::make_generator(
        dialect, {chosen.profile, chosen.continue_probability, chosen.max_clauses,
                  campaign::load_corpus(chosen, name)});
  };
  return {config, &engine::driver_named(spec.name), spec, oracles::make_oracles, make_source};
}

}  // namespace dinkel::suites
