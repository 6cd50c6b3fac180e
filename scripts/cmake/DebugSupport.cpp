// What MLIR's debug output needs, and a libLLVM without assertions leaves out.

#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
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

void orc::JITTargetMachineBuilderPrinter::print(raw_ostream &os) const {
  os << Indent << "Triple = " << JTMB.getTargetTriple().str() << '\n'
     << Indent << "CPU = " << JTMB.getCPU() << '\n'
     << Indent << "Features = " << JTMB.getFeatures().getString() << '\n';
}
