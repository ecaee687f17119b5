// The productions that extensions add.

#include "extension/extension.h"
#include "generators/expressions/productions.h"

namespace dinkel::generators {
namespace {

class DraftBuilder : public Builder {
 public:
  DraftBuilder(Draft& draft, const Want& want) : draft_(draft), want_(want) {}

  const Dialect& dialect() const override { return draft_.dialect; }
  int below(int bound) override {
    return draft_.choose.below(static_cast<std::size_t>(std::max(bound, 1)));
  }
  Expr expression(Type type) override {
    return generators::expression(draft_, want_.operand(type, kAlive));
  }

 private:
  Draft& draft_;
  const Want& want_;
};

}  // namespace

std::vector<int> extension_weights() {
  std::vector<int> shares;
  for (const Production& production : loaded_extensions().productions)
    shares.push_back(std::max(production.weight, 0));
  return shares;
}

MaybeExpr expressions::extended(Draft& draft, const Want& want) {
  const std::optional<std::size_t> index = draft.choose.weighted(extension_weights());
  DraftBuilder builder(draft, want);
  return index ? loaded_extensions().productions[*index].produce(want.type, builder) : std::nullopt;
}

}  // namespace dinkel::generators
