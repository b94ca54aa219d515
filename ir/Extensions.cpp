#include "ir/Extensions.h"
#include "ir/Context.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace firfuzz {

static Extensions loaded;
static std::vector<DialectPlugin> dialectPlugins;
static llvm::StringSet<> pluginPasses;

std::vector<std::string> Extensions::flags() const {
  std::vector<std::string> words;
  for (const std::string &path : dialectPlugins)
    words.push_back("--load-dialect-plugin=" + path);
  for (const std::string &path : passPlugins)
    words.push_back("--load-pass-plugin=" + path);
  if (allowsUnregistered)
    words.push_back("--allow-unregistered-dialect");
  return words;
}

static SmallVector<StringRef> wordsOf(StringRef passes) {
  SmallVector<StringRef> words;
  llvm::SplitString(passes, words, " ,(){}");
  return words;
}

static bool isRegistered(StringRef pass) {
  return PassInfo::lookup(pass) || PassPipelineInfo::lookup(pass);
}

llvm::Error loadExtensions(const Extensions &extensions, StringRef passes) {
  loaded = extensions;
  if (extensions.passPlugins.empty() && extensions.dialectPlugins.empty())
    return llvm::Error::success();
  registerPasses();
  SmallVector<StringRef> unknown = wordsOf(passes);
  llvm::erase_if(unknown, isRegistered);

  for (const std::string &path : extensions.dialectPlugins) {
    llvm::Expected<DialectPlugin> plugin = DialectPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    dialectPlugins.push_back(*plugin);
  }
  // A dialect's plugin may register passes too.
  DialectRegistry registry;
  registerPluginDialects(registry);
  for (const std::string &path : extensions.passPlugins) {
    llvm::Expected<PassPlugin> plugin = PassPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassRegistryCallbacks();
  }
  pluginPasses.insert_range(llvm::make_filter_range(unknown, isRegistered));
  return llvm::Error::success();
}

void allowUnregisteredOps() { loaded.allowsUnregistered = true; }

const Extensions &loadedExtensions() { return loaded; }

bool usesPluginPass(StringRef step) {
  return !pluginPasses.empty() &&
         llvm::any_of(wordsOf(step), [](StringRef word) {
           return pluginPasses.contains(word);
         });
}

void registerPluginDialects(DialectRegistry &registry) {
  for (const DialectPlugin &plugin : dialectPlugins)
    plugin.registerDialectRegistryCallbacks(registry);
}

} // namespace firfuzz
