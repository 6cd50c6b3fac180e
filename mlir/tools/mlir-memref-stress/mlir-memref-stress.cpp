//===- mlir-memref-stress.cpp - Random tests of memref passes -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "Driver.h"
#include "Interpreter.h"
#include "Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/ThreadPool.h"
#include <map>

using namespace mlir::stress;
namespace cl = llvm::cl;

static cl::OptionCategory category("mlir-memref-stress options");
static cl::opt<uint64_t> firstSeed("seed", cl::desc("The first seed"),
                                   cl::cat(category));
static cl::opt<unsigned> numSteps("steps", cl::desc("Steps in a program"),
                                  cl::init(30), cl::cat(category));
static cl::opt<bool>
    stockOnly("stock", cl::desc("Use only the ops and passes of LLVM 22.1.8"),
              cl::cat(category));
static cl::opt<std::string>
    optPath("opt",
            cl::desc("The mlir-opt to test. Without it, print a program"),
            cl::cat(category));
static cl::opt<std::string> lowererPath(
    "lower-with",
    cl::desc("The mlir-opt that lowers to LLVM, if not the one to test"),
    cl::cat(category));
static cl::opt<std::string>
    runnerPath("runner", cl::desc("The mlir-runner to use"), cl::cat(category));
static cl::opt<std::string>
    runtimePath("runtime", cl::desc("The mlir_c_runner_utils library"),
                cl::cat(category));
static cl::opt<Route> route(
    "route", cl::desc("How to lower and execute the programs"),
    cl::values(clEnumValN(Route::LLVM, "llvm",
                          "Directly to LLVM (the default)"),
               clEnumValN(Route::PtrToLLVM, "ptr", "Through ptr to LLVM"),
               clEnumValN(Route::PtrToCpp, "cpp", "Through ptr to C++"),
               clEnumValN(Route::C, "c", "Through -memref-to-c-pipeline")),
    cl::cat(category));
static cl::opt<std::string>
    translatorPath("translate", cl::desc("The mlir-translate for C or C++"),
                   cl::cat(category));
static cl::opt<std::string>
    compilerPath("cxx", cl::desc("The Clang or GCC for C or C++"),
                 cl::cat(category));
static cl::alias compilerAlias("cc", cl::desc("Alias for --cxx"),
                               cl::aliasopt(compilerPath), cl::cat(category));
static cl::opt<unsigned>
    optLevel("O", cl::desc("How much the runner or the compiler optimizes"),
             cl::Prefix, cl::cat(category));
static cl::opt<unsigned> numPrograms("count", cl::desc("Programs to test"),
                                     cl::init(100), cl::cat(category));
static cl::list<std::string>
    givenPasses("passes", cl::desc("The passes to test, instead of all"),
                cl::CommaSeparated, cl::cat(category));
static cl::opt<unsigned>
    numAlone("alone", cl::desc("How many passes each program meets alone"),
             cl::init(1), cl::cat(category));
static cl::opt<unsigned> numToShrink("shrink",
                                     cl::desc("Failures to shrink and print"),
                                     cl::init(1), cl::cat(category));
static cl::opt<unsigned>
    numThreads("j", cl::desc("Threads, or 0 for all cores"), cl::cat(category));
static cl::opt<std::string>
    interpretPath("interpret",
                  cl::desc("Run the @main of a file in the generic form"),
                  cl::value_desc("file"), cl::cat(category));
static cl::opt<bool>
    isBackward("backward",
               cl::desc("With --interpret, run parallel loops backward"),
               cl::cat(category));

namespace {
enum class Kind {
  Views,
  Copies,
  Loops,
  Aliases,
  Tensors,
  Branches,
  Arguments,
  Arenas,
  Constants,
};
} // namespace

static cl::opt<Kind> kind(
    "kind", cl::desc("The kind of program"),
    cl::values(
        clEnumValN(Kind::Aliases, "aliases", "Loops on aliased arguments"),
        clEnumValN(Kind::Arenas, "arenas", "Functions with many buffers"),
        clEnumValN(Kind::Arguments, "arguments", "Arguments with any strides"),
        clEnumValN(Kind::Branches, "branches", "Unstructured control flow"),
        clEnumValN(Kind::Constants, "constants", "Constant globals"),
        clEnumValN(Kind::Copies, "copies", "Strided copies"),
        clEnumValN(Kind::Loops, "loops", "Loop nests"),
        clEnumValN(Kind::Tensors, "tensors", "Tensors, to be bufferized"),
        clEnumValN(Kind::Views, "views", "Views and accesses (the default)")),
    cl::cat(category));
static cl::opt<bool>
    listsAll("list", cl::desc("Print a line for each program that passes too"),
             cl::cat(category));

/// Programs share a module, as starting the tools costs more than running one.
/// A batch never mixes managed programs with others.
static constexpr uint64_t kBatchSize = 10;

static llvm::ExitOnError exitOnError("mlir-memref-stress: error: ", 2);

static Pipeline getPasses() {
  if (!givenPasses.empty() || kind == Kind::Copies)
    return givenPasses;
  Pipeline passes = {"affine-fold-memref-alias-ops",
                     "affine-loop-fusion",
                     "affine-loop-invariant-code-motion",
                     "affine-scalrep",
                     "buffer-hoisting",
                     "buffer-loop-hoisting",
                     "canonicalize",
                     "cse",
                     "expand-realloc",
                     "expand-strided-metadata",
                     "fold-memref-alias-ops",
                     "generate-runtime-verification",
                     "loop-invariant-code-motion",
                     "mem2reg",
                     "memref-expand",
                     "normalize-memrefs",
                     "optimize-allocation-liveness",
                     "resolve-ranked-shaped-type-result-dims",
                     "resolve-shaped-type-result-dims",
                     "sroa",
                     "test-compose-subview",
                     "test-vector-transferop-opt"};
  if (!stockOnly)
    passes.insert(passes.end(),
                  {"fold-static-memref-metadata", "forward-memref-stores",
                   "ptr-calling-convention", "replace-unaccessed-allocs"});
  if (!stockOnly)
    passes.emplace_back("specialize-memref-arguments");
  if (!stockOnly)
    passes.emplace_back("plan-buffer-arena");
  if (!stockOnly)
    passes.emplace_back("pool-memref-constants");
  // EmitC has no cf.assert.
  if (route == Route::PtrToCpp)
    llvm::erase(passes, "generate-runtime-verification");
  return passes;
}

static Recipe getRecipe(uint64_t seed) {
  bool onlyCopies = kind == Kind::Copies;
  unsigned size =
      onlyCopies && !numSteps.getNumOccurrences() ? 5 : numSteps.getValue();
  return {seed, llvm::BitVector(size, true), !stockOnly, route, onlyCopies};
}

static void requireToolsOfRoute() {
  if (needsCompiler(route) && (translatorPath.empty() || compilerPath.empty()))
    exitOnError(
        llvm::createStringError("this route needs --translate and --cxx"));
  if (!needsCompiler(route) && (runnerPath.empty() || runtimePath.empty()))
    exitOnError(
        llvm::createStringError("this route needs --runner and --runtime"));
}

static Tools getTools() {
  Tools tools{optPath,        lowererPath.empty() ? optPath : lowererPath,
              runnerPath,     runtimePath,
              translatorPath, compilerPath};
  if (optLevel.getNumOccurrences())
    tools.optLevel = optLevel;
  else if (needsCompiler(route))
    tools.optLevel = 2;
  tools.route = route;
  return tools;
}

namespace {
struct Finding {
  Pipeline passes;
  Failure failure;
};
} // namespace

/// Tests the seeds from `begin` to before `end`, which are of one batch: with
/// some passes alone, and with all of them in a random order.
static std::map<uint64_t, Finding> testBatch(const Tools &tools, uint64_t begin,
                                             uint64_t end) {
  uint64_t batch = begin / kBatchSize;
  Pipeline all = getPasses();
  std::vector<Pipeline> pipelines;
  for (size_t i = 0; i < std::min<size_t>(numAlone, all.size()); ++i)
    pipelines.push_back({all[(batch * numAlone + i) % all.size()]});
  llvm::shuffle(all.begin(), all.end(), Random(batch));
  if (!llvm::is_contained(pipelines, all))
    pipelines.push_back(all);

  std::map<uint64_t, Finding> findings;
  for (const Pipeline &passes : pipelines) {
    std::vector<Recipe> recipes;
    for (uint64_t seed = begin; seed != end; ++seed)
      if (!findings.count(seed))
        recipes.push_back(getRecipe(seed));
    if (recipes.empty())
      break;
    std::optional<Failure> together = exitOnError(tools.test(recipes, passes));
    if (!together)
      continue;
    size_t before = findings.size();
    for (const Recipe &recipe : recipes)
      if (std::optional<Failure> failure =
              exitOnError(tools.test(recipe, passes)))
        findings.insert({recipe.seed, {passes, *failure}});
    if (findings.size() == before) {
      together->detail += ", but only together with the rest of its batch";
      findings.insert({recipes.front().seed, {passes, *together}});
    }
  }
  return findings;
}

static int interpretFile() {
  std::unique_ptr<llvm::MemoryBuffer> file =
      exitOnError(llvm::errorOrToExpected(llvm::MemoryBuffer::getFileOrSTDIN(
          interpretPath.getValue(), /*IsText=*/true)));
  ir::Module module;
  module.read(file->getBuffer());
  ir::Execution execution = ir::execute(
      module, isBackward ? ir::Order::Backward : ir::Order::Forward);
  llvm::outs() << execution.output << "\n";
  if (!execution.error.empty())
    llvm::outs() << "error: " << execution.error << "\n";
  else if (execution.leaks)
    llvm::outs() << "a buffer is not freed\n";
  return !execution.error.empty();
}

static std::vector<Target> getTargets() {
  if (kind == Kind::Aliases)
    return getAliasTargets();
  if (kind == Kind::Tensors)
    return getTensorTargets();
  if (kind == Kind::Branches)
    return getBranchTargets();
  if (kind == Kind::Arguments)
    return getArgumentTargets();
  if (kind == Kind::Arenas)
    return getArenaTargets();
  if (kind == Kind::Constants)
    return getConstantTargets();
  return getLoopTargets();
}

/// Tests any kind of program but views and copies.
static int runCampaign() {
  if (numSteps.getNumOccurrences() || numAlone.getNumOccurrences())
    exitOnError(llvm::createStringError(
        "--steps and --alone need --kind=views or copies"));
  if (route != Route::LLVM || !compilerPath.empty())
    requireToolsOfRoute();
  if (runnerPath.empty() != runtimePath.empty())
    exitOnError(llvm::createStringError("--runner and --runtime go together"));

  Campaign campaign;
  campaign.tools = getTools();
  campaign.targets = getTargets();
  campaign.numToShrink = numToShrink;
  campaign.numThreads = numThreads;
  campaign.listsAll = listsAll;
  if (!givenPasses.empty())
    exitOnError(
        campaign.select(Pipeline(givenPasses.begin(), givenPasses.end())));
  if (!optPath.empty())
    return exitOnError(campaign.run(firstSeed, numPrograms)) != 0;
  llvm::outs() << exitOnError(campaign.describe(firstSeed));
  return 0;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Random tests of memref passes\n");
  if (!interpretPath.empty())
    return interpretFile();
  if (kind != Kind::Views && kind != Kind::Copies)
    return runCampaign();
  if (optPath.empty()) {
    llvm::outs() << describe(getRecipe(firstSeed), givenPasses);
    return 0;
  }
  requireToolsOfRoute();

  // An empty program shows a wrong path or an unknown pass at once.
  Tools tools = getTools();
  Recipe empty = getRecipe(0);
  empty.steps.reset();
  if (std::optional<Failure> failure =
          exitOnError(tools.test(empty, getPasses())))
    exitOnError(llvm::createStringError("the tools fail on an empty program: " +
                                        failure->detail));

  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(numThreads));
  std::vector<std::shared_future<std::map<uint64_t, Finding>>> batches;
  for (uint64_t begin = firstSeed, left = numPrograms; left != 0;) {
    uint64_t size = std::min(left, kBatchSize - begin % kBatchSize);
    batches.push_back(pool.async(
        [=, &tools] { return testBatch(tools, begin, begin + size); }));
    begin += size;
    left -= size;
  }

  unsigned counts[Failure::NumKinds] = {}, total = 0;
  for (const auto &batch : batches) {
    for (auto [seed, finding] : batch.get()) {
      ++counts[finding.failure.kind];
      Recipe recipe = getRecipe(seed);
      bool isShown = total++ < numToShrink;
      if (isShown)
        exitOnError(tools.shrink(recipe, finding.passes, finding.failure));
      llvm::outs() << "seed " << seed << ", "
                   << (finding.passes.size() > 4
                           ? "all passes"
                           : "[" + list(finding.passes) + "]")
                   << ": " << finding.failure.detail << "\n";
      if (isShown)
        llvm::outs() << describe(recipe, finding.passes) << "\n";
      llvm::outs().flush();
    }
  }
  llvm::outs() << numPrograms << " programs: " << counts[Failure::WrongValue]
               << " wrong values, " << counts[Failure::Crash] << " crashes, "
               << counts[Failure::Error] << " errors\n";
  return total != 0;
}
