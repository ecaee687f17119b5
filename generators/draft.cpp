#include "generators/draft.h"

namespace dinkel::generators {

Want Draft::within_reach(Want want) const {
  const Facts of_entity = want.type.is_list() ? item_facts(want.facts) : want.facts;
  if (holds_entities(want.type) && variable({{want.type.base}, of_entity}) == nullptr)
    want.facts = kNoFacts;
  return want;
}

const Binding* Draft::entity(Type type, Facts facts) const {
  const Want want{type, facts};
  return choose.variable_where(context, [&](const Binding& binding) {
    return binding.type == type && want.met_by(binding.facts) &&
           (binding.from_pattern || !has(Trait::kOnlyPatternsBindEntities));
  });
}

std::string Scope::declare_item_of(const Want& list) {
  std::string name = state_.context.fresh_name();
  state_.context.declare({name, list.type.item(), item_facts(list.facts)});
  state_.rows *= kListLength;
  return name;
}

}  // namespace dinkel::generators
