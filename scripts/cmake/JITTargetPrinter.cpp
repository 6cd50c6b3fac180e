// A function that the debug output of JitRunner.cpp calls, and that a libLLVM
// without assertions leaves out.

#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

void orc::JITTargetMachineBuilderPrinter::print(raw_ostream &os) const {
  os << Indent << "Triple = " << JTMB.getTargetTriple().str() << '\n'
     << Indent << "CPU = " << JTMB.getCPU() << '\n'
     << Indent << "Features = " << JTMB.getFeatures().getString() << '\n';
}
