#include "extension/extension.h"

#include <dlfcn.h>

#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

namespace dinkel {
namespace {

// A module stays loaded, since its objects live as long as the program.
void load_module(const std::string& path, Extension& extension) {
  void* module = dlopen(fs::absolute(path).c_str(), RTLD_NOW);
  void* entry = module == nullptr ? nullptr : dlsym(module, "dinkel_extend");
  if (entry == nullptr) throw InputError(std::string("DINKEL_EXTENSIONS: ") + dlerror());
  reinterpret_cast<decltype(&dinkel_extend)>(entry)(extension);
}

Extension load_modules() {
  Extension extension;
  for (const std::string& path :
       split(environment_variable("DINKEL_EXTENSIONS").value_or(""), ':')) {
    if (!path.empty()) load_module(path, extension);
  }
  return extension;
}

}  // namespace

const Extension& loaded_extensions() {
  static const Extension extension = load_modules();
  return extension;
}

}  // namespace dinkel
