// The options for debug output, which a libLLVM without assertions leaves out.

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

static cl::opt<bool, /*ExternalStorage=*/true>
    debug("debug", cl::desc("Enable debug output"), cl::Hidden,
          cl::location(DebugFlag));

static cl::opt<std::string>
    debugOnly("debug-only", cl::desc("Enable these types of debug output"),
              cl::Hidden, cl::callback([](const std::string &list) {
                SmallVector<StringRef> names;
                StringRef(list).split(names, ',');
                SmallVector<std::string> owned(names.begin(), names.end());
                SmallVector<const char *> types;
                for (const std::string &name : owned)
                  types.push_back(name.c_str());
                setCurrentDebugTypes(types.data(), types.size());
                DebugFlag = true;
              }));
